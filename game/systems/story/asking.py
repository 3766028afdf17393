"""Keeps the queue of choices, of which the first is open."""

from game.systems.story.conditions import holds
from game.world.world import World


def ask_choice(world: World, name: str) -> None:
    """Add a choice to the queue, unless it is already in it."""
    if name not in world.story.choices:
        world.story.choices.append(name)


def offered_options(world: World, name: str) -> list[str]:
    """Return the names of a choice's options whose `when` holds now."""
    options = world.map_file.choice[name].options
    return [option.name for option in options if holds(world, option.when)]


def open_next_choice(world: World) -> None:
    """Open the first waiting choice that has an option to offer, unless one is open already.

    Call it once all the effects have run, so that the options depend on all of them.
    """
    story = world.story
    if world.progress.outcome:
        story.choices, story.offered = [], []
    while story.choices and not story.offered:
        name = story.choices[0]
        story.offered = offered_options(world, name)
        if not story.offered:
            del story.choices[0]
            continue
        if name not in story.asked:
            story.asked.append(name)
        world.event_log.add(world.turn, "choice", name=name, option=None)
