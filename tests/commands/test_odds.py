"""`odds` agrees with what the game's own dice do."""

import pytest

from game.commands.odds import Encounter
from game.content.maps import level_from_tables
from game.content.mods import load_content
from game.play.expectations import run_expectations

SEEDS = 150


def share_that_notices(who, about, metres, sense, script=(), wind="calm", origin="e"):
    """Return the share of games in which `who` notices `about`, this far to its east."""
    start = [metres, 1 if script else 0]
    tables = {
        "surface": ("," * 40 + "\n") * 2,
        "wind": {"from": origin, "speed": wind},
        "creature": [
            {"kind": who, "at": [0, 0], "script": []},
            {"kind": about, "at": start, "script": script},
        ],
        "expect": [{"event": {"who": who, "sense": sense}, "by_turn": 1, "runs": SEEDS}],
    }
    content = load_content()
    return run_expectations(level_from_tables(tables, content, ""), content)[0].held / SEEDS


def encounter(who, about, high_wind=False):
    content = load_content()
    kinds = content.creature
    return Encounter(content, kinds[who], kinds[about], content.terrain["dry_leaves"], high_wind)


@pytest.mark.parametrize(
    ("who", "about", "verb", "gait", "metres", "wind"),
    [
        ("rabbit", "cat", "move", "walk", 25, "calm"),
        ("man", "rabbit", "creep", "creep", 6, "calm"),
        ("rabbit", "badger", "run", "run", 28, "high"),
        ("fox", "rabbit", "run", "run", 11, "calm"),
    ],
)
def test_the_odds_of_hearing_match_played_games(who, about, verb, gait, metres, wind):
    chance = encounter(who, about, wind == "high").chance_to_hear(gait, metres)
    share = share_that_notices(who, about, metres, "hearing", [f"{verb} n"], wind)
    assert share == pytest.approx(float(chance), abs=0.12)


@pytest.mark.parametrize(("origin", "upwind", "metres"), [("e", 1, 20), ("n", 0, 9), ("w", -1, 9)])
def test_the_odds_of_smelling_match_played_games(origin, upwind, metres):
    chance = encounter("rabbit", "fox").chance_to_smell(upwind, metres)
    share = share_that_notices("rabbit", "fox", metres, "smell", (), "breeze", origin)
    assert share == pytest.approx(float(chance), abs=0.12)


def test_the_command_prints_a_table_of_odds(downwind):
    rows = [line.split() for line in downwind("odds", "Owl", "rabbit").out.splitlines()]
    assert [
        "metres",
        "running",
        "walking",
        "creeping",
        "upwind",
        "across",
        "downwind",
        "calm",
    ] in rows
    row = next(row for row in rows if row[:1] == ["5"])
    assert (row[1], row[4:]) == ("100%", ["-"] * 4)
