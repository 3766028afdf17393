"""The esper processors that turn the truth into percepts, and actions into changes."""
