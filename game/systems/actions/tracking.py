"""`trail.follow`: taking up a found trail, and going along it."""

from itertools import count, takewhile

from game.basics.actions import Action
from game.basics.directions import alignment
from game.basics.grid import Place, beside, distance
from game.basics.senses import SMELLED_TRAILS
from game.content.field_types import display_name, normalise_name
from game.rules import trails
from game.rules.checks import Check
from game.rules.movement import TICKS_PER_TURN, can_enter, can_step
from game.systems.actions.moving import check_way, go
from game.systems.actions.refusal import RefusedError, impossible, nose_of, require
from game.systems.burrows import needs_no_check
from game.systems.perceiving import attempt, is_with, narrate
from game.systems.trails import nose_about
from game.world.components import Animal, Tracking, TrailRoll
from game.world.queries import attach, detach, get_component, has_component
from game.world.trails import Step, Trail
from game.world.world import World

_PLAIN = ("below ground",)


def track(world: World, animal: Animal, action: Action) -> int:
    nose, tracking = nose_of(animal), get_component(animal, Tracking)
    found = _found(world, animal, action.text)
    trail = tracking and world.trails.by_key.get(tracking.trail)
    if tracking and trail and trail.step(tracking.step) and not action.text:
        kept = nose.trail_rolls[trail.key]
        if action.direction:
            tracking.heading = _heading(world, animal, trail, tracking.step, action.direction)
        if ahead := _next_step(animal, trail, tracking, kept):
            return _follow(world, animal, trail, ahead, tracking, kept)
        found = [other for other in found if other is not trail]
        require(found, "trail_ends")
    trail = require(found, "no_trail")[0]
    return _take_up(world, animal, trail, nose.trail_rolls[trail.key], action.direction)


def _found(world: World, animal: Animal, whose: str | None) -> list[Trail]:
    """Freshest first."""
    percepts = animal.memory.present[SMELLED_TRAILS]
    keys = [
        key
        for key, percept in percepts.items()
        if key in world.trails.by_key
        and percept.at
        and percept.at.layer == animal.place.layer
        and distance(percept.at, animal.place) <= world.rules.trail.find_metres
        and (
            not whose or normalise_name(whose) in (percept.kind, normalise_name(percept.name or ""))
        )
    ]
    rolls = nose_of(animal).trail_rolls

    def laid_on(trail: Trail) -> int:
        step = trail.step(rolls[trail.key].step)
        return step.turn if step else 0

    return sorted((world.trails.by_key[key] for key in keys), key=laid_on, reverse=True)


def _take_up(
    world: World, animal: Animal, trail: Trail, kept: TrailRoll, direction: str | None
) -> int:
    step = require(trail.step(kept.step), "no_trail")
    for other in world.party_of(animal.affiliation.party):
        if other is not animal and has_component(other, Tracking) and is_with(world, animal, other):
            raise impossible("one_tracker", other.activity.doing == "tracking", name=other.name)
    if kept.lost_at:
        raise RefusedError("trail_lost")
    conditions, check = _conditions(world, animal, trail, step)
    kept.age_known = True
    if conditions != _PLAIN and not (check and check.possible):
        kept.identified = True
        nose_about(world, animal, nose_of(animal))
        raise RefusedError("too_cold")
    heading = (
        1
        if kept.direction_known and not direction
        else _heading(world, animal, trail, step.number, direction)
    )
    attach(animal, Tracking(trail.key, step.number, heading, conditions))
    if _holds(world, animal, trail, kept, check):
        narrate(world, animal, "trail_taken" if kept.direction_known else "trail_taken_unsure")
    return TICKS_PER_TURN


def _heading(world: World, animal: Animal, trail: Trail, number: int, direction: str | None) -> int:
    """The end that lies that way; or, with nothing to go by, either."""
    here = require(trail.step(number), "no_trail").place
    ends = sorted(
        (steps[-1].place, heading)
        for heading in (1, -1)
        if (steps := [step for n in (1, 2, 3) if (step := trail.step(number + heading * n))])
    )
    if len(ends) < 2:
        return ends[0][1] if ends else 1
    if direction:
        return max(
            ends, key=lambda end: alignment(direction, end[0].x - here.x, end[0].y - here.y)
        )[1]
    return ends[world.roll(2, animal.key, trail.key, "trail end") - 1][1]


