"""Laying trails, and `trail.find`."""

from game.animal.memory import Percepts
from game.animal.percepts import Percept, Print
from game.basics.clock import HOUR
from game.basics.directions import DIRECTIONS, direction_of
from game.basics.grid import distance
from game.basics.senses import SMELL, SMELLED_TRAILS
from game.rules import trails
from game.rules.checks import D100, Terms
from game.rules.scents import perceived_count
from game.systems.burrows import needs_no_check
from game.systems.fading import oldest_trail
from game.systems.perceiving import is_with, perceive, read_scent, report, show
from game.systems.smell import is_forgotten
from game.world.components import Animal, Mask, Nose, Tracking, TrailRoll
from game.world.factories import extend_trail, new_trail
from game.world.queries import System, get_component, query
from game.world.trails import Step, Trail
from game.world.world import World

_FOR_EVER = 10**9


class Trails(System):
    def process(self, world: World) -> None:
        easiest = world.odours.lowest_trail_risk
        for animal in world.changes.movers:
            if not animal.traits.flies:
                _lay(world, animal)
        reach = world.rules.trail.find_metres + 1
        # A new easiest trail moves the age beyond which every nose skips trails.
        widened = world.odours.lowest_trail_risk < easiest
        for animal, nose in query(Animal, Nose):
            if (
                widened
                or animal.changes.metres_to_scent_change <= reach
                or world.turn >= nose.recheck_trails_at
            ):
                nose_about(world, animal, nose)


def nose_about(world: World, animal: Animal, nose: Nose) -> None:
    turn, rolls, had = world.turn, nose.trail_rolls, nose.trails_in_range
    for key in had:
        if (kept := rolls[key]).turn < turn:
            kept.turn = turn - 1
    # For one that has kept still, only the newest steps can smell any different.
    settled = animal.changes.metres_to_scent_change and turn < nose.recheck_trails_at
    unchanged_before = turn - world.rules.trail.company_turns if settled else -_FOR_EVER
    nose.trails_in_range, nose.recheck_trails_at = (
        [],
        nose.recheck_trails_at if settled else world.turn_after(HOUR),
    )
    old = animal.memory.present[SMELLED_TRAILS]
    fresh: Percepts = {}
    bonus = trails.finder_bonus(world.rules, animal.traits, animal.body.distracted)
    tracking = get_component(animal, Tracking)
    oldest = oldest_trail(world) if tracking else _oldest_findable(world, animal, bonus)
    for trail, step in _nearest_steps(world, animal, oldest).items():
        key = trail.key
        # It must sense again on the turn when this step becomes too old to weigh.
        nose.recheck_trails_at = min(nose.recheck_trails_at, turn + step.turn - oldest + 1)
        on_it = tracking is not None and tracking.trail == key
        if tracking and on_it:
            step = trail.step(tracking.step) or step
        elif step.turn < unchanged_before and key in had and rolls[key].step == step.number:
            rolls[key].turn = turn
            nose.trails_in_range.append(key)
            if key in old:
                fresh[key] = old[key]
            continue
        if percept := _weigh(world, animal, nose, trail, step, bonus, on_it):
            fresh[key] = percept
            if animal.memory.journal:
                _note_prints(world, animal, trail, percept, rolls[key], on_it)
    perceive(world, animal, SMELLED_TRAILS, fresh)


def _oldest_findable(world: World, animal: Animal, bonus: Terms) -> int:
    """With an hour to spare, in which one that was found is told to have gone cold."""
    hours = trails.hours_until_cold(world.rules, bonus, world.odours.lowest_trail_risk)
    if hours is None or needs_no_check(animal.place):
        return oldest_trail(world)
    return max(oldest_trail(world), world.turn_after(-max(hours + 1, 1) * HOUR))


def _lay(world: World, animal: Animal) -> None:
    key = animal.trail_key
    places = [stride.place for stride in animal.activity.strides]
    trail = world.trails.by_key.get(key)
    if trail is None:
        trail = new_trail(world, key, animal.scent, animal.traits)
        places.insert(0, animal.activity.run_up[-1])
    trail.scent = animal.scent
    mask = get_component(animal, Mask)
    worn = mask is not None and mask.odour_source.odour.strength == "overpowering"
    extend_trail(world, trail, places, world.turn, worn)


