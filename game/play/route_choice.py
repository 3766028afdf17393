"""Asks which way the party goes on, as a story's choice, and reads the answer."""

from dataclasses import replace

from game.animal.route_wording import describe_way
from game.animal.ways_on import WayOn
from game.content.field_types import MAX_TEXT_LENGTH
from game.content.journeys import Journey
from game.content.maps import Level
from game.content.stories.blocks import Choice
from game.content.stories.rewriting import local_name
from game.systems.story.asking import ask_choice, open_next_choice
from game.world.world import World

ROUTE = "route"
WAY_OUT = "the_country_beyond"
"""Where the one exit leads, of a region after which there is a choice."""


def route_choice_name(world: World, journey: Journey, region: str) -> str:
    """Return `route`, unless a mod's story has a choice of that name."""
    is_taken = ROUTE in world.content.region[region].choice or any(
        ROUTE in rest.choice for rest in journey.rests.values()
    )
    return local_name("journey", ROUTE) if is_taken else ROUTE


def ask_route(world: World, level: Level, journey: Journey, name: str) -> Level:
    """Open the choice between the world's `ways`, and return the map with that choice added.

    The rumours depend on what the party has met and learnt, so they cannot be in the map before.
    """
    content, pursuit = world.content, world.progress.pursuit
    pursuer = content.pursuer[pursuit.pursuer].name if pursuit else None
    options = [
        {
            "name": way.name,
            "text": str(describe_way(way, content, journey.scout, pursuer))[:MAX_TEXT_LENGTH],
            "do": [{"set": _flag(way)}],
        }
        for way in world.progress.ways
    ]
    choice = Choice.model_validate({"text": content.say("route_question"), "options": options})
    world.map_file = level.file.model_copy(update={"choice": level.file.choice | {name: choice}})
    ask_choice(world, name)
    open_next_choice(world)
    return replace(level, file=world.map_file)


def chosen_way(world: World) -> WayOn | None:
    """Return the way that the party has picked, if it has."""
    return next((way for way in world.progress.ways if _flag(way) in world.story.flags), None)


def _flag(way: WayOn) -> str:
    return local_name("way taken", way.name).replace(" ", "_")
