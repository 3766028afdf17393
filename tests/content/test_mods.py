"""Mods: what they change, the order that they load in, and what they cannot do."""

import sys

import pytest

from game.commands.check import findings
from game.content.files import MAX_PICTURE_BYTES, picture_files
from game.content.installed import InstalledMods
from game.content.mods import load_content
from game.content.source import InputError

MARTEN = '[creature.marten]\nextends = "stoat"\nhearing = 55\n'
PICTURE = '<svg xmlns="http://www.w3.org/2000/svg"/>'


def test_a_table_adds_a_kind_or_changes_only_what_it_names(mods):
    usual = load_content().creature
    kinds = load_content(mods(MARTEN + "[creature.stoat]\nbehaviours = { roam = 0 }")).creature
    assert kinds["marten"].hearing == 55
    assert kinds["stoat"].hearing == usual["stoat"].hearing
    without_roaming = tuple(pair for pair in usual["stoat"].behaviours if pair[0] != "roam")
    assert kinds["marten"].behaviours == kinds["stoat"].behaviours == without_roaming
    assert "marten" not in load_content().creature


def test_a_kind_has_its_own_picture_if_there_is_one_and_else_its_parents(mods, write):
    assert load_content(mods(MARTEN)).creature["marten"].sprite == "stoat"
    write(PICTURE, "mod/sprites/creatures/marten.svg")
    kinds = load_content(mods(MARTEN + '[creature.kit]\nextends = "marten"')).creature
    assert kinds["marten"].sprite == kinds["kit"].sprite == "marten"


def test_a_mod_loads_after_those_that_it_needs(write):
    base = write('[mod]\nname = "Pine Martens"\n' + MARTEN, "martens-1.0/mod.toml").parent
    patch = write('[mod]\nneeds = ["pine martens"]\n[creature.marten]\nhearing = 9', "patch/a.toml")
    content = load_content([patch.parent, base, base])
    assert content.mods == (base, patch.parent)
    assert content.creature["marten"].hearing == 9
    with pytest.raises(InputError, match=r"a\.toml:2: this mod needs 'pine_martens'"):
        load_content([patch.parent])


def test_mods_that_need_each_other_are_refused(write):
    folders = [
        write(f'mod.needs = ["{other}"]', f"{name}/m.toml").parent for name, other in ("ab", "ba")
    ]
    with pytest.raises(InputError, match="which needs this mod"):
        load_content(folders)


@pytest.mark.parametrize(
    ("text", "line", "words"),
    [
        ("[creture.marten]\n", 1, "did you mean 'creature'"),
        ("[creature]\nhearing = 1\n", 2, "put this in a [creature.NAME]"),
        ("[creature.lièvre]\n", 1, "put a name with accents in quotes"),
        ("[creature.pine marten]\n", 1, "join the words"),
        ('[creature.marten]\nextends = "stot"\n', 2, "did you mean 'stoat'"),
        ('[creature.marten]\nextends = "marten"\n', 2, "extends itself"),
        (MARTEN + "smeling = 1\n", 4, "did you mean 'smelling'"),
        (MARTEN + 'voice = "yapp"\n', 4, "did you mean 'yap'"),
        (MARTEN + "behaviours = { stalck = 5 }\n", 4, "did you mean 'stalk'"),
        (MARTEN + 'hunts = ["rabit"]\n', 4, "did you mean 'rabbit'"),
        (MARTEN + 'sprite = "stot"\n', 4, "no sprites/creatures/stot.svg; did you mean 'stoat'"),
        (MARTEN + 'sprite = "../../title"\n', 4, "no folder or suffix"),
        ('[terrain.grass]\ncolour = "green"\n', 2, 'such as "#b58d62"'),
        ("[rules.hear]\nmeter = 2\n", 2, "did you mean 'metre'"),
        ("[rules.hear]\nmetre = nan\n", 2, "should be a whole number"),
        ('[narration]\nhearng = "x"\n', 2, "did you mean 'hearing'"),
        ('[narration]\nhearing = "$thnig"\n', 2, "did you mean 'thing'"),
        ("[region.heath.animals.owl]\ncuont = 1\nmembers = [{ kind = 'owl' }]", 2, "mean 'count'"),
        ('[set_piece.spy]\nmap = "../../elsewhere"\n', 2, "no such file or map"),
        ('[mod]\nneed = ["pika"]\n', 2, "did you mean 'needs'"),
    ],
    ids=lambda value: value if isinstance(value, str) and "\n" not in value else "",
)
def test_a_mistake_gives_an_error_with_its_line(errors, text, line, words):
    found = errors({"data.toml": text})
    assert all(error.startswith(f"mod/data.toml:{line}: ") for error in found)
    assert words in found[0]


