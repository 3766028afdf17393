"""`check`: no error hides another, none is false, and likely mistakes get a note."""

import pytest

from game import Game
from game.commands.check import findings
from tests.tools.messages import line_of, relative_to

GRID = "surface = '''\n..&.\n.#O.\n'''\n"
RABBIT = '[[creature]]\nkind = "rabbit"\nat = [0, 0]\n'
PICTURE = '<svg xmlns="http://www.w3.org/2000/svg"/>'


def lines_of(found):
    return [line_of(text) for text in found]


def marked_lines(text):
    """Return the numbers of the lines that end in `# !`."""
    return [number for number, line in enumerate(text.split("\n"), 1) if line.endswith("# !")]


MAPS = {
    "kind": '[[creature]]\nkind = "rabit" # !\nat = [9, 9] # !\nheering = 1 # !\nwit = "" # !',
    "at": '[[creature]]\nkind = "fox"\nat = 1 # !\ncarries = "clovr" # !\nvoice = "yapp" # !',
    "misspelt kind key": '[[creature]]\nknd = "fox" # !\nat = [0, 0]',
    "misspelt at key": '[[creature]]\nkind = "fox"\natt = [0, 0] # !',
    "bad layer": '[[item]]\nkind = "clover"\nlayer = "burow" # !\nat = [1, 1]',
    "flies": 'legend = { "." = "tree" }\n[[creature]]\nkind = "fox"\nflies = 1 # !\nat = [0, 0]',
    "bad burrow": 'burrow = 1 # !\n[[item]]\nkind = "clover"\nlayer = "burrow"\nat = [0, 0]',
    "a name survives": '[[creature]]\nkind = "rabit" # !\nname = "Ash"\nat = [0, 0]\n'
    '[[expect]]\nevent = { who = "Ash" }',
    "two expects": '[[expect]]\nevent = { type = "deth" } # !\nruns = 0 # !\n'
    '[[expect]]\nevent = { rule = "heer" } # !',
    "two exits": '[[exit]]\nat = 1 # !\nto = "wod" # !\n[[exit]]\nat = [1, 1] # !\nto = "wood"',
    "goal": '[goal]\nhunger = "x" # !\nat = [1, 1] # !',
    "two spellings": 'time = "1:00" # !\nTime = "2:00"\nweather = "fgo" # !',
}


@pytest.mark.parametrize("text", MAPS.values(), ids=MAPS)
def test_a_map_gets_each_of_its_errors_and_no_others(errors, text):
    assert lines_of(errors(GRID + text)) == marked_lines(GRID + text)


@pytest.mark.parametrize(
    "text",
    [
        'surface = 1 # !\n[[creature]]\nkind = "rabit" # !\nat = [5, 5]',
        'surfase = "." # !\n[[creature]]\nkind = "rabbit"\nat = [5, 5] # !',
        'surface = ".x"\n[legend]\nx = 1 # !',
        'surface = ".x"\nlegnd = { x = "mud" } # !',
        RABBIT + 'surface = "." # !',
    ],
)
def test_an_error_in_the_ground_neither_hides_nor_causes_others(errors, text):
    assert lines_of(errors(text)) == marked_lines(text)


@pytest.mark.parametrize(
    ("text", "words"),
    [
        (RABBIT + 'time = "21:00" # !', "move `time` above the first block"),
        ('[legend]\nx = "mud"\nweather = "fog" # !', "move `weather` above"),
        ("[[expect]]\nevent = { turn = 1 }\ngoal = { survive = 1 } # !", "move `goal` above"),
        ('[creature] # !\nkind = "rabbit"\nat = [0, 0]', "write [[creature]]"),
        ("[expect] # !\nevent = { turn = 1 }", "write [[expect]]"),
        ("[[goal]] # !\nat = [0, 0]", "write [goal]"),
        ('[creature.marten] # !\nextends = "fox"', "a mod's data"),
        ("[rules.hear] # !\nmetre = 1", "a mod's data"),
        ("name = { a = true } # !", "not a table"),
    ],
)
def test_something_in_the_wrong_place_is_named(errors, text, words):
    [error] = errors(GRID + text)
    assert lines_of([error]) == marked_lines(GRID + text)
    assert words in error


MODS = {
    "bad stage": "[journey.main]\n"
    'stages = [{ regions = ["wood"], time = "25:00", lead_minutes = 1 }] # !',
    "stages": '[[journey.main.stages]]\nregions = ["wod"] # !\ntime = "1:00"\nlead_minutes = 1\n'
    '[[journey.main.stages]]\nregions = ["wood"]\ntime = "25:00" # !\nlead_minutes = 1',
    "two groups": '[region.wood.animals.a]\ncount = "x" # !\nmembers = [{ kind = "foxx" }] # !\n'
    '[region.wood.animals.b]\nmembers = [{ kind = "fox", traits = { wit = "x" } }] # !',
    "inherited": '[creature.rabbit]\nhearing = "x" # !\nvoice = "yapp" # !\n'
    '[creature.kit]\nextends = "rabbit"',
    "bad parent": '[region.copse]\nextends = "wod" # !\nsize = 1 # !',
    "misspelt required key": '[origin.owl]\nknd = "owl" # !',
    "misspelt table": '[nosie.hoot2] # !\n[creature.fox]\nvoice = "hoot2"',
}


@pytest.mark.parametrize("text", MODS.values(), ids=MODS)
def test_a_mod_gets_each_of_its_errors_at_its_own_line_and_no_others(errors, text):
    found = errors({"data.toml": text})
    assert all(error.startswith("mod/data.toml:") for error in found)
    assert lines_of(found) == marked_lines(text)


