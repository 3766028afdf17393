"""Fills an objective's `numbers` into its text."""

from string import Template

from game.content.stories.blocks import Objective
from game.systems.story.conditions import objective_age
from game.systems.story.counting import count_made
from game.world.world import World


def objective_text(world: World, objective: Objective, state: str) -> str:
    """Return the text that the player is shown. With no `numbers` it is as it was written."""
    if not objective.numbers:
        return objective.text
    numbers = {
        word: value if isinstance(value, int) else _measure(world, objective, value, state)
        for word, value in objective.numbers.items()
    }
    return Template(objective.text).safe_substitute(numbers)


def _measure(world: World, objective: Objective, measure: str, state: str) -> int:
    when = objective.when
    assert when
    if measure == "minutes_left":
        turns_left = (when.for_turns or 0) - objective_age(world, when.objective or "")
        return 0 if state == "done" else world.clock.minutes(max(turns_left + 1, 0))
    if state == "done" and when.at_least is not None:
        # Marks fade, and what was done stays done.
        return when.at_least
    if when.count:
        return count_made(world, when.count, when.in_area, when.within, when.apart)
    return world.story.counters.get(when.counter or "", 0)
