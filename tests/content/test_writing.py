"""Maps written as TOML."""

import tomllib

from hypothesis import example, given, settings
from hypothesis import strategies as st

from game.basics.chart import Chart
from game.content.grids import chart_to_grids
from game.content.maps import level_from_tables
from game.content.mods import load_content
from game.content.writing import map_text


def test_a_map_is_written_in_the_standard_layout():
    tables = {
        "creature": [{"script": ["move e"] * 12, "at": (0, 0), "kind": "fox", "name": None}],
        "legend": {"x": "bramble", "'": "mud"},
        "surface": '\n  ."x\n  ...\n',
        "wind": {"from": "w"},
        "item": [],
        "name": 'The "den"',
    }
    rows = ", ".join(['"move e"'] * 9), ", ".join(['"move e"'] * 3)
    assert map_text(tables) == (
        'name = "The \\"den\\""\nwind = { from = "w" }\n\n'
        "surface = '''\n.\"x\n...\n'''\n\n"
        '[legend]\nx = "bramble"\n"\'" = "mud"\n\n'
        '[[creature]]\nkind = "fox"\nat = [0, 0]\n'
        f"script = [\n    {rows[0]},\n    {rows[1]},\n]\n"
    )


@settings(max_examples=30, deadline=None)
@given(st.text(st.characters(exclude_categories=["Cs"])))
@example("\x00\x1b\x7f\r\n\uffff\\")
def test_any_text_survives_writing_and_reading(text):
    tables = {"story": text, "surface": "'''\n", "expect": [{"event": {text: [text]}}]}
    assert tomllib.loads(map_text(tables)) == tables


def test_every_terrain_can_be_drawn_on_either_layer():
    content = load_content()
    codes = bytes(range(1, len(content.terrains)))
    chart = Chart(len(codes), 1, codes * 2)
    tables = tomllib.loads(map_text(chart_to_grids(chart, content, {".": "mud"})))
    assert level_from_tables(tables, content, "").chart == chart
