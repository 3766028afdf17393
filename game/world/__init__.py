"""The true state of a game: entities, terrain, weather, trails and the event log."""
