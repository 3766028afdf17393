"""Lays the trails of animals that move, and finds trails with the `trail.find` check."""

from game.animal.memory import Percepts
from game.animal.percepts import Percept, Print
from game.basics.clock import HOUR
from game.basics.directions import DIRECTIONS, direction_of
from game.basics.grid import distance
from game.basics.senses import SMELL, SMELLED_TRAILS
from game.rules import trails
from game.rules.checks import D100, Terms
from game.rules.knacks import applies, pace_of
from game.rules.scents import perceived_count
from game.systems.checks import log_check, needs_no_check, show_check
from game.systems.expiry import oldest_trail_turn
from game.systems.footprints import print_percept, shows_print, visible_steps
from game.systems.perceiving import replace_percepts
from game.systems.recognition import is_close_companion, read_scent
from game.systems.smell import is_forgotten
from game.world.components import Animal, Mask, Nose, Tracking, TrailRoll
from game.world.factories import extend_trail, new_trail
from game.world.queries import System, get_component, query
from game.world.trails import Step, Trail
from game.world.world import World

_FOREVER_TURNS = 10**9
_PACE_STEPS = 4
"""A trail's pace is judged over this many steps each way."""


class TrailSystem(System):
    def process(self, world: World) -> None:
        lowest_risk = world.odours.lowest_trail_risk
        for animal in world.changes.movers:
            if not animal.traits.flies:
                _lay_trail(world, animal)
        reach = world.rules.trail.find_metres + 1
        # A new easiest trail moves the age beyond which every nose skips trails.
        widened = world.odours.lowest_trail_risk < lowest_risk
        for animal, nose in query(Animal, Nose):
            if (
                widened
                or world.ground.shows_tracks
                or animal.changes.metres_to_scent_change <= reach
                or world.turn >= nose.recheck_trails_at
            ):
                smell_trails(world, animal, nose)


def smell_trails(world: World, animal: Animal, nose: Nose) -> None:
    """Replace an animal's percepts of trails with those that it now finds in range."""
    turn, rolls, previous = world.turn, nose.trail_rolls, nose.trails_in_range
    for key in previous:
        if (stored := rolls[key]).turn < turn:
            stored.turn = turn - 1
    # For one that has kept still, only the newest steps can smell any different.
    unchanged = animal.changes.metres_to_scent_change and turn < nose.recheck_trails_at
    unchanged = unchanged and not world.ground.shows_tracks
    unchanged_before = turn - world.rules.trail.company_turns if unchanged else -_FOREVER_TURNS
    nose.trails_in_range, nose.recheck_trails_at = (
        [],
        nose.recheck_trails_at if unchanged else world.turn_after(HOUR),
    )
    old = animal.memory.present[SMELLED_TRAILS]
    fresh: Percepts = {}
    bonus = trails.finder_bonus(world.rules, animal.traits, animal.body.distracted)
    tracking = get_component(animal, Tracking)
    oldest = oldest_trail_turn(world) if tracking else _oldest_findable_turn(world, animal, bonus)
    for trail, step in _nearest_steps(world, animal, oldest).items():
        key = trail.key
        # It must sense again on the turn when this step becomes too old to check.
        nose.recheck_trails_at = min(nose.recheck_trails_at, turn + step.turn - oldest + 1)
        following = tracking is not None and tracking.trail == key
        if tracking and following:
            step = trail.step(tracking.step) or step
        elif step.turn < unchanged_before and key in previous and rolls[key].step == step.number:
            rolls[key].turn = turn
            nose.trails_in_range.append(key)
            if key in old:
                fresh[key] = old[key]
            continue
        if percept := _check_trail(world, animal, nose, trail, step, bonus, following):
            fresh[key] = percept
            if animal.memory.journal:
                _record_prints(world, animal, trail, percept, rolls[key], following)
    for trail, step in visible_steps(world, animal).items():
        if tracking and tracking.trail == trail.key:
            step = trail.step(tracking.step) or step
        if shows_print(world, animal, step):
            smelled = fresh.get(trail.key)
            fresh[trail.key] = print_percept(world, animal, nose, trail, step, smelled)
    replace_percepts(world, animal, SMELLED_TRAILS, fresh)


