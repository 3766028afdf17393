"""Reading the summaries of past runs."""

import json

import pytest

from game.play.run_summaries import past_runs

SUMMARY = {
    "version": 1,
    "ended": "2026-03-01T10:00:00+01:00",
    "seed": 7,
    "origin": "warren",
    "profession": "scout",
    "difficulty": "usual",
    "outcome": "lost",
    "turns": 12,
    "regions": ["The hedgerows"],
    "survivors": [],
    "fates": [],
    "cause": "fox",
    "plants": [],
}


def test_a_summary_saved_by_an_editor_is_read(write):
    write("\ufeff" + json.dumps(SUMMARY, indent=2).replace("\n", "\r\n"), "home/runs/a.json")
    runs, problems = past_runs()
    assert ([run.headline for run in runs], problems) == (["Lost in the hedgerows (fox)"], [])


@pytest.mark.parametrize(
    ("text", "why"),
    [
        ("", "damaged"),
        ("[" * 90_000, "damaged"),
        ("[" * 200_000, "over the limit of 100,000 bytes"),
        (json.dumps(SUMMARY | {"regions": []}), "damaged"),
        (json.dumps(SUMMARY | {"version": 3}), "newer"),
    ],
    ids=["empty", "deep", "large", "no regions", "newer"],
)
def test_a_file_that_cannot_be_used_is_named_and_the_rest_are_read(write, text, why):
    write(json.dumps(SUMMARY), "home/runs/a.json")
    path = write(text, "home/runs/b.json")
    runs, (problem,) = past_runs()
    assert len(runs) == 1 and problem.startswith(str(path)) and why in problem
