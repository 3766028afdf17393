"""The grid, directions, paths, dice, actions and senses, which every other package builds on."""
