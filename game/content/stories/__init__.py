"""The language of stories: areas, objectives, triggers and choices, and their parts."""
