"""Draws the map, as far as the party knows it."""
