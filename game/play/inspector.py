"""Shows any animal's mind, or the whole truth, to the sandbox and replays. Never for play."""

from collections import defaultdict, deque
from typing import NamedTuple

from game.animal.percepts import Attempt
from game.animal.view import View
from game.basics.grid import Place
from game.content.stories.blocks import trigger_name
from game.minds.mind import Mind
from game.play.match import Match
from game.systems.story.conditions import objective_state
from game.systems.true_view import true_view
from game.systems.views import view_of
from game.world.queries import get_component

MAX_CHECKS_KEPT = 8
_COPIED_EVENT_FIELDS = ("rule", "turn", "about", "die", "roll", "success")


class BeliefSummary(NamedTuple):
    """One of an animal's beliefs. `age` is in turns."""

    role: str
    kind: str | None
    place: Place
    doubt: int
    age: int


class Inspection(NamedTuple):
    """One animal's view and state of mind, or the whole truth in the shape of a view."""

    view: View
    name: str | None
    """None for the whole truth."""
    behaviour: str | None = None
    beliefs: tuple[BeliefSummary, ...] = ()
    checks: tuple[Attempt, ...] = ()
    """The latest first. `about` is a name."""
    animals: tuple[tuple[str, Place, str | None], ...] = ()
    """In the whole truth, each with its behaviour."""


class StoryInspection(NamedTuple):
    """The true state of the map's story."""

    areas: tuple[tuple[str, Place, Place], ...]
    """Each area's name, and its top left and bottom right tiles."""
    flags: tuple[tuple[str, int], ...]
    """Each flag that is set, and the turn on which it was."""
    counters: tuple[tuple[str, int], ...]
    objectives: tuple[tuple[str, str], ...]
    """Each objective's name, and `hidden`, `open`, `done` or `failed`."""
    triggers: tuple[tuple[str, int | None], ...]
    """Each trigger's name in the order of the file, and the turn on which it last fired."""
    choices: tuple[str, ...]
    """The open choice, and then those that are waiting."""
    errors: tuple[str, ...]
    """A message for each loop that has been cut off."""


class Inspector:
    def __init__(self, match: Match) -> None:
        self._match = match
        self._checks: dict[str, deque[Attempt]] = defaultdict(lambda: deque(maxlen=MAX_CHECKS_KEPT))

    def collect_checks(self) -> None:
        """Take the match's events, and keep each animal's latest dice checks."""
        for event in self._match.take_events():
            if event["type"] == "check":
                fields = {name: event[name] for name in _COPIED_EVENT_FIELDS}
                fields |= {side: tuple(terms.items()) for side, terms in event["terms"].items()}
                self._checks[event["who"]].appendleft(Attempt(by=event["who"], **fields))

    def names(self) -> list[str]:
        """Return the names of the living animals."""
        return [animal.name for animal in self._match.living_animals()]

    def story(self) -> StoryInspection:
        """Return the areas, flags, counters, objectives, triggers and choices as they are now."""
        world = self._match.world
        story, file = world.story, world.map_file
        return StoryInspection(
            areas=tuple((name, *corners) for name, corners in world.story_index.areas.items()),
            flags=tuple(story.flags.items()),
            counters=tuple(story.counters.items()),
            objectives=tuple(
                (entry.name, objective_state(world, entry.name) or "hidden")
                for entry in file.objective
            ),
            triggers=tuple(
                (trigger_name(file, index), story.fired.get(index))
                for index in range(len(file.trigger))
            ),
            choices=tuple(story.choices),
            errors=tuple(loop.message for loop in world.story_index.loops),
        )

    def inspect(self, name: str | None) -> Inspection:
        """Return the named animal's state, or the whole truth if none alive has the name."""
        world = self._match.world
        world.enter()
        animal = next((other for other in world.animals.values() if other.name == name), None)
        if not animal:
            animals = tuple(
                (other.name, other.place, other.behaviour) for other in self._match.living_animals()
            )
            return Inspection(true_view(world), None, animals=animals)
        mind = get_component(animal, Mind) or Mind(0)
        beliefs = mind.beliefs
        roles = {
            "quarry": beliefs.quarry,
            "threat": beliefs.threat,
            "puzzle": beliefs.unidentified,
            "friend": beliefs.friend,
        }
        summaries = tuple(
            BeliefSummary(role, belief.kind, belief.place, belief.doubt, world.turn - belief.turn)
            for role, belief in roles.items()
            if belief
        )
        checks = tuple(self._checks[animal.name])
        return Inspection(view_of(world, animal), name, mind.plan.behaviour, summaries, checks)
