"""What stands in the fields: buildings, ponds, copses and tors."""

from math import fsum

import numpy as np

from game.basics.grid import Place
from game.content.habitats import Building
from game.countryside.draft import RegionDraft
from game.countryside.fields import Parcel
from game.countryside.masks import Mask, grown, metres_from, metres_to, places_in, room_for


def raise_buildings(land: RegionDraft, parcels: list[Parcel]) -> None:
    for name, mask in parcels:
        for building in land.content.habitat[name].buildings:
            _build(land, building, mask)


def lay_landmarks(land: RegionDraft) -> None:
    busy = land.courses | land.kept | (land.depth < 4)
    to_busy = metres_from(busy)
    to_hedges = metres_from(land.where(lambda ground: ground.roof))
    for landmark in land.region.landmarks.values():
        radius = fsum(ring.width for ring in landmark.rings)
        for _ in range(land.chance.count(landmark.count)):
            clear = to_busy > radius + 1
            in_the_open = clear & (to_hedges > radius * 0.7)
            middle = land.chance.place(in_the_open) or land.chance.place(clear)
            if middle:
                lumps = 0.7 + 0.7 * land.chance.hills(land.side, max(int(radius), 4))
                metres = metres_to(land.side, middle) * lumps
                land.paint_strips(metres, landmark.rings, ~busy)
                busy |= metres < radius
                to_busy = np.minimum(to_busy, metres_to(land.side, middle) - radius)


def _build(land: RegionDraft, building: Building, field: Mask) -> None:
    chance = land.chance
    sides = [max(chance.between(*bounds), 3) for bounds in (building.length, building.width)]
    free = field & ~grown(land.kept | land.courses | ~field, 2) & (land.depth > 5)
    first = chance.shuffled(sides)
    for width, height in (first, first[::-1]):
        room = room_for(free, width, height)
        # Buildings stand round the edge of a yard, and leave its middle open.
        if corner := chance.place(room & grown(~room)):
            house = land.nowhere()
            house[corner.y : corner.y + height, corner.x : corner.x + width] = True
            inside = ~grown(~house)
            land.clear(grown(house))
            land.paint(house, building.wall)
            land.paint(inside, building.floor)
            door = _door(land, corner, width, height, field)
            doorway = house & ~inside & (metres_to(land.side, door) < (building.door_width + 1) / 2)
            land.paint(doorway, building.door)
            land.kept |= house
            return


def _door(land: RegionDraft, corner: Place, width: int, height: int, field: Mask) -> Place:
    """In the middle of the wall that faces the middle of the yard."""
    tiles = places_in(field)
    x, y = (sum(tile[axis] for tile in tiles) // len(tiles) for axis in (0, 1))
    offsets = (width // 2, 0), (width // 2, height - 1), (0, height // 2), (width - 1, height // 2)
    doors = [Place(corner.x + across, corner.y + down) for across, down in offsets]
    return min(doors, key=lambda door: (door.x - x) ** 2 + (door.y - y) ** 2)
