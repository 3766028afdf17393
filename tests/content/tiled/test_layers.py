"""Layers, groups and tilesets."""

import pygame
import pytest

from game.content.catalogue import ASSETS
from game.content.mods import load_content


def layer(name="surface top", attributes="", tiles="1,0", inside=""):
    data = f'<data encoding="csv">{tiles}</data>'
    return f'<layer name="{name}" width="2" height="1" {attributes}>{inside}{data}</layer>'


def walls(data):
    rows = data["surface"].split()
    return [[x, y] for y, row in enumerate(rows) for x, sign in enumerate(row) if sign == "#"]


MOVED = [
    (layer(attributes='offsetx="20" offsety="10"'), [2, 1]),
    (layer(attributes='offsetx="-10"', tiles="0,1"), [0, 0]),
    (layer(attributes='x="1" y="2" offsetx="10"'), [2, 2]),
    (
        '<group offsetx="30"><group offsety="30">'
        + layer(attributes='offsetx="-10"')
        + "</group></group>",
        [2, 3],
    ),
]


@pytest.mark.parametrize(("layers", "wall"), MOVED)
def test_offsets_move_the_tiles(draw, read, layers, wall):
    data, errors, notes = read(draw(layers=layers))
    assert (walls(data), errors, notes) == ([wall], [], [])


@pytest.mark.parametrize(("layers", "wall"), MOVED)
def test_tiled_draws_them_in_the_same_place(draw, run_tiled, tmp_path, layers, wall):
    picture = pygame.Surface((20, 10))
    picture.fill("red")
    pygame.image.save(picture, tmp_path / "red.png")
    # Tiled widens its picture for offsets, so the wall is measured from the last tile.
    path = draw(layers=layers, tiles='<image source="red.png"/>', ground="0," * 23 + "1")
    run_tiled("tmxrasterizer", path, tmp_path / "drawn.png")
    drawn = pygame.image.load(tmp_path / "drawn.png")
    across, down = (range(5, side, 10) for side in drawn.get_size())
    (x, y), (last_x, last_y) = [(x, y) for y in down for x in across if drawn.get_at((x, y)).a]
    assert [5 - (last_x - x) // 10, 3 - (last_y - y) // 10] == wall


@pytest.mark.parametrize(
    ("layers", "found", "words"),
    [
        (layer(attributes='visible="0"'), [[0, 0]], "'surface top' is hidden, but still counts"),
        (layer(attributes='opacity="0"'), [[0, 0]], "is hidden"),
        (f'<group name="old" visible="0">{layer()}</group>', [[0, 0]], "group 'old' is hidden"),
        ('<objectgroup name="old" visible="0"/>', [], "layer 'old' is hidden"),
        (layer(attributes='offsetx="16" offsety="4"'), [[2, 0]], "moved by [2, 0] tiles"),
        (layer(attributes='offsetx="50"', tiles="1,1"), [[5, 0]], "off the map, and 1 of its"),
        (layer(attributes='offsety="-900"'), [], "off the map"),
        (layer(attributes='parallaxx="2"'), [[0, 0]], "parallax"),
        (layer("surface burrow mouths"), [], "counts as burrow"),
        (
            layer(inside='<properties><property name="kind" value="mud"/></properties>'),
            [[0, 0]],
            "the property 'kind' of the layer 'surface top' is ignored",
        ),
        (
            '<group name="a"><properties><property name="kin" value="b"/></properties></group>',
            [],
            "the property 'kin' of the group 'a' is ignored",
        ),
    ],
)
def test_an_ignored_layer_setting_gets_a_note(draw, read, layers, found, words):
    data, errors, [note] = read(draw(layers=layers))
    assert (walls(data), errors) == (found, [])
    assert note.startswith("8: note: ") and words in note


@pytest.mark.parametrize("suffix", [".tmx", ".json"])
def test_tiled_saves_a_tileset_whose_picture_is_missing(draw, read, through_tiled, suffix):
    layers = layer() + '<imagelayer name="sketch" visible="0"><image source="no.png"/></imagelayer>'
    saved = through_tiled(draw(layers=layers, tiles='<image source="gone.png"/>'), suffix)
    data, errors, notes = read(saved)
    assert (walls(data), errors, notes) == ([[0, 0]], [], [])


def test_a_wang_set_from_before_tiled_1_5_is_passed_over(draw, read):
    wang = """<wangsets><wangset name="a" tile="-1">
        <wangcornercolor name="" color="#ff0000" tile="-1" probability="1"/>
        <wangtile tileid="0" wangid="0x10101010"/></wangset></wangsets>"""
    assert walls(read(draw(layers=layer(), tiles=wang)).data) == [[0, 0]]


@pytest.mark.parametrize("suffix", [".tsx", ".tsj", ".json"])
def test_several_tilesets_load_from_xml_or_json(draw, read, write, run_tiled, tmp_path, suffix):
    tile = '<tile id="1"><properties><property name="kind" value="mud"/></properties></tile>'
    source = write(f'<tileset name="wet" tilewidth="5" tileheight="5">{tile}</tileset>', "wet.xml")
    form = "tsx" if suffix == ".tsx" else "json"
    run_tiled("tiled", "--export-tileset", form, source, tmp_path / f"wet{suffix}")
    linked = f'<tileset firstgid="30" source="wet{suffix}"/>'
    data = read(draw(layers=layer(tiles="1,31"), tilesets=linked)).data
    mud = load_content().terrain["mud"].sign
    assert data["surface"].startswith(f"#{mud}....")


@pytest.mark.parametrize(
    ("tiles", "words"),
    [
        ('<properties><property name="kind" value="mud"/></properties>', "of the tileset 'own'"),
        ('<tileoffset x="10" y="0"/>', "drawing offset of the tileset 'own' is ignored"),
        (
            '<tile id="2"><properties><property name="kind" value="mud"/>'
            '<property name="solid" type="bool" value="true"/></properties></tile>',
            "'solid' of a tile of ground is ignored",
        ),
    ],
)
def test_an_ignored_tileset_setting_gets_a_note(draw, read, tiles, words):
    _, errors, [note] = read(
        draw(tiles=tiles, layers=layer(tiles="1,3" if "id" in tiles else "1,0"))
    )
    assert not errors and words in note


@pytest.mark.parametrize(
    ("layers", "words"),
    [
        (layer(attributes='offsetx="nan"'), "`offsetx` should be a number"),
        (layer(tiles="1,x"), "the layer's tiles are damaged"),
        (layer(tiles="1,1,1"), "is not 2 by 1: it has more tiles"),
        (layer().replace('"csv"', '"base64" compression="lzma"').replace("1,0", ""), "'lzma'"),
    ],
)
def test_a_damaged_layer_is_refused_with_the_cause(draw, read, layers, words):
    [error] = read(draw(layers=layers)).errors
    assert error.startswith("8: ") and words in error


def test_an_empty_file_is_named_as_the_cause(read, write):
    assert read(write("\n", "map.tmx")).errors == ["1: the file is empty; save it again from Tiled"]


def test_a_tileset_is_not_taken_for_a_map(read):
    [error] = read(ASSETS / "tiled/downwind.tsx").errors
    assert "this is a Tiled tileset, not a map" in error
