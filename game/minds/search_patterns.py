"""The waypoints by which a hunter searches for a lost trail, first one first."""

from game.basics.directions import turned
from game.basics.grid import Place, distance
from game.basics.lines import line_tiles
from game.minds.situation import Situation
from game.rules.movement import can_enter

CIRCLE_RADII_METRES = (2, 4, 6)
WAYPOINT_SPACING_METRES = 4
"""A nose covers 2 m to each side, so waypoints this far apart leave no gaps."""
CROSSING_METRES = 4
"""It would rather walk this much farther than cross water."""


def circles(situation: Situation) -> list[Place]:
    """Return widening circles round its place."""
    facing, way = situation.view.me.facing, _left_or_right(situation)
    return [
        situation.here.away(turned(facing, way * (ring + 2 * quarter)), metres)
        for ring, metres in enumerate(CIRCLE_RADII_METRES)
        for quarter in range(4)
    ]


def banks(situation: Situation, metres: int) -> list[Place]:
    """Return a tour of the banks of the water that it stands in, for some metres each way."""
    here, chart = situation.here, situation.view.chart
    water, seen, waypoints = [here], {here}, list[Place]()
    for wet in water:
        for place in wet.around():
            if place in seen or not chart.holds(place) or distance(here, place) > metres:
                continue
            seen.add(place)
            ground = situation.terrain_at(place)
            if ground.water:
                water.append(place)
            elif can_enter(ground, place.layer, situation.traits) and all(
                _effort(situation, place, other) >= WAYPOINT_SPACING_METRES for other in waypoints
            ):
                waypoints.append(place)
    if not waypoints:
        return []
    # It cannot tell whether its prey went up or down.
    first = waypoints[situation.random_below(min(len(waypoints), 4), "bank")]
    return nearest_first(situation, first, waypoints)


def arc(situation: Situation, centre: Place, metres: int, eighths: int) -> list[Place]:
    """Return an arc round a centre, for some eighths of a circle to each side of straight on."""
    onward, way = situation.view.me.facing, _left_or_right(situation)
    return [
        centre.away(turned(onward, way * turn), metres) for turn in range(-eighths, eighths + 1)
    ]


def nearest_first(situation: Situation, start: Place, places: list[Place]) -> list[Place]:
    """Return the places in the order of a tour that always goes to the nearest one left."""
    tour, left = [start], list(places)
    while left:
        tour.append(min(left, key=lambda place: _effort(situation, tour[-1], place)))
        left.remove(tour[-1])
    return tour[1:]


def _effort(situation: Situation, start: Place, end: Place) -> int:
    """Return the metres between two places, with more for water between, which chills."""
    metres = distance(start, end)
    near = metres < WAYPOINT_SPACING_METRES + CROSSING_METRES
    dry = near and not any(situation.terrain_at(tile).water for tile in line_tiles(start, end))
    return metres if dry else metres + CROSSING_METRES


def _left_or_right(situation: Situation) -> int:
    return situation.random_below(2, "circle") * 2 - 1
