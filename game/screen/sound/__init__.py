"""Chooses, synthesises and plays the game's sounds."""
