"""A game in progress: turns, the seat that the screen plays through, and narration."""
