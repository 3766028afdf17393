"""The summary of a finished journey, and what it unlocks."""

import pytest

from game import Game
from game.content.mods import load_content
from game.play.chronicle import Leg
from game.play.epilogue import summary_of
from game.play.journey import JourneyMatch
from game.play.journey_setup import JourneyOptions
from game.play.run_summaries import RunSummary, past_runs, write_summary
from game.play.storage.saves import match_from_save, save_of
from game.play.unlocks import locked_options, unlocked_by
from game.systems.wounds import lose_health
from tests.play.test_rest_events import LAWN, NEVER, event, rest
from tests.play.test_runs import SUMMARY

CONTENT = load_content()
MEMORY = event("nap", options='{ name = "yes", do = [{ remember = "$leader napped." }] }')


@pytest.fixture
def won(mods):
    """A journey that lost one companion in its second region, and was won in its third."""
    options = JourneyOptions(journey="lawn", difficulty="gentle", season="autumn")
    match = JourneyMatch(load_content(mods(LAWN + NEVER + MEMORY)), 0, options, "idle")
    rest(match)
    match.play_turn()
    lose_health(match.world, match.world.party_of()[1], 99, "poison")
    match.play_turn()
    rest(match)
    match.legs = [Leg(match.legs[0].left, 20, (("water", 30),)), Leg(match.legs[1].left, 80)]
    match = match_from_save(save_of(match))
    match.world.progress.outcome = "won"
    return match


def test_the_score_follows_the_rates_the_difficulty_and_the_season(won):
    plants = len(won.view().plants)
    base = 2 * 100 + 500 + 3 * 150 + 100 * 50 // 100 + 30 * 200 // 100 + plants * 10
    assert summary_of(won).score == base * 60 // 100 * 125 // 100


def test_each_member_has_a_fate_and_its_own_words(won):
    *living, dead = summary_of(won).members
    characters = won.content.character
    assert (dead.alive, dead.fate) == (False, "Died of poison, crossing the field.")
    assert dead.words == characters[dead.character].epitaph
    assert [each.words for each in living[1:]] == [
        characters[each.character].future for each in living[1:]
    ]


def test_the_story_tells_what_happened_in_order(won):
    run = summary_of(won)
    opening, trick, close, memory, grief, _ = run.story
    assert all(member.name in opening for member in run.members)
    assert "water" in trick and "30 turns" in trick and "20 turns" in close
    assert memory == f"{run.members[0].name} napped."
    _, changed, *_, dead = run.members
    assert grief.startswith(f"{changed.name} was never the same after {dead.name} died.")
    write_summary(run)
    assert past_runs() == ([run], [])


def test_all_that_was_released_is_unlocked_from_the_start():
    locked = locked_options(CONTENT, [])
    assert not {name for _, name in locked} & {"wild_rabbit", "hare", "hutch_rabbit", "summer"}
    assert not {name for _, name in locked} & set(CONTENT.journey["main"].pursuers)
    assert {table for table, _ in locked} == {"origin", "pursuer", "season"}


def test_released_summaries_count_towards_unlocks():
    lost = RunSummary.model_validate(SUMMARY)
    assert lost.score is None
    assert unlocked_by(CONTENT, lost, []) == [("origin", "stray")]
    assert unlocked_by(CONTENT, lost, [lost]) == []
    assert unlocked_by(CONTENT, lost, [lost, lost]) == [("pursuer", "badger")]
    autumn = lost.model_copy(update={"outcome": "won", "season": "autumn"})
    assert ("season", "winter") in unlocked_by(CONTENT, autumn, [lost])


def test_python_can_use_what_is_locked():
    view = Game.new(origin="Deaf Rabbit", season="winter", pursuer="badger").view()
    assert (view.me.kind, view.pursuit.name) == ("deaf_rabbit", "Barrow")
    with pytest.raises(ValueError, match="did you mean 'winter'"):
        Game.new(season="wintr")


def test_a_season_changes_the_ground(mods):
    content = load_content(mods(LAWN))
    match = JourneyMatch(content, 0, JourneyOptions(journey="lawn", season="winter"))
    codes = set(match.world.ground.chart.tiles)
    assert content.terrain_code("snow") in codes
