"""The examples and tables of the manual, held against the game. test_guide.py runs the guide."""

import re
import shlex
import tomllib
from pathlib import Path

import pytest

from game.basics.actions import LONG_USAGE, USAGE
from game.content.grids import default_signs
from game.content.mods import load_content
from game.content.review.event_values import CAUSES, SOURCES

ROOT = Path(__file__).parents[2]
README = (ROOT / "README.md").read_text("utf-8")
MODDING, INTERFACE, REGIONS = (
    (ROOT / f"docs/{page}.md").read_text("utf-8") for page in ("modding", "interface", "regions")
)


def rows(page, heading):
    """Return the cells of the table whose first line starts with the heading."""
    table = page[page.index(f"| {heading} |") :].split("\n\n")[0]
    return [[cell.strip() for cell in row.split("|")[1:-1]] for row in table.splitlines()[2:]]


def code_in(text):
    return re.findall(r"`(.+?)`", text)


def kinds_in(text):
    return [name.replace(" ", "_") for name in text.split(", ")]


def test_the_examples_of_regions_run(downwind, write):
    for index, text in enumerate(re.findall(r"```toml\n(.*?)```", REGIONS, re.S)):
        write(text, f"DIR/{index}.toml")
    write('surface = "~~~"', "DIR/maps/mill.toml")
    assert downwind("check", "DIR").out == "DIR: no errors\n"
    commands = re.findall(r"(?m)^downwind (.+)", REGIONS) + re.findall("`downwind (.+?)`", REGIONS)
    assert len(commands) >= 5
    for line in commands:
        command, *words = shlex.split(line, comments=True)
        shorter = {"play": ["sim", *words, "--turns", 1], "survey": ["survey", *words, "--runs", 1]}
        assert downwind(*shorter.get(command, [command, *words])).status == 0, line


@pytest.mark.parametrize("line", [row[0].strip("`") for row in rows(MODDING, "`downwind play`")])
def test_the_example_mods_play(downwind, line):
    assert downwind("sim", *line.split(), "--turns", 1).status == 0


def test_each_command_takes_the_options_that_are_listed(downwind):
    for usage, _ in rows(INTERFACE, "Command"):
        accepted = downwind(usage.strip("`").split()[0], "--help").out
        listed = [*re.findall(r"--[\w-]+", usage), "--mod"]
        assert [option for option in listed if option not in accepted] == [], usage


def test_each_action_is_listed_with_its_arguments():
    usages = [usage for row in rows(INTERFACE, "Action") for usage in code_in(row[0])]
    listed = dict(usage.partition(" ")[::2] for usage in usages)
    general = {verb: re.sub("NAME|TRAIT|OPTION", "TEXT", words) for verb, words in listed.items()}
    assert general == {verb: words.replace("NAME", "TEXT") for verb, words in USAGE.items()}


def test_each_long_command_is_listed_with_its_arguments():
    listed = [usage for row in rows(INTERFACE, "Long command") for usage in code_in(row[0])]
    assert listed == [f"{verb} {words}".strip() for verb, words in LONG_USAGE.items()]


def test_the_sources_and_causes_of_events_are_listed():
    assert [word for word in (*SOURCES, *CAUSES) if f"`{word}`" not in INTERFACE] == []


BESIDE = """\
surface = "{}"
creature = [{{ kind = "rabbit", at = [0, 0], player = true }}]
item = [{{ kind = "dandelion", at = [{}, 0] }}]
"""


def is_refused(game, action):
    return any(event["type"] == "refused" for event in game.act(action))


@pytest.mark.parametrize("verb", ["eat", "take", "identify"])
def test_with_no_direction_an_action_uses_the_animals_own_tile(new_game, verb):
    assert not is_refused(new_game(BESIDE.format("::", 0)), verb)
    assert is_refused(new_game(BESIDE.format("::", 1)), verb)
    assert not is_refused(new_game(BESIDE.format("::", 1)), f"{verb} e")


def test_with_no_direction_drink_uses_a_neighbouring_tile(new_game):
    assert not is_refused(new_game(BESIDE.format(":~", 0)), "drink")
    assert is_refused(new_game(BESIDE.format("::~", 0)), "drink")


def test_with_no_direction_eat_takes_the_load_before_the_grazing(new_game):
    game = new_game(BESIDE.format("..", 1).replace("true", 'true, carries = "clover"'))
    assert [event["kind"] for event in game.act("eat") if event.get("sense") == "taste"] == [
        "clover"
    ]


