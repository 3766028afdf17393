"""Turns what is new and important in each view into lines of text for the player."""
