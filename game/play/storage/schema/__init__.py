"""The schema of saves and recordings. It imports nothing from the rest of the game.

Every name and default here is part of the file format. See docs/files.md before changing one.
"""
