"""Seeing animals, and meeting them."""

from game.animal.memory import Percepts
from game.animal.percepts import Percept
from game.basics.directions import direction_of
from game.basics.grid import Place, distance
from game.basics.senses import SEEN_ANIMALS, SIGHT
from game.basics.values import Value
from game.rules.sight import NO_SIGHT, noticing_range, still_range
from game.systems.gaze import Gaze, reach_of
from game.systems.perceiving import is_familiar, is_hidden_from, name_for, perceive
from game.systems.slipping import watch_runner
from game.world.components import Animal, Ears, Eyes, Secret
from game.world.neighbours import MAX_STEP_METRES, sorted_by_creation
from game.world.queries import System, get_component, has_component, query
from game.world.world import World

Spots = list[tuple[Animal, complex, float]]
"""Animals, where they are, and how far out of reach they may have got in this turn."""
_ANY_DISTANCE = 10**6
_ASIDE = 5
"""Metres by which a way round by any animal that could block a line is longer than the line."""


class Figure(Value, frozen=True):
    """An animal as it shows to every watcher alike."""

    noticed_within: int
    watched_within: int
    hiding: bool
    ran: bool


class Sight(System):
    def process(self, world: World) -> None:
        light, figures = world.light, _Figures(world, whole_turn=True)
        movers = _spots(world.changes.movers)
        runners = [mover for mover in movers if len(mover[0].activity.strides) > 1]
        usual = world.neighbours.horizon - MAX_STEP_METRES
        for animal, _ in query(Animal, Eyes):
            # Its own eyes can close or open only in a turn in which it has changed.
            if (
                animal.changes.metres_to_change > animal.sight_range_cache[2]
                and animal.changes.metres_to_change
            ):
                continue
            reach = reach_of(world, animal, light)
            if reach == NO_SIGHT and animal.memory.present[SEEN_ANIMALS]:
                _look(Gaze(world, animal, light), figures, {})
            elif animal.changes.metres_to_change <= reach:
                gaze, near = Gaze(world, animal, light), world.neighbours.of(animal)
                # A runner may have crossed the edge of sight and left it again.
                if afar := (runners if reach <= usual else movers + _spots(_watched(gaze))):
                    near = _with_those_afar(gaze, near, afar)
                _look(gaze, figures, near)


def glance_at_animals(gaze: Gaze) -> None:
    """Brings one animal's sight up to date in mid-turn."""
    world, here = gaze.world, gaze.animal.place
    others = world.positions.animals_near(here, gaze.reach) if gaze.reach >= 0 else []
    near = {other: distance(here, other.place) for other in others if other is not gaze.animal}
    _look(gaze, _Figures(world, whole_turn=False), near)


def _spots(animals: list[Animal]) -> Spots:
    return [(one, complex(*one.place[:2]), len(one.activity.strides) + 0.5) for one in animals]


def _watched(gaze: Gaze) -> list[Animal]:
    animals = gaze.world.animals
    return [animals[key] for key in gaze.animal.memory.present[SEEN_ANIMALS] if key in animals]


def _with_those_afar(gaze: Gaze, near: dict[Animal, int], afar: Spots) -> dict[Animal, int]:
    watcher, (x, y, layer), more = gaze.animal, gaze.animal.place, {}
    here, reach = complex(x, y), gaze.reach
    for other, spot, slack in afar:
        gap = abs(spot - here)
        if gap < reach + slack and other not in near and other.place[2] == layer:
            more[other] = round(gap)
    more.pop(watcher, None)
    return sorted_by_creation(near | more) if more else near


class _Figures(dict[Animal, Figure]):
    """Each is worked out when it is first asked for."""

    def __init__(self, world: World, whole_turn: bool) -> None:
        self.world, self.whole_turn, self.still = world, whole_turn, still_range(world.rules)

    def __missing__(self, animal: Animal) -> Figure:
        self[animal] = figure = _figure(self.world, animal, self.whole_turn)
        return figure


def _figure(world: World, animal: Animal, whole_turn: bool) -> Figure:
    traits, strides = animal.traits, animal.activity.strides
    ground = None if traits.flies else world.ground.at(animal.place)
    gait = strides[-1].gait if strides else None
    first = noticing_range(world.rules, traits.size, ground, gait, False)
    later = None if first is None else noticing_range(world.rules, traits.size, ground, gait, True)
    return Figure(
        _ANY_DISTANCE if first is None else first,
        _ANY_DISTANCE if later is None else later,
        has_component(animal, Secret),
        whole_turn and bool(strides) and "run" in (gait, strides[0].gait),
    )


def _look(gaze: Gaze, figures: _Figures, near: dict[Animal, int]) -> None:
    world, watcher = gaze.world, gaze.animal
    memory = watcher.memory
    watched, still = memory.present[SEEN_ANIMALS], figures.still
    calm = (
        watcher.changes.metres_to_scent_change
        if figures.whole_turn and watcher.changes.metres_to_change
        else 0
    )
    fresh: Percepts = {}
    for other, metres in near.items():
        if metres > still and not other.activity.strides and other.key not in watched:
            continue
        if metres > gaze.reach + len(other.activity.strides):
            continue
        if (
            calm
            and other.changes.metres_to_change
            and (calm + other.changes.metres_to_scent_change > metres + _ASIDE or gaze.aloft)
        ):
            # Neither has changed, nor has anything between them.
            if other.key in watched:
                fresh[other.key] = watched[other.key]
            continue
        figure, known, place = figures[other], other.key in watched, None
        if (
            metres <= (figure.watched_within if known else figure.noticed_within)
            and gaze.reaches(other.place, metres, other)
            and not (figure.hiding and is_hidden_from(other, watcher))
        ):
            place = other.place
        if figure.ran and (place := watch_runner(gaze, other, place, known)):
            # It may have been only a glimpse, so the watcher must look again next turn.
            watcher.changes.last_pose = None
            metres = distance(watcher.place, place)
        if place:
            if not known:
                _first_sight(world, watcher, other)
            fresh[other.key] = _behold(world, watcher, other, place, metres)
    for key, percept in perceive(world, watcher, SEEN_ANIMALS, fresh).items():
        if key not in fresh:
            memory.glimpses[key] = percept._replace(turn=max(percept.turn, world.turn - 1))


def _behold(world: World, watcher: Animal, other: Animal, place: Place, metres: int) -> Percept:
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
        name_for(watcher, other.scent) if familiar or met else None,
        direction_of(place[0] - here[0], place[1] - here[1]), metres, place, (), None,
        other.activity.doing, other.activity.facing, None, familiar,
    )  # fmt: skip


def _first_sight(world: World, watcher: Animal, other: Animal) -> None:
    """Seeing what it has just heard teaches it how far off such sounds are."""
    numbers, ears = world.rules.hear, get_component(watcher, Ears)
    since = world.turn - numbers.practice_turns
    watcher.memory.glimpses.pop(other.key, None)
    watcher.memory.reveal_attempts(other.key, since)
    if ears and ears.last_heard.pop(other.key, since - 1) >= since:
        ears.practice = min(ears.practice + numbers.practice_gain, numbers.practice_most)
