"""Tiled's maps, with the real Tiled wherever it is installed."""

import base64
import gzip
import json
import re
import shutil
import struct
import zlib
from pathlib import Path

import pytest
import zstandard

from game.basics.grid import Place
from game.commands.check import findings
from game.content.catalogue import ASSETS, MAPS
from game.content.files import map_files
from game.content.maps import level_from_source, load_level, read_map
from game.content.mods import load_content
from game.content.tiled.writing import as_json, as_xml, build_tiled_map
from game.play.expectations import play_turns
from game.play.match import Match
from tests.tools.messages import line_of

EXAMPLE = Path(__file__).parents[1] / "hedge_corner.toml"
FLIPS = (0x80000000, 0x40000000, 0x20000000, 0xE0000000)
PACKERS = {"": bytes, "gzip": gzip.compress, "zlib": zlib.compress, "zstd": zstandard.compress}


def exported(path=EXAMPLE):
    source = read_map(path, content := load_content())
    return build_tiled_map(source.data, level_from_source(source, content), content)


def events(path):
    match = Match(load_level(path, content := load_content()), content, seed=3)
    return list(play_turns(match, 25))


def saved(node, path):
    path.write_bytes(as_json(node) if path.suffix == ".tmj" else as_xml(node))
    return path


def encoded(text, encoding):
    """Return a TMX file's text in another tile encoding, which Tiled keeps when it saves."""

    def data(found):
        numbers = [int(number) for number in found[1].split(",")]
        if encoding == "xml":
            return "<data>" + "".join(f'<tile gid="{number}"/>' for number in numbers)
        packed = PACKERS[encoding](struct.pack(f"<{len(numbers)}I", *numbers))
        how = f' compression="{encoding}"' if encoding else ""
        return f'<data encoding="base64"{how}>{base64.b64encode(packed).decode()}'

    return text if encoding == "csv" else re.sub(r'<data encoding="csv">([^<]*)', data, text)


@pytest.mark.parametrize("suffix", [".tmx", ".tmj"])
@pytest.mark.parametrize("encoding", ["xml", "csv", *PACKERS])
def test_every_encoding_with_flipped_tiles_plays_the_same(
    through_tiled, tmp_path, encoding, suffix
):
    node = exported()
    for layer in node["layers"]:
        for index, number in enumerate(layer.get("data", ())):
            layer["data"][index] = number | FLIPS[index % 4]
        for thing in layer.get("objects", ()):
            thing |= {"gid": thing["gid"] | FLIPS[0]} if "gid" in thing else {}
    (tmp_path / "map.tmx").write_text(encoded(as_xml(node).decode(), encoding))
    out = through_tiled(tmp_path / "map.tmx", suffix)
    assert encoding in ("xml", "csv") or f'"{encoding or "base64"}"' in out.read_text()
    assert events(out) == events(EXAMPLE)


@pytest.mark.parametrize(("ours", "theirs"), [(".tmx", ".tmj"), (".tmj", ".tmx")])
def test_the_meadow_goes_through_tiled_and_back(through_tiled, tmp_path, ours, theirs):
    out = through_tiled(saved(exported(MAPS / "meadow.toml"), tmp_path / f"map{ours}"), theirs)
    assert events(out) == events(MAPS / "meadow.toml")


def test_the_shipped_starter_map_and_tileset_work_in_tiled(through_tiled, tmp_path):
    shutil.copytree(ASSETS / "tiled", tmp_path, dirs_exist_ok=True)
    linked = '<tileset firstgid="1" source="downwind.tsx"/>'
    text = re.sub(
        "<tileset.*</tileset>", linked, (tmp_path / "starter.tmx").read_text(), flags=re.S
    )
    (tmp_path / "linked.tmx").write_text(text)
    out = through_tiled(tmp_path / "linked.tmx", ".tmj")
    assert events(out) == events(ASSETS / "tiled/starter.tmx")
    assert findings(out, []) == ([], [])


