"""The player's commands that last many turns. They choose steps, and stop, from views alone."""
