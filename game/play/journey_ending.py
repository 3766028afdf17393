"""Adds a journey's ending to its last region, and gives the pursuer its part in it."""

from game.content.catalogue import Content
from game.content.endings import SCOUT_AREA, EndingAgainst, fill_ending, journey_values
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
    if pursuer and ending.objective:
        against, first = ending.against_pursuer(pursuer), ending.objective[0]["name"]
        story["trigger"] += _strengthening(content.pursuer[pursuer], against, first)
    tile = scout_at or tables["start"]
    story["area"] = [{"name": SCOUT_AREA, "from": tile, "to": tile}]
    add_story(story, {block: tables[block] for block in story if block in tables})
    tables |= story


def pursuer_for(content: Content, journey: Journey, name: str) -> Pursuer:
    """Return a pursuer with the traits that the journey gives to every one."""
    pursuer = content.pursuer[name]
    traits = merge_tables(journey.pursuer_traits, pursuer.traits)
    return pursuer.model_copy(update={"traits": traits})


def _strengthening(pursuer: Pursuer, against: EndingAgainst, objective: str) -> list[Table]:
    """Return the triggers that give the pursuer and its followers the ending's traits."""
    gains = {pursuer.name: against.traits}
    gains |= {follower.name: against.follower_traits for follower in pursuer.followers}
    return [
        {
            "when": {"objective": objective, "who": name, "alive": True},
            "do": [{"traits": traits, "who": name}],
        }
        for name, traits in gains.items()
        if traits
    ]
