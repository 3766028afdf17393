"""Turns a map's grids of signs into a chart, and a chart back into grids."""

import string
import unicodedata
from collections import Counter
from collections.abc import Iterable, Mapping
from itertools import chain, count
from typing import Any

from game.basics.chart import UNKNOWN, Chart
from game.basics.grid import LAYERS
from game.content.catalogue import Content
from game.content.placements import MapFile
from game.content.problems import Reporter, unknown_message

MAX_SIDE_TILES = 1024


def default_signs(content: Content, layer: str) -> dict[str, str]:
    """The terrain that each sign stands for, unless a map's legend says otherwise."""
    kinds = content.terrain.items()
    names = {kind.sign: name for name, kind in kinds if kind.sign}
    if layer == "burrow":
        names |= {kind.sign_below: name for name, kind in kinds if kind.sign_below}
    return names


def is_drawable(sign: str) -> bool:
    """Whether a sign survives in a grid, whose rows are stripped and normalised."""
    composed = unicodedata.normalize("NFC", sign) == sign and not unicodedata.combining(sign)
    return composed and not sign.isspace()


def read_chart(
    file: MapFile, content: Content, complain: Reporter, declared: Iterable[str] = ()
) -> Chart | None:
    """What is wrong is left as unknown ground. None if there is no ground to place things on.

    `declared` has the signs of the legend as it was written, with any whose entries are invalid.
    """
    legend = dict.fromkeys(declared, UNKNOWN)
    for sign, name in file.legend.items():
        legend[sign] = content.terrain_code(name) if name in content.terrain else UNKNOWN
        if name not in content.terrain:
            complain(("legend", sign), unknown_message("terrain", name, content.terrain))
    surface, burrow = (
        [] if text is None else _rows(layer, text, _codes(content, layer) | legend, complain)
        for layer, text in zip(LAYERS, (file.surface, file.burrow), strict=True)
    )
    if not surface:
        return None
    width, height = len(surface[0]), len(surface)
    if burrow and (len(burrow[0]), len(burrow)) != (width, height):
        size = f"{len(burrow[0])} by {len(burrow)}"
        complain(("burrow",), f"burrow is {size}; make it {width} by {height} like surface")
        burrow = []
    above = b"".join(surface)
    below = _undug(above, content) if file.burrow is None else b"".join(burrow)
    chart = Chart(width, height, (above + below).ljust(2 * len(above), bytes([UNKNOWN])))
    _pair_mouths(chart, content, complain)
    return chart


def chart_to_grids(
    chart: Chart, content: Content, legend: Mapping[str, str] = {}
) -> dict[str, Any]:
    """A map's `surface`, with its `burrow` and `legend` if it needs them. `legend` is kept."""
    area = chart.width * chart.height
    layers = {"surface": chart.tiles[:area], "burrow": chart.tiles[area:]}
    if layers["burrow"] == _undug(layers["surface"], content):
        del layers["burrow"]
    usual = default_signs(content, "burrow")
    letters = chain(string.ascii_lowercase, string.digits, map(chr, count(0x100)))
    spare = (sign for sign in letters if sign not in usual and sign not in legend)
    added = dict(legend)
    tables: dict[str, Any] = {}
    for layer, codes in layers.items():
        meanings = (default_signs(content, layer) | added).items()
        signs = {content.terrain_code(name): sign for sign, name in meanings if is_drawable(sign)}
        for code in sorted(set(codes) - signs.keys()):
            signs[code] = next(spare)
            added[signs[code]] = content.terrain_names[code]
        rows = (codes[start : start + chart.width] for start in range(0, area, chart.width))
        tables[layer] = "".join("".join(signs[code] for code in row) + "\n" for row in rows)
    return tables | ({"legend": added} if added else {})


def _codes(content: Content, layer: str) -> dict[str, int]:
    signs = default_signs(content, layer)
    return {sign: content.terrain_code(name) for sign, name in signs.items()}


def _undug(surface: bytes, content: Content) -> bytes:
    """Solid earth, with a hole of one tile under each mouth."""
    earth = content.terrain_code("earth")
    below = bytes(code if kind.mouth else earth for code, kind in enumerate(content.terrains))
    return surface.translate((bytes([UNKNOWN]) + below[1:]).ljust(256))


def _rows(layer: str, text: str, codes: dict[str, int], complain: Reporter) -> list[bytes]:
    rows = [row.strip() for row in unicodedata.normalize("NFC", text).strip().split("\n")]
    if not rows[0]:
        complain((layer,), f"{layer} is empty; draw at least one row of signs")
        return []
    if max(len(rows), *map(len, rows)) > MAX_SIDE_TILES:
        complain((layer,), f"{layer} is over the limit of {MAX_SIDE_TILES:,} tiles a side")
        return []
    width = Counter(len(row) for row in rows if row).most_common(1)[0][0]
    told: set[str] = set()
    for y, row in enumerate(rows):
        if len(row) != width:
            complain((layer, y), f"this row has {len(row)} signs; the others have {width}")
        for sign in sorted(set(row) - codes.keys() - told):
            cure = f"use one of {' '.join(codes)} or add it to [legend]"
            complain((layer, y), f"unknown sign {sign!r} at [{row.index(sign)}, {y}]; {cure}")
            told.add(sign)
    # In a row of the wrong length no tile can be trusted to be where it was meant.
    return [
        bytes(codes.get(sign, UNKNOWN) for sign in row) if len(row) == width else bytes(width)
        for row in rows
    ]


def _pair_mouths(chart: Chart, content: Content, complain: Reporter) -> None:
    is_mouth = content.mouths.ljust(256)
    mouths = chart._replace(tiles=chart.tiles.translate(is_mouth)).array()
    lone = (mouths[0] != mouths[1]) & chart.array().all(axis=0)
    for y, x in zip(*(axis.tolist() for axis in lone.nonzero()), strict=True):
        layer = int(mouths[1, y, x])
        cure = f"put one there in {LAYERS[1 - layer]} too"
        complain((LAYERS[layer], y), f"the burrow mouth at [{x}, {y}] has no pair; {cure}")
