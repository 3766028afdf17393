"""Converts between a map's text grids and a `Chart`. A sign is a grid's character for a terrain."""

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
    """Return the terrain that each sign stands for, unless a map's legend says otherwise."""
    kinds = content.terrain.items()
    names = {kind.sign: name for name, kind in kinds if kind.sign}
    if layer == "burrow":
        names |= {kind.sign_below: name for name, kind in kinds if kind.sign_below}
    return names


def is_drawable(sign: str) -> bool:
    """Return whether a sign survives in a grid, whose rows are stripped and normalised."""
    composed = unicodedata.normalize("NFC", sign) == sign and not unicodedata.combining(sign)
    return composed and not sign.isspace()


def read_chart(
    file: MapFile, content: Content, report: Reporter, declared: Iterable[str] = ()
) -> Chart | None:
    """Return the chart of a map's grids, or None if it has no usable surface.

    Errors are reported, and their tiles are left as unknown ground. `declared` has the signs of the
    legend as it was written, including those whose entries are invalid.
    """
    legend = dict.fromkeys(declared, UNKNOWN)
    for sign, name in file.legend.items():
        legend[sign] = content.terrain_code(name) if name in content.terrain else UNKNOWN
        if name not in content.terrain:
            report(("legend", sign), unknown_message("terrain", name, content.terrain))
    surface, burrow = (
        []
        if text is None
        else _parse_rows(layer, text, _default_codes(content, layer) | legend, report)
        for layer, text in zip(LAYERS, (file.surface, file.burrow), strict=True)
    )
    if not surface:
        return None
    width, height = len(surface[0]), len(surface)
    if burrow and (len(burrow[0]), len(burrow)) != (width, height):
        size = f"{len(burrow[0])} by {len(burrow)}"
        report(("burrow",), f"burrow is {size}; make it {width} by {height} like surface")
        burrow = []
    above = b"".join(surface)
    below = _default_burrow(above, content) if file.burrow is None else b"".join(burrow)
    chart = Chart(width, height, (above + below).ljust(2 * len(above), bytes([UNKNOWN])))
    _check_mouth_pairs(chart, content, report)
    return chart


def chart_to_grids(
    chart: Chart, content: Content, legend: Mapping[str, str] = {}
) -> dict[str, Any]:
    """Return a map's `surface`, with its `burrow` and `legend` if it needs them.

    The entries of the given `legend` are kept.
    """
    area = chart.width * chart.height
    layers = {"surface": chart.tiles[:area], "burrow": chart.tiles[area:]}
    if layers["burrow"] == _default_burrow(layers["surface"], content):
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


def _default_codes(content: Content, layer: str) -> dict[str, int]:
    signs = default_signs(content, layer)
    return {sign: content.terrain_code(name) for sign, name in signs.items()}


def _default_burrow(surface: bytes, content: Content) -> bytes:
    """Return a burrow layer of solid earth, with a hole of one tile under each mouth."""
    earth = content.terrain_code("earth")
    below = bytes(code if kind.mouth else earth for code, kind in enumerate(content.terrains))
    return surface.translate((bytes([UNKNOWN]) + below[1:]).ljust(256))


def _parse_rows(layer: str, text: str, codes: dict[str, int], report: Reporter) -> list[bytes]:
    """Return a grid's rows as terrain codes. Report unknown signs and rows of the wrong length."""
    rows = [row.strip() for row in unicodedata.normalize("NFC", text).strip().split("\n")]
    if not rows[0]:
        report((layer,), f"{layer} is empty; draw at least one row of signs")
        return []
    if max(len(rows), *map(len, rows)) > MAX_SIDE_TILES:
        report((layer,), f"{layer} is over the limit of {MAX_SIDE_TILES:,} tiles a side")
        return []
    width = Counter(len(row) for row in rows if row).most_common(1)[0][0]
    reported: set[str] = set()
    for y, row in enumerate(rows):
        if len(row) != width:
            report((layer, y), f"this row has {len(row)} signs; the others have {width}")
        for sign in sorted(set(row) - codes.keys() - reported):
            fix = f"use one of {' '.join(codes)} or add it to [legend]"
            report((layer, y), f"unknown sign {sign!r} at [{row.index(sign)}, {y}]; {fix}")
            reported.add(sign)
    # In a row of the wrong length no tile can be trusted to be where it was meant.
    return [
        bytes(codes.get(sign, UNKNOWN) for sign in row) if len(row) == width else bytes(width)
        for row in rows
    ]


def _check_mouth_pairs(chart: Chart, content: Content, report: Reporter) -> None:
    """Report each burrow mouth that is on only one of the two layers."""
    is_mouth = content.mouths.ljust(256)
    mouths = chart._replace(tiles=chart.tiles.translate(is_mouth)).array()
    lone = (mouths[0] != mouths[1]) & chart.array().all(axis=0)
    for y, x in zip(*(axis.tolist() for axis in lone.nonzero()), strict=True):
        layer = int(mouths[1, y, x])
        fix = f"put one there in {LAYERS[1 - layer]} too"
        report((LAYERS[layer], y), f"the burrow mouth at [{x}, {y}] has no pair; {fix}")
