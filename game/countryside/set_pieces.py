"""Stamps set pieces into a region."""

import numpy as np

from game.basics.grid import BURROW, SURFACE, Place
from game.content.field_types import normalise_name
from game.content.maps import Level, level_from_source, read_set_piece
from game.content.regions import AnimalGroup, SetPiece
from game.countryside.draft import BLOCKS, RegionDraft
from game.countryside.masks import (
    Mask,
    channel,
    count_in,
    grown,
    mask_of,
    parts_of,
    places_in,
    room_for,
)
from game.countryside.sites import SiteFinder
from game.countryside.transform import Transform

BY_THE_WAY = 4
"""Metres from the scout's way to the edge of every other piece."""
JOINING = 14
"""Metres from a piece that is to be joined to a course, to that course."""


def stamp_pieces(land: RegionDraft, sites: SiteFinder, hunters: list[AnimalGroup]) -> list[str]:
    """A hunter in a piece is taken out of `hunters`, and with none to take the piece is unused."""
    chance, content = land.chance, land.content
    waiting = {name: weight for name, weight in land.region.pieces.items() if weight}
    wanted, stamped = chance.count(land.region.piece_count), list[str]()
    while waiting and len(stamped) < wanted:
        del waiting[name := chance.weighted(waiting)]
        piece = content.set_piece[name]
        level = level_from_source(read_set_piece(piece.map, content), content)
        others = _hunters_left(land, level, hunters)
        if others is None:
            continue
        if turning := _find_room(land, sites, piece, level, len(stamped) % 2 == 0):
            _stamp(land, piece, level, turning)
            _copy_tables(land, name, level, turning)
            hunters[:] = others
            stamped.append(name)
    return stamped


def _hunters_left(
    land: RegionDraft, level: Level, hunters: list[AnimalGroup]
) -> list[AnimalGroup] | None:
    left = list(hunters)
    for placed in level.creatures:
        if land.is_hunter(placed.kind) and placed.where.script is None:
            same = [group for group in left if group.members[0].kind == placed.where.kind]
            if not same:
                return None
            left.remove(same[0])
    return left


def _find_room(
    land: RegionDraft, sites: SiteFinder, piece: SetPiece, level: Level, by_the_way: bool
) -> Transform | None:
    chance, chart = land.chance, level.chart
    turning = Transform(chart.width, chart.height, *(chance.percent(50) for _ in range(3)))
    height, width = turning.grid(chart.array()).shape[1:]
    free = ~grown(land.kept | land.courses | land.taken) & (land.depth > 4)
    free &= ~grown(land.burrow != land.content.terrain_code("earth"))
    if any(land.is_hunter(placed.kind) for placed in level.creatures):
        free &= sites.from_start >= land.region.safe_metres
    corners = room_for(free, width, height)
    if not corners.any():
        return None
    shift = (height // 2, width // 2)
    middles = sites.suiting(piece, np.roll(corners, shift, (0, 1)))
    wishes = [grown(land.of([end]) & land.courses, JOINING) for end in piece.joins.values()]
    if by_the_way:
        wishes.append(sites.from_way <= max(shift) + BY_THE_WAY)
    for wish in wishes:
        middles = middles & wish if (middles & wish).any() else middles
    corners = np.roll(middles, (-shift[0], -shift[1]), (0, 1))
    # It goes where it cuts the fewest hedges and ponds.
    harm = count_in(land.where(lambda ground: ground.fits < 9 or ground.water), width, height)
    corner = chance.place(corners & (harm <= harm[corners].min() + 2))
    return turning._replace(left=corner.x, top=corner.y) if corner else None


def _stamp(land: RegionDraft, piece: SetPiece, level: Level, turning: Transform) -> None:
    tiles = turning.grid(level.chart.array())
    height, width = tiles.shape[1:]
    window = np.s_[turning.top : turning.top + height, turning.left : turning.left + width]
    area, before = land.nowhere(), land.surface.copy()
    area[window] = True
    rim, was_plain = area & grown(~area), land.plain()
    land.surface[window], land.burrow[window] = tiles[SURFACE], tiles[BURROW]
    blending = area & land.of(piece.blends)
    land.clear(blending)
    # What grew there before frays the corners, so that no rectangle shows.
    frayed = blending & was_plain & ~grown(area & ~blending)
    frayed &= rim | land.chance.share(grown(rim, 2), 55, 3)
    land.surface[frayed] = before[frayed]
    land.kept |= area
    for terrain, end in piece.joins.items():
        for outlet in parts_of(rim & land.of([terrain])):
            _join(land, outlet, terrain, end)


def _join(land: RegionDraft, outlet: Mask, terrain: str, end: str) -> None:
    free = ~land.kept & ~land.where(lambda ground: ground.mouth) & (land.depth > 3)
    costs = (1 + 30 * land.chance.hills(land.side, 4)).astype(np.uint8) * free
    way = channel(costs, places_in(outlet)[0], land.of([end]) & land.courses)
    cut = mask_of(land.side, way) & ~land.where(lambda ground: ground.water or ground.road)
    land.paint(cut, terrain)
    land.courses |= cut


def _copy_tables(land: RegionDraft, name: str, level: Level, turning: Transform) -> None:
    players = [placed.where.name for placed in level.creatures if placed.where.player]
    names = {
        normalise_name(placed.where.name): f"{placed.where.name} of the {name}".replace("_", " ")[
            :60
        ]
        for placed in level.creatures
        if placed.where.name
    }
    for block in BLOCKS:
        for written in getattr(level.file, block):
            if written.get("player") or written.get("by", "") in players:
                continue
            table = turning.table(written) | {"kind": normalise_name(written["kind"])}
            # Its names are made its own, so that they clash with no one else's.
            for key in ("kin", "party"):
                if key in table:
                    table[key] = f"{name} {table[key]}"[:60]
            key = "name" if block == "creature" else "by"
            if key in table:
                table[key] = names.get(normalise_name(table[key]), table[key])
            land.placed[block].append(table)
            if "at" in table:
                land.taken |= mask_of(land.side, [Place(*table["at"])])
