import json
import os
import subprocess
import sys

import pytest

from game.basics.grid import BURROW, SURFACE, Place, distance
from game.content.catalogue import ASSETS
from game.content.crossings import met_flag
from game.content.maps import level_from_tables
from game.content.mods import load_content
from game.content.source import InputError
from game.countryside.generator import generate_region
from game.countryside.request import RegionRequest
from game.measuring.region_checks import region_problems

FORK = RegionRequest("hedgerows", ("wood", "marsh"))
DOWN = RegionRequest("down", lead_minutes=60)
OPEN_FARM = """
    [region.farm]
    crossing_count = 0
    animals.cat.count = 2
    animals.fox.count = 2
    items.snares.count = 3
"""
OWN_REGION = """
    [habitat.dunes]
    ground = "sand"
    patches = [{ terrain = "long_grass", percent = 30, size = 6 }]

    [region.coast]
    name = "The dunes"
    size = 80
    habitats = { dunes = 1 }
    landmarks.slack.rings = [{ terrain = "shallows", width = 3 }]
    items.greens = { kinds = { hawkbit = 1 }, count = 5, on = ["sand"] }
    animals.fox.members = [{ kind = "fox" }]
"""


def hunters(content, tables):
    return [
        block for block in tables["creature"] if "rabbit" in content.creature[block["kind"]].hunts
    ]


@pytest.mark.parametrize(("seed", "region"), list(enumerate(load_content().region)))
def test_every_region_passes_validation(content, generated, region, seed):
    region_request = RegionRequest(
        region, ("wood", "marsh")[: (seed + 1) % 3], lead_minutes=(200, 2000)[seed % 2]
    )
    tables = generated(region_request, seed)
    assert region_problems(content, region_request, tables) == []
    assert len(tables["creature"]) <= content.region[region].most_animals + 1


def test_a_seed_gives_the_same_tables_in_another_process(generated):
    program = (
        "import json; from game.content.mods import load_content;"
        "from game.countryside.generator import RegionRequest, generate_region;"
        f"print(json.dumps(generate_region(load_content(), RegionRequest(*{FORK[:2]!r}), 0)))"
    )
    printed = subprocess.check_output(
        [sys.executable, "-c", program], cwd=ASSETS.parent, env=os.environ | {"PYTHONHASHSEED": "7"}
    )
    assert json.loads(printed) == generated(FORK)
    assert generated(FORK, 1)["surface"] != generated(FORK)["surface"]


def test_each_exit_is_three_tiles_wide_and_far_from_the_start(generated):
    tables = generated(FORK)
    assert [way["to"] for way in tables["exit"]] == ["wood"] * 3 + ["marsh"] * 3
    assert all(distance(way["at"], tables["start"]) > 90 for way in tables["exit"])
    assert "goal" not in tables
    assert not any(block.get("player") for block in tables["creature"])


def test_the_scout_waits_on_the_down_with_mates_some_way_off(generated):
    tables = generated(DOWN)
    [scout] = [block for block in tables["creature"] if block.get("name") == "Sorrel"]
    mates = [block for block in tables["creature"] if block.get("breeding")]
    assert "exit" not in tables
    assert scout["script"] == []
    assert tables["trail"][-1]["path"][-1] == scout["at"]
    assert {mate["sex"] for mate in mates} == {"female", "male"}
    assert all(distance(mate["at"], scout["at"]) > 15 for mate in mates)


@pytest.mark.parametrize(
    ("region_request", "layers"), [(FORK, {BURROW}), (DOWN, {SURFACE, BURROW})]
)
def test_the_scouts_trail_is_above_ground_only_where_it_is_fresh(
    content, generated, region_request, layers
):
    # The ford has a stretch of her trail on its own map, so the region is steered away from it.
    request = region_request._replace(flags=frozenset({met_flag("cress_ford")}))
    trails = level_from_tables(generated(request), content, "test").trails
    hers = [place for trail in trails if trail.where.by == "Sorrel" for place in trail.places]
    assert {place.layer for place in hers} == layers


def test_the_scouts_danger_marks_point_at_hunters_or_snares(mods):
    content = load_content(mods(OPEN_FARM))
    tables = generate_region(content, RegionRequest("farm", ("heath",)), 0)
    dangers = [block.get("home", block["at"]) for block in hunters(content, tables)]
    dangers += [block["at"] for block in tables["item"] if block["kind"] == "snare"]
    warnings = [mark for mark in tables["mark"] if mark.get("message") == "danger"]
    assert warnings
    for mark in warnings:
        near = [Place(*at) for at in dangers if distance(at, mark["at"]) <= 24]
        assert mark["direction"] in [Place(*mark["at"]).towards(place) for place in near]


def test_a_region_without_a_scout_has_none_of_her_signs(generated):
    assert "Sorrel" not in json.dumps(generated(FORK._replace(scout=None)))


def test_at_no_danger_a_region_has_no_crossings_and_no_hunters(content, generated):
    assert hunters(content, generated(FORK._replace(danger=0))) == []


def test_danger_and_plenty_scale_hunters_and_food(mods):
    content = load_content(mods(OPEN_FARM))
    easy, usual, hard = (
        generate_region(content, RegionRequest("farm", ("heath",), danger=scale, plenty=plenty), 0)
        for scale, plenty in ((0, 300), (100, 100), (250, 50))
    )
    assert [block for block in hunters(content, easy) if "script" not in block] == []
    assert len(hunters(content, hard)) > 2 * len(hunters(content, usual)) - 2
    assert len(easy["item"]) > 2 * len(hard["item"])


def test_a_mod_makes_a_region_with_no_code(mods):
    content, region_request = load_content(mods(OWN_REGION)), RegionRequest("coast", ("down",))
    tables = generate_region(content, region_request, 3)
    assert region_problems(content, region_request, tables) == []
    assert [block["kind"] for block in tables["creature"]] == ["fox"]
    assert {block["kind"] for block in tables["item"]} == {"hawkbit"}


@pytest.mark.parametrize(
    ("right", "wrong", "message"),
    [
        ('"shallows"', '"shalows"', "did you mean 'shallows'"),
        ('kind = "fox"', 'kind = "fix"', "unknown creature 'fix'"),
        ("dunes = 1", "dunes = 0", "a weight above 0"),
        ("[region.coast]", '[region.coast]\nbedding = "wall"', "the scout cannot cross"),
    ],
)
def test_a_mistake_in_a_region_is_explained(mods, right, wrong, message):
    with pytest.raises(InputError, match=message):
        generate_region(
            load_content(mods(OWN_REGION.replace(right, wrong))),
            RegionRequest("coast", ("down",)),
            0,
        )


def test_the_scout_leaves_the_signs_of_her_own_kind():
    content, region_request = load_content(), FORK._replace(kind="hutch_rabbit")
    tables = generate_region(content, region_request, 0)
    signs = [block for block in ("mark", "trail", "spoor") for block in tables[block]]
    assert {block["kind"] for block in signs if block.get("by") == region_request.scout} == {
        "hutch_rabbit"
    }
    assert region_problems(content, region_request, tables) == []
