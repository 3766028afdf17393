"""One rule decides what an animal can touch, whatever the action."""

import pytest

from game.animal import wording

SURE = 1000
BELOW = {"layer": "burrow"}
ON_ANIMALS = ["bite", "kick", "chin", "invite", "barter"]


def is_carried_out(scene, words):
    """Script a trader that can bite, so that nothing but reach could refuse it."""
    actor = scene.teasel(
        (0, 0), script=[words], bite=1, profession="trader", carries="comfrey", hearing=SURE
    )
    return actor, lambda: not scene.run().of("refused", who="Teasel")


def stranger(scene, at, **fields):
    return scene.animal("Other", at, knows=["yarrow"], **fields)


@pytest.mark.parametrize("verb", ON_ANIMALS)
@pytest.mark.parametrize(
    ("corners", "reached"),
    [("..", True), ("#.", True), ("~~", True), ("##", False), ("#+", False), ("TT", False)],
)
def test_an_animal_is_reached_round_one_corner_but_not_between_two(scene, verb, corners, reached):
    scene.draw("." + corners[0], corners[1] + ".")
    stranger(scene, (1, 1))
    _, carried_out = is_carried_out(scene, f"{verb} se")
    assert carried_out() == reached


@pytest.mark.parametrize("words", ["eat se", "take se", "identify se", "examine se", "roll"])
@pytest.mark.parametrize(("corner", "reached"), [(".", True), ("#", False)])
def test_things_are_reached_by_the_same_rule(scene, words, corner, reached):
    scene.draw("." + corner, "#.")
    scene.item((1, 1), "wild_garlic")
    scene.teasel((0, 0), script=[words])
    assert (not scene.run().of("refused")) == reached


@pytest.mark.parametrize("words", ["drink", "drink se"])
@pytest.mark.parametrize(("corner", "reached"), [(".", True), ("#", False)])
def test_water_is_reached_by_the_same_rule(scene, words, corner, reached):
    scene.draw("." + corner, "#~")
    scene.teasel((0, 0), script=[words])
    assert (not scene.run().of("refused")) == reached


@pytest.mark.parametrize("verb", ON_ANIMALS)
@pytest.mark.parametrize("from_below", [False, True])
@pytest.mark.parametrize(("top", "bottom", "reached"), [("O", "O", True), (".", ".", False)])
def test_the_layers_meet_only_at_a_mouth(scene, verb, from_below, top, bottom, reached):
    scene.draw(top)
    scene.draw(bottom, **BELOW)
    stranger(scene, 0, layer="surface" if from_below else "burrow")
    actor, carried_out = is_carried_out(scene, verb)
    actor["layer"] = "burrow" if from_below else "surface"
    assert carried_out() == reached


@pytest.mark.parametrize(("kind", "reached"), [("stoat", True), ("fox", False), ("owl", False)])
def test_only_one_that_fits_a_mouth_bites_through_it(scene, kind, reached):
    scene.draw("O")
    scene.draw("O", **BELOW)
    scene.teasel(0, **BELOW)
    scene.animal("Hunter", 0, kind, script=["bite"], wit=SURE)
    assert bool(scene.run().checks("strike", "Hunter")) == reached


def test_whiskers_do_not_feel_through_a_closed_corner(scene):
    scene.draw(".#", "#.", **BELOW)
    scene.teasel((0, 0), **BELOW)
    stranger(scene, (1, 1), **BELOW)
    assert not scene.run().percepts("touch")
    scene.lay(".", (1, 0), **BELOW)
    assert scene.run().percepts("touch")


@pytest.mark.parametrize("kind", ["stoat", "badger"])
def test_a_rabbit_right_under_the_mouth_is_not_safe(scene, kind):
    scene.settings["time"] = "21:00"
    scene.draw(*["." * 12] * 2, "......O", *["." * 12] * 2)
    scene.lay("O", (6, 2), **BELOW)
    scene.teasel((6, 2), script=["wait", "enter"])
    scene.add("creature", kind, (0, 2), facing="e")
    assert scene.run(150).of("death", who="Teasel", cause=kind)


def test_a_scripted_stranger_that_is_invited_drops_its_script_and_follows(scene):
    scene.player(1, wit=SURE)
    scene.animal("Other", 0, script=["call"], repeat=True)
    played = scene.start()
    played.act("invite w")
    calls = played.act(*["move e"] * 10).of("action", who="Other", action="call")
    assert not calls
    assert [member.place.x > 5 for member in played.view.party] == [True, True]


def test_a_hunter_that_bites_down_a_mouth_is_felt_just_above(scene):
    scene.draw("O")
    scene.draw("O", **BELOW)
    scene.player(0, **BELOW)
    scene.animal("Hunter", 0, "stoat", script=["bite"], agility=SURE)
    played = scene.start()
    played.act("wait")
    (felt,) = [percept for percept in played.view.percepts if percept.sense == "touch"]
    assert wording.describe_position(felt, played.view) == "just above"
