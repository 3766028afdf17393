"""Water, traffic and warnings in generated regions, and mods that took the newer names first."""

import pytest

from game import Game
from game.basics.grid import Place, distance
from game.commands.main import main
from game.content.mods import load_content
from game.countryside.generator import generate_region
from game.countryside.request import RegionRequest
from game.measuring.region_checks import region_problems
from game.play.factories import match_factory

DEN = '''
story = "A fox!"
goal = { at = [8, 2] }
surface = """
.........
.........
.........
.........
.........
"""
creature = [
    { kind = "rabbit", at = [0, 2], player = true },
    { kind = "fox", at = [2, 0], keeps_within = 5, script = [] },
]
'''
LANE = """
[crossing.den]
maps = ["den"]
[region.lane]
name = "The lane"
size = 80
habitats = { pasture = 1 }
crossings = { den = 1 }
crossing_count = 1
"""


@pytest.fixture
def lane(write):
    write(DEN, "mod/maps/den.toml")
    return write(LANE, "mod/lane.toml").parent


def test_a_region_whose_pond_has_no_room_still_has_water(lane, write):
    pond = '[region.lane]\nlandmarks.lake.rings = [{ terrain = "shallows", width = 30 }]'
    write(pond, "mod/more.toml")
    content, request = load_content([lane]), RegionRequest("lane", ("on",))
    assert region_problems(content, request, generate_region(content, request, 0)) == []


def test_the_farm_of_seed_1495_has_water(content):
    request = RegionRequest("farm", ("onward",), lead_minutes=60)
    assert region_problems(content, request, generate_region(content, request, 1495)) == []


def test_a_crossing_is_announced_before_its_hunter_can_reach_the_party(lane):
    match = match_factory("region:lane", [lane])(0, "follower", True)
    (fox,) = match.level.creatures
    while not any(event["type"] == "crossing" for event in match.take_events()):
        match.play_turn()
    nearest = min(distance(each.place, fox.where.place) for each in match.world.party_of())
    assert nearest > fox.kind.keeps_within + 1


def test_a_broken_crossing_map_is_reported_once(lane, write, capsys):
    write(DEN.replace('"fox"', '"foxx"'), "mod/maps/den.toml")
    assert main(["check", str(lane)]) == 1
    assert capsys.readouterr().out.count("foxx") == 1


@pytest.mark.parametrize("name", ["region:farm", "crossings/blind_road", "crossings/signal_box"])
def test_traffic_waits_out_of_sight(name):
    match, waited_on = match_factory(name)(0, "idle", False), set()
    for _ in range(20):
        match.play_turn()
        cars = (each for each in match.world.animals.values() if each.traits.crushes)
        still = (car.place for car in cars if car.activity.doing == "still")
        waited_on |= {match.world.ground.at(place).opaque for place in still}
    assert waited_on == {True}


def test_a_car_that_is_only_smelled_does_not_bar_the_road(write):
    game = Game.new(
        write(
            'wind = { from = "s", speed = "breeze" }\nlegend = { S = "shaded_road" }\n'
            'surface = """\n' + ".=.\n" * 5 + ".S.\n" * 3 + '"""\n'
            'creature = [{ kind = "rabbit", at = [0, 0], player = true, knows = ["car"] },'
            '{ kind = "car", at = [1, 7], script = [] }]'
        )
    )
    assert [(each.sense, each.kind) for each in game.view().percepts] == [("smell", "car")]
    assert game.act("travel 2 0")[-1]["why"] == "done"


def test_explore_stops_by_a_way_out_that_it_saw_from_afar(write):
    grid = f"{'.' * 80}\n" * 5
    game = Game.new(
        write(
            f'surface = """\n{grid}"""\nexit = [{{ at = [25, 0], to = "wood" }}]\n'
            'creature = [{ kind = "rabbit", at = [0, 2], player = true }]'
        )
    )
    assert game.view().exits
    assert game.act("explore")[-1]["why"] == "puzzle"
    assert distance(game.view().me.place, Place(25, 0)) == 8


def test_a_mod_that_took_a_newer_name_first_keeps_its_own_kind(mods):
    own = """
    [terrain.lavender_bed]
    sign = "L"
    colour = "#aa00aa"
    [region.gardens]
    name = "My gardens"
    habitats = { pasture = 1 }
    """
    content = load_content(mods(own))
    assert not content.terrain["lavender_bed"].fragrance
    assert not content.region["gardens"].crossings
    assert all("gardens" not in stage.regions for stage in content.journey["main"].stages)


def test_a_mod_can_still_change_a_newer_kind(mods):
    content = load_content(mods('[terrain.lavender_bed]\ncolour = "#aa00aa"'))
    assert content.terrain["lavender_bed"].fragrance
