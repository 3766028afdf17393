"""Regions that are chains of crossings, and the crossings that ship."""

import re

import numpy as np
import pytest

from game import Game
from game.basics.directions import turned
from game.basics.grid import Place
from game.basics.paths import Paths
from game.commands.main import main
from game.content.crossing_maps import load_crossing_map
from game.content.mods import load_content
from game.countryside.draft import is_passable
from game.countryside.generator import generate_region
from game.countryside.request import RegionRequest
from game.measuring.region_checks import region_problems
from game.measuring.trials.crossings import ways_through
from game.play.factories import match_factory
from game.presenting.fork_wording import way_length

CONTENT = load_content()
VARIANTS = [(name, each) for name, kind in CONTENT.crossing.items() for each in kind.maps]
GAP = '''
story = "A gap in a wall."
goal = { at = [8, 2] }
surface = """
....#....
....#....
.........
....#....
....#....
"""
creature = [
    { kind = "rabbit", at = [0, 2], player = true },
    { kind = "hedgehog", at = [2, 0], facing = "n", script = [] },
]
mark = [{ kind = "rabbit", by = "The Scout", at = [1, 1], message = "danger", direction = "n" }]
'''
LANE = """
[crossing.gap]
maps = ["gap"]
winds = ["nw", "n", "ne"]
[crossing.other]
maps = ["gap"]
[region.lane]
name = "The lane"
size = 80
habitats = { pasture = 1 }
landmarks.pond = { count = 2, rings = [{ terrain = "shallows", width = 1 }] }
crossings = { gap = 1, other = 1 }
crossing_count = 2
"""


@pytest.fixture
def lane(write):
    write(GAP, "mod/maps/gap.toml")
    return write(LANE, "mod/lane.toml").parent


@pytest.mark.parametrize("seed", range(6))
def test_a_chain_can_be_crossed_and_has_no_way_round(lane, seed):
    content, request = load_content([lane]), RegionRequest("lane", ("on",), lead_minutes=30)
    tables = generate_region(content, request, seed)
    assert region_problems(content, request, tables) == []
    assert sum(creature["kind"] == "hedgehog" for creature in tables["creature"]) == 2


def test_a_crossing_is_mirrored_to_suit_the_wind(lane, write):
    write("[region.lane]\ncrossing_count = 1\ncrossings.other = 0", "mod/z.toml")
    content, sideways = load_content([lane]), 0
    for seed in range(8):
        tables = generate_region(content, RegionRequest("lane", ("on",)), seed)
        # The hedgehog faces north on its own map, which is where the wind should come from.
        north, wind = tables["creature"][0]["facing"], tables["wind"]["from"]
        if wind not in (turned(north, 2), turned(north, -2)):
            sideways += 1
            assert wind in (turned(north, -1), north, turned(north, 1))
    assert sideways


@pytest.mark.parametrize(("scout", "makers"), [("Rue", {"Rue"}), (None, set())])
def test_a_crossing_has_the_scouts_hints_only_if_she_came(lane, scout, makers):
    tables = generate_region(load_content([lane]), RegionRequest("lane", ("on",), scout), 0)
    hints = [mark for mark in tables.get("mark", ()) if mark["message"] == "danger"]
    assert {mark["by"] for mark in hints} == makers


def test_each_crossing_is_reported_once_with_its_story(lane):
    match = match_factory("region:lane", [lane])(0, "careful", True)
    while match.turn < 300 and not match.outcome:
        match.play_turn()
    events = match.take_events()
    assert sorted(each["name"] for each in events if each["type"] == "crossing") == ["gap", "other"]
    told = [each["text"] for each in events if each["type"] == "say" and not each["who"]]
    assert told == ["A gap in a wall."] * 2


def test_a_crossing_with_no_goal_in_the_east_is_refused(lane, write):
    write(GAP.replace("at = [8, 2]", "at = [5, 2]"), "mod/maps/gap.toml")
    with pytest.raises(ValueError, match="a crossing needs a `goal`"):
        Game.new("region:lane", mods=[lane])


@pytest.mark.parametrize(("name", "variant"), VARIANTS)
def test_a_shipped_crossing_has_two_ways_and_lets_any_pursuer_through(name, variant):
    level, entry, exit_ = load_crossing_map(variant, CONTENT)
    # A goal's ways depend on the seed, and are played in test_goals.py.
    assert CONTENT.crossing[name].is_goal or len(ways_through(name)[variant]) >= 2
    fits = [is_passable(kind, CONTENT.creature["dog"].size) for kind in CONTENT.terrains]
    assert Paths(np.array(fits, np.uint8)[level.chart.array()[:1]], Place(0, 0), entry).to(exit_)
    for end in (entry, exit_):
        ground = CONTENT.terrains[level.chart.code(end)]
        assert not (ground.water or ground.opaque or ground.road or ground.mouth)


def test_check_refuses_a_crossing_that_is_walled_across(lane, write, capsys):
    write(GAP.replace(".........", "....#...."), "mod/maps/gap.toml")
    assert main(["check", str(lane)]) == 1
    assert "needs a way above ground" in capsys.readouterr().out


def test_a_region_adds_its_bonus_to_the_hunters_of_its_crossings(lane, write):
    write(GAP.replace('"hedgehog"', '"fox"'), "mod/maps/gap.toml")
    write("[region.lane]\nresident_bonus = 3\nresident_bite = 1", "mod/more.toml")
    tables = generate_region(load_content([lane]), RegionRequest("lane", ("down",)), 0)
    fox, usual = (
        next(one for one in tables["creature"] if one["kind"] == "fox"),
        CONTENT.creature["fox"],
    )
    assert (fox["agility"], fox["strength"]) == (usual.agility + 3, usual.strength + 3)
    assert fox["bite"] == usual.bite + 1


def test_no_shipped_resident_has_lost_its_kinds_interest_in_a_thump():
    content = load_content()
    for name in (name for crossing in content.crossing.values() for name in crossing.maps):
        for placed in load_crossing_map(name, content).level.creatures:
            usual = dict(content.creature[placed.where.kind].behaviours).get("inspect_noise")
            assert not usual or dict(placed.kind.behaviours).get("inspect_noise"), name


@pytest.mark.parametrize("name", [name for _, name in VARIANTS])
def test_no_way_that_is_called_short_takes_longer_than_one_that_is_called_long(name):
    view = Game.new(name).view()
    turns = {"short": [0], "long": [1000]}
    for way in view.fork.ways if view.fork else ():
        length = way_length(view, CONTENT, way)
        claim = re.match(r"(?:the |a |much the |as )?(short|quick|long)", way.text.lower())
        if claim and "its start" not in length:
            turns["long" if claim[1] == "long" else "short"].append(int(length.split()[0]))
    assert max(turns["short"]) <= min(turns["long"])


@pytest.mark.parametrize("name", ["crossings/strange_warren", "crossings/strange_warren_2"])
def test_a_doorkeeper_that_is_paid_leaves_the_hole_free(name):
    game = Game.new(name, seed=1)
    game.act("way the apple tree")
    for _ in range(12):
        view = game.view()
        if view.choice:
            break
        takes = [each for each in game.actions() if each.startswith("take")]
        game.act(takes[0] if takes and not view.me.carries else "follow")
    game.act("choose pay")
    game.act("follow")
    game.act("enter")
    assert game.view().me.place.layer == 1
