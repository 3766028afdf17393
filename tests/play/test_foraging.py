"""Hunger on leaving a region costs head start, and there is food by the way to prevent it."""

from collections import Counter

import pytest

from game.content.journeys import Foraging
from game.content.mods import load_content
from game.countryside.generator import generate_region
from game.countryside.request import RegionRequest
from game.play.journey import JourneyMatch
from game.play.journey_setup import JourneyOptions
from tests.play.test_rest_events import LAWN, NEVER, rest


@pytest.mark.parametrize(("hunger", "turns"), [(0, 0), (25, 0), (26, 2), (45, 40), (100, 50)])
def test_each_point_over_the_line_costs_two_turns_up_to_a_limit(hunger, turns):
    assert Foraging(fed_hunger=25).cost(hunger) == turns


def test_the_cost_is_shown_beforehand_and_taken_from_the_next_head_start(mods):
    journey = LAWN.replace("usual = 5, least = 5, most = 5", "usual = 40, least = 40, most = 40")
    journey += "first_hunger = 35\ntravel_hunger = 20\nforaging = { fed_hunger = 25 }\n"
    match = JourneyMatch(
        load_content(mods(journey + NEVER)), 0, JourneyOptions(journey="lawn"), "idle"
    )
    assert match.view().pursuit.hunger_cost == 20
    rest(match)
    view = match.view()
    assert (view.pursuit.head_start, view.me.condition.hunger) == (40 - 20, 25 + 20)


def test_a_mod_that_sets_the_released_hungers_keeps_them(mods):
    assert (
        load_content(mods("[journey.main]\ntravel_hunger = 5")).journey["main"].foraging
        == Foraging()
    )


def test_each_meal_has_a_poisonous_patch_that_looks_the_same():
    content = load_content()
    plain, fed = (
        Counter(
            (content.item[table["kind"]].look, bool(content.item[table["kind"]].poison))
            for table in generate_region(
                content, RegionRequest("wood", ("marsh",), meals=meals), 0
            )["item"]
            if content.item[table["kind"]].category == "food"
        )
        for meals in (0, 10)
    )
    assert fed.total() > plain.total()
    added = fed - plain
    look = max(added, key=added.get)[0]
    assert added[look, True] and added[look, False]
