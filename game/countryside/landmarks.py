"""Paints what stands in the fields: buildings, ponds, copses and tors."""

from math import fsum

import numpy as np

from game.basics.grid import Place
from game.content.habitats import Building
from game.countryside.draft import RegionDraft
from game.countryside.fields import Parcel
from game.countryside.masks import Mask, dilate, fitting_corners, metres_from, metres_to, places_in


def paint_buildings(draft: RegionDraft, parcels: list[Parcel]) -> None:
    for name, mask in parcels:
        for building in draft.content.habitat[name].buildings:
            _paint_building(draft, building, mask)


def paint_landmarks(draft: RegionDraft) -> None:
    """Paint each landmark as uneven rings, away from courses, buildings and other landmarks."""
    busy = draft.courses | draft.locked | (draft.edge_distance < 4)
    to_busy = metres_from(busy)
    to_hedges = metres_from(draft.mask_where(lambda ground: ground.roof))
    for landmark in draft.region.landmarks.values():
        radius = fsum(ring.width for ring in landmark.rings)
        for _ in range(draft.rng.round_randomly(landmark.count)):
            clear = to_busy > radius + 1
            in_the_open = clear & (to_hedges > radius * 0.7)
            middle = draft.rng.tile_in(in_the_open) or draft.rng.tile_in(clear)
            if middle:
                lumps = 0.7 + 0.7 * draft.rng.smooth_noise(draft.side, max(int(radius), 4))
                metres = metres_to(draft.side, middle) * lumps
                draft.paint_strips(metres, landmark.rings, ~busy)
                busy |= metres < radius
                to_busy = np.minimum(to_busy, metres_to(draft.side, middle) - radius)


def _paint_building(draft: RegionDraft, building: Building, field: Mask) -> None:
    """Paint one building at a random place in the field, if there is room for it."""
    rng = draft.rng
    sides = [max(rng.randint(*bounds), 3) for bounds in (building.length, building.width)]
    free = field & ~dilate(draft.locked | draft.courses | ~field, 2) & (draft.edge_distance > 5)
    first = rng.shuffled(sides)
    for width, height in (first, first[::-1]):
        room = fitting_corners(free, width, height)
        # Buildings stand round the edge of a yard, and leave its middle open.
        if corner := rng.tile_in(room & dilate(~room)):
            house = draft.empty_mask()
            house[corner.y : corner.y + height, corner.x : corner.x + width] = True
            inside = ~dilate(~house)
            draft.clear(dilate(house))
            draft.paint(house, building.wall)
            draft.paint(inside, building.floor)
            door = _door_place(draft, corner, width, height, field)
            doorway = (
                house & ~inside & (metres_to(draft.side, door) < (building.door_width + 1) / 2)
            )
            draft.paint(doorway, building.door)
            draft.locked |= house
            return


def _door_place(draft: RegionDraft, corner: Place, width: int, height: int, field: Mask) -> Place:
    """Return the middle tile of the wall that is nearest to the middle of the field."""
    tiles = places_in(field)
    x, y = (sum(tile[axis] for tile in tiles) // len(tiles) for axis in (0, 1))
    offsets = (width // 2, 0), (width // 2, height - 1), (0, height // 2), (width - 1, height // 2)
    doors = [Place(corner.x + across, corner.y + down) for across, down in offsets]
    return min(doors, key=lambda door: (door.x - x) ** 2 + (door.y - y) ** 2)
