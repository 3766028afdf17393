"""Copies set pieces, which are small hand-made maps, into a region."""

import numpy as np

from game.content.maps import Level, level_from_source, read_set_piece
from game.content.regions import AnimalGroup, SetPiece
from game.countryside.draft import RegionDraft
from game.countryside.masks import (
    Mask,
    cheapest_path,
    connected_parts,
    count_in_rectangles,
    dilate,
    fitting_corners,
    mask_of,
    places_in,
)
from game.countryside.sites import SiteFinder
from game.countryside.stamping import copy_blocks, copy_terrain
from game.countryside.transform import Transform

NEAR_ROUTE_METRES = 4
"""Every second piece has its edge within this distance of the scout's route."""
NEAR_COURSE_METRES = 14
"""A piece that is to be joined to a course lies within this distance of it."""


def place_set_pieces(
    draft: RegionDraft, sites: SiteFinder, hunters: list[AnimalGroup]
) -> list[str]:
    """Copy a random choice of the region's set pieces into it, and return their names.

    Each hunter in a piece removes one of its kind from `hunters`. If there is none to remove, the
    piece is not used.
    """
    rng, content = draft.rng, draft.content
    waiting = {name: weight for name, weight in draft.region.pieces.items() if weight}
    wanted, stamped = rng.round_randomly(draft.region.piece_count), list[str]()
    while waiting and len(stamped) < wanted:
        del waiting[name := rng.weighted_choice(waiting)]
        piece = content.set_piece[name]
        level = level_from_source(read_set_piece(piece.map, content), content)
        others = _hunters_left(draft, level, hunters)
        if others is None:
            continue
        if transform := _choose_transform(draft, sites, piece, level, len(stamped) % 2 == 0):
            _join_to_courses(draft, piece, copy_terrain(draft, level, transform, piece.blends))
            copy_blocks(draft, name, level, transform)
            hunters[:] = others
            stamped.append(name)
    return stamped


def _hunters_left(
    draft: RegionDraft, level: Level, hunters: list[AnimalGroup]
) -> list[AnimalGroup] | None:
    """Return `hunters` less one group for each hunter in the piece, or None if it has too few."""
    left = list(hunters)
    for placed in level.creatures:
        if draft.is_hunter(placed.kind) and placed.where.script is None:
            same = [group for group in left if group.members[0].kind == placed.where.kind]
            if not same:
                return None
            left.remove(same[0])
    return left


def _choose_transform(
    draft: RegionDraft, sites: SiteFinder, piece: SetPiece, level: Level, near_route: bool
) -> Transform | None:
    """Return a random orientation and a suitable position for a piece, or None if none fits."""
    rng, chart = draft.rng, level.chart
    transform = Transform(chart.width, chart.height, *(rng.percent_chance(50) for _ in range(3)))
    height, width = transform.grid(chart.array()).shape[1:]
    free = ~dilate(draft.locked | draft.courses | draft.occupied) & (draft.edge_distance > 4)
    free &= ~dilate(draft.burrow != draft.content.terrain_code("earth"))
    if any(draft.is_hunter(placed.kind) for placed in level.creatures):
        free &= sites.from_start >= draft.region.safe_metres
    corners = fitting_corners(free, width, height)
    if not corners.any():
        return None
    shift = (height // 2, width // 2)
    middles = sites.best_tiles(piece, np.roll(corners, shift, (0, 1)))
    preferences = [
        dilate(draft.mask_of_terrains([end]) & draft.courses, NEAR_COURSE_METRES)
        for end in piece.joins.values()
    ]
    if near_route:
        preferences.append(sites.from_way <= max(shift) + NEAR_ROUTE_METRES)
    for preference in preferences:
        middles = middles & preference if (middles & preference).any() else middles
    corners = np.roll(middles, (-shift[0], -shift[1]), (0, 1))
    # It goes where it cuts the fewest hedges and ponds.
    harm = count_in_rectangles(
        draft.mask_where(lambda ground: ground.fits < 9 or ground.water), width, height
    )
    corner = rng.tile_in(corners & (harm <= harm[corners].min() + 2))
    return transform._replace(left=corner.x, top=corner.y) if corner else None


def _join_to_courses(draft: RegionDraft, piece: SetPiece, rim: Mask) -> None:
    """Carry on the streams and roads at a piece's edge to the nearest courses."""
    for terrain, end in piece.joins.items():
        for outlet in connected_parts(rim & draft.mask_of_terrains([terrain])):
            _connect_to_course(draft, outlet, terrain, end)


def _connect_to_course(draft: RegionDraft, outlet: Mask, terrain: str, end: str) -> None:
    """Paint a winding line of `terrain` from the outlet to the nearest course of terrain `end`."""
    free = (
        ~draft.locked & ~draft.mask_where(lambda ground: ground.mouth) & (draft.edge_distance > 3)
    )
    costs = (1 + 30 * draft.rng.smooth_noise(draft.side, 4)).astype(np.uint8) * free
    way = cheapest_path(costs, places_in(outlet)[0], draft.mask_of_terrains([end]) & draft.courses)
    cut = mask_of(draft.side, way) & ~draft.mask_where(lambda ground: ground.water or ground.road)
    draft.paint(cut, terrain)
    draft.courses |= cut
