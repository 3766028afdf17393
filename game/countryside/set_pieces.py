"""Copies set pieces, which are small hand-made maps, into a region."""

import numpy as np

from game.basics.grid import BURROW, SURFACE, Place
from game.content.blocks import BLOCKS
from game.content.field_types import normalise_name
from game.content.maps import Level, level_from_source, read_set_piece
from game.content.regions import AnimalGroup, SetPiece
from game.content.stories.loading import creature_names
from game.content.stories.names import newcomer_names
from game.content.stories.parts import ANYONE, LEADER
from game.content.stories.rewriting import shortened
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
from game.countryside.stories import animals_in_story, copy_piece_story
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
            _copy_terrain(draft, piece, level, transform)
            _copy_blocks(draft, name, level, transform)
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


def _copy_terrain(draft: RegionDraft, piece: SetPiece, level: Level, transform: Transform) -> None:
    """Copy a piece's tiles into the region, blend its edges, and join it to nearby courses."""
    tiles = transform.grid(level.chart.array())
    height, width = tiles.shape[1:]
    window = np.s_[transform.top : transform.top + height, transform.left : transform.left + width]
    area, before = draft.empty_mask(), draft.surface.copy()
    area[window] = True
    rim, was_open = area & dilate(~area), draft.open_ground()
    draft.surface[window], draft.burrow[window] = tiles[SURFACE], tiles[BURROW]
    blending = area & draft.mask_of_terrains(piece.blends)
    draft.clear(blending)
    # Some of the old terrain is restored at the edges, so that no rectangle shows.
    frayed = blending & was_open & ~dilate(area & ~blending)
    frayed &= rim | draft.rng.patches_in(dilate(rim, 2), 55, 3)
    draft.surface[frayed] = before[frayed]
    draft.locked |= area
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


def _copy_blocks(draft: RegionDraft, name: str, level: Level, transform: Transform) -> None:
    """Add what a piece places to the region, except its players and the signs that they left."""
    draft.piece_copies[name] += 1
    if draft.piece_copies[name] > 1:
        name = f"{name}_{draft.piece_copies[name]}"
    players = [placed.where.name for placed in level.creatures if placed.where.player]
    own_names, in_story = creature_names(level.file), animals_in_story(level)
    names = {
        normalise_name(own): shortened(f"{own} of the {name}".replace("_", " "), " ")
        for placed, own in zip(level.creatures, own_names, strict=True)
        if placed.where.name or normalise_name(own) in in_story
    }
    copy_piece_story(draft, name, level, transform, _story_animals(name, level, names))
    for block in BLOCKS:
        for index, written in enumerate(getattr(level.file, block)):
            if written.get("player") or written.get("by", "") in players:
                continue
            table = transform.table(written) | {"kind": normalise_name(written["kind"])}
            # Names get the piece's name added, so that they are unique in the region.
            for key in ("kin", "party"):
                if key in table:
                    table[key] = f"{name} {table[key]}"[:60]
            key = "name" if block == "creature" else "by"
            if block == "creature" and normalise_name(own_names[index]) in names:
                table[key] = own_names[index]
            if key in table:
                table[key] = names.get(normalise_name(table[key]), table[key])
            draft.placed[block].append(table)
            if "at" in table:
                draft.occupied |= mask_of(draft.side, [Place(*table["at"])])


def _story_animals(label: str, level: Level, names: dict[str, str]) -> dict[str, str]:
    """Return what the region calls each animal of a piece's story. Its players are the party."""
    pairs = zip(level.creatures, creature_names(level.file), strict=True)
    players = [normalise_name(own) for placed, own in pairs if placed.where.player]
    spawned = {
        normalise_name(own): shortened(f"{own} of the {label}".replace("_", " "), " ")
        for own in newcomer_names(level.file)
    }
    return spawned | names | dict.fromkeys(players, ANYONE) | dict.fromkeys(players[:1], LEADER)
