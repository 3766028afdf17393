"""Loading maps, and the errors that invalid ones give."""

from pathlib import Path

import pytest

from game import Game
from game.basics.grid import Place
from game.content.maps import find_map, find_map_by_name, level_from_tables, load_level
from game.content.mods import load_content
from game.content.source import MAX_FILE_BYTES, InputError
from tests.tools.messages import line_of

EXAMPLE = Path(__file__).with_name("hedge_corner.toml")
GRID = "surface = '''\n#####\n#...#\n#####\n'''\n"
RABBIT = '[[creature]]\nkind = "rabbit"\nat = [1, 1]\n'


def test_the_example_loads_with_all_that_it_places():
    level = load_level(EXAMPLE, load_content())
    teasel = level.creatures[0]
    assert (teasel.where.name, teasel.kind.hearing, teasel.where.player) == ("Teasel", 30, True)
    assert (level.file.time, level.file.wind.origin) == (18 * 60 + 30, "w")
    assert level.trails[0].places == tuple(Place(x, 2) for x in range(3, 7))
    assert [len(placed) for placed in (level.noises, level.odours, level.items, level.marks)] == [
        1
    ] * 4


def test_the_example_can_be_won():
    game = Game.new(EXAMPLE)
    for action in ("move se", "enter", "move e", "move e", "move e"):
        events = game.act(action)
    assert game.outcome == "won"
    assert events[-1]["type"] == "end"


def test_a_grid_is_read_with_the_default_signs_and_its_legend():
    content = load_content()
    row = '.",%^*~=&T#+Ox'
    below = ".###########O#"
    level = level_from_tables(
        {"surface": row, "burrow": below, "legend": {"x": "bramble"}}, content, ""
    )
    names = [content.terrain_names[code] for code in level.chart.tiles]
    assert " ".join(names[:16]) == (
        "grass long_grass dry_leaves mud rock snow stream road bramble tree wall door"
        " burrow_mouth bramble tunnel earth"
    )


def test_the_documented_kinds_exist():
    content = load_content()
    assert {"rabbit", "fox", "stoat", "owl", "cat", "dog", "man"} <= content.creature.keys()
    assert {"talking", "gunshot", "automatic_gunfire"} <= content.noise.keys()
    assert {"smoke", "musk"} <= content.odour.keys()
    assert {"clover", "dandelion", "hemlock", "yarrow"} <= content.item.keys()
    assert {"clear", "fog", "rain", "snow", "freezing_rain"} <= content.weather.keys()


@pytest.mark.parametrize("score", [-1000, 1000])
def test_documented_fields_can_be_overridden_in_a_block(score):
    skills = ["hearing", "smelling", "sneak", "perception", "smell_level", "smell_bonus", "wit"]
    flags = ["keen_ears", "keen_nose", "night_eyes", "burrows", "literate"]
    fox = dict.fromkeys([*skills, "agility"], score) | dict.fromkeys(flags, True)
    fox |= {"view_angle": 90, "facing": "n", "sex": "male", "age": 3, "profession": "herbalist"}
    fox |= {"knows": ("owl",), "lacks": ("smell",)}
    noise = {"risk": score, "range": "far", "decibels": 9, "words": "Hi", "language": "men"}
    odour = {"risk": score, "range": "far", "strength": "overpowering"}
    item = {"rarity": score}
    tables = {"surface": "."}
    blocks = {"creature": fox, "noise": noise, "odour": odour, "item": item}
    for (block, fields), kind in zip(
        blocks.items(), ("fox", "talking", "musk", "yarrow"), strict=True
    ):
        tables[block] = [{"kind": kind, "at": [0, 0], "name": "It", **fields}]
    level = level_from_tables(tables, load_content(), "")
    placed = (*level.creatures, *level.noises, *level.odours, *level.items)
    for block, fields in zip(placed, blocks.values(), strict=True):
        assert {key: getattr(block.kind, key) for key in fields} == fields


