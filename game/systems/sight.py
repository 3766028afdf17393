"""Seeing animals, and meeting them."""

from game.animal.memory import Percepts
from game.animal.percepts import Percept
from game.basics.directions import direction_of
from game.basics.grid import Place, distance
from game.basics.senses import SEEN_ANIMALS, SIGHT
from game.basics.values import Value
from game.rules.knacks import apparent_gait, applies
from game.rules.sight import NO_SIGHT, noticing_range, still_range
from game.systems.body_language import body_language_for
from game.systems.gaze import Gaze, current_sight_range
from game.systems.perceiving import replace_percepts
from game.systems.recognition import is_familiar, is_hidden_from, name_known_to
from game.systems.slipping import where_runner_was_seen
from game.world.components import Animal, Ears, Eyes, Secret
from game.world.neighbours import MAX_STEP_METRES, sorted_by_creation
from game.world.queries import System, get_component, has_component, query
from game.world.world import World

_Positions = list[tuple[Animal, complex, float]]
"""Animals, where they are, and how far out of reach they may have got in this turn."""
_ANY_DISTANCE = 10**6
_BLOCKER_DETOUR_METRES = 5
"""The most by which a path by way of any animal that could block a line exceeds the line."""


class _Visibility(Value, frozen=True):
    """How visible an animal is, which is the same for every watcher."""

    noticed_within: int
    """Metres within which it is first noticed."""
    watched_within: int
    """Metres within which it stays in sight, once noticed."""
    hidden: bool
    ran: bool


class SightSystem(System):
    def process(self, world: World) -> None:
        light, visibilities = world.light, _VisibilityCache(world, whole_turn=True)
        movers = _positions_of(world.changes.movers)
        runners = [mover for mover in movers if len(mover[0].activity.strides) > 1]
        neighbour_range = world.neighbours.horizon - MAX_STEP_METRES
        for animal, _ in query(Animal, Eyes):
            metres_to_change = animal.changes.metres_to_change
            # Its own eyes can close or open only in a turn in which it has changed.
            if metres_to_change > animal.sight_range_cache[2] and metres_to_change:
                continue
            reach = current_sight_range(world, animal, light)
            if reach == NO_SIGHT and animal.memory.present[SEEN_ANIMALS]:
                _update_seen_animals(Gaze(world, animal, light), visibilities, {})
            elif metres_to_change <= reach:
                gaze, near = Gaze(world, animal, light), world.neighbours.of(animal)
                # A runner may have crossed the edge of sight and left it again.
                if distant := (
                    runners
                    if reach <= neighbour_range
                    else movers + _positions_of(_animals_in_sight(gaze))
                ):
                    near = _with_distant_animals(gaze, near, distant)
                _update_seen_animals(gaze, visibilities, near)


def see_animals_mid_turn(gaze: Gaze) -> None:
    """Bring the animals that one watcher sees up to date, in the middle of a turn."""
    world, here = gaze.world, gaze.animal.place
    others = world.positions.animals_near(here, gaze.reach) if gaze.reach >= 0 else []
    near = {other: distance(here, other.place) for other in others if other is not gaze.animal}
    _update_seen_animals(gaze, _VisibilityCache(world, whole_turn=False), near)


def _positions_of(animals: list[Animal]) -> _Positions:
    return [
        (animal, complex(*animal.place[:2]), len(animal.activity.strides) + 0.5)
        for animal in animals
    ]


def _animals_in_sight(gaze: Gaze) -> list[Animal]:
    animals = gaze.world.animals
    return [animals[key] for key in gaze.animal.memory.present[SEEN_ANIMALS] if key in animals]


def _with_distant_animals(
    gaze: Gaze, near: dict[Animal, int], distant: _Positions
) -> dict[Animal, int]:
    """Return `near`, with any of the distant animals that may have been in sight in this turn."""
    watcher, (x, y, layer), more = gaze.animal, gaze.animal.place, {}
    here, reach = complex(x, y), gaze.reach
    for other, point, slack in distant:
        gap = abs(point - here)
        if gap < reach + slack and other not in near and other.place[2] == layer:
            more[other] = round(gap)
    more.pop(watcher, None)
    return sorted_by_creation(near | more) if more else near


class _VisibilityCache(dict[Animal, _Visibility]):
    """Computes each animal's `_Visibility` when it is first asked for."""

    def __init__(self, world: World, whole_turn: bool) -> None:
        self.world, self.whole_turn, self.still = world, whole_turn, still_range(world.rules)

    def __missing__(self, animal: Animal) -> _Visibility:
        self[animal] = visibility = _visibility_of(self.world, animal, self.whole_turn)
        return visibility


