"""Copies a region's crossings into it, each with the trigger that announces it."""

import numpy as np

from game.content.crossings import SCOUT_PLACEHOLDER, met_flag
from game.content.field_types import MAX_SPAN, normalise_name
from game.content.maps import Level
from game.content.stories.parts import ANYONE
from game.content.stories.rewriting import add_story, local_name
from game.countryside.chain import PlacedCrossing
from game.countryside.draft import RegionDraft, Table
from game.countryside.masks import dilate
from game.countryside.request import RegionRequest
from game.countryside.stamping import copy_blocks, copy_terrain

APPROACH_METRES = 2
"""Obstacles are cleared this far in front of a crossing's open edges."""
WARNING_METRES = (4, 8)
"""The least and most distance at which a crossing is announced. A walk is longer than that."""


def place_crossings(
    draft: RegionDraft, request: RegionRequest, chain: list[PlacedCrossing]
) -> None:
    for crossing in chain:
        level, table = crossing.map.level, draft.content.crossing[crossing.name]
        copy_terrain(draft, level, crossing.transform, table.blends)
        add_story(draft.story, _announcement(crossing))
        others, other_forks = len(draft.placed["creature"]), len(draft.story.get("fork", ()))
        copy_blocks(draft, crossing.name, level, crossing.transform, table.is_goal)
        for fork in draft.story.get("fork", [])[other_forks:]:
            fork.setdefault("within", _warning_metres(level))
        for resident in draft.placed["creature"][others:]:
            _add_bonus(draft, resident)
    approaches = dilate(draft.crossings & draft.passable(), APPROACH_METRES)
    draft.clear(approaches & ~draft.locked & ~draft.courses & ~draft.passable())
    for tables in draft.placed.values():
        tables[:] = [sign for table in tables if (sign := _with_scout(table, request))]


def _add_bonus(draft: RegionDraft, resident: Table) -> None:
    kind, bonus = draft.content.creature[resident["kind"]], draft.region.resident_bonus
    gains = {"agility": bonus, "strength": bonus, "bite": draft.region.resident_bite}
    for trait, gain in gains.items() if draft.is_hunter(kind) else ():
        usual = resident.get(trait, getattr(kind, trait))
        # A hunter with no bite, such as a man with a gun, is given none.
        if gain and (usual or trait != "bite"):
            resident[trait] = usual + gain


def _announcement(crossing: PlacedCrossing) -> Table:
    """Return the area and the trigger that report the party's coming, and tell the map's story."""
    level, area = crossing.map.level, local_name(crossing.name, "whole crossing")
    far_corner = (level.chart.width - 1, level.chart.height - 1)
    corners = np.array([crossing.transform.point(corner) for corner in ((0, 0), far_corner)])
    effects = [{"crossing": crossing.name}, {"set": met_flag(crossing.name)}]
    is_told_by_fork = any(fork.text is None for fork in level.file.fork)
    effects += [{"say": level.file.story}] * bool(level.file.story and not is_told_by_fork)
    near = {"who": ANYONE, "in_area": area, "within": _warning_metres(level)}
    return {
        "area": [{"name": area, "from": corners.min(0).tolist(), "to": corners.max(0).tolist()}],
        "trigger": [{"name": area, "when": near, "do": effects}],
    }


def _warning_metres(level: Level) -> int:
    """Return how far before a crossing it is announced: beyond the reach of its residents."""
    least, most = WARNING_METRES
    overhangs = (
        (placed.kind.keeps_within or level.chart.width) - placed.where.at[0]
        for placed in level.creatures
        if placed.kind.hunts
    )
    return min(least + max([0, *overhangs]), most)


def _with_scout(table: Table, request: RegionRequest) -> Table | None:
    """Return a block with the journey's scout as its maker, or None if she did not come here."""
    if normalise_name(table.get("by", "")) != SCOUT_PLACEHOLDER:
        return table
    if not request.scout:
        return None
    age = {"minutes_old": min(request.lead_minutes, MAX_SPAN)}
    return age | table | {"by": request.scout, "kind": request.kind, "profession": "scout"}
