"""Seeing animals, and meeting them."""

import esper
import numpy as np

from game.animal.memory import Percepts
from game.animal.percepts import Percept
from game.basics.grid import Place, distance, in_reach
from game.content.fields import plain_name
from game.rules.sight import noticing_range
from game.systems.gaze import Gaze
from game.systems.perceiving import is_hidden_from, name_if_met, perceive
from game.systems.slipping import watch_runner
from game.world.components import Animal, Ears, Eyes
from game.world.world import World, each, part


class Sight(esper.Processor):
    def process(self, world: World) -> None:
        light, animals = world.light, list(world.animals.values())
        gazes = [Gaze(world, animal, light) for animal, _ in each(Animal, Eyes)]
        # A runner may have crossed the edge of sight and left it again.
        reach = np.array([gaze.reach for gaze in gazes], np.int32)[:, None] + [
            len(animal.strides) for animal in animals
        ]
        nearby = in_reach(
            [gaze.animal.place for gaze in gazes], [animal.place for animal in animals], reach
        )
        for gaze, pairs in zip(gazes, nearby, strict=True):
            _look(gaze, [(animals[index], metres) for index, metres in pairs], whole_turn=True)


def glance_at_animals(gaze: Gaze) -> None:
    """Brings one animal's sight up to date in mid-turn."""
    here, reach = gaze.animal.place, gaze.reach
    others = [
        (other, distance(here, other.place))
        for other in gaze.world.animals.values()
        if abs(other.place.x - here.x) <= reach >= abs(other.place.y - here.y)
    ]
    _look(gaze, others, whole_turn=False)


def _look(gaze: Gaze, others: list[tuple[Animal, int]], whole_turn: bool) -> None:
    world, watcher = gaze.world, gaze.animal
    memory = watcher.memory
    watched = memory.present["bodies"]
    fresh: Percepts = {}
    for other, metres in others:
        if other is watcher:
            continue
        place = other.place if _in_plain_view(gaze, other, metres, other.key in watched) else None
        if whole_turn and other.strides and any(gait == "run" for _, gait in other.strides):
            place = watch_runner(gaze, other, place, other.key in watched)
        if place:
            fresh[other.key] = _behold(world, watcher, other, place, other.key not in watched)
    for key, percept in perceive(world, watcher, "bodies", fresh).items():
        if key not in fresh:
            memory.glimpses[key] = percept


def _in_plain_view(gaze: Gaze, other: Animal, metres: int, watched: bool) -> bool:
    world = gaze.world
    ground = None if other.traits.flies else world.ground.at(other.place)
    gait = other.strides[-1].gait if other.strides else None
    limit = noticing_range(world.rules, other.traits.size, ground, gait, watched)
    if limit is not None and metres > limit:
        return False
    return gaze.reaches(other.place, metres, other) and not is_hidden_from(other, gaze.animal)


def _behold(world: World, watcher: Animal, other: Animal, place: Place, new: bool) -> Percept:
    rules, memory, here = world.rules, watcher.memory, watcher.place
    metres = distance(here, place)
    if metres <= rules.metres(rules.knowledge.meet_kind):
        memory.met[other.kind] = None
    if metres <= rules.metres(rules.knowledge.meet_individual):
        memory.acquainted[plain_name(other.name)] = None
    if new:
        memory.glimpses.pop(other.key, None)
        _practise(world, watcher, other)
    return Percept(
        "sight", "body", watcher.name, world.turn, here, other.kind,
        name_if_met(watcher, other.scent), here.towards(place), metres, place,
        doing=other.doing, facing=other.facing,
        familiar=watcher.party == other.party or watcher.kin in other.scent.circles,
    )  # fmt: skip


def _practise(world: World, watcher: Animal, other: Animal) -> None:
    """Seeing what it has just heard teaches it how far off such sounds are."""
    numbers, ears = world.rules.hear, part(watcher, Ears)
    since = world.turn - numbers.practice_turns
    watcher.memory.unveil(other.key, since)
    if ears and ears.heard.pop(other.key, since - 1) >= since:
        ears.practice = min(ears.practice + numbers.practice_gain, numbers.practice_most)
