"""Digging a whole run in one turn, as some knacks do."""

from game.basics.grid import BURROW, SURFACE, Place
from game.rules.movement import can_enter
from game.systems.actions.digging import MOUTH, change_terrain
from game.systems.actions.moving import is_occupied, take_step
from game.systems.noises import make_noise
from game.systems.perceiving import narrate
from game.world.components import Animal
from game.world.world import World


def dig_run(world: World, animal: Animal, line: list[Place], comes_up: bool) -> None:
    """Sink a hole, dig under a line of tiles until something too hard is met, and go down.

    If it `comes_up`, the run ends at the last tile that has soft ground above it.
    """
    start, ground = animal.place, world.ground
    run = [start._replace(layer=BURROW)]
    for tile in line:
        # A diagonal step needs one of its corners open.
        steps = list(
            dict.fromkeys((Place(tile.x, run[-1].y, BURROW), Place(tile.x, tile.y, BURROW)))
        )
        if any(ground.at(step).solid and not ground.at(step).dug for step in steps):
            break
        run += [step for step in steps if step != run[-1]]
    soft = [index for index, tile in enumerate(run) if index > 1 and _is_soft(world, tile)]
    if comes_up and soft:
        del run[soft[-1] + 1 :]
    if start.layer == SURFACE and _is_soft(world, start):
        _sink_hole(world, animal, start)
    for tile in run:
        if ground.at(tile).solid and (dug := ground.at(tile).dug):
            change_terrain(world, animal, dug, tile)
        # It has been along the whole run, and so knows any tunnel that this crossed.
        animal.memory.chart = animal.memory.chart.with_code(tile, ground.chart.code(tile))
    if comes_up and soft:
        _sink_hole(world, animal, run[-1])
    elif comes_up:
        narrate(world, animal, "no_way_up")
    make_noise(world, animal, "digging")
    fits = ground.at(start).mouth and can_enter(ground.at(run[0]), BURROW, animal.traits)
    if start.layer == SURFACE and fits and not is_occupied(world, animal, run[0]):
        take_step(world, animal, run[0], "walk")


def _is_soft(world: World, place: Place) -> bool:
    above = world.ground.at(place._replace(layer=SURFACE))
    return bool(above.hardness or above.mouth) and not above.solid


def _sink_hole(world: World, animal: Animal, place: Place) -> None:
    above = place._replace(layer=SURFACE)
    if not world.ground.at(above).mouth:
        change_terrain(world, animal, MOUTH, above, above.flipped())
