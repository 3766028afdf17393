"""A game in progress: its turns, the session that the screen plays through, and narration."""