def test_a_view_has_the_fields_that_are_listed(new_game):
    view = new_game(BESIDE.format("..", 1)).view()
    holders = (view, view.me, view.me.place, view.me.condition, view.sky, view.percepts[0])
    names = {name for row in rows(INTERFACE, "Of a view") for name in code_in(" ".join(row))}
    missing = {name for name in names if not any(hasattr(holder, name) for holder in holders)}
    assert missing == {"percept", "None"}  # the two words there that are not fields


def test_the_table_of_signs_matches_the_data():
    above, below = (default_signs(load_content(), layer) for layer in ("surface", "burrow"))
    cells = [cell for row in rows(MODDING, "Sign") for cell in row]
    for sign, meaning in zip(cells[::2], cells[1::2], strict=True):
        for words in meaning.split("; ") if sign else ():
            signs = below if words.endswith("below") else above
            assert [signs[sign.strip("`")]] == kinds_in(re.sub(",? below", "", words))


def test_the_table_of_regions_matches_the_data():
    regions = load_content().region
    assert {name.strip("`") for name, *_ in rows(REGIONS, "Region")} == regions.keys()
    assert {region.crossing_count for region in regions.values()} == {3, 4}


def test_the_tables_of_plants_match_the_data():
    items = load_content().item
    for look, good, harmful in rows(REGIONS, "Look"):
        alike = {name: bool(item.poison) for name, item in items.items() if item.look == look}
        assert alike == dict.fromkeys(kinds_in(good), False) | dict.fromkeys(
            kinds_in(harmful), True
        )
    for ailment, herbs in rows(REGIONS, "Herbs for"):
        assert set(kinds_in(herbs)) == {name for name in items if items[name].cures == ailment}
        potencies = [items[name].potency for name in kinds_in(herbs)]
        assert potencies == sorted(potencies)


def test_an_uncommon_food_grows_in_the_same_region_as_a_harmful_double():
    content = load_content()
    for name, region in content.region.items():
        kinds = {kind for growth in region.items.values() for kind in growth.kinds}
        foods = [content.item[kind] for kind in kinds if content.item[kind].category == "food"]
        uncommon = {food.look for food in foods if not (food.common or food.poison)}
        assert uncommon <= {food.look for food in foods if food.poison}, name


def test_the_table_of_set_pieces_matches_the_data():
    listed = [name for _, names in rows(REGIONS, "Tests") for name in code_in(names)]
    assert sorted(listed) == sorted(load_content().set_piece)


@pytest.mark.parametrize(
    "page", [ROOT / "README.md", *sorted(ROOT.glob("docs/*.md"))], ids=lambda p: p.name
)
def test_links_lead_somewhere(page):
    for file, anchor in re.findall(r"\]\((?!http)([^)#]*)#?([^)]*)\)", page.read_text("utf-8")):
        target = page.parent / file if file else page
        assert target.exists(), file
        if anchor:
            headings = re.findall(r"(?m)^#+ (.+)", target.read_text("utf-8"))
            assert anchor in [re.sub(r"[^\w -]", "", h).lower().replace(" ", "-") for h in headings]


def test_the_readme_lists_every_page_and_library():
    project = tomllib.loads((ROOT / "pyproject.toml").read_text("utf-8"))["project"]
    assert f"Python {project['requires-python'].removeprefix('>=')} or later" in README
    assert set(re.findall(r'"\.\[(\w+)\]"', README)) <= project["optional-dependencies"].keys()
    assert [page.name for page in ROOT.glob("docs/*.md") if f"docs/{page.name}" not in README] == []
    credits = README.partition("## Credits")[2].lower().replace(" ", "")
    libraries = [re.match(r"[\w-]+", line)[0].lower() for line in project["dependencies"]]
    assert [name for name in libraries if name not in credits and "font" not in name] == []


def test_the_table_of_crossings_matches_the_data():
    crossings = load_content().crossing
    page = (ROOT / "docs/crossings.md").read_text("utf-8")
    listed = {(key.strip("`"), name) for key, names in rows(page, "Key") for name in code_in(names)}
    assert listed == {(each.key, name) for name, each in crossings.items() if not each.is_goal}
    goals = {name.strip("`") for name, _ in rows(page, "Goal")}
    assert goals == {name for name, each in crossings.items() if each.is_goal}


def test_the_tables_of_knacks_match_the_data():
    content, page = load_content(), (ROOT / "docs/knacks.md").read_text(encoding="utf-8")
    texts = {name: knack.text for name, knack in content.knack.items() if knack.offered}
    texts |= {name: item.lore for name, item in content.item.items() if item.keepsake}
    assert [name for name, text in texts.items() if f"| `{name}` | {text}" not in page] == []


def test_the_example_knacks_load(mods):
    example = (ROOT / "docs/knacks.md").read_text(encoding="utf-8").split("```")[1]
    assert load_content(mods(example.removeprefix("toml"))).knack["skimmed_stone"].use.range == 8
