"""Where a leap goes, and what terrain stops it. Minds and the screen use this on their charts."""

from game.basics.chart import Chart
from game.basics.grid import Place
from game.content.catalogue import Content
from game.content.creatures import Creature
from game.content.kinds import Terrain
from game.content.rules import Rules
from game.rules.movement import can_enter


def leap_path(rules: Rules, start: Place, direction: str | None) -> list[Place]:
    """Return the tiles that a leap passes over, and last the tile that it lands on."""
    landing, path = start.away(direction, rules.chase.leap_metres), [start.step(direction)]
    while path[-1] != landing:
        path.append(path[-1].step(direction))
    return path


def leap_obstacle(
    content: Content, chart: Chart, creature: Creature, start: Place, path: list[Place]
) -> Place | None:
    """Return the first tile whose terrain stops a leap along a path on the map, or None."""

    def clears(place: Place) -> bool:
        return _can_leap_over(content.terrains[chart.code(place)], place.layer, creature)

    landing = path[-1]
    for before, place in zip([start, *path], path, strict=False):
        corners = Place(before.x, place.y, place.layer), Place(place.x, before.y, place.layer)
        if before not in corners and not any(map(clears, corners)):
            return corners[0]
        if place != landing and not clears(place):
            return place
    fits = can_enter(content.terrains[chart.code(landing)], landing.layer, creature)
    return None if fits else landing


def leap_stamina(rules: Rules, laden: bool) -> int:
    """Return the stamina that a leap costs, with or without a load."""
    return rules.chase.leap_stamina + rules.chase.leap_load * laden


def _can_leap_over(ground: Terrain, layer: int, creature: Creature) -> bool:
    """Return whether the terrain is water, or is passable and low enough to see over."""
    return not ground.opaque and (ground.water or can_enter(ground, layer, creature))
