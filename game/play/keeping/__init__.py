"""Saves and recordings. docs/files.md gives their formats."""
