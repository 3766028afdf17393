"""The one rule for what an animal can touch, bite, greet, eat or examine."""

from game.basics.chart import Chart
from game.basics.grid import Place, beside
from game.content.catalogue import Content
from game.content.creatures import Creature
from game.content.kinds import Terrain
from game.rules.movement import can_enter


def in_reach(content: Content, chart: Chart, creature: Creature, start: Place, end: Place) -> bool:
    """Return whether a creature at `start` can touch what is at `end`.

    It reaches its own tile and the eight round it, but not through a closed corner. On a burrow
    mouth it also reaches the other end, if it would fit there. Unknown ground counts as open.
    """
    terrains = content.terrains
    if start.layer != end.layer:
        on_mouth = end == start.flipped() and terrains[chart.code(start)].mouth
        return on_mouth and can_enter(terrains[chart.code(end)], end.layer, creature)
    if not beside(start, end):
        return False
    if start.x == end.x or start.y == end.y:
        return True
    corners = (Place(start.x, end.y, end.layer), Place(end.x, start.y, end.layer))
    return not all(_is_barrier(terrains[chart.code(corner)]) for corner in corners)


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
