"""`leap`: a bound of 3 m that leaves no trail between its ends."""

import pytest

SURE = 1000


def place_of(played):
    return tuple(played.view.me.place[:2])


@pytest.mark.parametrize(("way", "landing"), [("e", (3, 0)), ("s", (0, 3)), ("se", (2, 2))])
def test_a_leap_covers_three_metres_in_one_turn(scene, way, landing):
    scene.lay(".", (4, 4))
    scene.player()
    played = scene.start()
    played.act(f"leap {way}")
    assert (place_of(played), played.game.turn) == (landing, 1)


@pytest.mark.parametrize(("load", "cost"), [(None, 4), ("clover", 6)])
def test_it_costs_stamina_and_is_refused_without_enough(scene, load, cost):
    scene.player(stamina=2 * cost - 1, carries=load)
    played = scene.start()
    played.act("leap e")
    assert played.view.me.condition.stamina == cost - 1
    assert "winded" in played.act("leap e").of("refused").only["why"]


@pytest.mark.parametrize(
    ("sign", "at", "lands"),
    [("~", 1, 3), ("~", 3, 3), ("&", 3, 3), ("&", 1, 0), ("#", 2, 0), ("T", 3, 0)],
)
def test_it_clears_low_ground_and_is_refused_by_what_is_known_to_stop_it(scene, sign, at, lands):
    scene.lay(sign, at)
    scene.player()
    played = scene.start()
    played.act("leap e")
    assert (place_of(played), played.game.turn) == ((lands, 0), int(lands > 0))


def test_it_stays_dry_over_a_stream(scene):
    scene.lay("~", 1, 2)
    scene.player()
    played = scene.start()
    played.act("leap e")
    assert played.view.me.condition.cold == 0


@pytest.mark.parametrize(
    ("kind", "at", "lands"), [("rabbit", 1, 3), ("rabbit", 3, 0), ("fox", 2, 0)]
)
def test_it_clears_an_animal_no_larger_than_itself_but_lands_on_none(scene, kind, at, lands):
    scene.player()
    scene.animal("Other", at, kind)
    played = scene.start()
    played.act("leap e")
    assert place_of(played) == (lands, 0)


def test_an_unknown_obstacle_costs_the_turn(scene):
    scene.lay("#", 3)
    scene.player(lacks=["sight"])
    played = scene.start()
    assert not played.act("leap e").of("refused")
    assert (place_of(played), played.game.turn) == ((0, 0), 1)


def test_there_is_no_room_in_a_tunnel(scene):
    scene.tunnel(6)
    scene.player(layer="burrow")
    assert "no room" in scene.start().act("leap e").of("refused").only["why"]


def test_the_landing_is_louder_than_a_run(scene):
    scene.player(8, hearing=SURE)
    leaper = scene.animal("Other", 0, script=["leap e"])
    leap = scene.run().checks("hear").only
    leaper.update(script=["run e"], at=(2, 0))
    assert leap["difficulty"] == scene.run().checks("hear").only["difficulty"] - 10


def test_a_tracker_comes_to_the_end_of_the_trail_where_the_leap_began(scene):
    scene.player(0, smelling=SURE, smell_level=20)
    scene.animal("Other", 1, script=["move e"] * 3 + ["leap e"] + ["move e"] * 9)
    played = scene.start()
    played.act(*["wait"] * 8, "track e", *["track"] * 4)
    assert (place_of(played), played.view.track.ahead) == ((4, 0), None)
    assert not {5, 6} & {mark.at.x for mark in played.view.prints}
