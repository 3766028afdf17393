"""The grid, directions, paths, dice and actions: what every other folder builds on."""
