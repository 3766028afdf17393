"""Files as people save and type them give the same game as clean ones."""

import re
import unicodedata
from pathlib import Path

import pytest

from game import Game
from game.content.files import picture_files

CLEAN = Path(__file__).with_name("hedge_corner.toml").read_text().replace("18:30", "06:30")
MOD = "[creature.fox]\nkeen_ears = true\nbehaviours = { roam = 0 }\n[rules.hear]\nmetre = 2\n"
SAVED = {
    "byte-order mark": lambda text: "\ufeff" + text,
    "CRLF": lambda text: text.replace("\n", "\r\n"),
    "CR": lambda text: text.replace("\n", "\r"),
    "indented": lambda text: text.replace("\n", "\n\t  "),
    "trailing spaces": lambda text: text.replace("\n", "  \n"),
    "blank lines round grids": lambda text: text.replace("= '''", "= '''\n").replace(
        "\n'''", "\n\n'''"
    ),
    "no last line end": str.rstrip,
    "names in capitals": lambda text: re.sub(
        r'"(rabbit|fox|clear|breeze|burrow|danger|creep w)"|\.fox',
        lambda name: name[0].upper(),
        text,
    ),
    "fields in capitals": lambda text: re.sub(r"\w+ =|\[\w+", lambda key: key[0].title(), text),
    "hyphens": lambda text: text.replace("_", "-"),
    "short time": lambda text: text.replace("06:30", "6:30"),
    "bare time": lambda text: text.replace('"06:30"', "06:30:00"),
    "long directions": lambda text: text.replace('"w"', '"West"').replace("creep w", "creep west"),
}


def played(folder, map_text, mod_text, map_name="map.toml"):
    (folder / "mod").mkdir(parents=True)
    (folder / "mod/data.toml").write_bytes(mod_text.encode())
    (folder / map_name).write_bytes(map_text.encode())
    game = Game.new(folder / map_name, mods=[folder / "mod"])
    return [game.act("listen") for _ in range(3)], game.digest()


@pytest.mark.parametrize("way", SAVED)
def test_each_way_of_saving_gives_the_same_game(tmp_path, way):
    save = SAVED[way]
    assert save(CLEAN) != CLEAN
    assert played(tmp_path / "saved", save(CLEAN), save(MOD)) == played(tmp_path, CLEAN, MOD)


def test_accents_in_names_and_paths_match_in_any_unicode_form(tmp_path):
    mod, text = '[creature."lièvre 兔"]\nextends = "rabbit"', CLEAN.replace("Teasel", "Zoë")
    text = text.replace('"rabbit"', '"Lièvre 兔"')
    composed = played(tmp_path / "forêt", text, mod, "поле.toml")
    assert played(tmp_path / "other", unicodedata.normalize("NFD", text), mod) == composed
    assert composed[0][0][0]["who"] == "Zoë"


def test_folders_and_pictures_are_found_in_any_letter_case(write):
    picture = write("<svg/>", "mod/Sprites/Creatures/Pine Marten-Run.SVG")
    write(CLEAN, "mod/Maps/Hedge Corner.TOML")
    mod = picture.parents[2]
    assert picture_files(mod) == {"creatures/pine_marten-run": picture}
    assert Game.new("hedge-corner", mods=[mod]).view().map_name == "Hedge corner"


@pytest.mark.parametrize("encoding", ["utf-16", "cp1252"])
def test_another_encoding_is_named_as_the_cause(tmp_path, encoding):
    (tmp_path / "map.toml").write_text(CLEAN.replace("Teasel", "Zoë"), encoding=encoding)
    with pytest.raises(ValueError, match=r"map\.toml:\d+: .* save it as UTF-8"):
        Game.new(tmp_path / "map.toml")
