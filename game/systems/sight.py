"""Seeing animals, and meeting them."""

from typing import NamedTuple

import esper
import numpy as np

from game.animal.memory import Percepts
from game.animal.percepts import Percept
from game.basics.directions import direction_of
from game.basics.grid import Place, distance, in_reach
from game.rules.sight import NOTHING, noticing_range, still_range
from game.systems.gaze import Gaze, reach_of
from game.systems.perceiving import is_hidden_from, perceive
from game.systems.slipping import watch_runner
from game.world.components import Animal, Ears, Eyes, Secret
from game.world.world import World, each, has, part

_ANY_DISTANCE = 10**6
_ASIDE = 5
"""Metres by which a way round by any animal that could block a line is longer than the line."""


class Figure(NamedTuple):
    """An animal as it shows to every watcher alike."""

    noticed_within: int
    watched_within: int
    hiding: bool
    ran: bool


class Sight(esper.Processor):
    def process(self, world: World) -> None:
        light, farthest = world.light, world.rules.bands.extreme
        animals = list(world.animals.values())
        figures = _Figures(world, animals, whole_turn=True)
        gazes = []
        for animal, _ in each(Animal, Eyes):
            # Its own eyes can close or open only in a turn in which it has changed.
            if animal.calm > farthest:
                continue
            reach = reach_of(world, animal, light)
            if reach == NOTHING and animal.memory.present["bodies"]:
                _look(Gaze(world, animal, light), figures, [])
            elif animal.calm <= reach:
                gazes.append(Gaze(world, animal, light))
        if not gazes:
            return
        # A runner may have crossed the edge of sight and left it again.
        runs = [len(animal.strides) for animal in animals]
        nearby = in_reach(
            [gaze.animal.place for gaze in gazes],
            [animal.place for animal in animals],
            np.array([gaze.reach for gaze in gazes], np.int32)[:, None] + np.array(runs, np.int32),
        )
        for gaze, pairs in zip(gazes, nearby, strict=True):
            _look(gaze, figures, pairs)


def glance_at_animals(gaze: Gaze) -> None:
    """Brings one animal's sight up to date in mid-turn."""
    here, reach = gaze.animal.place, gaze.reach
    others = gaze.world.where.animals_near(here, reach)
    figures = _Figures(gaze.world, others, whole_turn=False)
    _look(gaze, figures, [(index, distance(here, one.place)) for index, one in enumerate(others)])


class _Figures(dict[int, Figure]):
    """By index, each worked out when it is first asked for."""

    def __init__(self, world: World, animals: list[Animal], whole_turn: bool) -> None:
        self.world, self.animals, self.whole_turn = world, animals, whole_turn
        self.still = still_range(world.rules)

    def __missing__(self, index: int) -> Figure:
        self[index] = _figure(self.world, self.animals[index], self.whole_turn)
        return self[index]


def _figure(world: World, animal: Animal, whole_turn: bool) -> Figure:
    traits, strides = animal.traits, animal.strides
    ground = None if traits.flies else world.ground.at(animal.place)
    gait = strides[-1].gait if strides else None
    first = noticing_range(world.rules, traits.size, ground, gait, False)
    later = None if first is None else noticing_range(world.rules, traits.size, ground, gait, True)
    return Figure(
        _ANY_DISTANCE if first is None else first,
        _ANY_DISTANCE if later is None else later,
        has(animal, Secret),
        whole_turn and bool(strides) and "run" in (gait, strides[0].gait),
    )


def _look(gaze: Gaze, figures: "_Figures", pairs: list[tuple[int, int]]) -> None:
    world, watcher = gaze.world, gaze.animal
    memory = watcher.memory
    watched, still = memory.present["bodies"], figures.still
    calm = watcher.scents_calm if figures.whole_turn and watcher.calm else 0
    fresh: Percepts = {}
    for index, metres in pairs:
        other = figures.animals[index]
        if other is watcher:
            continue
        if metres > still and not other.strides and other.key not in watched:
            continue
        if calm and other.calm and calm + other.scents_calm > metres + _ASIDE:
            # Neither has changed, nor has anything between them.
            if other.key in watched:
                fresh[other.key] = watched[other.key]
            continue
        noticed_within, watched_within, hiding, ran = figures[index]
        known, place = other.key in watched, None
        if (
            metres <= (watched_within if known else noticed_within)
            and gaze.reaches(other.place, metres, other)
            and not (hiding and is_hidden_from(other, watcher))
        ):
            place = other.place
        if ran and (place := watch_runner(gaze, other, place, known)):
            # It may have been only a glimpse, so the watcher must look again next turn.
            watcher.bearing = None
            metres = distance(watcher.place, place)
        if place:
            if not known:
                _first_sight(world, watcher, other)
            fresh[other.key] = _behold(world, watcher, other, place, metres)
    for key, percept in perceive(world, watcher, "bodies", fresh).items():
        if key not in fresh:
            memory.glimpses[key] = percept._replace(turn=max(percept.turn, world.turn - 1))


def _behold(world: World, watcher: Animal, other: Animal, place: Place, metres: int) -> Percept:
    rules, memory, here = world.rules, watcher.memory, watcher.place
    if other.kind not in memory.met and metres <= rules.metres(rules.knowledge.meet_kind):
        # Its smell has a name now, so the nose must go over everything again.
        memory.met[other.kind] = None
        watcher.unsettle()
    familiar = watcher.party == other.party or watcher.kin in other.scent.circles
    met = other.plain_name in memory.acquainted
    if not met and metres <= world.meeting_range:
        met, memory.acquainted[other.plain_name] = True, None
        watcher.unsettle()
    return Percept(
        "sight", "body", watcher.key[0], world.turn, here, other.kind,
        other.key[0] if familiar or met else None,
        direction_of(place[0] - here[0], place[1] - here[1]), metres, place, (), None,
        other.doing, other.facing, None, familiar,
    )  # fmt: skip


def _first_sight(world: World, watcher: Animal, other: Animal) -> None:
    """Seeing what it has just heard teaches it how far off such sounds are."""
    numbers, ears = world.rules.hear, part(watcher, Ears)
    since = world.turn - numbers.practice_turns
    watcher.memory.glimpses.pop(other.key, None)
    watcher.memory.unveil(other.key, since)
    if ears and ears.heard.pop(other.key, since - 1) >= since:
        ears.practice = min(ears.practice + numbers.practice_gain, numbers.practice_most)
