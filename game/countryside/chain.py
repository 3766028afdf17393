"""Chooses a region's crossings, and lays them out in a row with walks between them."""

from typing import NamedTuple

from game.basics.grid import Place
from game.content.crossing_maps import CrossingMap, load_crossing_map
from game.content.crossings import met_flag
from game.content.mods import load_content
from game.content.source import InputError
from game.countryside.draft import RegionDraft
from game.countryside.request import RegionRequest
from game.countryside.transform import Transform

FIRST_WALK_METRES = 20
"""Room for the patch of cover in which the party arrives."""
PIECE_WALK_METRES = 26
"""Spare length goes first to one walk, until a set piece has room in it."""


class PlacedCrossing(NamedTuple):
    name: str
    map: CrossingMap
    transform: Transform

    @property
    def ends(self) -> tuple[Place, Place]:
        """Its entry and its exit, as tiles of the region."""
        entry, exit_ = (self.transform.point(end[:2]) for end in (self.map.entry, self.map.exit))
        return Place(*entry), Place(*exit_)


def plan_chain(draft: RegionDraft, request: RegionRequest, wind: str) -> list[PlacedCrossing]:
    """Choose and position the crossings, and narrow the draft to them and their walks.

    With no crossing that fits, the draft stays a square of open country.
    """
    region, rng = draft.region, draft.rng
    last_walk = region.walk_metres if request.ways else region.home_metres
    chosen = _choose(draft, request, wind, draft.side - FIRST_WALK_METRES - last_walk)
    if not chosen:
        return []
    charts = [crossing.map.level.chart for crossing in chosen]
    walks = [FIRST_WALK_METRES, *[region.walk_metres] * (len(chosen) - 1), last_walk]
    _share_out(draft, walks, draft.side - sum(walks) - sum(chart.width for chart in charts))
    breadth = min(max(region.breadth, *(chart.height + 2 for chart in charts)), draft.side)
    draft.make_corridor(breadth)
    inside, placed, onward = draft.empty_mask(), [], 0
    for index, walk in enumerate(walks):
        draft.walks.append(range(onward, onward + walk))
        inside |= draft.rectangle(draft.walks[-1], range(1, breadth - 1))
        onward += walk
        if index < len(chosen):
            chart = charts[index]
            sideways = rng.randint(1, breadth - 1 - chart.height)
            area = draft.rectangle(
                range(onward, onward + chart.width), range(sideways, sideways + chart.height)
            )
            left, top = (int(area.any(axis).argmax()) for axis in (0, 1))
            transform = chosen[index].transform._replace(left=left, top=top)
            placed.append(chosen[index]._replace(transform=transform))
            draft.crossings |= area
            onward += chart.width
    draft.enclose(inside | draft.crossings)
    draft.locked |= draft.crossings
    return placed


def _choose(
    draft: RegionDraft, request: RegionRequest, wind: str, metres: int
) -> list[PlacedCrossing]:
    """Return crossings that fit in this length, turned but not yet positioned.

    It prefers those that the party has not met, then one goal, then those that suit the light and
    the wind, and then a new key. A goal that has been met is never chosen.
    """
    region, rng, crossings = draft.region, draft.rng, draft.content.crossing
    waiting = {
        name: weight
        for name, weight in region.crossings.items()
        if weight and not (crossings[name].is_goal and met_flag(name) in request.flags)
    }
    usual = region.crossing_count * min(request.danger, 100) / 100
    wanted = rng.round_randomly(usual) if waiting else 0
    chosen: list[PlacedCrossing] = []

    def suitability(name: str) -> tuple[bool, ...]:
        crossing = crossings[name]
        return (
            met_flag(name) not in request.flags,
            crossing.is_goal,
            not crossing.lights or request.light in crossing.lights,
            bool(_mirrors_for_wind(draft, name, wind)),
            all(crossing.key != crossings[other.name].key for other in chosen),
        )

    while waiting and len(chosen) < wanted:
        best = max(map(suitability, waiting))
        suited = {name: weight for name, weight in waiting.items() if suitability(name) == best}
        del waiting[name := rng.weighted_choice(suited)]
        try:
            variant = load_crossing_map(rng.choice(crossings[name].maps), draft.content)
        except InputError:
            # A mod's change to a terrain or a creature can spoil a map that it has never heard of.
            if name in load_content().crossing:
                continue
            raise
        chart = variant.level.chart
        length = chart.width + region.walk_metres * bool(chosen)
        if length <= metres and chart.height + 2 <= draft.side:
            mirror = rng.choice(_mirrors_for_wind(draft, name, wind) or (False, True))
            transform = _turned(draft, mirror)._replace(width=chart.width, height=chart.height)
            chosen.append(PlacedCrossing(name, variant, transform))
            metres -= length
            if crossings[name].is_goal:
                waiting = {key: waiting[key] for key in waiting if not crossings[key].is_goal}
    return rng.shuffled(chosen)


def _turned(draft: RegionDraft, mirror: bool) -> Transform:
    """Return the transform that makes a map's east the region's direction of travel."""
    return Transform(
        0, 0, mirror_x=draft.heading >= 2, mirror_y=mirror, swap=draft.heading % 2 == 1
    )


def _mirrors_for_wind(draft: RegionDraft, name: str, wind: str) -> list[bool]:
    """Return the ways round, mirrored or not, in which the wind suits a crossing."""
    winds = draft.content.crossing[name].winds
    return [
        mirror
        for mirror in (False, True)
        if not winds or wind in map(_turned(draft, mirror).direction, winds)
    ]


def _share_out(draft: RegionDraft, walks: list[int], spare: int) -> None:
    """Lengthen the walks by the spare metres, but not the first, so that danger comes soon."""
    index = draft.rng.randint(1, max(len(walks) - 2, 1))
    for_piece = min(max(PIECE_WALK_METRES - walks[index], 0), spare)
    walks[index] += for_piece
    for metre in range(spare - for_piece):
        walks[1 + metre % (len(walks) - 1)] += 1
