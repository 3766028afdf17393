"""Hunters reach prey that they only hear or smell, or that another of the pack has found."""

import pytest

THUMPS = 'script = ["thump", "wait", "wait", "wait", "wait"]; repeat = true'
PACES = 'script = ["move e", "move w"]; repeat = true'
STILL = 'script = ["wait"]'
NIGHT, SOUTH_WIND = 'time = "21:00"', 'wind = { from = "s", speed = "breeze" }'
WALL = {(x, 5) for x in range(4, 17)}
WALLS = {
    "straight": WALL,
    "thick": WALL | {(x, 4) for x in range(4, 17)},
    "round the prey": WALL | {(x, y) for x in (4, 16) for y in (6, 7, 8)},
    "round the hunter": WALL | {(x, y) for x in (4, 16) for y in (3, 4)},
}
# The longest way round is under 25 steps, which leaves time for one false start.
TURNS = 40


def walled_rows(wall=(), sign="#"):
    inside = [[sign if (x, y) in wall else "." for x in range(1, 20)] for y in range(1, 10)]
    return ["T" * 21, *("T" + "".join(row) + "T" for row in inside), "T" * 21]


def hunt_map(map_text, hunter, fields, prey, rows, top=NIGHT):
    rabbit = ("rabbit", f"at = [10, 6]; health = 200; {prey}")
    return map_text(rabbit, (hunter, f"at = [10, 1]; {fields}"), rows=rows, top=top)


@pytest.mark.parametrize("seed", range(2))
@pytest.mark.parametrize("nose", ['lacks = ["smell"]', "smelling = 90"])
@pytest.mark.parametrize("wall", WALLS)
def test_a_fox_comes_round_a_wall_to_a_sound(play, map_text, wall, nose, seed):
    # With a good nose, it also has a vague smell that must not turn it back.
    events = play(hunt_map(map_text, "fox", nose, THUMPS, walled_rows(WALLS[wall])), TURNS, seed)
    assert events.of("check", rule="strike", who="fox")


@pytest.mark.parametrize("prey", [THUMPS, PACES], ids=["thumping", "pacing"])
@pytest.mark.parametrize("hunter", ["stoat", "cat", "dog", "badger"])
def test_every_hunter_on_foot_comes_round_a_wall_to_a_sound(play, map_text, hunter, prey):
    events = play(hunt_map(map_text, hunter, "hearing = 60", prey, walled_rows(WALL)), TURNS)
    assert events.of("check", rule="strike", who=hunter)


@pytest.mark.parametrize("seed", range(3))
@pytest.mark.parametrize("sign", "#TH")
def test_a_deaf_fox_comes_round_an_obstacle_to_a_smell(play, map_text, sign, seed):
    nose = 'lacks = ["hearing"]; smelling = 90'
    text = hunt_map(map_text, "fox", nose, STILL, walled_rows(WALL, sign), f"{NIGHT}\n{SOUTH_WIND}")
    assert play(text, TURNS, seed).of("check", rule="strike", who="fox")


@pytest.mark.parametrize("prey", [THUMPS, PACES], ids=["thumping", "pacing"])
@pytest.mark.parametrize("hunter", ["owl", "fox", "cat"])
def test_a_hunter_with_only_ears_strikes_at_what_it_hears(play, map_text, hunter, prey):
    ears = 'lacks = ["sight", "smell"]; wit = 10; hearing = 80'
    events = play(hunt_map(map_text, hunter, ears, prey, walled_rows()), TURNS)
    assert events.of("check", rule="strike", who=hunter)


def test_a_hunter_with_only_ears_never_finds_prey_that_is_silent(play, map_text):
    events = play(
        hunt_map(map_text, "owl", 'lacks = ["sight", "smell"]', STILL, walled_rows()), TURNS
    )
    assert events.of("action", who="owl")
    assert not [event for event in events if event.get("action", "").startswith("pounce")]


def test_a_hunter_strikes_at_a_sound_just_behind_it(play, map_text):
    rabbit = ("rabbit", 'at = [9, 7]; script = ["thump"]; repeat = true')
    cat = ("cat", 'at = [10, 7]; facing = "e"; view_angle = 90; lacks = ["smell"]; hearing = 200')
    assert play(map_text(rabbit, cat), 6).of("check", rule="strike", who="cat")


@pytest.mark.parametrize("seed", range(3))
def test_a_pack_comes_to_the_finder_and_does_not_repeat_its_call(play, map_text, seed):
    rabbit = ("rabbit", f'name = "Teasel"; at = [4, 7]; health = 500; {PACES}')
    finder = ("dog", 'name = "Finder"; kin = "pack"; at = [12, 7]; facing = "w"')
    others = [
        ("dog", f'name = "{name}"; kin = "pack"; at = [55, {y}]; hearing = 90; lacks = ["smell"]')
        for name, y in (("Second", 2), ("Third", 10))
    ]
    events = play(map_text(rabbit, finder, *others, size=(60, 15)), 45, seed)
    for name in ("Second", "Third"):
        found = events.of("percept", who=name, about="Teasel").turns[0]
        assert all(turn >= found for turn in events.of("action", who=name, action="call").turns)
        assert min(event["at"][0] for event in events.of("action", who=name)) <= 12
