"""Lists the steps of each tutorial lesson, and how to tell that each step is done."""

from collections.abc import Callable
from typing import NamedTuple

from game.basics.grid import beside
from game.rules.goals import is_fed_enough
from game.screen.notices import known_objects
from game.screen.play_state import PlayState


class LessonStep(NamedTuple):
    name: str
    """The step's narration key is `lesson_<lesson name>_<this name>`."""
    command: str | None = None
    """The command that the lesson's card offers as a button."""
    is_done: Callable[[PlayState], object] = lambda play_state: False
    """The default is for a lesson's last step, which ends only when the map is won."""


def _has_used(*verb_handler: str) -> Callable[[PlayState], bool]:
    """Return a predicate that tells whether the player has used any of these verbs."""
    return lambda play_state: bool(play_state.used_verbs & set(verb_handler))


def _is_fed(play_state: PlayState) -> bool:
    view = play_state.view
    return view.goal is not None and is_fed_enough(view.me.condition.hunger, view.goal.hunger)


def _has_read_a_mark(play_state: PlayState) -> bool:
    return any(
        percept.source == "mark" and percept.fact("direction")
        for percept in known_objects(play_state.view)
    )


def _is_by_a_plant(play_state: PlayState) -> bool:
    near = set(play_state.view.me.place.around())
    return any(
        percept.source == "item" and percept.at in near
        for percept in known_objects(play_state.view)
    )


def _is_by_the_goal(play_state: PlayState) -> bool:
    goal = play_state.view.goal
    return bool(goal and goal.at and beside(play_state.view.me.place, goal.at))


def _is_at_a_hole(play_state: PlayState) -> bool:
    return play_state.content.terrains[play_state.view.chart.code(play_state.view.me.place)].mouth


def _is_at_the_far_hole(play_state: PlayState) -> bool:
    return (
        _is_at_a_hole(play_state) and play_state.view.me.place.x > play_state.view.chart.width // 2
    )


LESSONS = {
    "graze": (
        LessonStep("move", None, _has_used("move", "run", "creep")),
        LessonStep("eat", "graze", _is_fed),
        LessonStep("goal"),
    ),
    "listen": (
        LessonStep("listen", "listen", _has_used("listen")),
        LessonStep("view", "ears", lambda play_state: play_state.lens == "ears"),
        LessonStep(
            "creep",
            "gait",
            lambda play_state: play_state.gait == "creep" or "creep" in play_state.used_verbs,
        ),
        LessonStep("goal"),
    ),
    "wind": (
        LessonStep("sniff", "sniff", _has_used("sniff")),
        LessonStep("view", "nose", lambda play_state: play_state.lens == "nose"),
        LessonStep("goal"),
    ),
    "trail": (
        LessonStep("track", "track", _has_used("track", "trail")),
        LessonStep("follow", "track", _is_by_the_goal),
        LessonStep("goal"),
    ),
    "mark": (
        LessonStep("explore", "explore", _has_read_a_mark),
        LessonStep("leave", "mark", _has_used("mark")),
        LessonStep(
            "find", "explore", lambda play_state: play_state.view.goal and play_state.view.goal.at
        ),
        LessonStep("goal"),
    ),
    "burrow": (
        LessonStep("hole", None, _is_at_a_hole),
        LessonStep("down", "enter", _has_used("enter")),
        LessonStep("feel", "explore", _is_at_the_far_hole),
        LessonStep("up", "enter", lambda play_state: not play_state.view.me.place.layer),
        LessonStep("goal"),
    ),
    "plant": (
        LessonStep("near", None, _is_by_a_plant),
        LessonStep("identify", "identify", lambda play_state: len(play_state.view.plants) > 1),
        LessonStep("eat", "graze", _is_fed),
        LessonStep("goal"),
    ),
    "fox": (
        LessonStep(
            "run",
            "gait",
            lambda play_state: play_state.gait == "run" or "run" in play_state.used_verbs,
        ),
        LessonStep("hole", None, _is_at_a_hole),
        LessonStep("goal", "enter"),
    ),
}
