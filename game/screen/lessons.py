"""The lessons of the tutorial: the map of each, and how to tell that each step has been done."""

from collections.abc import Callable
from typing import NamedTuple

from game.basics.grid import beside
from game.screen.noticing import things
from game.screen.sitting import Sitting


class Step(NamedTuple):
    name: str
    """Its line of narration is `lesson_`, the lesson's name, `_` and this."""
    command: str | None = None
    """Offered as a button."""
    is_done: Callable[[Sitting], object] = lambda sitting: False
    """The last step of a lesson is to win its map."""


def _did(*verbs: str) -> Callable[[Sitting], bool]:
    return lambda sitting: bool(sitting.verbs & set(verbs))


def _is_fed(sitting: Sitting) -> bool:
    return (
        sitting.view.goal is not None
        and sitting.view.me.condition.hunger <= sitting.view.goal.hunger
    )


def _has_read_a_mark(sitting: Sitting) -> bool:
    return any(one.source == "mark" and one.fact("direction") for one in things(sitting.view))


def _is_by_a_plant(sitting: Sitting) -> bool:
    near = set(sitting.view.me.place.around())
    return any(one.source == "item" and one.at in near for one in things(sitting.view))


def _is_by_the_goal(sitting: Sitting) -> bool:
    goal = sitting.view.goal
    return bool(goal and goal.at and beside(sitting.view.me.place, goal.at))


def _is_at_a_hole(sitting: Sitting) -> bool:
    return sitting.content.terrains[sitting.view.chart.code(sitting.view.me.place)].mouth


def _is_at_the_far_hole(sitting: Sitting) -> bool:
    return _is_at_a_hole(sitting) and sitting.view.me.place.x > sitting.view.chart.width // 2


LESSONS = {
    "graze": (
        Step("move", None, _did("move", "run", "creep")),
        Step("eat", "graze", _is_fed),
        Step("goal"),
    ),
    "listen": (
        Step("listen", "listen", _did("listen")),
        Step("view", "ears", lambda sitting: sitting.lens == "ears"),
        Step("creep", "gait", lambda sitting: sitting.gait == "creep" or "creep" in sitting.verbs),
        Step("goal"),
    ),
    "wind": (
        Step("sniff", "sniff", _did("sniff")),
        Step("view", "nose", lambda sitting: sitting.lens == "nose"),
        Step("goal"),
    ),
    "trail": (
        Step("track", "track", _did("track", "trail")),
        Step("follow", "track", _is_by_the_goal),
        Step("goal"),
    ),
    "mark": (
        Step("explore", "explore", _has_read_a_mark),
        Step("leave", "mark", _did("mark")),
        Step("find", "explore", lambda sitting: sitting.view.goal and sitting.view.goal.at),
        Step("goal"),
    ),
    "burrow": (
        Step("hole", None, _is_at_a_hole),
        Step("down", "enter", _did("enter")),
        Step("feel", "explore", _is_at_the_far_hole),
        Step("up", "enter", lambda sitting: not sitting.view.me.place.layer),
        Step("goal"),
    ),
    "plant": (
        Step("near", None, _is_by_a_plant),
        Step("identify", "identify", lambda sitting: len(sitting.view.plants) > 1),
        Step("eat", "graze", _is_fed),
        Step("goal"),
    ),
    "fox": (
        Step("run", "gait", lambda sitting: sitting.gait == "run" or "run" in sitting.verbs),
        Step("hole", None, _is_at_a_hole),
        Step("goal", "enter"),
    ),
}
