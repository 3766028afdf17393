"""Masks: worn odours wear off, and overpowering ones hide the bodies near them."""

import esper

from game.basics.grid import distance
from game.systems.perceiving import tell
from game.world.components import Animal, Mask, Smelly, Thing
from game.world.world import World, detach, each


class Masking(esper.Processor):
    def process(self, world: World) -> None:
        for animal, mask in each(Animal, Mask):
            if world.turn > mask.until:
                detach(animal, Mask)
                tell(world, animal, "mask_faded")
        reach = world.rules.smell.mask_metres
        world.masked = {
            place: None
            for thing, smelly in odours(world)
            if smelly.odour.strength == "overpowering" and smelly.source == "odour"
            for place in thing.place.around(reach)
            if world.ground.chart.holds(place)
            and world.ground.air_path(thing.place, place, distance(thing.place, place), reach)
            is not None
        }


def odours(world: World) -> list[tuple[Thing, Smelly]]:
    """Every source of smell: bodies, things, and what animals have rolled in."""
    return each(Thing, Smelly) + [(wearer, mask.smelly) for wearer, mask in each(Thing, Mask)]
