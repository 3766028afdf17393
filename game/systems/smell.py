"""`smell` on the air, with its kept roll, and what `sniff` adds."""

from collections import defaultdict
from typing import Any, NamedTuple

import esper
import numpy as np

from game.animal.memory import Percepts
from game.animal.percepts import Percept
from game.basics.dice import Key
from game.basics.grid import SURFACE, in_reach
from game.content.kinds import Odour
from game.rules import smell
from game.rules.checks import D100, Terms
from game.systems.burrows import is_plain
from game.systems.masking import odours
from game.systems.perceiving import is_with, perceive, read_scent, report, show
from game.world.components import Animal, Kept, Nose, Smelly, Thing
from game.world.world import World, each

_KNOWN_TERMS = ("other odours",)


class Source(NamedTuple):
    thing: Thing
    smelly: Smelly
    rivalry: int
    plume: dict[tuple[int, int, bool, str | None], tuple[int, float | None]]
    """Its range and how far upwind it is, by offset, keenness and wind. Like odours share one."""


class Whiff(NamedTuple):
    """An odour that reaches a nose."""

    source: Source
    metres: int
    """By the way that the air comes."""
    upwind: float | None


class Smell(esper.Processor):
    def __init__(self) -> None:
        self._sources_at = -1
        self._plumes: defaultdict[Odour, dict[Any, Any]] = defaultdict(dict)

    def process(self, world: World) -> None:
        if self._sources_at != world.revision:
            self._survey_sources(world)
        changed, world.new_odours = set(world.new_odours), []
        changed.update([key for key, body in self._bodies if not body.scents_calm])
        reached = self._reached_by(world, changed)
        # A nose smells what it did, unless an odour that reached it, or does now, has changed.
        noses = [
            (animal, nose)
            for animal, nose in each(Animal, Nose)
            if not animal.scents_calm
            or animal.entity in reached
            or world.turn <= nose.sniffed_until
            or (nose.reaching and not changed.isdisjoint(nose.reaching))
        ]
        if not noses:
            return
        sources = self._sources
        nearby = in_reach(
            [animal.place for animal, _ in noses],
            [source.thing.place for source in sources],
            self._farthest[[int(animal.traits.keen_nose) for animal, _ in noses]],
        )
        for (animal, nose), pairs in zip(noses, nearby, strict=True):
            _weigh_all(world, animal, nose, _whiffs(world, animal, sources, pairs))

    def _reached_by(self, world: World, odours: set[Key]) -> set[int]:
        """The entities of the still animals that any of these odours reaches."""
        reached = set()
        for number in [self._numbers[key] for key in odours if key in self._numbers]:
            place, farthest = self._sources[number].thing.place, self._farthest.item(1, number)
            for animal, metres in world.where.animals_within(place, farthest):
                unknown = animal.scents_calm and animal.entity not in reached
                if unknown and _whiffs(world, animal, self._sources, [(number, metres)]):
                    reached.add(animal.entity)
        return reached

    def _survey_sources(self, world: World) -> None:
        """The most that each can carry, to a dull nose and to a keen one."""
        rules, self._sources_at = world.rules, world.revision
        self._sources = [
            Source(thing, smelly, smell.rivalry(rules, smelly.odour), self._plumes[smelly.odour])
            for thing, smelly in odours(world)
        ]
        self._farthest = np.array(
            [
                [smell.odour_range(rules, one.smelly.odour, keen, 1.0) for one in self._sources]
                for keen in (False, True)
            ],
            np.int32,
        )
        self._numbers = {one.smelly.key: number for number, one in enumerate(self._sources)}
        # Only an animal's odour can move.
        self._bodies = [
            (one.smelly.key, one.thing) for one in self._sources if isinstance(one.thing, Animal)
        ]


def is_forgotten(world: World, kept: Kept) -> bool:
    return world.turn - kept.turn > world.forget_turns


def _whiffs(
    world: World, animal: Animal, sources: list[Source], pairs: list[tuple[int, int]]
) -> list[Whiff]:
    here, keen, whiffs = animal.place, animal.traits.keen_nose, []
    (x, y, layer), air_path = here, world.ground.walls.air_path
    wind = world.air.wind_from if layer == SURFACE else None
    for index, metres in pairs:
        thing, smelly, _, plume = source = sources[index]
        place = thing.place
        if smelly.key == animal.key or (smelly.source == "body" and place in world.masked):
            continue
        lie = (place[0] - x, place[1] - y, keen, wind)
        if not (known := plume.get(lie)):
            upwind = smell.upwindness(wind, here, place)
            reach = int(smell.odour_range(world.rules, smelly.odour, keen, upwind))
            known = plume[lie] = reach, upwind
        reach, upwind = known
        if metres <= reach and (path := air_path(place, here, metres, reach)) is not None:
            whiffs.append(Whiff(source, path, upwind))
    return whiffs


def _weigh_all(world: World, animal: Animal, nose: Nose, whiffs: list[Whiff]) -> None:
    for key in nose.reaching:
        nose.odours[key].turn = world.turn - 1
    had, nose.reaching, fresh = nose.reaching, [], Percepts()
    worst, next_worst = sorted([0, 0, *[whiff[0][2] for whiff in whiffs]], reverse=True)[:2]
    settled = animal.scents_calm and world.turn > nose.sniffed_until
    settled, nose.rivals = settled and nose.rivals == (worst, next_worst), (worst, next_worst)
    bonus, old = None, animal.memory.present["air"]
    for whiff in whiffs:
        thing, smelly, rivalry, _ = whiff.source
        key, mover = smelly.key, thing if isinstance(thing, Animal) else None
        own = mover and mover.party == animal.party and (mover is animal or smelly.source == "body")
        if mover and own and is_with(world, animal, mover):
            continue
        if settled and (not mover or mover.scents_calm) and key in had:
            # Neither has moved, so it smells as it did.
            nose.reaching.append(key)
            percept = old.get(key)
        else:
            bonus = bonus or smell.nose_bonus(world.rules, animal.traits, animal.distracted)
            rival = next_worst if rivalry == worst else worst
            percept = _weigh(world, animal, nose, whiff, bonus, rival)
        if percept:
            fresh[key] = percept
    perceive(world, animal, "air", fresh)


def _weigh(
    world: World, animal: Animal, nose: Nose, whiff: Whiff, bonus: Terms, rival: int
) -> Percept | None:
    rules, ((thing, smelly, _, _), metres, upwind) = world.rules, whiff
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
    (thing, smelly, _, _), metres, _ = whiff
    here, numbers = animal.place, world.rules.smell
    if sniffing:
        kept.direction_until = world.turn + numbers.direction_turns
    placed = metres <= numbers.pinpoint
    direction = here.towards(thing.place) if placed or world.turn <= kept.direction_until else None
    if isinstance(thing, Animal) and smelly.source == "body":
        if metres <= world.meeting_range and thing.plain_name not in animal.memory.acquainted:
            animal.memory.acquainted[thing.plain_name] = None
            animal.unsettle()
        kind, name, facts, familiar = read_scent(world, animal, thing.scent, kept.discerned)
    else:
        kind, name, facts, familiar = smelly.kind if kept.discerned else None, None, (), False
    return Percept(
        "smell", smelly.source, animal.name, world.turn, here, kind, name, direction,
        metres if placed else None, thing.place if placed else None, facts, familiar=familiar,
    )  # fmt: skip
