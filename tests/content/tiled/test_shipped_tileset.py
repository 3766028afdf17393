"""Maps may link to the shipped tileset, so a tile's id must never change."""

from pathlib import Path
from xml.etree import ElementTree

from game.content.catalogue import ASSETS
from game.content.mods import load_content
from game.content.tiled.own_tiles import TILE_ORDER, own_tiles


def tiles_of(path):
    return [
        (
            int(tile.get("id")),
            tile.get("type"),
            *(each.get("value") for each in tile.iter("property")),
        )
        for tile in ElementTree.parse(path).iter("tile")
    ]


def test_every_released_tile_keeps_its_id():
    released = tiles_of(Path(__file__).with_name("released.tsx"))
    assert tiles_of(ASSETS / "tiled/downwind.tsx")[: len(released)] == released


def test_every_shipped_kind_has_a_fixed_id_and_is_in_the_shipped_tileset():
    tiles = own_tiles(load_content())
    assert [tile.line for tile in tiles] == TILE_ORDER.read_text("utf-8").splitlines()
    expected = [(n, tile.role, *filter(None, [tile.kind])) for n, tile in enumerate(tiles)]
    assert tiles_of(ASSETS / "tiled/downwind.tsx") == expected
