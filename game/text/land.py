"""Describes the known ground round the leader, which the window would show as a map."""

import re
from collections.abc import Iterator
from itertools import groupby, takewhile

import numpy as np

from game.animal.view import View
from game.basics.chart import UNKNOWN
from game.basics.directions import LONG_NAMES
from game.basics.grid import BURROW, SURFACE, Place, distance
from game.content.catalogue import Content
from game.content.field_types import display_name
from game.rules.movement import can_enter
from game.text.words import listed, sentence

RAY_TILES, MAX_STRETCHES = 25, 4
SAME_PATCH_METRES, MAX_PATCHES = 5, 3
_GAP = re.compile(rb"(?<=\x01{3})\x00{1,4}(?=\x01{3})")
"""Up to four open tiles, with a run of barriers on each side."""


def terrain_name(view: View, content: Content, place: Place) -> str:
    if not view.chart.holds(place):
        return "the edge of the map"
    code = view.chart.code(place)
    return "unknown ground" if code == UNKNOWN else display_name(content.terrain_names[code])


def is_barred(view: View, content: Content, place: Place) -> bool:
    """Return whether the leader is known to be unable to stand on a tile."""
    code = view.chart.code(place)
    fits = code == UNKNOWN or can_enter(content.terrains[code], place.layer, view.me.traits)
    return not (fits and view.chart.holds(place))


def describe_ray(view: View, content: Content, direction: str) -> str:
    """Return the ground in one direction, such as `East: grass, stream at 6 m, wall at 9 m`."""
    here, parts = view.me.place, list[str]()
    tiles = (here.step(direction, count) for count in range(1, RAY_TILES + 1))
    for name, stretch in groupby(tiles, lambda tile: terrain_name(view, content, tile)):
        first = next(stretch)
        parts.append(f"{name} at {distance(here, first)} m" if parts else name)
        if is_barred(view, content, first) or view.chart.code(first) == UNKNOWN:
            parts[-1] += " bars the way" * is_barred(view, content, first)
            break
        if len(parts) == MAX_STRETCHES:
            break
    return sentence(f"{LONG_NAMES[direction]}: {', '.join(parts)}")


def describe_ways(view: View, content: Content) -> str:
    """Return where the tunnels lead, or on the surface which steps are barred, if any is."""
    here = view.me.place
    barred = [way for way in LONG_NAMES if is_barred(view, content, here.step(way))]
    if here.layer == BURROW or len(barred) >= len(LONG_NAMES) - 2:
        ways = [
            name + _open_length(view, content, way)
            for way, name in LONG_NAMES.items()
            if way not in barred
        ]
        where = listed(ways) if barred else "on every side"
        return sentence(f"open {where}") if ways else "Every way is barred."
    by_name: dict[str, list[str]] = {}
    for way in barred:
        by_name.setdefault(terrain_name(view, content, here.step(way)), []).append(LONG_NAMES[way])
    parts = [f"{listed(ways)} by {name}" for name, ways in by_name.items()]
    return sentence(f"barred {'; '.join(parts)}") if parts else ""


def _open_length(view: View, content: Content, direction: str) -> str:
    """Return such as ` for 5 m`, or nothing if only one step that way is known to be open."""
    here = view.me.place
    tiles = (here.step(direction, count) for count in range(1, RAY_TILES + 1))
    clear = list(takewhile(lambda tile: not is_barred(view, content, tile), tiles))
    known = list(takewhile(view.chart.code, clear))
    more = " or more" * (len(known) < len(clear))
    return f" for {distance(here, known[-1])} m{more}" if len(known) > 1 else ""


def patches(view: View, content: Content) -> Iterator[tuple[Place, int]]:
    """Yield the nearest tile of the few nearest patches of each known terrain, with its code."""
    here = view.me.place
    for layer in {here.layer, SURFACE}:
        codes = view.chart.array()[layer]
        for code in np.unique(codes[codes != UNKNOWN]).tolist():
            tiles = np.argwhere(codes == code)
            for _ in range(MAX_PATCHES):
                if not len(tiles):
                    break
                first = tiles[np.hypot(*(tiles - (here.y, here.x)).T).argmin()]
                yield Place(int(first[1]), int(first[0]), layer), code
                tiles = tiles[np.hypot(*(tiles - first).T) > SAME_PATCH_METRES]


def gaps(view: View, content: Content) -> list[tuple[Place, str]]:
    """Return the middle of each known gap in a wall, a hedge or a fence, and what that is."""
    is_barrier = np.array([ground.solid or ground.opaque for ground in content.terrains])
    is_barrier[UNKNOWN] = False
    barriers, found = is_barrier[view.chart.array()[SURFACE]], list[tuple[Place, str]]()
    for grid, (along, across) in ((barriers, "es"), (barriers.T, "se")):
        for row, line in enumerate(grid):
            for gap in _GAP.finditer(line.tobytes()):
                start = Place(0, 0).step(across, row)
                middle = start.step(along, (gap.start() + gap.end() - 1) // 2)
                sides = (middle.step(across), middle.step(across, -1))
                is_open = not any(is_barred(view, content, tile) for tile in (middle, *sides))
                is_new = all(distance(middle, other) > 2 for other, _ in found)
                if is_open and is_new and view.chart.code(middle) != UNKNOWN:
                    barrier = start.step(along, gap.end())
                    name = terrain_name(view, content, barrier)
                    is_water = content.terrains[view.chart.code(barrier)].water
                    found.append((middle, f"a {'way across' if is_water else 'gap in'} the {name}"))
    return found
