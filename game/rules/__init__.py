"""The arithmetic of the senses, as pure functions."""
