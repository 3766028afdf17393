"""Copies a small map, such as a set piece or a crossing, into a region."""

import numpy as np

from game.basics.grid import BURROW, SURFACE, Place
from game.content.blocks import BLOCKS
from game.content.field_types import normalise_name
from game.content.maps import Level
from game.content.stories.loading import creature_names
from game.content.stories.names import newcomer_names
from game.content.stories.parts import ANYONE, LEADER
from game.content.stories.rewriting import shortened
from game.countryside.draft import RegionDraft
from game.countryside.masks import (
    Mask,
    dilate,
    mask_of,
)
from game.countryside.stories import animals_in_story, copy_piece_story
from game.countryside.transform import Transform


def copy_terrain(
    draft: RegionDraft, level: Level, transform: Transform, blends: tuple[str, ...]
) -> Mask:
    """Copy and lock a map's tiles, blend its edges, and return its outermost tiles."""
    tiles = transform.grid(level.chart.array())
    height, width = tiles.shape[1:]
    window = np.s_[transform.top : transform.top + height, transform.left : transform.left + width]
    area, before = draft.empty_mask(), draft.surface.copy()
    area[window] = True
    rim, was_open = area & dilate(~area), draft.open_ground()
    draft.surface[window], draft.burrow[window] = tiles[SURFACE], tiles[BURROW]
    blending = area & draft.mask_of_terrains(blends)
    draft.clear(blending)
    # Some of the old terrain is restored at the edges, so that no rectangle shows.
    frayed = blending & was_open & ~dilate(area & ~blending)
    frayed &= rim | draft.rng.patches_in(dilate(rim, 2), 55, 3)
    draft.surface[frayed] = before[frayed]
    draft.locked |= area
    return rim


def copy_blocks(
    draft: RegionDraft, name: str, level: Level, transform: Transform, is_goal: bool = False
) -> None:
    """Add what a piece places to the region, except its players and the signs that they left."""
    draft.piece_copies[name] += 1
    if draft.piece_copies[name] > 1:
        name = f"{name}_{draft.piece_copies[name]}"
    players = [placed.where.name for placed in level.creatures if placed.where.player]
    own_names, in_story = creature_names(level.file), animals_in_story(level)
    taken = {table.get("name") for table in draft.placed["creature"]}
    is_crossing = name in draft.content.crossing
    names = {
        normalise_name(own): _regional_name(
            own, name, bool(placed.where.name) and (is_goal or (is_crossing and own not in taken))
        )
        for placed, own in zip(level.creatures, own_names, strict=True)
        if placed.where.name or normalise_name(own) in in_story
    }
    spawned = {
        normalise_name(own): _regional_name(
            own, name, is_goal and own not in draft.content.creature
        )
        for own in newcomer_names(level.file)
    }
    copy_piece_story(draft, name, level, transform, _with_players(level, spawned | names), is_goal)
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


def _regional_name(own: str, label: str, is_kept: bool) -> str:
    """Return an animal's name in the region, made unique unless it can be kept."""
    return own if is_kept else shortened(f"{own} of the {label}".replace("_", " "), " ")


def _with_players(level: Level, names: dict[str, str]) -> dict[str, str]:
    """Return what the region calls each animal of a piece's story. Its players are the party."""
    pairs = zip(level.creatures, creature_names(level.file), strict=True)
    players = [normalise_name(own) for placed, own in pairs if placed.where.player]
    return names | dict.fromkeys(players, ANYONE) | dict.fromkeys(players[:1], LEADER)
