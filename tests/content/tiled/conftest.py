import os
import shutil
import subprocess
from typing import NamedTuple

import pytest

from game.commands.check import findings
from game.content.maps import read_map
from game.content.mods import load_content
from game.content.tiled.writing import build_tileset
from game.screen.tile_sheet import tile_sheet

MAP = """\
<map version="1.8" orientation="orthogonal" width="6" height="4" tilewidth="10" tileheight="10">
 <properties>{properties}</properties>
 <tileset firstgid="1" name="own" tilewidth="10" tileheight="10" {tileset}>{tiles}
  <tile id="0"><properties><property name="kind" value="wall"/></properties></tile>
  <tile id="1" type="creature"><properties><property name="kind" value="fox"/></properties></tile>
 </tileset>{tilesets}
 <layer name="surface" width="6" height="4"><data encoding="csv">{ground}</data></layer>
 {layers}
 <objectgroup name="things">{objects}</objectgroup>
</map>
"""


class Read(NamedTuple):
    data: dict
    errors: list[str]
    notes: list[str]


@pytest.fixture(scope="session")
def sheet():
    content = load_content()
    return build_tileset(content)["image"], tile_sheet(content)


@pytest.fixture
def run_tiled(tmp_path):
    """Return a function that runs one of the real Tiled's programs."""
    if not shutil.which("tiled") and "CI" not in os.environ:
        pytest.skip("needs Tiled")
    own = dict.fromkeys(("XDG_CONFIG_HOME", "XDG_DATA_HOME", "XDG_RUNTIME_DIR"), str(tmp_path))
    environment = os.environ | own | {"QT_QPA_PLATFORM": "offscreen"}
    return lambda *command: subprocess.run(command, env=environment, check=True)


@pytest.fixture
def through_tiled(run_tiled, tmp_path, sheet):
    """Return a function that has the real Tiled load a map and save it again."""
    (tmp_path / sheet[0]).write_bytes(sheet[1])

    def through_tiled(path, suffix, *options):
        out, form = tmp_path / f"saved{suffix}", "tmx" if suffix == ".tmx" else "json"
        run_tiled("tiled", *options, "--export-map", form, path, out)
        return out

    return through_tiled


@pytest.fixture
def draw(write):
    """Return a function that writes a map of 6 by 4 tiles of 10 pixels.

    Tile 1 is a wall, and tile 2 a fox.
    """

    def draw(objects="", name="map.tmx", **parts):
        usual = dict.fromkeys(("properties", "tileset", "tiles", "tilesets", "layers"), "")
        usual["ground"] = ",".join("0" * 24)
        return write(MAP.format(objects=objects, **usual | parts), name)

    return draw


@pytest.fixture
def read():
    """Return a function that gives a map's tables, and `check`'s messages without the file name."""

    def read(path):
        errors, notes = (
            [line.removeprefix(f"{path}:") for line in lines]
            for lines in findings(path, [], start_games=False)
        )
        return Read({} if errors else read_map(path, load_content()).data, errors, notes)

    return read
