"""Masks: worn odours and chinning wear off, and overpowering ones hide the bodies near them."""

from game.basics.grid import Place, distance
from game.systems.perceiving import narrate
from game.world.components import Animal, BorrowedScent, Mask, OdourSource, Thing
from game.world.queries import System, detach, query
from game.world.world import World


class MaskingSystem(System):
    _computed_for: tuple[int, int] | None = None

    def process(self, world: World) -> None:
        for animal, mask in query(Animal, Mask):
            if world.turn > mask.until:
                detach(animal, Mask)
                world.changes.world_revision += 1
                narrate(world, animal, "mask_faded")
        for animal, chinned in query(Animal, BorrowedScent):
            if world.turn > chinned.until:
                detach(animal, BorrowedScent)
                world.changes.world_revision += 1
        state = (world.revision, world.ground.version)
        if state == self._computed_for and not query(Thing, Mask):
            return
        self._computed_for = state
        places = [
            thing.place
            for thing, odour_source in all_odour_sources(world)
            if odour_source.source == "odour" and odour_source.odour.strength == "overpowering"
        ]
        before = world.odours.masked_tiles
        world.odours.masked_tiles = {
            tile: None for place in places for tile in _tiles_masked_by(world, place)
        }
        for tile in sorted(before.keys() ^ world.odours.masked_tiles.keys()):
            world.odours.changed += [animal.key for animal in world.positions.animals_at(tile)]


def _tiles_masked_by(world: World, source: Place) -> list[Place]:
    """Return the tiles that an overpowering odour at this place covers."""
    reach, ground = world.rules.smell.mask_metres, world.ground
    return [
        place
        for place in source.around(reach)
        if ground.chart.holds(place)
        and ground.walls.air_path(source, place, distance(source, place), reach) is not None
    ]


def all_odour_sources(world: World) -> list[tuple[Thing, OdourSource]]:
    """Return every source of smell: bodies, things, and what animals have rolled in."""
    return query(Thing, OdourSource) + [
        (wearer, mask.odour_source) for wearer, mask in query(Thing, Mask)
    ]
