"""The Tiled section of docs/modding.md. Its commands are run with the rest of the guide."""

import re
from pathlib import Path

from game.content.files import TILED_SUFFIXES
from game.content.tiled import fields, ground, objects, parsing, values

PAGE = (Path(__file__).parents[3] / "docs/modding.md").read_text("utf-8")
SECTION = PAGE.split("\n## Tiled\n")[1].split("\n## ")[0]


def row(start):
    return next(line for line in SECTION.split("\n") if line.startswith(f"| {start}"))


def test_it_names_every_class_and_suffix():
    assert set(re.findall(r"`(\w+)`", row("an object's class"))) == {*values.ROLES, "kind"}
    assert all(f"`{suffix}`" in SECTION for suffix in TILED_SUFFIXES)


def test_its_limits_are_the_real_ones():
    table = SECTION.split("| Limit in a Tiled map |")[1]
    assert [int(number.replace(",", "")) for number in re.findall(r"\d[\d,]*", table)] == [
        *(ground.MAX_TILE_LAYERS, objects.MAX_OBJECTS, objects.MAX_POINTS),
        objects.MAX_PROPERTY_BYTES // 1_000_000,
        *(fields.MAX_PROPERTY_NAMES, values.MAX_ENTRIES, parsing.MAX_NODES, parsing.MAX_DEPTH),
    ]


def test_its_list_and_table_can_be_typed_as_shown(draw, read):
    knows, behaviours = re.findall(r"`(.*?)`", row("an object's name"))
    typed = f'<property name="knows" value="{knows}"/>'
    typed += f'<property name="behaviours" value="{behaviours}"/>'
    path = draw(f'<object id="1" gid="2" y="10"><properties>{typed}</properties></object>')
    [fox] = read(path).data["creature"]
    assert (fox["knows"], fox["behaviours"]) == (["fox", "Sorrel"], {"roam": 0})
