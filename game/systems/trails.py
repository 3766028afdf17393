"""Laying trails, and `trail.find`."""

import esper

from game.animal.memory import Percepts
from game.animal.percepts import Percept, Print
from game.basics.clock import HOUR
from game.basics.directions import DIRECTIONS, direction_of
from game.basics.grid import distance
from game.rules import trails
from game.rules.checks import D100, Terms
from game.rules.scents import counted
from game.systems.burrows import is_plain, oldest_trail
from game.systems.perceiving import is_with, perceive, read_scent, report, show
from game.systems.smell import is_forgotten
from game.world.components import Animal, KeptTrail, Mask, Nose, Tracking
from game.world.making import new_trail
from game.world.trails import Step, Trail
from game.world.world import World, each, part


class Trails(esper.Processor):
    def process(self, world: World) -> None:
        for animal in world.animals.values():
            if animal.strides and not animal.traits.flies:
                _lay(world, animal)
        reach = world.rules.trail.find_metres + 1
        for animal, nose in each(Animal, Nose):
            if animal.scents_calm <= reach or world.turn >= nose.trails_age:
                nose_about(world, animal, nose)


def nose_about(world: World, animal: Animal, nose: Nose) -> None:
    for key in nose.underfoot:
        if (kept := nose.trails[key]).turn < world.turn:
            kept.turn = world.turn - 1
    nose.underfoot, nose.trails_age = [], world.after(HOUR)
    fresh: Percepts = {}
    if not animal.traits.flies and (near := _nearest_steps(world, animal)):
        bonus = trails.finder_bonus(world.rules, animal.traits, animal.distracted)
        tracking = part(animal, Tracking)
        for trail, step in near.items():
            on_it = tracking is not None and tracking.trail == trail.key
            if tracking and on_it:
                step = trail.step(tracking.step) or step
            if percept := _weigh(world, animal, nose, trail, step, bonus, on_it):
                fresh[trail.key] = percept
                if animal.memory.journal:
                    _note_prints(world, animal, trail, percept, nose.trails[trail.key], on_it)
    perceive(world, animal, "trails", fresh)


def company(world: World, trail: Trail, step: Step, finder: Animal) -> int:
    """How many others passed beside this step, at about that time and the same way."""
    together = world.rules.trail.company_turns
    first, last = step.turn - together, step.turn + together
    others: set[Trail] = set()
    for tile in world.trails.near(step.place, 1):
        for other, beside in tile.items():
            if other is not trail and first <= beside[1] <= last:
                (x, y), (other_x, other_y) = trail.course(step.number), other.course(beside.number)
                if x * other_x + y * other_y > 0 and other.scent.maker != finder.key:
                    others.add(other)
    return len(others)


def _lay(world: World, animal: Animal) -> None:
    key = animal.trail_key
    places = [stride.place for stride in animal.strides]
    trail = world.trails.by_key.get(key)
    if trail is None:
        trail = new_trail(world, key, animal.scent, animal.traits)
        places.insert(0, animal.run_up[-1])
    trail.scent = animal.scent
    mask = part(animal, Mask)
    worn = mask is not None and mask.smelly.odour.strength == "overpowering"
    for place in places:
        masked, wet = worn or place in world.masked, world.ground.at(place).water
        world.trails.lay(trail, place, world.turn, masked, wet)


def _nearest_steps(world: World, animal: Animal) -> dict[Trail, Step]:
    """Of each trail in reach, the nearest dry step, unless the maker passed again much later."""
    rules, walls, here = world.rules, world.ground.walls, animal.place
    reach, own = rules.trail.find_metres, world.trails.by_key.get(animal.trail_key)
    tiles = world.trails.near(here, reach)
    near: dict[Trail, Step] = {}
    if not tiles:
        return near
    oldest, later = oldest_trail(world), world.clock.turns(rules.trail.follow_minutes)
    open_air = walls.none_within(here, reach)
    settled = {own: world.turn + 1}
    for tile in tiles:
        for trail, step in tile.items():
            if step[1] < settled.get(trail, oldest) or trail.scent.maker == animal.key:
                continue
            place, turn, _, _, wet = step
            if open_air or walls.air_path(place, here, distance(place, here), reach) is not None:
                near[trail], settled[trail] = step, oldest if wet else turn + later
    return near


