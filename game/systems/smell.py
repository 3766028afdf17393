"""`smell` on the air, with its kept roll, and what `sniff` adds."""

from typing import NamedTuple

import esper
import numpy as np

from game.animal.memory import Percepts
from game.animal.percepts import Percept
from game.basics.grid import SURFACE, in_reach
from game.rules import smell
from game.rules.checks import D100, Terms
from game.systems.burrows import is_plain
from game.systems.masking import odours
from game.systems.perceiving import is_with, perceive, read_scent, report, show
from game.world.components import Animal, Kept, Nose, Smelly, Thing
from game.world.world import World, each

_KNOWN_TERMS = ("other odours",)


class Whiff(NamedTuple):
    """An odour that reaches a nose."""

    thing: Thing
    smelly: Smelly
    metres: int
    """By the way that the air comes."""
    upwind: float | None


class Smell(esper.Processor):
    _sources_at = -1

    def process(self, world: World) -> None:
        if self._sources_at != world.upheavals:
            self._survey_sources(world)
        sources, ranges = self._sources, self._ranges
        noses = [
            (animal, nose)
            for animal, nose in each(Animal, Nose)
            if animal.calm <= ranges[animal.traits.keen_nose] or world.turn <= nose.sniffed_until
        ]
        nearby = in_reach(
            [animal.place for animal, _ in noses],
            [thing.place for thing, _ in sources],
            self._farthest[[int(animal.traits.keen_nose) for animal, _ in noses]],
        )
        for (animal, nose), pairs in zip(noses, nearby, strict=True):
            for key in nose.reaching:
                nose.odours[key].turn = world.turn - 1
            nose.reaching, whiffs = [], []
            for index, metres in pairs:
                thing, smelly = sources[index]
                if smelly.key is animal.key or (
                    smelly.source == "body" and thing.place in world.masked
                ):
                    continue
                if whiff := _carried(world, animal, thing, smelly, metres):
                    whiffs.append(whiff)
            perceive(
                world, animal, "air", _weigh_all(world, animal, nose, whiffs) if whiffs else {}
            )

    def _survey_sources(self, world: World) -> None:
        """The most that each can carry, to a dull nose and to a keen one."""
        rules, self._sources, self._sources_at = world.rules, odours(world), world.upheavals
        self._farthest = np.array(
            [
                [smell.odour_range(rules, smelly.odour, keen, 1.0) for _, smelly in self._sources]
                for keen in (False, True)
            ],
            np.int32,
        )
        # Only an animal's odour can move.
        moving = [isinstance(thing, Animal) for thing, _ in self._sources]
        self._ranges = [int(row[moving].max(initial=0)) for row in self._farthest]


def is_forgotten(world: World, kept: Kept) -> bool:
    return world.turn - kept.turn > world.clock.turns(world.rules.smell.forget_minutes)


def _carried(
    world: World, animal: Animal, thing: Thing, smelly: Smelly, metres: int
) -> Whiff | None:
    here = animal.place
    wind = world.air.wind_from if here.layer == SURFACE else None
    upwind = smell.upwindness(wind, here, thing.place)
    reach = int(smell.odour_range(world.rules, smelly.odour, animal.traits.keen_nose, upwind))
    path = (
        world.ground.walls.air_path(thing.place, here, metres, reach) if metres <= reach else None
    )
    return None if path is None else Whiff(thing, smelly, path, upwind)


def _weigh_all(world: World, animal: Animal, nose: Nose, whiffs: list[Whiff]) -> Percepts:
    bonus = smell.nose_bonus(world.rules, animal.traits, animal.distracted)
    rivals = [smell.rivalry(world.rules, whiff.smelly.odour) for whiff in whiffs]
    worst, next_worst = sorted([*rivals, 0], reverse=True)[:2]
    fresh: Percepts = {}
    for whiff, rivalry in zip(whiffs, rivals, strict=True):
        thing = whiff.thing
        body = whiff.smelly.source == "body"
        if (
            isinstance(thing, Animal)
            and (thing is animal or body)
            and is_with(world, animal, thing)
        ):
            continue
        rival = next_worst if rivalry == worst else worst
        if percept := _weigh(world, animal, nose, whiff, bonus, rival):
            fresh[whiff.smelly.key] = percept
    return fresh


def _weigh(
    world: World, animal: Animal, nose: Nose, whiff: Whiff, bonus: Terms, rival: int
) -> Percept | None:
    rules, (thing, smelly, metres, upwind) = world.rules, whiff
    kept = nose.odours.get(smelly.key)
    if kept is None or is_forgotten(world, kept):
        roll = world.roll(D100, animal.key, smelly.key, "smell")
        kept = nose.odours[smelly.key] = Kept(roll, world.turn)
    kept.turn = world.turn
    nose.reaching.append(smelly.key)
    if sniffing := "sniff" in animal.done:
        nose.sniffed_until = world.turn + rules.smell.direction_turns + 1
    worn = isinstance(thing, Animal) and smelly.source == "odour"
    if is_plain(animal.place) or (worn and smelly.odour.strength == "overpowering"):
        kept.discerned = True
        return _smelled(world, animal, whiff, kept, sniffing)
    wet = world.ground.at(thing.place).water and not (
        isinstance(thing, Animal) and thing.traits.flies
    )
    check = smell.smell(rules, bonus, smelly.odour, metres, upwind, rival, wet)
    margin = check.margin(kept.roll)
    changed, kept.success = kept.success != (margin > 0), margin > 0
    if changed:
        report(world, animal, smelly.key, check, kept.roll)
    if margin <= 0 and not (smelly.source == "body" and metres <= rules.smell.pinpoint):
        return None
    kept.discerned |= margin >= rules.smell.tell_margin
    percept = _smelled(world, animal, whiff, kept, sniffing)
    if changed:
        show(world, animal, smelly.key, check, kept.roll, percept.kind, _known(percept))
    if sniffing and percept.kind is None:
        check = smell.identify(check)
        roll = world.roll(D100, animal.key, smelly.key, check.rule)
        report(world, animal, smelly.key, check, roll)
        kept.discerned |= check.margin(roll) >= rules.smell.tell_margin
        percept = _smelled(world, animal, whiff, kept, sniffing)
        show(world, animal, smelly.key, check, roll, percept.kind, _known(percept))
    return percept


def _known(percept: Percept) -> tuple[str, ...] | None:
    if percept.at and percept.kind:
        return None
    return (*_KNOWN_TERMS, "odour") if percept.kind else _KNOWN_TERMS


def _smelled(world: World, animal: Animal, whiff: Whiff, kept: Kept, sniffing: bool) -> Percept:
    """Presence; then, after a sniff, direction; then, close to, the place."""
    thing, smelly, metres, _ = whiff
    here, numbers = animal.place, world.rules.smell
    if sniffing:
        kept.direction_until = world.turn + numbers.direction_turns
    placed = metres <= numbers.pinpoint
    direction = here.towards(thing.place) if placed or world.turn <= kept.direction_until else None
    if isinstance(thing, Animal) and smelly.source == "body":
        if metres <= world.meeting_range:
            animal.memory.acquainted[thing.plain_name] = None
        kind, name, facts, familiar = read_scent(world, animal, thing.scent, kept.discerned)
    else:
        kind, name, facts, familiar = smelly.kind if kept.discerned else None, None, (), False
    return Percept(
        "smell", smelly.source, animal.name, world.turn, here, kind, name, direction,
        metres if placed else None, thing.place if placed else None, facts, familiar=familiar,
    )  # fmt: skip
