"""The `slip` rule: a runner may cross a short gap in cover without being seen."""

from itertools import groupby

from game.basics.grid import Place, distance
from game.rules.movement import can_step
from game.rules.sight import slip_check
from game.systems.checks import log_check, show_check
from game.systems.gaze import Gaze
from game.world.components import Animal


def where_runner_was_seen(
    gaze: Gaze, runner: Animal, seen_at: Place | None, watched: bool
) -> Place | None:
    """Return the last place in this turn at which the watcher saw a runner, or None.

    `seen_at` is what the end of the turn alone would show. `watched` is whether the runner was
    already in sight.
    """
    activity = runner.activity
    all_at_a_run = all(stride.gait == "run" for stride in activity.strides)
    may_slip = all_at_a_run and not watched
    if seen_at and not may_slip:
        return seen_at
    route = [*activity.run_up, *(stride.place for stride in activity.strides)]
    exposed = [_is_exposed(gaze, runner, place) for place in route]
    if not any(exposed):
        return seen_at
    exposed += [_is_exposed(gaze, runner, place) for place in _tiles_ahead(gaze, runner)]
    began, end = len(activity.run_up), 0
    glimpsed, slipped = None, False
    for in_the_open, tiles in groupby(exposed):
        start, end = end, end + len(list(tiles))
        if not in_the_open or end < began or start >= len(route):
            continue
        short = (
            start > 0 and end < len(exposed) and end - start <= gaze.world.rules.sight.slip_tiles
        )
        # A gap that it entered last turn, and was not seen in, has had its roll.
        if short and may_slip and (start < began or _roll_slip(gaze, runner, start)):
            slipped = True
        elif end > began:
            glimpsed = route[min(end, len(route)) - 1]
    return None if slipped and not glimpsed else seen_at or glimpsed


def _is_exposed(gaze: Gaze, runner: Animal, place: Place) -> bool:
    """Return whether a runner on this tile would be in the watcher's sight, and out of cover."""
    if not gaze.reaches(place, distance(gaze.animal.place, place), runner):
        return False
    return gaze.world.ground.at(place).concealment is None or runner.traits.flies


def _tiles_ahead(gaze: Gaze, runner: Animal) -> list[Place]:
    """Return the next tiles on the runner's course, since the turn may end with it in a gap."""
    world, places = gaze.world, [runner.place]
    while runner.activity.doing == "running" and len(places) <= world.rules.sight.slip_tiles:
        step = places[-1].step(runner.activity.facing)
        if not can_step(world.content, world.ground.chart, runner.traits, places[-1], step):
            break
        places.append(step)
    return places[1:]


def _roll_slip(gaze: Gaze, runner: Animal, gap: int) -> bool:
    """Return whether the runner crosses the gap that starts at this index of its route unseen."""
    world, watcher = gaze.world, gaze.animal
    if watcher.affiliation.party == runner.affiliation.party or runner.traits.flies:
        return False
    check = slip_check(world.rules, runner.traits)
    roll = world.roll(check.die, runner.key, watcher.key, check.rule, gap)
    log_check(world, runner, watcher.key, check, roll)
    if runner.memory.has_placed(watcher.key):
        show_check(world, runner, watcher.key, check, roll, watcher.kind)
    return check.margin(roll) > 0
