"""Which creatures can go where, and how long a step takes. Minds use this on their own charts."""

from game.basics.chart import Chart
from game.basics.grid import BURROW, Place
from game.content.catalogue import Content
from game.content.creatures import Creature
from game.content.kinds import Terrain
from game.content.rules import Rules

TICKS_PER_TURN = 60
"""Every running speed divides this exactly."""


def can_enter(ground: Terrain, layer: int, creature: Creature) -> bool:
    """Return whether a creature can be on this terrain, on this layer."""
    if creature.flies:
        return layer != BURROW and not ground.airtight
    if ground.solid or (ground.door and not creature.opens_doors):
        return False
    return creature.size <= (min(ground.fits, ground.fits_below) if layer else ground.fits)


def is_snagged(ground: Terrain, creature: Creature) -> bool:
    """Return whether this terrain, such as bramble, slows a creature of this size."""
    return ground.snags is not None and creature.size > ground.snags and not creature.flies


def can_step(content: Content, chart: Chart, creature: Creature, start: Place, end: Place) -> bool:
    """Return whether the terrain allows a step to the next tile, or through a burrow mouth.

    Other animals are not considered. A diagonal step needs one of its two corners to be open.
    """
    (x, y, layer), terrains, code = end, content.terrains, chart.code(end)
    if not code and not chart.holds(end):
        return False
    ground = terrains[code]
    if not can_enter(ground, layer, creature):
        # An animal that a map has put in a tight place may still move along it.
        wedged = start.layer == layer and not can_enter(
            terrains[chart.code(start)], layer, creature
        )
        return wedged and not ground.solid and not ground.door
    if start[0] == x or start[1] == y:
        return True
    return can_enter(terrains[chart.code((start[0], y, layer))], layer, creature) or can_enter(
        terrains[chart.code((x, start[1], layer))], layer, creature
    )


def is_burrower_below(creature: Creature, layer: int) -> bool:
    """Return whether the creature is a burrower and the layer is underground."""
    return layer == BURROW and creature.burrows


def running_tires(content: Content, creature: Creature, layer: int) -> bool:
    """Return False for a creature that is tireless, has no needs, or is a burrower underground."""
    is_easy = creature.tireless or is_burrower_below(creature, layer)
    return bool(creature.diet) and not (is_easy or content.abilities_of(creature).tireless)


def digs_deep(rules: Rules, hunter: Creature) -> bool:
    """Return whether a hunter will go farther into a burrow than its mouth."""
    return hunter.dig_depth > rules.bands.nearby


def step_ticks(rules: Rules, creature: Creature, gait: str, ground: Terrain, layer: int) -> int:
    """Return the ticks that one step onto this terrain takes."""
    ticks = TICKS_PER_TURN * 100 // creature.pace
    if gait == "creep":
        ticks = rules.time.creep_turns * TICKS_PER_TURN
    elif gait == "run" or is_burrower_below(creature, layer):
        ticks = TICKS_PER_TURN // creature.run_speed
    if is_snagged(ground, creature):
        # Small animals get through at a walk, and large ones more slowly.
        small = creature.size <= rules.sight.small
        ticks = max(ticks, TICKS_PER_TURN if small else rules.chase.snag_turns * TICKS_PER_TURN)
    return ticks


def max_stamina(rules: Rules, creature: Creature, pressing_needs: int) -> int:
    """Return a creature's stamina limit, which each pressing need lowers by a percentage."""
    return creature.stamina * max(100 - pressing_needs * rules.needs.stamina_loss, 0) // 100
