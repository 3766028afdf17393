"""Who can go where, and how long a step takes. Minds use this on their own charts."""

from game.basics.chart import Chart
from game.basics.grid import BURROW, Place
from game.content.catalogue import Content
from game.content.creatures import Creature
from game.content.kinds import Terrain
from game.content.rules import Rules

TICKS_PER_TURN = 60
"""Ticks in a turn: every running speed divides it."""


def can_enter(ground: Terrain, layer: int, creature: Creature) -> bool:
    if creature.flies:
        return layer != BURROW and not ground.airtight
    if ground.solid or (ground.door and not creature.opens_doors):
        return False
    return creature.size <= (min(ground.fits, ground.fits_below) if layer else ground.fits)


def is_snagged(ground: Terrain, creature: Creature) -> bool:
    return ground.snags is not None and creature.size > ground.snags and not creature.flies


def can_step(content: Content, chart: Chart, creature: Creature, start: Place, end: Place) -> bool:
    """By the ground alone, for a step to the next tile or through a burrow mouth."""
    (x, y, layer), terrains, code = end, content.terrains, chart.code(end)
    if not code and not chart.holds(end):
        return False
    ground = terrains[code]
    if not can_enter(ground, layer, creature):
        # One that a map has put in a tight place may still move along it.
        wedged = start.layer == layer and not can_enter(
            terrains[chart.code(start)], layer, creature
        )
        return wedged and not ground.solid and not ground.door
    if start[0] == x or start[1] == y:
        return True
    return can_enter(terrains[chart.code(Place(start[0], y, layer))], layer, creature) or can_enter(
        terrains[chart.code(Place(x, start[1], layer))], layer, creature
    )


def is_burrower_below(creature: Creature, layer: int) -> bool:
    return layer == BURROW and creature.burrows


def digs_deep(rules: Rules, hunter: Creature) -> bool:
    """Whether it will go farther into a burrow than its mouth."""
    return hunter.dig_depth > rules.bands.nearby


def step_ticks(rules: Rules, creature: Creature, gait: str, ground: Terrain, layer: int) -> int:
    ticks = TICKS_PER_TURN
    if gait == "creep":
        ticks = rules.time.creep_turns * TICKS_PER_TURN
    elif gait == "run" or is_burrower_below(creature, layer):
        ticks = TICKS_PER_TURN // creature.run_speed
    if is_snagged(ground, creature):
        # The small wriggle through at a walk; the large have to force a way.
        small = creature.size <= rules.sight.small
        ticks = max(ticks, TICKS_PER_TURN if small else rules.chase.snag_turns * TICKS_PER_TURN)
    return ticks


def max_stamina(rules: Rules, creature: Creature, pressing_needs: int) -> int:
    return creature.stamina * max(100 - pressing_needs * rules.needs.stamina_loss, 0) // 100
