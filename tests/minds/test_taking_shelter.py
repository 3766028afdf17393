"""A party and a burrow: getting everyone in, deep enough, and in good time."""

import pytest

BARE = "#" * 30
BURROW = "burrow = '''\n" + "\n".join([BARE, "###O" + "." * 12 + "O" + "#" * 13, BARE]) + "'''"
SURFACE = ["." * 30, "...O" + "." * 12 + "O" + "." * 13, "." * 30]


def rabbit(name, x, more=""):
    return "rabbit", f'name = "{name}"; at = [{x}, 1]; player = true{more}'


def last_place(events, who):
    last = events.of("action", who=who)[-1]
    return last["at"][0], last["layer"]


def test_the_last_in_a_tunnel_does_not_cross_the_surface_to_reach_the_leader(play, map_text):
    below = '; layer = "burrow"'
    leader = rabbit("Teasel", 6, below + "; script = []")
    party = [leader, rabbit("Sloe", 9, below), rabbit("Rue", 10, below)]
    events = play(map_text(*party, rows=SURFACE, top=BURROW), 30, bot="careful")
    assert {event["layer"] for event in events.of("action", who="Rue")} == {"burrow"}
    # Once in file, they stop shoving each other.
    assert {event["action"] for event in events.of("action") if event["turn"] > 5} == {"wait"}


def test_a_companion_in_range_of_a_gun_follows_its_leader_underground(play, map_text):
    leader = rabbit("Teasel", 3, '; script = ["enter", "move e", "move e"]')
    man = ("man", 'at = [22, 1]; script = ["move n", "move s"]; repeat = true')
    text = map_text(leader, rabbit("Sloe", 0), man, rows=SURFACE, top=BURROW)
    assert last_place(play(text, 8, bot="careful"), "Sloe")[1] == "burrow"


def test_the_careful_bot_leaves_room_for_the_rest_beyond_a_foxs_reach(play, map_text):
    party = [rabbit(name, x) for name, x in (("Teasel", 3), ("Sloe", 2), ("Rue", 1))]
    fox = ("fox", 'at = [0, 0]; script = ["move s", "move n"]; repeat = true')
    burrow = BURROW.replace(".O", "..")
    rows = [SURFACE[0], "...O" + "." * 26, SURFACE[0]]
    events = play(map_text(*party, fox, rows=rows, top=burrow), 20, bot="careful")
    for name in ("Teasel", "Sloe", "Rue"):
        x, layer = last_place(events, name)
        # A fox digs one tile in, and bites one farther.
        assert layer == "burrow" and x > 3 + 2


@pytest.mark.parametrize(("bot", "layer"), [("careful", "burrow"), ("no_hearing", "surface")])
def test_a_man_heard_in_fog_is_a_reason_to_go_below(play, map_text, bot, layer):
    man = ("man", 'at = [29, 1]; script = ["move n", "move s"]; repeat = true')
    text = map_text(rabbit("Teasel", 5), man, rows=SURFACE, top='weather = "fog"\n' + BURROW)
    assert last_place(play(text, 15, bot=bot), "Teasel")[1] == layer


def test_a_circling_bird_does_not_distract_the_bot_from_a_man(play, map_text):
    man = ("man", 'at = [27, 1]; script = ["move n", "move s"]; repeat = true')
    bird = ("buzzard", 'at = [8, 0]; script = ["move e", "move w"]; repeat = true')
    text = map_text(rabbit("Teasel", 5), man, bird, rows=SURFACE, top='time = "12:00"\n' + BURROW)
    assert last_place(play(text, 8, bot="careful"), "Teasel")[1] == "burrow"


def test_companions_take_the_leaders_hole_into_a_tunnel_that_they_do_not_know(play, map_text):
    leader = rabbit("Teasel", 3, f"; script = {['enter', *['move e'] * 5]}")
    text = map_text(leader, rabbit("Sloe", 0), rabbit("Rue", 1), rows=SURFACE, top=BURROW)
    events = play(text, 10, bot="careful")
    assert max(event["at"][0] for event in events.of("action", layer="surface")) == 3
    assert last_place(events, "Sloe")[1] == last_place(events, "Rue")[1] == "burrow"


def test_a_bot_does_not_pace_when_a_stranger_blocks_the_only_mouth(play, map_text):
    leader = ("rabbit", 'name = "Teasel"; at = [0, 0]; layer = "burrow"; player = true')
    stranger = ("sheep", "at = [0, 0]; script = []")
    top = 'burrow = "O...."\ngoal = { at = [4, 0] }'
    events = play(map_text(leader, stranger, rows=["O...."], top=top), 12, bot="careful")
    assert events.of("action", who="Teasel", action="enter", layer="burrow")
    # Exploring the tunnel to its end and back takes eight steps.
    steps = [event for event in events.of("action", who="Teasel") if "move" in event["action"]]
    assert len(steps) <= 8
