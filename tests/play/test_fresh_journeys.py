"""A new journey differs from the last."""

import random

from game.content.crossings import met_flag
from game.content.mods import load_content
from game.countryside.generator import forecast_region
from game.countryside.request import RegionRequest
from game.play.fresh_journeys import Opening, fresh_journey, opening_of
from game.play.journey_setup import JourneyOptions
from game.play.unlocks import locked_options

CONTENT = load_content()
LOCKED = locked_options(CONTENT, [])


def test_the_pursuer_and_the_first_goal_change_from_run_to_run():
    random.seed(0)
    last = Opening()
    for _ in range(5):
        choices, seed = fresh_journey(CONTENT, JourneyOptions(), last, LOCKED)
        opening = opening_of(CONTENT, choices, seed)
        assert choices == JourneyOptions()
        assert opening.pursuer != last.pursuer and opening.goal not in (None, last.goal)
        last = opening


def test_unlocked_pursuers_come_too_and_a_chosen_one_is_kept():
    random.seed(0)
    last, chosen = Opening("vixen"), JourneyOptions(pursuer="vixen")
    picked = {fresh_journey(CONTENT, JourneyOptions(), last, ())[0].pursuer for _ in range(40)}
    assert picked == {"any", "badger", "brothers"}
    assert fresh_journey(CONTENT, chosen, last, ())[0] == chosen


def test_a_goal_that_has_been_met_is_not_set_again():
    goals = [name for name, crossing in CONTENT.crossing.items() if crossing.is_goal]
    request = RegionRequest("wood", ("marsh",), flags=frozenset(map(met_flag, goals)))
    for seed in range(3):
        assert not {each.name for each in forecast_region(CONTENT, request, seed)[1]} & set(goals)
