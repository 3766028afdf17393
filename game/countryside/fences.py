"""Lays a fence across the walk after each crossing, with a danger in all its gaps but one."""

from typing import NamedTuple

from game.basics.grid import Place
from game.content.regions import Fence
from game.countryside.draft import RegionDraft
from game.countryside.masks import Mask, dilate, mask_of

CLEARANCE_METRES = 4
"""The least distance from a fence to a crossing, so that there is room to get away from one."""
MAX_OPEN_SHARE = 0.2
"""No fence is laid where water, roads and set pieces would leave more of it open than this."""
HUM_TURNS = 2


class FenceGap(NamedTuple):
    place: Place
    before: Place
    """The tile from which the party enters it."""
    is_snared: bool


def place_fences(draft: RegionDraft, weather: str, is_last_region: bool) -> list[FenceGap]:
    """Paint the fences, put a danger in all but one gap of each, and return their gaps."""
    if not (fence := draft.region.fence):
        return []
    is_mild = weather in fence.mild_weather
    walks = draft.walks[1:-1] if is_last_region else draft.walks[1:]
    return [gap for walk in walks for gap in _lay_fence(draft, fence, walk, is_mild)]


def _lay_fence(draft: RegionDraft, fence: Fence, walk: range, is_mild: bool) -> list[FenceGap]:
    kept = draft.locked | draft.occupied
    kept |= draft.mask_where(lambda ground: ground.water or ground.road or ground.mouth)
    lines = {
        onward: draft.rectangle(range(onward, onward + 1), range(1, draft.breadth - 1))
        for onward in draft.rng.shuffled(walk[CLEARANCE_METRES:-CLEARANCE_METRES])
    }
    built = draft.mask_where(lambda ground: ground.built and (ground.solid or ground.roof))
    onward = min(lines, key=lambda each: (lines[each] & (kept | built)).sum(), default=None)
    if onward is None or (lines[onward] & kept).sum() > MAX_OPEN_SHARE * draft.breadth:
        return []
    if not (sides := _gap_offsets(draft, fence, onward, dilate(kept))):
        return []
    inside = draft.edge_distance > 1
    # A strip on each side is opened, so that one can walk along it from gap to gap.
    strip = dilate(lines[onward]) & inside & ~kept
    draft.clear(strip & ~draft.open_ground())
    draft.paint(lines[onward] & ~kept & (inside | draft.passable()), fence.terrain)
    snared = draft.rng.shuffled(sides)[1:]
    for _ in range(min(fence.lurkers, len(snared)) if is_mild else 0):
        lair = draft.tile(onward, snared.pop())
        draft.add_block("creature", fence.lurker, lair, hidden=True, script=[])
    if is_mild and snared:
        draft.add_block("noise", fence.nest, draft.tile(onward, snared.pop()), every=HUM_TURNS)
    gaps = [
        FenceGap(draft.tile(onward, side), draft.tile(onward - 1, side), side in snared)
        for side in sides
    ]
    draft.paint(mask_of(draft.side, [gap.place for gap in gaps]), fence.gap)
    draft.locked |= strip
    for gap in gaps:
        if gap.is_snared:
            draft.add_block("item", fence.snare, gap.place)
    return gaps


def _gap_offsets(draft: RegionDraft, fence: Fence, onward: int, blocked: Mask) -> list[int]:
    """Return the gaps' distances from one side, as near to the middle as there is room for."""
    span = fence.spacing * (fence.gaps - 1)
    firsts = range(CLEARANCE_METRES + 1, draft.breadth - span - CLEARANCE_METRES - 1)
    for first in sorted(firsts, key=lambda first: abs(2 * first + span - draft.breadth)):
        sides = list(range(first, first + span + 1, fence.spacing))
        if not (mask_of(draft.side, [draft.tile(onward, side) for side in sides]) & blocked).any():
            return sides
    return []
