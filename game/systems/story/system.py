"""Checks a map's triggers and then its objectives, at the end of each turn."""

from game.content.field_types import normalise_name
from game.content.stories.blocks import Trigger
from game.systems.story.asking import open_next_choice
from game.systems.story.conditions import holds, objective_age, objective_state
from game.systems.story.effects import run_effects
from game.systems.story.loops import MAX_REPEATED_EFFECTS, cut_trigger_loop
from game.systems.story.objectives import check_objectives, reach_goal, settle_outcome
from game.systems.story.watching import ConditionWatcher
from game.world.queries import System
from game.world.world import World

_STORY_EVENTS = ("say", "choice", "objective", "")
"""The types of `on` that a trigger's own effects can match. The last is a pattern with no type."""


class StorySystem(System):
    """Goes through the triggers once, and again only for events that the story itself makes."""

    _watchers: tuple[ConditionWatcher, ConditionWatcher] | None = None

    def process(self, world: World) -> None:
        file, story = world.map_file, world.story
        if not (file.trigger or file.objective):
            return
        triggers, objectives = self._watchers = self._watchers or (
            ConditionWatcher(
                index for index, entry in enumerate(file.trigger) if not (entry.on or entry.during)
            ),
            ConditionWatcher(range(len(file.objective))),
        )
        firing = _Firing(world, triggers)
        firing.go_through_triggers(only_for_events=False)
        goal = file.goal
        if goal and goal.survive and world.turn >= goal.survive and world.party_of():
            reach_goal(world)
        while True:
            check_objectives(world, objectives)
            firing.queue_timed_triggers()
            # Triggers that wait for an objective come first, since one may end the map otherwise.
            if not story.matched or story.ending is not None:
                settle_outcome(world)
                open_next_choice(world)
            if not story.matched or story.ending is not None:
                break
            firing.go_through_triggers(only_for_events=True)


class _Firing:
    """The triggers that fire in one turn."""

    def __init__(self, world: World, watcher: ConditionWatcher) -> None:
        self._world, self._watcher = world, watcher
        self._times: dict[int, int] = {}
        self._repeated_effects = 0
        self._queued: set[int] = set()

    def queue_timed_triggers(self) -> None:
        """Make due the triggers whose turn has come in an open objective, once in this turn."""
        world = self._world
        for index, trigger in world.story_index.timed:
            name = trigger.during or ""
            if index not in self._queued and objective_state(world, name) == "open":
                self._queued.add(index)
                if times := trigger.times_due(objective_age(world, name)):
                    world.story.matched[index] = min(times, MAX_REPEATED_EFFECTS)

    def go_through_triggers(self, only_for_events: bool) -> None:
        """Fire in order the triggers whose event has come, and perhaps those that have no `on`."""
        story = self._world.story
        dirty = set() if only_for_events else self._watcher.dirty
        index = -1
        while story.ending is None:
            if not only_for_events:
                self._watcher.refresh(self._world)
            # A trigger's effects can make later ones due, so the list is made again after each.
            due = sorted([other for other in (*dirty, *story.matched) if other > index])
            for index in due:
                if self._fire(index, story.matched.pop(index, 1)):
                    break
                dirty.discard(index)
            else:
                return

    def _fire(self, index: int, times: int) -> bool:
        """Fire a trigger up to this many times, while it may. Return whether it fired at all."""
        world, story = self._world, self._world.story
        trigger, fired = world.map_file.trigger[index], False
        for _ in range(times):
            repeats = trigger.repeat or trigger.during
            spent = (index in story.fired and not repeats) or index in story.stopped
            if spent or story.ending is not None or not self._holds(index, trigger):
                break
            story.fired[index], fired = world.turn, True
            run_effects(world, trigger.do)
            self._watch_for_loop(index, trigger)
        return fired

    def _holds(self, index: int, trigger: Trigger) -> bool:
        if trigger.on or trigger.during:
            return holds(self._world, trigger.when)
        return self._watcher.holds(self._world, index, trigger.when)

    def _watch_for_loop(self, index: int, trigger: Trigger) -> None:
        if not trigger.on or normalise_name(str(trigger.on.get("type", ""))) not in _STORY_EVENTS:
            return
        self._times[index] = self._times.get(index, 0) + 1
        self._repeated_effects += len(trigger.do) * (self._times[index] > 1)
        if self._repeated_effects > MAX_REPEATED_EFFECTS:
            looping = sorted(other for other, times in self._times.items() if times > 1)
            cut_trigger_loop(self._world, looping)
            self._times.clear()
            self._repeated_effects = 0
