"""Adds a journey's ending to the map of its last region."""

from game.content.catalogue import Content
from game.content.endings import SCOUT_AREA, fill_ending, journey_values
from game.content.journeys import Journey
from game.content.stories.rewriting import Table, add_story


def add_ending(
    tables: Table, content: Content, journey: Journey, danger: int, scout_at: list[int] | None
) -> None:
    """Add the ending's story before the region's own. With no scout, her area is the start."""
    values = journey_values(journey, content.narration, content.rules.time.dawn, danger)
    story = fill_ending(content.ending[journey.ending], values)
    tile = scout_at or tables["start"]
    story["area"] = [{"name": SCOUT_AREA, "from": tile, "to": tile}]
    add_story(story, {block: tables[block] for block in story if block in tables})
    tables |= story
