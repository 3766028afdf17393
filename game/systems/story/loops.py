"""Cuts off triggers and choices that keep causing each other, and reports them."""

from game.content.stories.blocks import trigger_name
from game.systems.perceiving import narrate
from game.world.story_index import StoryLoop
from game.world.world import World

MAX_REPEATED_EFFECTS = 1000
"""In one turn, by triggers that fire again on the story's own events."""
MAX_REPEATED_ANSWERS = 100
"""Before one action, to choices that have already been answered for it."""
_MAX_NAMES_SHOWN = 10


def cut_trigger_loop(world: World, triggers: list[int]) -> None:
    """Stop these triggers for the rest of the map."""
    world.story.stopped += triggers
    names = [trigger_name(world.map_file, index) for index in triggers]
    _report(world, ("trigger", triggers[0]), "triggers", names)


def cut_choice_loop(world: World, choices: list[str]) -> None:
    """Drop the open choice and all that are waiting."""
    world.story.choices, world.story.offered = [], []
    _report(world, ("choice", choices[0]), "choices", choices)


def _report(world: World, location: tuple[str, str | int], what: str, names: list[str]) -> None:
    listed = ", ".join(names[:_MAX_NAMES_SHOWN]) + ", …" * (len(names) > _MAX_NAMES_SHOWN)
    world.story_index.loops.append(StoryLoop(location, f"a loop of {what} was cut off: {listed}"))
    if world.leader:
        narrate(world, world.leader, "story_loop", what=what, names=listed)
