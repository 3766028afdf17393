"""Runs a map's story: its triggers, objectives and choices."""