def _next_step(animal: Animal, trail: Trail, tracking: Tracking, kept: TrailRoll) -> Step | None:
    here = trail.step(tracking.step)
    ahead = trail.step(tracking.step + tracking.heading)
    if here and here.place != animal.place:
        return here
    if not ahead:
        # Coming to either end shows which end it is.
        kept.direction_known, tracking.heading = True, 1
    return ahead or trail.step(tracking.step + 1)


def _follow(
    world: World, animal: Animal, trail: Trail, step: Step, tracking: Tracking, kept: TrailRoll
) -> int:
    place = _towards(world, animal, step.place)
    check_way(world, animal, place)
    ticks = go(world, animal, place, "walk")
    if place != step.place:
        return ticks
    tracking.steps_followed += step.number != tracking.step
    tracking.step = kept.step = step.number
    conditions, check = _conditions(world, animal, trail, step)
    begun = set(conditions) - set(tracking.conditions)
    tracking.conditions = conditions
    if begun and not _holds(world, animal, trail, kept, check):
        return ticks
    if not kept.direction_known and tracking.steps_followed >= world.rules.trail.direction_tiles:
        narrate(world, animal, "trail_right_way" if tracking.heading > 0 else "trail_wrong_way")
        kept.direction_known, tracking.heading = True, 1
    return ticks


def _towards(world: World, animal: Animal, goal: Place) -> Place:
    """A trail is found from a tile or two away, so the first step may be one that joins it."""
    here = animal.place
    # No way round will get it onto ground that it does not fit.
    shut = not can_enter(world.ground.at(goal), goal.layer, animal.traits)
    if goal == here.flipped() or (shut and beside(here, goal)):
        return goal
    steps = [
        place
        for place in here.around()
        if beside(place, goal)
        and can_step(world.content, world.ground.chart, animal.traits, here, place)
    ]
    if goal in steps or not steps or steps == [here]:
        return here.step(here.towards(goal))
    return next(place for place in steps if place != here)


def _holds(
    world: World, animal: Animal, trail: Trail, kept: TrailRoll, check: Check | None
) -> bool:
    percept = animal.memory.present[SMELLED_TRAILS].get(trail.key)
    kind = percept.kind if percept else None
    if needs_no_check(animal.place) or (check and attempt(world, animal, check, trail.key, kind)):
        return True
    kept.lost_at = animal.place
    detach(animal, Tracking)
    narrate(world, animal, "trail_lost")
    return False


def _conditions(
    world: World, animal: Animal, trail: Trail, step: Step
) -> tuple[tuple[str, ...], Check | None]:
    """The names of all that bears on following here, each of which asks for a roll as it begins."""
    if needs_no_check(step.place):
        return _PLAIN, None
    rules, weather = world.rules, world.weather
    name, night = display_name(world.ground.name_at(step.place)), world.light == "night"
    stretch = _stretch(world, trail, step)
    ground = trails.ground_terms(rules, name, world.ground.at(step.place), stretch, night)
    high_wind, fouled = world.air.speed == "high", _is_fouled(world, trail, step)
    bad_weather = weather.trail_factor > 1 or weather.trail_impossible
    present = {"high wind": high_wind, "fouled": fouled, f"in {world.air.weather}": bad_weather}
    conditions = ("open air", *ground, *(name for name, holds in present.items() if holds))
    age = world.minutes_since(step.turn)
    return conditions, trails.follow_check(
        rules, animal.traits, age, ground, weather, high_wind, fouled
    )


def _stretch(world: World, trail: Trail, step: Step) -> int:
    """How many tiles on end the trail keeps to this ground, as far as that can matter."""
    code, most = world.ground.chart.code(step.place), world.rules.trail.crossing_tiles

    def same_ground(number: int) -> bool:
        other = trail.step(number)
        near = abs(number - step.number) <= most
        return bool(other and near and world.ground.chart.code(other.place) == code)

    sides = (takewhile(same_ground, count(step.number + way, way)) for way in (1, -1))
    return 1 + sum(len(list(side)) for side in sides)


def _is_fouled(world: World, trail: Trail, step: Step) -> bool:
    since = step.turn - world.clock.turns(world.rules.trail.follow_minutes)
    return any(
        other.tramples and other is not trail and turn >= since
        for tile in world.trails.near(step.place, 1, since)
        for turn, other, _ in tile
    )