BY_HAND = """\
<map version="1.10" orientation="orthogonal" width="4" height="2" tilewidth="16" tileheight="16">
 <properties><property name="Name" value="[12]"/></properties>
 <tileset firstgid="1" name="mine" tilewidth="16" tileheight="16" tilecount="2" columns="2">
  <tile id="1"><properties><property name="kind" value="Burrow mouth"/></properties></tile>
 </tileset>
 <layer name="Tile Layer 1" width="4" height="2"><data encoding="csv">0,0,0,0,0,0,0,2</data></layer>
 <group name="Burrow" offsetx="16">
  <objectgroup name="Animals">
   <object id="7" class="creature" name="{0}" x="32" y="16" width="16" height="16">
    <properties>
     <property name="kind" value="rabbit"/>
     <property name="hearing" value="30"/>
     <property name="sneak" type="float" value="20"/>
     <property name="knows" value="fox, Sorrel"/>
    </properties>
   </object>
  </objectgroup>
 </group>
 <objectgroup name="Objects">
  <object id="2" type="trail" x="8" y="8" rotation="90">
   <properties><property name="kind" value="fox"/></properties>
   <polyline points="0,0 0,-32"/>
  </object>
  <object id="3" x="0" y="0"><text>A note to myself</text></object>
 </objectgroup>
</map>
"""


def test_a_hand_drawn_map_with_another_tileset_loads(write):
    level = load_level(write("\ufeff" + BY_HAND, "map.TMX"), load_content())
    [rabbit], [trail] = level.creatures, level.trails
    assert (level.file.name, level.file.surface) == ("[12]", "....\n...O\n")
    assert (rabbit.where.name, rabbit.where.place) == ("{0}", Place(3, 1, 1))
    assert (rabbit.kind.hearing, rabbit.kind.sneak, rabbit.kind.knows) == (
        30,
        20,
        ("fox", "sorrel"),
    )
    assert trail.places == (Place(0, 0), Place(1, 0), Place(2, 0))


@pytest.mark.parametrize(
    ("old", "new", "line", "words"),
    [
        ("orthogonal", "isometric", 1, "is isometric; in Map, Map Properties set Orientation"),
        ("<map ", '<map infinite="1" ', 1, "switch Infinite off"),
        ("1.10", "1.0", 1, "older than 1.2; open it in a newer one"),
        ('l" width="4"', 'l" width="5000"', 1, "the limit is 1 to 1,024 tiles"),
        ("</map>", "", 27, "not valid XML"),
        ('name="mine"', 'source="gone.tsx"', 3, "the tileset cannot be read"),
        ("0,0,0,2", "0,2", 6, "the layer is not 4 by 2"),
        ("0,0,0,2", "0,0,1,2", 6, "the tile at [2, 1] stands for nothing"),
        ("Burrow mouth", "Burow mouth", 6, "did you mean 'burrow_mouth'"),
        ('class="creature"', 'class="creture"', 9, "did you mean 'creature'"),
        ('class="creature"', 'template="fox.tx"', 9, "the template cannot be read"),
        ('"hearing"', '"heering"', 12, "did you mean 'hearing'? (object 7 in Tiled)"),
        ('x="32"', 'x="16"', 9, "is inside earth"),
    ],
)
def test_what_cannot_be_used_is_refused_with_the_cause(write, old, new, line, words):
    path = write(BY_HAND.replace(old, new), "map.tmx")
    [error, *_], _ = findings(path, [])
    assert error.startswith(f"{path}:{line}: ")
    assert words in error


def test_every_wrong_tile_and_object_is_found_in_one_run(write):
    text = BY_HAND.replace("0,0,0,2", "0,0,1,2").replace('"trail"', '"tail"')
    errors, _ = findings(write(text.replace('"hearing"', '"heering"'), "map.tmx"), [])
    assert [line_of(error) for error in errors] == [6, 12, 20]


def test_an_error_in_json_has_its_line(write):
    text = json.dumps(exported(), indent=1).replace('"hearing"', '"heering"')
    [error], _ = findings(write(text, "map.tmj"), [])
    assert '"heering"' in text.split("\n")[line_of(error)]


def test_a_mods_map_takes_no_tileset_from_outside_the_mod(errors, write):
    write(re.search("<tileset.*</tileset>", BY_HAND, re.S)[0], "outside.tsx")
    [error] = errors({"maps/map.tmx": BY_HAND.replace('name="mine"', 'source="../../outside.tsx"')})
    assert "outside the mod's folder" in error


def test_json_files_in_a_mod_are_maps_only_if_tiled_saved_them_as_maps(write, tmp_path):
    for name in ("glade.json", "copy.json", "copy.tmj"):
        write(as_json(exported()).decode(), f"mod/maps/{name}")
    write('{"type": "tileset", "grid": {"orientation": "orthogonal"}}', "mod/maps/tiles.json")
    assert [path.name for path in map_files(tmp_path / "mod/maps")] == ["copy.tmj", "glade.json"]
    assert events(tmp_path / "mod/maps/glade.json") == events(EXAMPLE)
