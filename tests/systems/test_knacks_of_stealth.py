"""Knacks that keep an animal from being heard, smelled, tracked or seen, and their previews."""

import pytest

from game.content.mods import load_content
from game.presenting.step_risks import RiskEstimator

SURE = 1000


def sensed_by_fox(scene, knacks, sign, verb, sense, source, **fox):
    """Take two steps towards a sharp fox, and return whether it sensed the second."""
    scene.draw(sign * 4 + ".....")
    scene.player(knacks=knacks)
    scene.fox(8, **{"hearing": SURE, "smelling": SURE, "keen_nose": True} | fox)
    played = scene.start()
    played.act(*[verb] * 2)
    match = played.game._match
    view = match.view_as("Vixen")
    signs = (*view.percepts, *(sound for sound in view.sounds if sound.turn == view.turn))
    return any((sign.sense, sign.source) == (sense, source) for sign in signs)


@pytest.mark.parametrize(
    ("knacks", "sign", "verb", "heard"),
    [
        ([], '"', "move e", True),
        (["soft_paws"], '"', "move e", False),
        (["soft_paws"], ".", "move e", True),
        (["leaf_dancer"], ",", "move e", False),
        (["leaf_dancer"], ".", "move e", True),
        (["leaf_dancer", "soft_paws"], ".", "move e", False),
    ],
)
def test_silent_steps(scene, knacks, sign, verb, heard):
    assert sensed_by_fox(scene, knacks, sign, verb, "hearing", "sound") == heard


@pytest.mark.parametrize(
    ("knacks", "sign", "verb", "smelled"),
    [
        ([], ".", "wait", True),
        (["close_fur"], ".", "wait", False),
        (["close_fur"], '"', "move e", True),
        (["close_fur", "grass_shadow"], '"', "move e", False),
    ],
)
def test_scentless_bodies(scene, knacks, sign, verb, smelled):
    assert sensed_by_fox(scene, knacks, sign, verb, "smell", "body") == smelled


@pytest.mark.parametrize(
    ("knacks", "step", "seen"),
    [([], "move e", True), (["grass_shadow"], "move e", False), (["grass_shadow"], "run e", True)],
)
def test_grass_shadow_shakes_off_a_watcher_except_at_a_run(scene, knacks, step, seen):
    scene.draw('."""')
    scene.player(knacks=knacks)
    scene.fox(8)
    played = scene.start()
    played.act(step, "wait")
    percepts = played.game._match.view_as("Vixen").percepts
    assert any(percept.sense == "sight" for percept in percepts) == seen


@pytest.mark.parametrize(
    ("knacks", "verb", "found"),
    [
        ([], "creep", True),
        (["tiptoe"], "creep", False),
        (["tiptoe"], "move", True),
        (["tiptoe", "soft_paws"], "move", False),
    ],
)
def test_traceless_steps(scene, knacks, verb, found):
    scene.draw('"' * 8)
    scene.teasel(knacks=knacks, script=[f"{verb} e"] * 6)
    scene.fox((3, 2), smelling=SURE)
    assert bool(scene.run(12).percepts("smell", "Vixen", source="trail")) == found


@pytest.mark.parametrize(("knacks", "doing"), [([], "still"), (["stone_still"], "hidden")])
def test_stone_still_hides_on_bare_ground(scene, knacks, doing):
    scene.player(knacks=knacks)
    played = scene.start()
    played.act("hide")
    assert played.view.me.doing == doing


def test_the_preview_of_a_step_follows_the_knacks(new_scene):
    def risks(*knacks):
        scene = new_scene()
        scene.draw('."', "..")
        scene.player(knacks=knacks)
        scene.wind("w")
        scene.fox(6)
        view = scene.start().view
        found = RiskEstimator(view, load_content()).risks(view.me.place.step("e"), "walk")
        return " / ".join(risk.text for risk in found)

    plain, ghostly = risks(), risks("soft_paws", "tiptoe", "close_fur", "grass_shadow")
    assert all(words in plain for words in ("hears it", "smells you", "see you")), plain
    assert ghostly.split(" / ") == [
        "Silent at a walk",
        "Leaves no trail",
        "No scent on the air",
        "a fox would not see you, unless it moves",
    ]


@pytest.mark.parametrize(
    ("knacks", "verb", "metres", "seen"),
    [
        ([], "move", 11, True),
        (["soft_paws"], "move", 11, False),
        (["soft_paws"], "move", 10, True),
        (["soft_paws"], "run", 11, True),
    ],
)
def test_soft_paws_walk_unnoticed_beyond_ten_metres(scene, knacks, verb, metres, seen):
    scene.player(knacks=knacks)
    scene.fox(metres + 1)
    played = scene.start()
    played.act(f"{verb} e", *["wait"] * (verb == "run"))
    percepts = played.game._match.view_as("Vixen").percepts
    assert any((each.sense, each.source) == ("sight", "body") for each in percepts) == seen


@pytest.mark.parametrize(("knacks", "turns", "cost"), [([], 2, 8), (["double_leap"], 1, 4)])
def test_double_leap(scene, knacks, turns, cost):
    scene.player(knacks=knacks, stamina=14)
    played = scene.start()
    played.act("leap e", "leap e")
    me = played.view.me
    assert (me.place.x, played.game.turn, me.condition.stamina) == (6, turns, 14 - cost)
