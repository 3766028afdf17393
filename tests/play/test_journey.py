"""From region to region, growing, and the founding of the warren."""

import datetime
import re

import pytest

from game.content.mods import load_content
from game.play.epilogue import summary_of
from game.play.factories import match_factory
from game.play.journey_setup import JourneyOptions, assign_plant_smells
from game.play.run_summaries import daily_seed, past_runs, write_summary

CONTENT = load_content()
PLAN = CONTENT.journey["main"]
SHORT_AND_SAFE = """
[journey.main]
stages = [
    { regions = ["hedgerows"], time = "9:00", lead_minutes = 10 },
    { regions = ["down"], time = "9:00", lead_minutes = 10 },
]
[difficulty.normal]
danger = 0
"""


@pytest.mark.parametrize(
    ("choices", "kinds"),
    [
        (JourneyOptions(), ["rabbit"] * 3),
        (JourneyOptions("hare"), ["hare"]),
        (JourneyOptions("Hutch Rabbit", difficulty="harsh"), ["hutch_rabbit", "rabbit"]),
        (JourneyOptions(profession="digger", difficulty="gentle"), ["rabbit"] * 4),
    ],
)
def test_the_party_is_as_chosen(choices, kinds):
    view = match_factory(None, (), choices)(0, "careful", False).view()
    assert [member.kind for member in view.party] == kinds
    assert view.me.traits.profession == choices.profession


def test_plants_that_look_alike_smell_different_and_otherwise_for_each_seed():
    first, second = (assign_plant_smells(CONTENT, PLAN, seed) for seed in (0, 1))
    signs = [(CONTENT.item[kind].look, smell) for kind, smell in first.items()]
    assert len(signs) == len(set(signs)) and first != second


def test_a_journey_with_no_pursuer_passes_every_stage_and_gets_a_summary(mods):
    journey, stages = match_factory(None, mods(SHORT_AND_SAFE))(1, "careful", False), []
    before = {member.name: member.traits for member in journey.view().party}
    while not journey.outcome and journey.turn < 3000:
        journey.play_turn()
        stages.append(journey.view().goal.stage)
    order = ["follow", "find", "site", "dig", "door", "mark", "mate", "night", "return", "won"]
    passed = list(dict.fromkeys(stages))
    assert passed == [stage for stage in order if stage in passed]
    assert {"follow", "find", "site", "dig", "mark", "night", "won"} <= set(passed)
    assert all(member.traits != before.get(member.name) for member in journey.view().party)

    text = write_summary(summary_of(journey)).read_text(encoding="utf-8")
    assert re.match(r"Founded a warren .*\nSeed 1: wild rabbit, scout, normal", text)
    runs, problems = past_runs()
    assert [(run.seed, run.outcome, len(run.regions)) for run in runs] == [(1, "won", 2)]
    assert not problems


def test_winter_ends_a_journey_that_does_not_end_itself(mods):
    journey = match_factory(None, mods("[journey.main]\nwinter = 5"))(0, "idle", False)
    for _ in range(5):
        journey.play_turn()
    assert (journey.outcome, journey.last_fate_cause) == ("lost", "winter")


def test_the_daily_seed_depends_on_the_date():
    days = [datetime.date(2030, 1, day) for day in (1, 1, 2)]
    first, same, next_day = map(daily_seed, days)
    assert first == same != next_day
