"""Turns a map's grids of signs into a chart."""

import re
import unicodedata

from game.basics.chart import Chart
from game.basics.grid import LAYERS, Place
from game.content.catalogue import Content
from game.content.placements import MapFile
from game.content.problems import Problems, unknown
from game.content.source import Source

LARGEST_SIDE = 1024


def read_chart(source: Source, file: MapFile, content: Content, problems: Problems) -> Chart:
    """Raises at once if the grids are unusable, since nothing can be placed on them."""
    grids = _Grids(source, file, content, problems)
    surface = grids.rows("surface", file.surface)
    width, height = len(surface[0]), len(surface)
    if file.burrow is None:
        earth = content.terrain_code("earth")
        below = bytes(code if kind.mouth else earth for code, kind in enumerate(content.terrains))
        burrow = [row.translate(below.ljust(256)) for row in surface]
    else:
        burrow = grids.rows("burrow", file.burrow)
        if (len(burrow[0]), len(burrow)) != (width, height):
            size = f"{len(burrow[0])} by {len(burrow)}"
            grids.complain(
                "burrow", 0, f"burrow is {size}; make it {width} by {height} like surface"
            )
    problems.raise_any()
    chart = Chart(width, height, b"".join(surface + burrow))
    grids.pair_mouths(chart)
    return chart


class _Grids:
    def __init__(self, source: Source, file: MapFile, content: Content, problems: Problems) -> None:
        self.source, self.content, self.problems = source, content, problems
        self.legend = {}
        for sign, name in file.legend.items():
            if name in content.terrain:
                self.legend[sign] = name
            else:
                problems.add(source, ("legend", sign), unknown("terrain", name, content.terrain))
        problems.raise_any()

    def rows(self, layer: str, text: str) -> list[bytes]:
        rows = [row.strip() for row in unicodedata.normalize("NFC", text).strip().split("\n")]
        if not rows[0]:
            self.complain(layer, 0, f"{layer} is empty; draw at least one row of signs")
        elif max(len(rows), len(rows[0])) > LARGEST_SIDE:
            self.complain(layer, 0, f"{layer} is over the limit of {LARGEST_SIDE} tiles a side")
            self.problems.raise_any()
        codes = self._codes(layer)
        widths = [len(row) for row in rows[:LARGEST_SIDE]]
        width = max(dict.fromkeys(widths), key=widths.count)
        for y, row in enumerate(rows):
            if len(row) != width:
                self.complain(layer, y, f"this row has {len(row)} signs; the others have {width}")
            for sign in sorted(set(row) - codes.keys()):
                cure = f"use one of {' '.join(codes)} or add it to [legend]"
                self.complain(
                    layer, y, f"unknown sign {sign!r} at [{row.index(sign)}, {y}]; {cure}"
                )
        return [bytes(codes.get(sign, 0) for sign in row) for row in rows]

    def pair_mouths(self, chart: Chart) -> None:
        is_mouth = bytes(kind.mouth for kind in self.content.terrains).ljust(256)
        mouths = chart._replace(tiles=chart.tiles.translate(is_mouth)).array()
        for y, x in zip(
            *(axis.tolist() for axis in (mouths[0] != mouths[1]).nonzero()), strict=True
        ):
            place = Place(x, y, int(mouths[1, y, x]))
            other = LAYERS[place.flipped().layer]
            message = f"the burrow mouth at [{x}, {y}] has no pair; put one there in {other} too"
            self.complain(LAYERS[place.layer], y, message)

    def complain(self, layer: str, row: int, message: str) -> None:
        # TOML drops the line break after the opening quotes, so count in the file's own text.
        lines = self.source.text.split("\n")[self.source.line((layer,)) - 1 :]
        opening = re.match(r"""[^'"]*('''|\"\"\")(\s*)""", "\n".join(lines[:200]))
        below = opening[2].count("\n") + row if opening else 0
        self.problems.add(self.source, (layer,), message, below)

    def _codes(self, layer: str) -> dict[str, int]:
        kinds = self.content.terrain.items()
        names = {kind.sign: name for name, kind in kinds if kind.sign}
        if layer == "burrow":
            names |= {kind.sign_below: name for name, kind in kinds if kind.sign_below}
        return {
            sign: self.content.terrain_code(name) for sign, name in (names | self.legend).items()
        }
