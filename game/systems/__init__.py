"""The systems that turn the world's true state into percepts, and actions into changes."""
