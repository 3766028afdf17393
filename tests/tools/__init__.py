"""Programs for those who work on the game. They are not part of the package."""
