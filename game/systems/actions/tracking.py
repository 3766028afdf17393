"""`trail.follow`: taking up a found trail, and going along it."""

from itertools import count, takewhile
from math import dist

from game.basics.actions import Action
from game.basics.directions import alignment
from game.basics.grid import Place, beside, distance
from game.basics.senses import SIGHT, SMELLED_TRAILS
from game.content.field_types import display_name, normalise_name
from game.rules import trails
from game.rules.checks import Check
from game.rules.movement import TICKS_PER_TURN, can_enter, can_step
from game.systems.actions.moving import require_clear_way, take_step
from game.systems.actions.refusal import RefusedError, refusal_or_failure, require, require_nose
from game.systems.checks import needs_no_check, roll_check
from game.systems.footprints import shows_print
from game.systems.perceiving import narrate
from game.systems.recognition import is_close_companion
from game.systems.trails import smell_trails
from game.world.components import Animal, Tracking, TrailRoll
from game.world.queries import attach, detach, get_component, has_component
from game.world.trails import Step, Trail
from game.world.world import World

_BELOW_GROUND, _IN_SIGHT = ("below ground",), ("footprints",)
"""The conditions in which a trail is followed with no check."""


def track(world: World, animal: Animal, action: Action) -> int:
    """Take one step along the trail being followed, or else start to follow a found one."""
    nose, tracking = require_nose(animal), get_component(animal, Tracking)
    found = _found_trails(world, animal, action.text)
    trail = tracking and world.trails.by_key.get(tracking.trail)
    if tracking and trail and trail.step(tracking.step) and not action.text:
        stored = nose.trail_rolls[trail.key]
        if action.direction:
            tracking.heading = _choose_heading(
                world, animal, trail, tracking.step, action.direction
            )
        if ahead := _next_step(animal, trail, tracking, stored):
            return _follow_step(world, animal, trail, ahead, tracking, stored)
        # It has learnt the trail's direction, even if the action is now refused.
        animal.changes.last_pose = None
        found = [other for other in found if other is not trail]
        require(found, "trail_ends")
    trail = require(found, "no_trail")[0]
    return _start_following(world, animal, trail, nose.trail_rolls[trail.key], action.direction)


def _found_trails(world: World, animal: Animal, whose: str | None) -> list[Trail]:
    """Return the trails that the animal smells, freshest first. `whose` filters by kind or name."""
    percepts = animal.memory.present[SMELLED_TRAILS]
    keys = [
        key
        for key, percept in percepts.items()
        if key in world.trails.by_key
        and percept.at
        and percept.at.layer == animal.place.layer
        and (
            percept.sense == SIGHT
            or distance(percept.at, animal.place) <= world.rules.trail.find_metres
        )
        and (
            not whose or normalise_name(whose) in (percept.kind, normalise_name(percept.name or ""))
        )
    ]
    rolls = require_nose(animal).trail_rolls

    def laid_on(trail: Trail) -> int:
        step = trail.step(rolls[trail.key].step)
        return step.turn if step else 0

    return sorted((world.trails.by_key[key] for key in keys), key=laid_on, reverse=True)


def _start_following(
    world: World, animal: Animal, trail: Trail, stored: TrailRoll, direction: str | None
) -> int:
    """Roll to start following a trail, and return the ticks taken.

    Raise an error if a close companion is tracking, or the trail is lost or too old to follow.
    """
    step = require(trail.step(stored.step), "no_trail")
    for other in world.party_of(animal.affiliation.party):
        if (
            other is not animal
            and has_component(other, Tracking)
            and is_close_companion(world, animal, other)
        ):
            raise refusal_or_failure(
                "one_tracker", other.activity.doing == "tracking", name=other.name
            )
    if stored.lost_at:
        raise RefusedError("trail_lost")
    conditions, check = _conditions_and_check(world, animal, trail, step)
    stored.age_known = True
    if conditions not in (_BELOW_GROUND, _IN_SIGHT) and not (check and check.possible):
        stored.identified = True
        # It knows more of the trail now, so the old percept must not be kept.
        animal.invalidate_senses()
        smell_trails(world, animal, require_nose(animal))
        raise RefusedError("too_cold")
    heading = (
        1
        if stored.direction_known and not direction
        else _choose_heading(world, animal, trail, step.number, direction)
    )
    attach(animal, Tracking(trail.key, step.number, heading, conditions))
    if conditions == _IN_SIGHT or _roll_to_keep_trail(world, animal, trail, stored, check):
        narrate(world, animal, "trail_taken" if stored.direction_known else "trail_taken_unsure")
    return TICKS_PER_TURN


def _choose_heading(
    world: World, animal: Animal, trail: Trail, number: int, direction: str | None
) -> int:
    """Return 1 or -1 for the end of the trail in this direction, or with none, for either end."""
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


def _next_step(animal: Animal, trail: Trail, tracking: Tracking, stored: TrailRoll) -> Step | None:
    """Return the step to go to next, or None at the trail's newest end.

    That is the current step if the animal is not on it yet. Reaching either end tells the animal
    the trail's direction, and turns it towards the newest end.
    """
    here = trail.step(tracking.step)
    ahead = trail.step_ahead(tracking.step, tracking.heading)
    if here and here.place != animal.place:
        return here
    if not ahead:
        # Coming to either end shows which end it is.
        stored.direction_known, tracking.heading = True, 1
    return ahead or trail.step_ahead(tracking.step, 1)


