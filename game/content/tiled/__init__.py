"""Reads and writes the maps of the Tiled editor."""
