"""Knacks that find what no check would. Teasel's skills are too poor to find anything else."""

import pytest

from game.basics.grid import BURROW, Place

HOPELESS = {"hearing": -1000, "smelling": -1000, "lacks": ["sight"]}
PACING = {"script": ["move e", "move w"], "repeat": True}


def placed_hunters(played):
    return [
        contact.at.x for contact in played.view.contacts if contact.threat and not contact.doubt
    ]


@pytest.mark.parametrize(
    ("knacks", "wind", "action", "metres", "found"),
    [
        ([], "e", "sniff", 12, False),
        (["wind_reader"], "e", "wait", 30, True),
        (["wind_reader"], "e", "wait", 31, False),
        (["wind_reader"], "w", "wait", 12, False),
        (["back_scent"], "w", "sniff", 30, True),
        (["back_scent"], "w", "wait", 12, False),
        (["back_scent", "wind_reader"], "w", "wait", 12, True),
        (["breath_hearer"], "w", "wait", 16, True),
        (["ear_to_the_ground"], "w", "listen", 12, False),
    ],
)
def test_a_fox_that_keeps_still(scene, knacks, wind, action, metres, found):
    scene.wind(wind)
    scene.player(knacks=knacks, **HOPELESS)
    scene.fox(metres)
    played = scene.start()
    played.act(action)
    assert placed_hunters(played) == [metres] * found


@pytest.mark.parametrize(
    ("knacks", "action", "found"),
    [
        (["ear_to_the_ground"], "listen", True),
        (["ear_to_the_ground"], "sniff", False),
        (["ear_to_the_ground", "breath_hearer"], "sniff", True),
    ],
)
def test_a_fox_that_walks_behind_a_wall(scene, knacks, action, found):
    scene.lay("#", 5)
    scene.player(knacks=knacks, **HOPELESS)
    scene.fox(12, **PACING)
    played = scene.start()
    assert played.act(action).percepts("hearing", turn=1).each("at") == [[13, 0]] * found


def test_loud_noise_and_walls_still_count(new_scene):
    din, wall = new_scene(), new_scene()
    din.player(knacks=["breath_hearer"], **HOPELESS)
    din.noise(1, "generator")
    wall.player(knacks=["back_scent"], **HOPELESS)
    wall.lay("#", 5)
    for scene in (din, wall):
        scene.fox(12)
        played = scene.start()
        assert not played.act("wait", "sniff").of("percept", about="Vixen", turn=2)


def test_a_wild_hunter_can_have_a_knack(scene):
    scene.animal("Vixen", 0, "stoat", knacks=["mark_nose"])
    scene.mark(18)
    assert scene.run(1).percepts("smell", "Vixen", source="mark").only["at"] == [18, 0]


@pytest.mark.parametrize(("verb", "pace"), [("creep", "creep"), ("move", "walk"), ("run", "run")])
def test_trail_reader_tells_age_direction_and_pace(scene, verb, pace):
    scene.fox((0, 0), script=[f"{verb} e"] * 20)
    scene.lay(".", (20, 0))
    scene.player((8, 3), knacks=["trail_reader"], smelling=1000)
    played = scene.start()
    played.act(*["wait"] * 40, "move n")
    trail = next(percept for percept in played.view.percepts if percept.source == "trail")
    assert (trail.kind, trail.direction, trail.fact("pace")) == ("fox", "e", pace)
    assert trail.fact("minutes_old") == 10
    assert {mark.at.x for mark in played.view.prints} == set(range(21))


@pytest.mark.parametrize(
    ("knack", "table", "kind", "metres"),
    [
        ("mark_nose", "mark", "rabbit", 20),
        ("wire_nose", "item", "snare", 14),
        ("magpie_nose", "item", "flint", 60),
        ("green_nose", "item", "yarrow", 35),
    ],
)
def test_things_are_smelled_up_to_the_range(scene, knack, table, kind, metres):
    scene.player(knacks=[knack], wit=-100, eyes="nearby")
    for x in (metres, metres + 1):
        scene.add(table, kind, x)
    assert [thing.at.x for thing in scene.start().view.remembered] == [metres]


def test_burrow_nose_charts_the_runs_in_range(scene):
    scene.tunnel(30)
    scene.player(knacks=["burrow_nose"])
    chart = scene.start().view.chart
    assert [x for x in range(30) if chart.code(Place(x, 0, BURROW))] == list(range(26))
