"""Whole runs by text: the files that they share with the window, and the ways that they end."""

import io
import os
import signal
import subprocess
import sys

import pytest

from game.commands.main import main
from game.play.journey_setup import JourneyOptions
from game.play.session import load_session, start_session
from game.play.storage.autosaver import recordings, saved_runs
from game.text.interpreter import QUERIES

GOAL = "goal = { at = [6, 4] }\n"


@pytest.fixture
def play_text(monkeypatch, capsys, content):
    monkeypatch.setattr("game.commands.play.load_content", lambda mods: content)

    def play_text(typed, *words):
        monkeypatch.setattr(sys, "stdin", io.TextIOWrapper(io.BytesIO(typed)))
        return main(["play", *map(str, words), "--text"]), capsys.readouterr().out

    return play_text


def test_the_end_of_input_saves_a_run_that_goes_on(play_text, field):
    assert play_text(b"\xef\xbb\xbfeast\r\n\r\neast\r\n", field())[0] == 0
    assert play_text(b"south", "--resume")[0] == 0
    (saved,) = saved_runs()
    assert load_session(saved.path).view.me.place[:2] == (5, 5)


def test_a_win_leaves_a_recording_that_verifies_and_no_save(play_text, field):
    status, out = play_text(b"go goal\neast\n", field(top=GOAL))
    assert (status, out.count("You won."), saved_runs()) == (0, 1, [])
    assert main(["replay", str(recordings()[0]), "--verify"]) == 0


def test_giving_up_leaves_no_save(play_text, field):
    play_text(b"e\nsave\ngive up\nyes\n", field())
    assert (saved_runs(), len(recordings())) == ([], 1)


def test_bad_bytes_and_endless_lines_get_plain_answers(play_text, field):
    typed = b"\xff\xfe\nnote \x1b[31mred\nwhere note\n" + b"e" * 50_000 + b"\nparty\n"
    status, out = play_text(typed, field())
    assert (status, out.count("at most 200 characters")) == (0, 1)
    assert "31mred”, here." in out and "Teasel, you" in out
    assert out.replace("\n", "").isprintable()


def test_a_run_that_cannot_be_saved_says_so(play_text, field, home):
    home.write_text("not a folder")
    status, out = play_text(b"e\nquit\n", field())
    assert status == 1
    assert "Type yes to quit without saving." in out


def test_a_crash_is_reported_and_the_run_is_kept(play_text, field, home, monkeypatch):
    monkeypatch.setitem(QUERIES, "wind", lambda *_: 1 / 0)
    assert play_text(b"e\nwind\ne\n", field())[0] == 1
    assert (saved_runs()[0].label.turn, len(list(home.glob("crashes/*")))) == (1, 1)


@pytest.mark.skipif(os.name != "posix", reason="a test cannot send Ctrl+C to one process")
def test_ctrl_c_saves_and_pygame_is_never_loaded(field):
    code = (
        "import sys; from game.commands.main import main; status = main();"
        "sys.exit('pygame' in sys.modules or status)"
    )
    command = [sys.executable, "-c", code, "play", field(), "--text"]
    pipes = dict.fromkeys(("stdin", "stdout", "stderr"), subprocess.PIPE)
    with subprocess.Popen(command, text=True, **pipes) as game:
        print("east", file=game.stdin, flush=True)
        next(line for line in game.stdout if line.startswith("You go 1 m east"))
        game.send_signal(signal.SIGINT)
        assert (game.wait(60), game.stderr.read()) == (130, "")
    assert saved_runs()[0].label.turn == 1


def test_a_journey_tells_the_route_the_pursuit_the_knack_and_the_next_region(content, typist_on):
    type_ = typist_on(start_session(content, None, JourneyOptions(), seed=5))
    session = type_.session
    pursuer = content.pursuer[session.view.pursuit.pursuer]
    assert pursuer.story in type_.opening
    # Only the choices are typed: the bot walks, a turn at a time.
    told = ""
    while not session.view.outcome and "Region 2 of" not in told:
        session.autoplay_until(session.view.turn + (not session.view.choice))
        told += type_("east", "1") if session.view.choice else ""
    parts = ("Which way", f"how {pursuer.name} followed you", "You have a new knack", "Region 2 of")
    places = [told.index(part) for part in parts]
    assert places == sorted(places)
