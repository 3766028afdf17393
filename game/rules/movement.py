"""Who can go where, and how long a step takes. Minds use this on their own charts."""

from game.basics.chart import Chart
from game.basics.grid import BURROW, Place
from game.content.catalogue import Content
from game.content.creatures import Creature
from game.content.kinds import Terrain
from game.content.numbers import Rules

TURN = 60
"""Ticks in a turn: every running speed divides it."""


def admits(ground: Terrain, layer: int, creature: Creature) -> bool:
    if creature.flies:
        return layer != BURROW and not ground.airtight
    if ground.solid or (ground.door and not creature.opens_doors):
        return False
    return creature.size <= (min(ground.fits, ground.fits_below) if layer else ground.fits)


def snagged(ground: Terrain, creature: Creature) -> bool:
    return ground.snags is not None and creature.size > ground.snags and not creature.flies


def can_step(content: Content, chart: Chart, creature: Creature, start: Place, end: Place) -> bool:
    """By the ground alone, for a step to the next tile or through a burrow mouth."""
    terrains = content.terrains

    def open_to_it(place: Place) -> bool:
        return chart.holds(place) and admits(terrains[chart.code(place)], place.layer, creature)

    if not open_to_it(end):
        # One that a map has put in a tight place may still move along it.
        ground = terrains[chart.code(end)]
        wedged = not open_to_it(start) and start.layer == end.layer and chart.holds(end)
        return wedged and not ground.solid and not ground.door
    if start.x != end.x and start.y != end.y:
        return open_to_it(Place(start.x, end.y, end.layer)) or open_to_it(
            Place(end.x, start.y, end.layer)
        )
    return True


def at_home_below(creature: Creature, layer: int) -> bool:
    return layer == BURROW and creature.burrows


def step_ticks(rules: Rules, creature: Creature, gait: str, ground: Terrain, layer: int) -> int:
    ticks = TURN
    if gait == "creep":
        ticks = rules.time.creep_turns * TURN
    elif gait == "run" or at_home_below(creature, layer):
        ticks = TURN // creature.run_speed
    if snagged(ground, creature):
        # The small wriggle through at a walk; the large have to force a way.
        small = creature.size <= rules.sight.small
        ticks = max(ticks, TURN if small else rules.chase.snag_turns * TURN)
    return ticks


def most_stamina(rules: Rules, creature: Creature, pressing_needs: int) -> int:
    return creature.stamina * max(100 - pressing_needs * rules.needs.stamina_loss, 0) // 100
