"""Adds a journey's ending to its last region, and gives the pursuer its part in it."""

from game.content.catalogue import Content
from game.content.endings import SCOUT_AREA, fill_ending, journey_values
from game.content.field_types import normalise_name
from game.content.journeys import Journey
from game.content.merging import merge_tables
from game.content.pursuers import Pursuer
from game.content.stories.effects import Newcomer
from game.content.stories.loading import newcomer_traits
from game.content.stories.rewriting import Table, add_story
from game.minds.mind import Mind
from game.play.pursuit import pursuer_in
from game.world.queries import get_component
from game.world.quest import ENDING
from game.world.world import World

STRENGTHENED = "the_pursuer_is_strengthened"
"""The story flag that records it, so that it is done once and survives a save."""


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


def pursuer_for(content: Content, journey: Journey, name: str) -> Pursuer:
    """Return a pursuer with the traits that the journey gives to every one."""
    pursuer = content.pursuer[name]
    traits = merge_tables(journey.pursuer_traits, pursuer.traits)
    return pursuer.model_copy(update={"traits": traits})


def strengthen_pursuer(world: World, journey: Journey) -> None:
    """Give the pursuer and its followers the ending's traits, once its first objective is done."""
    content, pursuit, quest = world.content, world.progress.pursuit, world.progress.quest
    if not (pursuit and quest and quest.stage == ENDING) or STRENGTHENED in world.story.flags:
        return
    ending = content.ending[journey.ending]
    against, first = ending.against_pursuer(pursuit.pursuer), ending.objective[:1]
    states = [world.story.objectives.get(normalise_name(entry["name"])) for entry in first]
    if (
        not (against.traits or against.follower_traits)
        or states != ["done"]
        or not pursuer_in(world)
    ):
        return
    world.story.flags[STRENGTHENED] = world.turn
    pursuer = pursuer_for(content, journey, pursuit.pursuer)
    changes = {each.name: (each, against.follower_traits) for each in pursuer.followers}
    changes[pursuer.name] = (pursuer, against.traits)
    for animal in (each for each in world.animals.values() if each.name in changes):
        own, more = changes[animal.name]
        newcomer = Newcomer(kind=own.kind, at=(0, 0), traits=merge_tables(own.traits, more))
        animal.traits = newcomer_traits(newcomer, own.kind, content)
        if mind := get_component(animal, Mind):
            # All of these were worked out from its old traits.
            mind.beliefs.roles, mind.plan.actions = None, []
            animal.memory.alert_ranges = mind.plan.alert_ranges = {}
    world.changes.world_revision += 1
