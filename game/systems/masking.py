"""Masks: worn odours and chinning wear off, and overpowering ones hide the bodies near them."""

import esper

from game.basics.grid import Place, distance
from game.systems.perceiving import tell
from game.world.components import Animal, Chinned, Mask, Smelly, Thing
from game.world.parts import detach, each
from game.world.world import World


class Masking(esper.Processor):
    _worked_out_for: tuple[int, int] | None = None

    def process(self, world: World) -> None:
        for animal, mask in each(Animal, Mask):
            if world.turn > mask.until:
                detach(animal, Mask)
                world.upheavals += 1
                tell(world, animal, "mask_faded")
        for animal, chinned in each(Animal, Chinned):
            if world.turn > chinned.until:
                detach(animal, Chinned)
                world.upheavals += 1
        state = (world.revision, world.ground.version)
        if state == self._worked_out_for and not each(Thing, Mask):
            return
        self._worked_out_for = state
        places = [
            thing.place
            for thing, smelly in odours(world)
            if smelly.source == "odour" and smelly.odour.strength == "overpowering"
        ]
        before = world.masked
        world.masked = {tile: None for place in places for tile in _reeking(world, place)}
        for tile in sorted(before.keys() ^ world.masked.keys()):
            world.new_odours += [animal.key for animal in world.where.animals_at(tile)]


def _reeking(world: World, source: Place) -> list[Place]:
    reach, ground = world.rules.smell.mask_metres, world.ground
    return [
        place
        for place in source.around(reach)
        if ground.chart.holds(place)
        and ground.walls.air_path(source, place, distance(source, place), reach) is not None
    ]


def odours(world: World) -> list[tuple[Thing, Smelly]]:
    """Every source of smell: bodies, things, and what animals have rolled in."""
    return each(Thing, Smelly) + [(wearer, mask.smelly) for wearer, mask in each(Thing, Mask)]
