"""The one rule for what an animal can touch, bite, greet, eat or examine."""

from game.basics.chart import Chart
from game.basics.grid import Place
from game.content.catalogue import Content
from game.content.creatures import Creature
from game.content.kinds import Terrain
from game.rules.movement import can_enter


def in_reach(content: Content, chart: Chart, creature: Creature, start: Place, end: Place) -> bool:
    """Return whether a creature at `start` can touch what is at `end`.

    It reaches its own tile and the eight round it, but not through a closed corner. On a burrow
    mouth it also reaches the other end, if it would fit there. Unknown ground counts as open.
    """
    (x, y, layer), (end_x, end_y, end_layer), terrains = start, end, content.terrains
    if layer != end_layer:
        on_mouth = x == end_x and y == end_y and terrains[chart.code(start)].mouth
        return on_mouth and can_enter(terrains[chart.code(end)], end_layer, creature)
    if not (-1 <= x - end_x <= 1 and -1 <= y - end_y <= 1):
        return False
    return (
        x == end_x
        or y == end_y
        or not _is_barrier(terrains[chart.code((x, end_y, layer))])
        or not _is_barrier(terrains[chart.code((end_x, y, layer))])
    )


def target_tiles(
    content: Content, chart: Chart, creature: Creature, start: Place, direction: str | None
) -> list[Place]:
    """Return the tiles in reach that an action on another animal is aimed at.

    No direction means the creature's own tile, and then the other end of a burrow mouth.
    """
    places = [start.step(direction)] if direction else [start, start.flipped()]
    return [place for place in places if in_reach(content, chart, creature, start, place)]


def _is_barrier(ground: Terrain) -> bool:
    """Return whether an animal cannot reach past a corner of this terrain."""
    # Deep water is solid to walkers, but nothing stands above it.
    return ground.airtight or ground.door or (ground.solid and not ground.water)