def _visibility_of(world: World, animal: Animal, whole_turn: bool) -> _Visibility:
    traits, strides = animal.traits, animal.activity.strides
    ground = None if traits.flies else world.ground.at(animal.place)
    gait = strides[-1].gait if strides else None
    if ground and traits.has_knacks:
        gait = apparent_gait(world.content, traits, gait, ground)
    first = noticing_range(world.rules, traits.size, ground, gait, False)
    later = None if first is None else noticing_range(world.rules, traits.size, ground, gait, True)
    if ground and applies(world.content.abilities_of(traits).unseen, animal.activity.gait, ground):
        near = world.rules.metres(world.rules.sight.in_cover)
        return _Visibility(near, near, has_component(animal, Secret), ran=False)
    return _Visibility(
        _ANY_DISTANCE if first is None else first,
        _ANY_DISTANCE if later is None else later,
        has_component(animal, Secret),
        whole_turn and bool(strides) and "run" in (gait, strides[0].gait),
    )


def _update_seen_animals(
    gaze: Gaze, visibilities: _VisibilityCache, near: dict[Animal, int]
) -> None:
    """Work out which of the nearby animals a watcher sees. Those it has lost become glimpses."""
    world, watcher = gaze.world, gaze.animal
    memory = watcher.memory
    watched, still_metres = memory.present[SEEN_ANIMALS], visibilities.still
    unchanged_metres = (
        watcher.changes.metres_to_scent_change
        if visibilities.whole_turn and watcher.changes.metres_to_change
        else 0
    )
    fresh: Percepts = {}
    for other, metres in near.items():
        strides = other.activity.strides
        if metres > still_metres and not strides and other.key not in watched:
            continue
        if metres > gaze.reach + len(strides):
            continue
        if (
            unchanged_metres
            and other.changes.metres_to_change
            and (
                unchanged_metres + other.changes.metres_to_scent_change
                > metres + _BLOCKER_DETOUR_METRES
                or gaze.aloft
            )
        ):
            # Neither has changed, nor has anything between them.
            if other.key in watched:
                fresh[other.key] = watched[other.key]
            continue
        visibility, known, place = visibilities[other], other.key in watched, None
        if (
            metres <= (visibility.watched_within if known else visibility.noticed_within)
            and gaze.reaches(other.place, metres, other)
            and not (visibility.hidden and is_hidden_from(other, watcher))
        ):
            place = other.place
        if visibility.ran and (place := where_runner_was_seen(gaze, other, place, known)):
            # It may have been only a glimpse, so the watcher must look again next turn.
            watcher.changes.last_pose = None
            metres = distance(watcher.place, place)
        if place:
            if not known:
                _on_first_sight(world, watcher, other)
            fresh[other.key] = _see_animal(world, watcher, other, place, metres)
    for key, percept in replace_percepts(world, watcher, SEEN_ANIMALS, fresh).items():
        if key not in fresh:
            memory.glimpses[key] = percept._replace(turn=max(percept.turn, world.turn - 1))


def _see_animal(world: World, watcher: Animal, other: Animal, place: Place, metres: int) -> Percept:
    """Return the percept of a seen animal. If it is close, the watcher learns its kind and name."""
    rules, memory, here = world.rules, watcher.memory, watcher.place
    if other.kind not in memory.met and metres <= rules.metres(rules.knowledge.meet_kind):
        # Its smell has a name now, so the nose must go over everything again.
        memory.met[other.kind] = None
        watcher.invalidate_senses()
    familiar = is_familiar(watcher, other.scent.groups)
    met = other.normalised_name in memory.known_individuals
    if not met and metres <= world.meeting_range:
        met, memory.known_individuals[other.normalised_name] = True, None
        watcher.invalidate_senses()
    return Percept(
        SIGHT, "body", watcher.key.name, world.turn, here, other.kind,
        name_known_to(watcher, other.scent) if familiar or met else None,
        direction_of(place[0] - here[0], place[1] - here[1]), metres, place, (), None,
        other.activity.doing, other.activity.facing, None, familiar,
        other.activity.body_language and body_language_for(watcher, other),
    )  # fmt: skip


def _on_first_sight(world: World, watcher: Animal, other: Animal) -> None:
    """Drop the glimpse of a newly seen animal. If it was just heard, gain practice at distances."""
    numbers, ears = world.rules.hear, get_component(watcher, Ears)
    since = world.turn - numbers.practice_turns
    watcher.memory.glimpses.pop(other.key, None)
    watcher.memory.reveal_attempts(other.key, since)
    if ears and ears.last_heard.pop(other.key, since - 1) >= since:
        ears.practice = min(ears.practice + numbers.practice_gain, numbers.practice_most)
