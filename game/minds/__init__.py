"""Hunters, wild animals, companions and bots: from a view to an action."""
