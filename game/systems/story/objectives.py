"""Marks objectives as done or failed, and ends the map by them."""

from game.content.stories.parts import GOAL
from game.systems.story.conditions import objective_state
from game.systems.story.watching import ConditionWatcher
from game.world.quest import ENDING
from game.world.world import World


def set_objective(world: World, name: str, state: str) -> None:
    world.story.objectives[name] = state
    world.event_log.add(world.turn, "objective", name=name, state=state)


def check_objectives(world: World, watcher: ConditionWatcher | None = None) -> None:
    """Update the open objectives in order. One whose `fails` and `when` both hold has failed."""
    objectives = world.map_file.objective
    watcher = watcher or ConditionWatcher(range(len(objectives)))
    watcher.refresh(world)
    for index, entry in enumerate(objectives):
        if index not in watcher.dirty or objective_state(world, entry.name) != "open":
            continue
        watcher.dirty.discard(index)
        for state, condition in (("failed", entry.fails), ("done", entry.when)):
            if condition and watcher.holds(world, index, condition):
                set_objective(world, entry.name, state)
                # It must be checked again if it is ever hidden and revealed.
                watcher.dirty.add(index)
                watcher.refresh(world)
                break


def reach_goal(world: World) -> None:
    """Win the map by its `goal`, or if it has objectives, count the goal as one that is done."""
    if not world.map_file.objective:
        world.progress.outcome = world.progress.outcome or "won"
    elif GOAL not in world.story.objectives:
        set_objective(world, GOAL, "done")
        # As the last one needed it wins at once, as it does alone.
        if not has_unfinished_objectives(world):
            check_objectives(world)
            settle_outcome(world)


def has_unfinished_objectives(world: World) -> bool:
    """Return whether an objective that the map needs has yet to be done."""
    states = world.story.objectives
    return any(states.get(name) != "done" for name in world.story_index.required)


def settle_outcome(world: World) -> None:
    """Lose the map if a needed objective has failed, and win it if all are done.

    A region is not won by its objectives, unless it is the last. They only open its exits.
    """
    progress, objectives = world.progress, world.map_file.objective
    states = world.story.objectives
    if not progress.outcome and states:
        goes_on = progress.quest and progress.quest.stage != ENDING
        if any(states.get(entry.name) == "failed" and not entry.optional for entry in objectives):
            progress.outcome = "lost"
        elif world.story_index.required and not (goes_on or has_unfinished_objectives(world)):
            progress.outcome = "won"
    if progress.outcome == "won" or progress.exit_taken:
        for entry in objectives:
            if not entry.when and objective_state(world, entry.name) == "open":
                set_objective(world, entry.name, "done")
