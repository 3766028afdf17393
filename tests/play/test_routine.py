"""Routine is one command, which keeps out of known danger and stops only for what is new."""

import math

import pytest

from game.content.maps import load_level
from game.content.mods import load_content
from game.play.session import PlayerSession
from game.presenting.controls import Controls
from tests.minds.party_helpers import burrow, done_by, ground
from tests.play.test_long_commands import KEEN, field, fox, mark

CONTENT = load_content()


def steps_of(events):
    return [tuple(event["at"]) for event in done_by(events, "Teasel")]


def run(controls, command):
    controls.start_long_command(command)
    while controls.long_command:
        controls.step_long_command()
    return controls.refusal


@pytest.fixture
def controls_on(write):
    return lambda text: Controls(PlayerSession(load_level(write(text), CONTENT), CONTENT, 0))


def test_follow_asks_once_before_passing_a_sleeping_fox_that_it_cannot_go_round(new_game):
    game = new_game(field(40, 15, KEEN, at=(1, 9)) + mark(1, 9, "e") + fox(14, 7, ["rest"] * 60))
    assert game.act("follow")[-1]["text"] == "You stop: a fox is about."
    events = game.act("follow")
    assert "passes close to a fox" in events[-1]["text"]
    assert math.dist(game.view().me.place[:2], (14, 7)) >= 8
    assert len(steps_of(game.act("follow"))) > 1


WIRE = '[[item]]\nkind = "old_snare"\nat = [9, 4]\nconcealment = 50\n'
WARNING = '[[mark]]\nkind = "rabbit"\nat = [7, 4]\nmessage = "danger"\n'


def walled(*gaps):
    rows = ground((30, 9), T=[(9, y) for y in range(9) if y not in gaps])
    return field(rabbit=KEEN, rows=rows) + WIRE + WARNING


def test_follow_keeps_out_of_a_gap_that_a_mark_lies_two_metres_before(new_game):
    game = new_game(walled(4, 7) + mark(1, 4, "e"))
    steps = [step for _ in range(3) for step in steps_of(game.act("follow"))]
    assert (9, 7) in steps and (9, 4) not in steps


def test_travel_asks_before_the_only_gap_if_a_mark_warns_of_it(new_game):
    game = new_game(walled(4))
    assert game.act("travel 20 4")[-1]["why"] == "danger"
    assert game.view().me.place.x == 8
    assert steps_of(game.act("travel 20 4"))[0] == (9, 4)


def below(*tunnel):
    earth = burrow(ground((12, 12), "#", O=[(5, 5)], tunnel=tunnel))
    rows = ground((12, 12), O=[(5, 5)])
    return field(rows=rows, top=earth, at=(5, 5), rabbit='layer = "burrow"')


@pytest.mark.parametrize(("way", "end"), [("e", (10, 5)), ("ne", (8, 3)), ("sw", (2, 7))])
def test_one_command_digs_five_metres_in_any_direction(controls_on, way, end):
    controls = controls_on(below())
    assert run(controls, controls.digging_on(way)) == "You have dug 5 m."
    assert controls.view.me.place[:2] == end


@pytest.mark.parametrize(("way", "dug", "end"), [("e", (6, 5), (10, 5)), ("ne", (5, 4), (7, 2))])
def test_digging_goes_on_from_a_metre_that_was_dug_before_a_stop(controls_on, way, dug, end):
    controls = controls_on(below(dug))
    assert run(controls, controls.digging_on(way)) == "You have dug 4 m."
    assert controls.view.me.place[:2] == end


def test_digging_stops_on_breaking_into_a_tunnel(controls_on):
    controls = controls_on(below((8, 5), (8, 6)))
    assert run(controls, controls.digging_on("e")) == CONTENT.narration["errand_broke_through"]
    assert controls.view.me.place[:2] == (7, 5)


def test_waiting_stops_when_a_companion_is_hurt(controls_on):
    story = """objective = [{ name = "stay", text = "Stay.", when = { turn_at_least = 99 } }]
    trigger = [{ when.turn_at_least = 5, do = [{ change = "health", by = -3, who = "B" }] }]"""
    friend = '[[creature]]\nkind = "rabbit"\nname = "B"\nat = [2, 4]\nplayer = true\n'
    controls = controls_on(field(top=story) + friend)
    assert run(controls, controls.long_command_named("rest")) == "You stop: B is hurt!"
    assert controls.view.turn <= 6