def _weigh(
    world: World, animal: Animal, nose: Nose, trail: Trail, step: Step, bonus: Terms, on_it: bool
) -> Percept | None:
    rules = world.rules
    if animal.party in trail.scent.circles and not on_it:
        maker = world.animals.get(trail.scent.maker)
        if maker and is_with(world, animal, maker):
            return None
    kept = nose.trails.get(trail.key)
    wet = step.wet
    if kept is None or is_forgotten(world, kept):
        if wet:
            return None
        roll = world.roll(D100, animal.key, trail.key, "trail.find")
        kept = nose.trails[trail.key] = KeptTrail(roll, world.turn)
    kept.turn, kept.step = world.turn, step.number
    nose.underfoot.append(trail.key)
    notch = world.clock.turns(rules.trail.follow_minutes if kept.dated else HOUR)
    nose.trails_age = min(nose.trails_age, world.turn + notch - (world.turn - step.turn) % notch)
    check = None
    if is_plain(step.place):
        kept.discerned = found = True
    elif wet:
        found = False
    else:
        age, risk = world.minutes_since(step.turn), trail.scent.risk
        check = trails.find(rules, bonus, age, risk, 0, step.masked)
        # Company only makes it easier, so it is counted only where that could matter.
        margin = check.margin(kept.roll)
        sure = kept.success and kept.discerned and margin > 0
        if not sure and (others := company(world, trail, step, animal)):
            check = trails.find(rules, bonus, age, risk, others, step.masked)
            margin = check.margin(kept.roll)
        found, kept.discerned = margin > 0, kept.discerned or margin >= rules.smell.tell_margin
        if kept.success == found:
            check = None
        else:
            kept.success = found
            report(world, animal, trail.key, check, kept.roll)
    if not (found or on_it or kept.lost_at):
        return None
    kind, name, facts, familiar = read_scent(world, animal, trail.scent, kept.discerned)
    if check and found:
        show(world, animal, trail.key, check, kept.roll, kind)
    counts = kind and (kept.dated or animal.memory.journal)
    if counts and (others := company(world, trail, step, animal)):
        facts = (*facts, ("animals", counted(rules, animal.traits, others + 1)))
    if kept.dated:
        # To the nearest ten minutes, which is as near as a nose can tell.
        rough = rules.trail.follow_minutes
        facts = (*facts, ("minutes_old", world.minutes_since(step.turn) // rough * rough))
    way = direction_of(*trail.course(step.number)) if kept.oriented else None
    return Percept(
        "smell", "trail", animal.name, world.turn, animal.place, kind, name, way, None,
        step.place, facts, made=step.turn, familiar=familiar,
    )  # fmt: skip


def _note_prints(
    world: World, animal: Animal, trail: Trail, percept: Percept, kept: KeptTrail, on_it: bool
) -> None:
    """A finder knows only the spot; a tracker, the tiles ahead and behind."""
    assert animal.memory.journal
    prints, reach = animal.memory.journal.prints, world.rules.trail.find_metres
    for number in range(kept.step - reach * on_it, kept.step + reach * on_it + 1):
        step = trail.step(number)
        if not step or step.place.layer != animal.place.layer or step.wet:
            continue
        old = prints.get(step.place)
        if distance(step.place, animal.place) <= reach and not (old and old.made > step.turn):
            way = direction_of(*trail.course(number)) or "n"
            way = way if kept.oriented else DIRECTIONS[DIRECTIONS.index(way) % 4]
            prints[step.place] = Print(
                step.place, step.turn, percept.kind, percept.name, way, kept.oriented
            )
