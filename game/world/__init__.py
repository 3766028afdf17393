"""The truth: entities, terrain, weather, trails and the record of events."""
