"""The schemas of the game's data, and the loading of mods and maps."""
