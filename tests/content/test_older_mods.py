"""Mods from before crossings and the pursuer keep their effect."""

import tomllib
from pathlib import Path

import pytest

from game import Game
from game.content.mods import load_content
from game.content.newer_kinds import NEWER_KINDS
from game.countryside.generator import generate_region
from game.countryside.request import RegionRequest
from game.play.storage.packing import decode_tables
from game.play.storage.saves import read_save

BASE = load_content()
REQUEST = RegionRequest("hedgerows", ("wood",))


def crossings_in(tables):
    effects = (effect for trigger in tables.get("trigger", ()) for effect in trigger["do"])
    return [effect["crossing"] for effect in effects if "crossing" in effect]


@pytest.mark.parametrize(
    "change",
    [
        "size = 80",
        "safe_metres = 60",
        "piece_count = 6",
        "pieces.hutch = 9",
        'animals.stoat.members = [{ kind = "badger" }]',
        "crossing_count = 0",
    ],
)
@pytest.mark.parametrize("header", ["[region.hedgerows]", '[region.lanes]\nextends = "hedgerows"'])
def test_a_region_is_open_country_for_a_mod_that_needs_the_room(mods, header, change):
    regions = load_content(mods(f"{header}\n{change}")).region
    region = regions.get("lanes", regions["hedgerows"])
    assert (region.crossing_count, region.size) == (0, 80 if "size" in change else 128)
    assert region.animals["outlying_stoats"].count == 2.4
    assert regions["wood"] == BASE.region["wood"]


@pytest.mark.parametrize(
    "change",
    [
        'story = "Hedges."',
        'animals.pest = { count = 1, members = [{ kind = "cat" }] }',
        "size = 140\ncrossing_count = 3",
    ],
)
def test_other_changes_leave_it_a_chain(mods, change):
    content = load_content(mods(f"[region.hedgerows]\n{change}"))
    assert len(crossings_in(generate_region(content, REQUEST, 0))) >= 2


def test_a_mods_members_take_the_place_of_a_regions_hunters(mods):
    text = '[region.hedgerows.animals.outlying_stoats]\nmembers = [{ kind = "badger" }]'
    content = load_content(mods(text))
    tables = [generate_region(content, REQUEST, seed) for seed in range(2)]
    assert "badger" in [block["kind"] for each in tables for block in each["creature"]]


def test_less_danger_means_fewer_crossings():
    assert len(crossings_in(generate_region(BASE, REQUEST._replace(danger=34), 0))) == 1


def test_a_mods_own_terrier_is_not_the_keepers(mods):
    creatures = load_content(mods('[creature.terrier]\nextends = "dog"')).creature
    assert creatures["terrier"].behaviours == creatures["dog"].behaviours
    assert not creatures["terrier"].relentless


@pytest.mark.parametrize("name", ["flint", "new_wire"])
def test_a_mods_own_item_gains_nothing_from_a_newer_one_of_that_name(mods, name):
    item = load_content(mods(f'[item.{name}]\ncategory = "object"')).item[name]
    assert not (item.keepsake or item.snare or item.cuts)


def test_a_shipped_crossing_that_a_mod_spoils_is_left_out(mods):
    folders = mods("[terrain.gate]\nsolid = true\n[region.hedgerows.crossings]\nfox_gate = 1000")
    assert "fox_gate" not in crossings_in(generate_region(load_content(folders), REQUEST, 0))


@pytest.mark.parametrize(
    ("text", "hunger"),
    [("hunger = 40\ntravel_hunger = 10", 50), ("travel_hunger = 10", 25), ("first_hunger = 5", 5)],
)
def test_the_journeys_hungers_still_set_the_first(mods, text, hunger):
    assert Game.new(None, 0, mods(f"[journey.main]\n{text}")).view().me.condition.hunger == hunger


def test_no_rabbit_takes_the_name_of_a_pursuer(mods):
    names = '["Old Tatter", "Pin", "Gaff", "Ash", "Elm", "Yew", "Oak", "Fir"]'
    view = Game.new(None, 0, mods(f"[journey.main]\nnames = {names}")).view()
    assert {member.name for member in view.party} <= {"Ash", "Elm", "Yew", "Oak", "Fir"}


OWN_KINDS = """
noise.whimper = { risk = 10, label = "a dog whimpering" }
noise.clatter = { extends = "walk" }
odour.thick_garlic = { risk = 40, range = "far" }
profession.trickster = { trades = true, digging = 1 }
creature.terrier = { extends = "dog" }
item.flint = { category = "object" }
terrain.lavender_bed = { extends = "grass" }
origin.stray = { kind = "cat" }
"""


@pytest.mark.parametrize("is_loaded", [False, True])
def test_a_mods_own_kinds_gain_nothing_from_newer_ones_even_in_a_save(mods, tmp_path, is_loaded):
    game = Game.new("meadow", 0, mods(OWN_KINDS))
    if is_loaded:
        game.save(tmp_path / "game.save")
        game = Game.load(tmp_path / "game.save")
    written = game._match.content.written
    for table, kinds in tomllib.loads(OWN_KINDS).items():
        assert {name: written[table][name] for name in kinds} == kinds


def test_one_field_alone_changes_a_newer_kind(mods):
    pounce = load_content(mods("noise.pounce.risk = 5")).noise["pounce"]
    assert pounce == BASE.noise["pounce"].model_copy(update={"risk": 5})


def test_every_kind_that_the_release_lacked_is_listed_as_newer():
    _, save = read_save(Path(__file__).parents[1] / "play/samples/format1/held.save")
    released = decode_tables(save.origin.content_tables)
    for table in released.keys() - {"rules", "narration"}:
        listed = NEWER_KINDS[table].names.split() if table in NEWER_KINDS else []
        assert BASE.written[table].keys() - released[table].keys() == set(listed), table
