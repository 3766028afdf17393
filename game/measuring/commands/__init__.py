"""The developers' commands, one to a file. `game.commands.main` loads each by name."""