def _oldest_findable_turn(world: World, animal: Animal, bonus: Terms) -> int:
    """Return the turn of the oldest step that is worth a check by this nose.

    It allows an extra hour, in which a trail that was found is reported to have gone cold.
    """
    hours = trails.hours_until_cold(world.rules, bonus, world.odours.lowest_trail_risk)
    if hours is None or needs_no_check(animal.place):
        return oldest_trail_turn(world)
    return max(oldest_trail_turn(world), world.turn_after(-max(hours + 1, 1) * HOUR))


def _lay_trail(world: World, animal: Animal) -> None:
    """Add this turn's steps to the animal's trail."""
    key = animal.trail_key
    places = [stride.place for stride in animal.activity.strides if not stride.airborne]
    if cases := world.content.abilities_of(animal.traits).traceless:
        steps = animal.activity.footfalls()
        places = [at for at, gait in steps if not applies(cases, gait, world.ground.at(at))]
        if not places:
            return
    trail = world.trails.by_key.get(key)
    if trail is None:
        trail = new_trail(world, key, animal.scent, animal.traits)
        places[:0] = () if cases else animal.activity.run_up[-1:]
    trail.scent = animal.scent
    mask = get_component(animal, Mask)
    wears_mask = mask is not None and mask.odour_source.odour.strength == "overpowering"
    extend_trail(world, trail, places, world.turn, wears_mask)


def _nearest_steps(world: World, animal: Animal, oldest: int) -> dict[Trail, Step]:
    """Return each trail's nearest dry step in range, unless its maker passed again much later."""
    numbers, walls, here = world.rules.trail, world.ground.walls, animal.place
    near: dict[Trail, Step] = {}
    reach, later = numbers.find_metres, world.clock.turns(numbers.follow_minutes)
    open_air = walls.clearance(here) > reach
    own = world.trails.by_key.get(animal.trail_key)
    replace_from: dict[Trail, int] = {}
    for tile in () if animal.traits.flies else world.trails.near(here, reach, oldest):
        reaches = open_air
        for turn, trail, step in tile:
            if turn < oldest:
                break
            if (
                trail is own
                or turn < replace_from.get(trail, oldest)
                or trail.scent.maker == animal.key
            ):
                continue
            if (
                not reaches
                and walls.air_path(step.place, here, distance(step.place, here), reach) is None
            ):
                break
            reaches, near[trail], replace_from[trail] = (
                True,
                step,
                oldest if step.wet else turn + later,
            )
    return near


