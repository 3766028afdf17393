"""The scenes that the window can show. Each handles input and returns the next scene."""
