"""`sim` on a map: its events, its runs and its bots."""

import json
import subprocess
import sys
from pathlib import Path

import pytest

from game.content.expectations import EVENT_FIELDS
from game.content.installed import InstalledMods

ROOT = Path(__file__).parents[2]
LANE = """
surface = "....."
creature = [
    { kind = "rabbit", name = "{0} $name [b]%s", at = [0, 0], player = true },
    { kind = "stoat", at = [4, 0], agility = 1000, bite = 99, script = ["move e", "bite w"] },
    { kind = "mouse", at = [3, 0], script = [] },
]
"""


def events_of(done):
    assert done.status == 0, done.err
    return [json.loads(line) for line in done.out.splitlines()]


def test_events_have_their_documented_fields(downwind, write):
    events = events_of(downwind("sim", "meadow", "--json", "--turns", 80))
    events += events_of(downwind("sim", write(LANE), "--json", "--turns", 3, "--bot", "idle"))
    types = {event["type"] for event in events}
    assert types >= {"check", "percept", "action", "refused", "death", "end"}
    for event in events:
        fields = {"turn", "type", *EVENT_FIELDS[event["type"]]}
        # Only a story's ending has words.
        assert event.keys() == fields - ({"text"} if event["type"] == "end" else set())
        if event["type"] == "check":
            assert 1 <= event["roll"] <= event["die"] in (6, 100)
            assert event["success"] == (event["roll"] + event["bonus"] > event["difficulty"])
            assert all(sum(terms.values()) == event[key] for key, terms in event["terms"].items())


def test_runs_take_the_next_seeds_and_each_ends_with_end(downwind):
    runs = events_of(downwind("sim", "meadow", "--json", "--turns", 4, "--seed", 5, "--runs", 2))
    ends = [event for event in runs if event["type"] == "end"]
    assert [(end["seed"], end["turn"], end["outcome"]) for end in ends] == [
        (5, 4, None),
        (6, 4, None),
    ]
    second = events_of(downwind("sim", "meadow", "--json", "--turns", 4, "--seed", 6))
    assert runs[runs.index(ends[0]) + 1 :] == second


def test_a_run_stops_at_its_outcome_or_after_500_turns(downwind, write):
    last = events_of(downwind("sim", write('surface = "."'), "--json"))[-1]
    assert (last["turn"], last["seed"], last["outcome"]) == (500, 0, None)
    last = events_of(downwind("sim", write("goal.survive = 7" + LANE), "--json", "--bot", "idle"))[
        -1
    ]
    assert (last["turn"], last["outcome"]) == (7, "won")


@pytest.mark.parametrize("bot", ["idle", "random", "careful", "Reckless"])
def test_each_bot_plays_and_is_narrated(downwind, bot):
    done = downwind("sim", "meadow", "--bot", bot, "--turns", 10)
    assert done.status == 0
    assert "You " in done.out


def test_braces_and_markup_in_a_name_stay_text(downwind, write):
    friend = '{ kind = "rabbit", at = [1, 0], player = true, script = ["switch"] },'
    text = LANE.replace("creature = [", f"creature = [{friend}").replace("switch", "order stay")
    assert "{0} $name [b]%s" in downwind("sim", write(text), "--turns", 2).out


def test_mods_that_are_switched_on_in_the_menu_are_not_loaded(downwind, home):
    InstalledMods(home).set_enabled("pika", True)
    assert downwind("sim", "high_meadow", "--turns", 1).status == 2
    assert downwind("sim", "high_meadow", "--turns", 1, "--mod", "pika").status == 0


def test_a_custom_bot_plays_the_party(downwind, write):
    write("def bot(view):\n    return 'sniff' if view.me.place.x else 'move e'", "eastward.py")
    events = events_of(
        downwind("sim", write(LANE), "--json", "--turns", 2, "--bot", "eastward:bot")
    )
    own = [event["action"] for event in events if event["type"] == "action" and "$" in event["who"]]
    assert own == ["move e", "sniff"]


def test_a_users_bot_gives_long_commands_and_its_recording_verifies(downwind, write, tmp_path):
    write("def bot(view):\n    return 'travel 4 0' if view.turn < 2 else 'sniff'", "far.py")
    ground = 'surface = "......"\n[[creature]]\nkind = "rabbit"\nat = [0, 0]\nplayer = true'
    options = ("--json", "--turns", 5, "--bot", "far:bot", "--record", tmp_path / "run")
    events = events_of(downwind("sim", write(ground), *options))
    told = [event.get("action") or event.get("why") for event in events]
    assert list(filter(None, told)) == [*["move e"] * 4, "done", "sniff"]
    assert downwind("replay", tmp_path / "run", "--verify").status == 0


@pytest.mark.parametrize(
    ("module", "code", "words"),
    [
        ("raising", "def bot(view):\n    return 1 / 0", "raising.py:2: ZeroDivisionError"),
        ("babbling", "def bot(view):\n    return 'fly'", "'fly' is not an action"),
        ("empty", "", "has no attribute 'bot'"),
    ],
)
def test_a_broken_bot_is_reported_without_a_traceback(downwind, write, module, code, words):
    write(code, f"{module}.py")
    done = downwind("sim", "meadow", "--bot", f"{module}:bot")
    assert done.status == 2
    assert words in done.err


def test_sim_never_imports_pygame():
    command = [
        sys.executable,
        "-X",
        "importtime",
        ROOT / "run.py",
        "sim",
        "starter",
        "--turns",
        "3",
    ]
    imports = subprocess.run(command, capture_output=True, text=True, check=True).stderr
    assert "esper" in imports
    assert "pygame" not in imports