def _nearest_steps(world: World, animal: Animal, oldest: int) -> dict[Trail, Step]:
    """Of each trail in reach, the nearest dry step, unless the maker passed again much later."""
    numbers, walls, here = world.rules.trail, world.ground.walls, animal.place
    near: dict[Trail, Step] = {}
    reach, later = numbers.find_metres, world.clock.turns(numbers.follow_minutes)
    open_air = walls.clearance(here) > reach
    own, settled = world.trails.by_key.get(animal.trail_key), dict[Trail, int]()
    for tile in () if animal.traits.flies else world.trails.near(here, reach, oldest):
        reaches = open_air
        for turn, trail, step in tile:
            if turn < oldest:
                break
            if trail is own or turn < settled.get(trail, oldest) or trail.scent.maker == animal.key:
                continue
            if (
                not reaches
                and walls.air_path(step.place, here, distance(step.place, here), reach) is None
            ):
                break
            reaches, near[trail], settled[trail] = True, step, oldest if step.wet else turn + later
    return near


def _weigh(
    world: World, animal: Animal, nose: Nose, trail: Trail, step: Step, bonus: Terms, on_it: bool
) -> Percept | None:
    rules = world.rules
    if animal.affiliation.party in trail.scent.groups and not on_it:
        maker = world.animals.get(trail.scent.maker)
        if maker and is_with(world, animal, maker):
            return None
    kept = nose.trail_rolls.get(trail.key)
    wet = step.wet
    if kept is None or is_forgotten(world, kept):
        if wet:
            return None
        roll = world.roll(D100, animal.key, trail.key, "trail.find")
        kept = nose.trail_rolls[trail.key] = TrailRoll(roll, world.turn)
    kept.turn, kept.step = world.turn, step.number
    nose.trails_in_range.append(trail.key)
    notch = world.clock.turns(rules.trail.follow_minutes if kept.age_known else HOUR)
    nose.recheck_trails_at = min(
        nose.recheck_trails_at, world.turn + notch - (world.turn - step.turn) % notch
    )
    check, company = None, trail.company.get(step.number, ())
    others = len(company) - (animal.key in company)
    if needs_no_check(step.place):
        kept.identified = found = True
    elif wet:
        found = False
    else:
        age, risk = world.minutes_since(step.turn), trail.scent.risk
        check = trails.find_check(rules, bonus, age, risk, others, step.masked)
        margin = check.margin(kept.roll)
        found, kept.identified = margin > 0, kept.identified or margin >= rules.smell.tell_margin
        if kept.success == found:
            check = None
        else:
            kept.success = found
            report(world, animal, trail.key, check, kept.roll)
    if not (found or on_it or kept.lost_at):
        return None
    kind, name, facts, familiar = read_scent(world, animal, trail.scent, kept.identified)
    dated = (
        kept.age_known
        or bool(animal.traits.hunts)
        or animal.affiliation.party in trail.scent.groups
    )
    if check and found:
        known = ("trail", *("age",) * dated, *("odour", "company") * bool(kind))
        show(world, animal, trail.key, check, kept.roll, kind, known)
    if others and kind and (kept.age_known or animal.memory.journal):
        facts = (*facts, ("animals", perceived_count(rules, animal.traits, others + 1)))
    if kept.age_known:
        # To the nearest ten minutes, which is as near as a nose can tell.
        rough = rules.trail.follow_minutes
        facts = (*facts, ("minutes_old", world.minutes_since(step.turn) // rough * rough))
    way = direction_of(*trail.course(step.number)) if kept.direction_known else None
    return Percept(
        SMELL, "trail", animal.name, world.turn, animal.place, kind, name, way, None,
        step.place, facts, made=step.turn if dated else None, familiar=familiar,
    )  # fmt: skip


def _note_prints(
    world: World, animal: Animal, trail: Trail, percept: Percept, kept: TrailRoll, on_it: bool
) -> None:
    """A finder knows only the spot; a tracker, the tiles ahead and behind."""
    assert animal.memory.journal
    prints, reach = animal.memory.journal.prints, world.rules.trail.find_metres
    for number in range(kept.step - reach * on_it, kept.step + reach * on_it + 1):
        step = trail.step(number)
        if not step or step.place.layer != animal.place.layer or step.wet:
            continue
        old = prints.get(step.place)
        dated = percept.made is not None
        made = step.turn if dated else world.turn
        # An undated print replaces only another, and keeps the turn on which it was first found.
        if old and not dated and not old.dated and old.kind == percept.kind:
            made = old.made
        kept_old = old and old.dated and (not dated or old.made > step.turn)
        if distance(step.place, animal.place) <= reach and not kept_old:
            way = direction_of(*trail.course(number)) or "n"
            way = way if kept.direction_known else DIRECTIONS[DIRECTIONS.index(way) % 4]
            prints[step.place] = Print(
                step.place, made, percept.kind, percept.name, way, kept.direction_known, dated
            )