def _follow_step(
    world: World, animal: Animal, trail: Trail, step: Step, tracking: Tracking, stored: TrailRoll
) -> int:
    """Move towards a step, roll again if a new difficulty begins there, and return the ticks."""
    place = _next_tile_towards(world, animal, step.place)
    require_clear_way(world, animal, place)
    ticks = take_step(world, animal, place, "walk")
    if place != step.place:
        return ticks
    tracking.steps_followed += step.number != tracking.step
    tracking.step = stored.step = step.number
    conditions, check = _conditions_and_check(world, animal, trail, step)
    begun = set(conditions) - {*tracking.conditions, *_IN_SIGHT}
    tracking.conditions = conditions
    if begun and not _roll_to_keep_trail(world, animal, trail, stored, check):
        return ticks
    if not stored.direction_known and tracking.steps_followed >= world.rules.trail.direction_tiles:
        narrate(world, animal, "trail_right_way" if tracking.heading > 0 else "trail_wrong_way")
        stored.direction_known, tracking.heading = True, 1
    return ticks


def _next_tile_towards(world: World, animal: Animal, goal: Place) -> Place:
    """Return the tile to move to. A trail is found from a tile or two away, so it may be off it."""
    here = animal.place
    # No way round will get it onto ground that it does not fit.
    shut = not can_enter(world.ground.at(goal), goal.layer, animal.traits)
    if goal == here.flipped() or (shut and beside(here, goal)):
        return goal
    steps = [
        place
        for place in here.around()
        if can_step(world.content, world.ground.chart, animal.traits, here, place)
    ]
    if steps and here.layer == goal.layer and distance(here, goal) > world.rules.trail.find_metres:
        # Only a footprint is found from so far off.
        return min(steps, key=lambda place: (place == here, dist(place, goal)))
    steps = [place for place in steps if beside(place, goal)]
    if goal in steps or not steps or steps == [here]:
        return here.step(here.towards(goal))
    return next(place for place in steps if place != here)


def _roll_to_keep_trail(
    world: World, animal: Animal, trail: Trail, stored: TrailRoll, check: Check | None
) -> bool:
    """Return whether the animal keeps to the trail. If not, it has lost it and stops tracking."""
    percept = animal.memory.present[SMELLED_TRAILS].get(trail.key)
    kind = percept.kind if percept else None
    if needs_no_check(animal.place) or (
        check and roll_check(world, animal, check, trail.key, kind)
    ):
        return True
    stored.lost_at = animal.place
    detach(animal, Tracking)
    narrate(world, animal, "trail_lost")
    return False


def _conditions_and_check(
    world: World, animal: Animal, trail: Trail, step: Step
) -> tuple[tuple[str, ...], Check | None]:
    """Return the names of the difficulties at a step, and the check to follow the trail there.

    Each difficulty asks for a roll as it begins.
    """
    if needs_no_check(step.place):
        return _BELOW_GROUND, None
    if shows_print(world, animal, step):
        return _IN_SIGHT, None
    rules, weather = world.rules, world.weather
    name, night = display_name(world.ground.name_at(step.place)), world.light == "night"
    stretch = _tiles_on_same_terrain(world, trail, step)
    ground = trails.ground_terms(rules, name, world.ground.at(step.place), stretch, night)
    high_wind, fouled = world.air.speed == "high", _is_trampled(world, trail, step)
    bad_weather = weather.trail_factor > 1 or weather.trail_impossible
    present = {"high wind": high_wind, "fouled": fouled, f"in {world.air.weather}": bad_weather}
    conditions = ("open air", *ground, *(name for name, holds in present.items() if holds))
    age = world.minutes_since(step.turn)
    return conditions, trails.follow_check(
        rules, animal.traits, age, ground, weather, high_wind, fouled
    )


def _tiles_on_same_terrain(world: World, trail: Trail, step: Step) -> int:
    """Return how many tiles in a row the trail stays on this terrain, as far as that matters."""
    code, most = world.ground.chart.code(step.place), world.rules.trail.crossing_tiles

    def same_ground(number: int) -> bool:
        other = trail.step(number)
        near = abs(number - step.number) <= most
        return bool(other and near and world.ground.chart.code(other.place) == code)

    sides = (takewhile(same_ground, count(step.number + way, way)) for way in (1, -1))
    return 1 + sum(len(list(side)) for side in sides)


def _is_trampled(world: World, trail: Trail, step: Step) -> bool:
    """Return whether a large grazer is by a step, or passed it shortly before or since."""
    if any(
        trails.tramples(world.rules, other.traits) and other.trail_key != trail.key
        for place in step.place.around()
        for other in world.positions.animals_at(place)
    ):
        return True
    since = step.turn - world.clock.turns(world.rules.trail.follow_minutes)
    return any(
        other.tramples and other is not trail and turn >= since
        for tile in world.trails.near(step.place, 1, since)
        for turn, other, _ in tile
    )
