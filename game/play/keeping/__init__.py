"""Autosaving: the files of a run in the player's folder."""