@pytest.mark.parametrize(
    ("text", "line", "words"),
    [
        ('name = "x"\n', 1, "surface is missing"),
        (GRID + "name = Copse\n", 6, "put text in quotes"),
        (GRID + "name = \u201cCopse\u201d\n", 6, "use straight quotes"),
        (GRID + "time = 6:30pm\n", 6, "not valid TOML"),
        (GRID + "changeable = True\n", 6, "in lower case"),
        (GRID + 'time = "25:00"\n', 6, "is not a time"),
        (GRID + 'wether = "fog"\n', 6, "did you mean 'weather'"),
        (GRID + 'weather = "fgo"\n', 6, "did you mean 'fog'"),
        (GRID + 'weather = "fog"\nWeather = "rain"\n', 6, "spelt in two ways"),
        (GRID + 'wind = { from = "up" }\n', 6, "'up' is not a direction"),
        (GRID + 'wind = { speed = "breze" }\n', 6, "did you mean 'breeze'"),
        (GRID + "goal = { at = [0, 0] }\n", 6, "is inside wall"),
        (GRID + '[legend]\nx = "brumble"\n', 7, "did you mean 'bramble'"),
        (GRID.replace("#...#", "#..#"), 3, "this row has 4 signs; the others have 5"),
        (GRID.replace("#...#", "#.?.#"), 3, "unknown sign '?' at [2, 1]"),
        (GRID + "burrow = '###'\n", 6, "make it 5 by 3"),
        (GRID + "burrow = '''\n\n#####\n#.O.#\n#####\n'''\n", 9, "[2, 1] has no pair"),
        (GRID + RABBIT.replace("rabbit", "rabit"), 7, "did you mean 'rabbit'"),
        (GRID + RABBIT.replace("1, 1", "5, 1"), 8, "off the map, which ends at [4, 2]"),
        (GRID + RABBIT.replace("1, 1", "0, 1"), 8, "is inside wall"),
        (GRID + RABBIT.replace("1, 1", "1"), 8, "write it as [x, y]"),
        (GRID + RABBIT + "hearing = 1001\n", 9, "less than or equal to 1000"),
        (GRID + RABBIT + "hearing = true\n", 9, "should be a whole number"),
        (GRID + RABBIT + 'script = [\n"wait",\n"mvoe e",\n]\n', 11, "did you mean 'move'"),
        (GRID + RABBIT + 'sprite = "rabit"\n', 9, "no sprites/creatures/rabit.svg"),
        (GRID + RABBIT + 'knows = ["foxx"]\n', 9, "did you mean 'fox'"),
        (GRID + (RABBIT + 'name = "Twin"\n') * 2, 13, "two creatures are called"),
        (GRID + 'exit = [{ at = [1, 1], to = "moon" }]\n', 6, "unknown region 'moon'"),
        (GRID + '[[expect]]\nevent = { type = "deth" }\n', 7, "did you mean 'death'"),
        (GRID + RABBIT + '[[expect]]\nevent = { who = "rabit" }\n', 10, "did you mean 'rabbit'"),
        (GRID + '[[expect]]\nevent = { type = "death", sense = 1 }\n', 7, "unknown field 'sense'"),
        (GRID + "[[expect]]\nevent = { turn = 1 }\nnever = true\ncount = 1\n", 6, "only one of"),
        (GRID + "name = " + "[" * 30 + "]" * 30, 6, "nested too deeply"),
    ],
    ids=lambda value: value if isinstance(value, str) and "\n" not in value else "",
)
def test_a_mistake_gives_one_error_with_its_line(errors, text, line, words):
    [error] = errors(text)
    assert error.startswith(f"map.toml:{line}: ")
    assert words in error


def test_one_run_finds_every_error_in_the_order_of_the_file(errors):
    found = errors(
        """\
        time = "noon"
        surface = '''
        #####
        #.?O#
        #..#
        '''
        burrow = '''
        #####
        #####
        #####
        '''
        [[creature]]
        kind = "wolf"
        at = [9, 9]
        [[creature]]
        kind = "fox"
        at = [0, 0]
        heering = 1
        script = ["fly"]
        sprite = "wolf"
        """
    )
    assert [line_of(error) for error in found] == [1, 4, 4, 5, 13, 14, 17, 18, 19, 20]


def test_a_map_at_a_limit_loads_and_one_over_it_is_refused():
    content, fox = load_content(), {"kind": "fox", "at": [0, 0]}
    level = level_from_tables(
        {"surface": ("." * 1024 + "\n") * 1024, "creature": [fox] * 5000}, content, ""
    )
    assert (level.chart.width, level.chart.height, len(level.creatures)) == (1024, 1024, 5000)
    trail = {"kind": "fox", "path": [[0, 0], [999, 0]] * 200}
    for tables in (
        {"surface": "." * 1025},
        {"surface": ".", "creature": [fox] * 5001},
        {"surface": "." * 1000, "trail": [trail]},
    ):
        with pytest.raises(InputError, match="over the limit"):
            level_from_tables(tables, content, "")


def test_a_huge_file_is_refused_unread(tmp_path):
    with (tmp_path / "huge.toml").open("wb") as file:
        file.truncate(MAX_FILE_BYTES + 1)
    with pytest.raises(InputError, match=r"huge\.toml:1: .* over the limit"):
        load_level(tmp_path / "huge.toml", load_content())


def test_the_number_of_errors_is_limited(errors):
    [text] = errors(GRID + RABBIT.replace("1, 1", "9, 9") * 2000)
    assert text.count("\n") == 500
    assert text.endswith("mend these first")


def test_maps_are_found_by_name_but_a_name_in_data_is_never_a_path(write):
    content = load_content()
    assert find_map("Meadow", content) == find_map("maps/meadow.toml", content).resolve()
    with pytest.raises(InputError, match="did you mean 'meadow'"):
        find_map("medow", content)
    with pytest.raises(InputError, match="no such file or map"):
        find_map_by_name(write(GRID), content)