def _check_trail(
    world: World,
    animal: Animal,
    nose: Nose,
    trail: Trail,
    step: Step,
    bonus: Terms,
    following: bool,
) -> Percept | None:
    """Test a trail's stored roll against its difficulty now, and return a percept if found."""
    rules = world.rules
    if animal.affiliation.party in trail.scent.groups and not following:
        maker = world.animals.get(trail.scent.maker)
        if maker and is_close_companion(world, animal, maker):
            return None
    stored = nose.trail_rolls.get(trail.key)
    wet = step.wet
    if stored is None or is_forgotten(world, stored):
        if wet:
            return None
        roll = world.roll(D100, animal.key, trail.key, "trail.find")
        stored = nose.trail_rolls[trail.key] = TrailRoll(roll, world.turn)
    stored.turn, stored.step = world.turn, step.number
    nose.trails_in_range.append(trail.key)
    age_interval = world.clock.turns(rules.trail.follow_minutes if stored.age_known else HOUR)
    nose.recheck_trails_at = min(
        nose.recheck_trails_at, world.turn + age_interval - (world.turn - step.turn) % age_interval
    )
    check, company = None, trail.company.get(step.number, ())
    others = len(company) - (animal.key in company)
    if needs_no_check(step.place):
        stored.identified = found = True
    elif wet:
        found = False
    else:
        age, risk = world.minutes_since(step.turn), trail.scent.risk
        check = trails.find_check(rules, bonus, age, risk, others, step.masked)
        margin = check.margin(stored.roll)
        found, stored.identified = (
            margin > 0,
            stored.identified or margin >= rules.smell.tell_margin,
        )
        if stored.success == found:
            check = None
        else:
            stored.success = found
            log_check(world, animal, trail.key, check, stored.roll)
    if not (found or following or stored.lost_at):
        return None
    if reads := found and world.content.abilities_of(animal.traits).reads_trails:
        stored.identified = stored.age_known = stored.direction_known = True
    kind, name, facts, familiar = read_scent(world, animal, trail.scent, stored.identified)
    if reads:
        facts = (*facts, ("pace", _pace_at(world, trail, step)))
    dated = (
        stored.age_known
        or bool(animal.traits.hunts)
        or animal.affiliation.party in trail.scent.groups
    )
    if check and found:
        known = ("trail", *("age",) * dated, *("odour", "company") * bool(kind))
        show_check(world, animal, trail.key, check, stored.roll, kind, known)
    if others and kind and (stored.age_known or animal.memory.journal):
        facts = (*facts, ("animals", perceived_count(rules, animal.traits, others + 1)))
    if stored.age_known:
        # To the nearest ten minutes, which is as near as a nose can tell.
        rough = rules.trail.follow_minutes
        facts = (*facts, ("minutes_old", world.minutes_since(step.turn) // rough * rough))
    way = direction_of(*trail.course(step.number)) if stored.direction_known else None
    return Percept(
        SMELL, "trail", animal.name, world.turn, animal.place, kind, name, way, None,
        step.place, facts, made=step.turn if dated else None, familiar=familiar,
    )  # fmt: skip


def _pace_at(world: World, trail: Trail, step: Step) -> str:
    """Return its maker's gait near a step. A trail that a map laid all at once was walked."""
    near = (trail.step(step.number + offset) for offset in range(-_PACE_STEPS, _PACE_STEPS + 1))
    turns = [other.turn for other in near if other]
    is_placed = turns[0] == turns[-1] and (
        step.turn <= world.first_turn or len(turns) > _PACE_STEPS + 2
    )
    return "walk" if is_placed else pace_of(len(turns) - 1, turns[-1] - turns[0])


def _record_prints(
    world: World, animal: Animal, trail: Trail, percept: Percept, stored: TrailRoll, following: bool
) -> None:
    """Add a found trail to the player's map: one tile, or all in range if it is being followed."""
    assert animal.memory.journal
    prints, reach = animal.memory.journal.prints, world.rules.trail.find_metres
    read_metres = world.content.abilities_of(animal.traits).reads_trails
    length, reach = max(reach * following, read_metres), reach + read_metres
    for number in range(stored.step - length, stored.step + length + 1):
        step = trail.step(number)
        if not step or step.place.layer != animal.place.layer or step.wet:
            continue
        old = prints.get(step.place)
        dated = percept.made is not None
        made = step.turn if dated else world.turn
        # An undated print replaces only another, and keeps the turn on which it was first found.
        if old and not dated and not old.dated and old.kind == percept.kind:
            made = old.made
        keep_old = old and old.dated and (not dated or old.made > step.turn)
        if not keep_old and distance(step.place, animal.place) <= reach:
            way = direction_of(*trail.course(number)) or "n"
            way = way if stored.direction_known else DIRECTIONS[DIRECTIONS.index(way) % 4]
            prints[step.place] = Print(
                step.place, made, percept.kind, percept.name, way, stored.direction_known, dated
            )
