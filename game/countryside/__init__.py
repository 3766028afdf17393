"""Generates regions, as ordinary maps."""