@pytest.mark.parametrize(
    ("text", "meant"),
    [
        ('[region.hedgerow.animals.w]\nmembers = [{ kind = "fox" }]', "hedgerows"),
        ("[region.hedgerows.courses.brok]\nwidth = 1", "brook"),
        ("[origin.hares]\ntext = 'a'", "hare"),
    ],
)
def test_a_new_table_that_lacks_fields_is_taken_for_a_typo(errors, text, meant):
    [error] = errors({"data.toml": text})
    assert error.startswith("mod/data.toml:1: ")
    assert error.endswith(f"did you mean {meant!r}?")


@pytest.mark.parametrize("mistake", ["size = four", 'voice = "yapp"', "gun = { range = 1 }"])
def test_an_error_in_a_kind_is_not_repeated_where_the_kind_is_used(errors, mistake):
    found = errors(
        {
            "a.toml": f'[creature.marten]\nextends = "fox"\n{mistake}\n[terrain.bog]\nsign = "b"',
            "b.toml": '[creature.kit]\nextends = "marten"',
            "maps/den.toml": 'surface = "b"\n[[creature]]\nkind = "marten"\nat = [0, 0]',
        }
    )
    assert {error.split(": ")[0] for error in found} == {"mod/a.toml:3"}


@pytest.mark.parametrize(
    ("text", "words"),
    [
        (RABBIT + RABBIT.replace("0]", "0] # !"), "another creature starts at [0, 0]"),
        (RABBIT + "hidden = true # !", "grass is not cover"),
        (RABBIT + "repeat = true # !", "without a `script`"),
        ('[[mark]]\nkind = "fox"\nat = [0, 0]\nmessage = "this way" # !', "points nowhere"),
        (
            RABBIT + 'name = "Teasel"\n[[mark]]\nkind = "rabbit"\nat = [0, 0]\nby = "Teasle" # !',
            "'teasel'",
        ),
        ('[[spawn]]\nkind = "fox"\nat = [0, 0]\nevery = 1\nhunts = ["rabit"] # !', "'rabbit'"),
        (
            "".join(RABBIT.replace("0,", f"{x},") + 'kin = "downs"\n' for x in (1, 2))
            + RABBIT
            + 'kin = "down" # !',
            "did you mean 'downs'",
        ),
    ],
)
def test_a_likely_mistake_in_a_map_gets_a_note(write, text, words):
    errors, [note] = findings(write(GRID + text), [])
    assert (errors, lines_of([note])) == ([], marked_lines(GRID + text))
    assert ": note: " in note and words in note


@pytest.mark.parametrize(
    ("files", "place", "words"),
    [
        ({"a.toml": "[creature.foxx]\nhearing = 9"}, "a.toml:1", "'fox' exists"),
        (dict.fromkeys(("a.toml", "b.toml"), "[odour.x]\nrisk = 1"), "b.toml:2", "a.toml:2; this"),
        ({"a.toml": '[terrain.bog]\nsign = "%"'}, "a.toml:2", "the sign of mud and of bog"),
        ({"a.toml": '[terrain.grass]\nsign = "%"'}, "a.toml:2", "the sign of grass and of mud"),
        ({"a.toml": '[terrain.bog]\nsign = " "'}, "a.toml:2", "cannot be drawn"),
        ({"a.toml": "[rules.bands]\nclose = 199"}, "a.toml:2", "`close` is more than `far`"),
        ({"a.toml": '[set_piece.p]\nmap = "weir"'}, "a.toml:1", "no region has p"),
        ({"a.toml": '[journey.main]\nscout = "Teasel"'}, "a.toml:2", "called 'teasel'"),
        ({"a.toml": "[region.wood.signs]\nsleeps = [0, 11]"}, "a.toml:2", "no more than 10"),
        (
            {"a.toml": "journey.main.practice.heer = { raises = 'wit', checks = 1 }"},
            "a.toml:1",
            "'hear'",
        ),
        ({"field.toml": GRID}, "field.toml:1", "maps folder"),
        ({"map/field.toml": GRID}, "map/field.toml:1", "maps folder"),
        ({"maps/A b.toml": GRID, "maps/a_b.toml": GRID}, "maps/A b.toml:1", "the same name"),
        ({"a.toml.txt": "", "b.toml": ""}, "a.toml.txt:1", "end in .toml"),
        (
            {"a.toml": "[item.truffle]", "sprites/items/trufle.svg": PICTURE},
            "sprites/items/trufle.svg:1",
            "did you mean items/truffle.svg",
        ),
    ],
)
def test_a_likely_mistake_in_a_mod_gets_a_note(write, tmp_path, files, place, words):
    for name, text in files.items():
        write(text, f"mod/{name}")
    errors, notes = findings(tmp_path / "mod", [], start_games=False)
    assert not errors
    notes = [relative_to(tmp_path, note) for note in notes]
    assert any(f"mod/{place}: note: " in note and words in note for note in notes), notes


def test_what_only_check_reports_stops_neither_a_game_nor_its_save(write, mods, tmp_path):
    mod = mods('[region.down.animals.w]\nmembers = [{ kind = "fox", traits = { wit = "x" } }]')
    path = write(GRID + RABBIT + 'player = true\n[[expect]]\nevent = { rule = "heer" }')
    assert findings(mod[0], [])[0] and findings(path, [])[0]
    game = Game.new(path, mods=mod)
    game.act("wait")
    game.save(tmp_path / "run.save")
    assert Game.load(tmp_path / "run.save").digest() == game.digest()