def test_one_run_finds_the_errors_in_data_maps_and_pictures(errors):
    found = errors(
        {
            "broken.toml": "[creature",
            "data.toml": MARTEN + "size = 0\n[rules.hear]\nmetre = -1\n",
            "maps/den.toml": 'surface = "."\n[[creature]]\nkind = "marten"\nat = [1, 0]',
            "sprites/creatures/marten.svg": "<svg>\n<g></svg>",
        }
    )
    assert [error.split(": ")[0] for error in found] == [
        *("mod/broken.toml:1", "mod/data.toml:4", "mod/data.toml:6"),
        *("mod/sprites/creatures/marten.svg:2", "mod/maps/den.toml:4"),
    ]


def test_a_kind_with_no_picture_gets_a_note_and_no_error(mods):
    errors, [note] = findings(mods("[item.truffle]\nenergy = 9")[0], [], start_games=False)
    assert not errors
    assert note.endswith("data.toml:1: note: truffle has no picture; add sprites/items/truffle.svg")


def test_a_modders_other_files_are_not_data(errors):
    others = ("pyproject.toml", ".hidden/a.toml", "venv/pyvenv.cfg", "venv/lib/a.toml", "notes.txt")
    assert errors(dict.fromkeys(others, "[tool.other]") | {"data.toml": MARTEN}) == []


@pytest.mark.skipif(sys.platform == "win32", reason="making a link needs a privilege")
def test_links_out_of_the_folder_are_not_followed(write, tmp_path):
    mod = write(MARTEN, "mod/data.toml").parent
    (mod / "sprites").symlink_to(write(PICTURE, "outside/creatures/fox.svg").parents[1])
    (mod / "link.toml").symlink_to(write(MARTEN, "outside.toml"))
    assert picture_files(mod) == {}
    with pytest.raises(InputError, match=r"link\.toml:1: this link leads out"):
        load_content([mod])


def test_what_is_past_a_limit_is_refused(errors):
    chain = "".join(f'[odour.o{n}]\nextends = "o{n + 1}"\n' for n in range(60)) + "[odour.o60]"
    files = {"data.toml": chain, "sprites/title.svg": "x" * (MAX_PICTURE_BYTES + 1)}
    found = errors(files)
    assert "over 50 kinds extend one another" in found[0]
    assert "title.svg:1: the file is over the limit" in found[-1]
    with pytest.raises(InputError, match=r"data\.toml:1: there can be at most 255"):
        errors({"data.toml": "".join(f"[terrain.t{number}]\n" for number in range(255))})


def test_enabled_mods_are_remembered_with_their_dependencies(write, home):
    write('[mod]\nname = "Hard winter"\nneeds = ["pika"]', "home/mods/Winter/mod.toml")
    write("[broken", "home/mods/broken/mod.toml")
    listed = {mod.key: mod for mod in InstalledMods(home).mods()}
    assert list(listed) == ["adder", "bat", "lapwing", "pika", "wolves", "winter", "broken"]
    assert (listed["winter"].name, listed["winter"].on) == ("Hard winter", False)
    InstalledMods(home).set_enabled("winter", True)
    InstalledMods(home).set_enabled("adder", True)
    assert [path.name for path in InstalledMods(home).enabled_folders()] == [
        "adder",
        "pika",
        "Winter",
    ]
    assert "pika" not in load_content().creature
    InstalledMods(home).set_enabled("pika", False)
    assert [mod.key for mod in InstalledMods(home).mods() if mod.on] == ["adder"]
