"""Saves and recordings. docs/files.md describes their format."""
