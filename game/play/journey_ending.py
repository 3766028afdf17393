"""Adds a journey's ending to the map of its last region."""

from game.content.catalogue import Content
from game.content.endings import SCOUT_AREA, fill_ending, journey_values
from game.content.journeys import Journey
from game.content.merging import merge_tables
from game.content.pursuers import Pursuer
from game.content.stories.rewriting import Table, add_story


def add_ending(
    tables: Table,
    content: Content,
    journey: Journey,
    danger: int,
    scout_at: list[int] | None,
    pursuer: str | None = None,
) -> None:
    """Add the ending's story before the region's own. With no scout, her area is the start."""
    ending, name = content.ending[journey.ending], content.pursuer[pursuer].name if pursuer else ""
    if not pursuer and ending.without_pursuer:
        ending = content.ending[ending.without_pursuer]
    values = journey_values(
        journey, content.narration, content.rules.time.dawn, danger, name or "nobody"
    )
    story = fill_ending(ending.blocks(pursuer), values)
    tile = scout_at or tables["start"]
    story["area"] = [{"name": SCOUT_AREA, "from": tile, "to": tile}]
    add_story(story, {block: tables[block] for block in story if block in tables})
    tables |= story


def pursuer_for(content: Content, journey: Journey, name: str, is_last: bool) -> Pursuer:
    """Return a pursuer with the journey's traits, and in the last region with the ending's too."""
    pursuer, against = content.pursuer[name], content.ending[journey.ending].against.get(name)
    traits = merge_tables(journey.pursuer_traits, pursuer.traits)
    if not against or not is_last:
        return pursuer.model_copy(update={"traits": traits})
    followers = tuple(
        one.model_copy(update={"traits": merge_tables(one.traits, against.follower_traits)})
        for one in pursuer.followers
    )
    traits = merge_tables(traits, against.traits)
    return pursuer.model_copy(update={"traits": traits, "followers": followers})
