"""The effects on the head start, on what the party knows, and on who is in it."""

import pytest

from game import Game
from game.basics.chart import UNKNOWN
from game.basics.grid import Place
from game.content.mods import load_content
from game.play.journey import JourneyMatch
from game.play.pursuit import next_pursuit, pursuer_in
from game.play.storage.saves import match_from_save, save_of

LAWN = """
[habitat.lawn]
ground = "grass"
[region.field]
name = "The field"
size = 80
habitats = { lawn = 1 }
trigger = [{ when = { turn_at_least = %d }, do = [%s] }]
[journey.main]
stages = [
    { regions = ["field"], time = "18:00", lead_minutes = 10 },
    { regions = ["field"], time = "18:00", lead_minutes = 10 },
]
head_start = { usual = 12, least = 5, most = 60, carried = 0 }
pursuers = ["vixen"]
"""


def at_once(effects):
    return f"[[trigger]]\nwhen = {{ turn_at_least = 0 }}\ndo = [{effects}]"


@pytest.mark.parametrize(("change", "comes"), [(5, 17), (-5, 7), (-50, 3)])
def test_a_change_of_the_head_start_moves_the_pursuers_arrival(mods, change, comes):
    content = load_content(mods(LAWN % (2, f"{{ head_start = {change} }}")))
    match = JourneyMatch(content, 0, bot="idle")
    while not pursuer_in(match.world):
        match.play_turn()
    assert match.turn == match.view().pursuit.head_start == comes


def test_once_the_pursuer_has_come_the_change_is_saved_for_the_next_region(mods):
    match = JourneyMatch(load_content(mods(LAWN % (13, "{ head_start = 9 }"))), 0, bot="idle")
    while match.turn < 13:
        match.play_turn()
    pursuit = match_from_save(save_of(match)).world.progress.pursuit
    assert pursuit.head_start == 12
    assert next_pursuit(match.journey, pursuit, 12, 100).head_start == 12 + 9


@pytest.mark.parametrize(("key", "origin"), [("from_area", "e"), ("to_area", "w")])
def test_the_wind_can_be_set_by_an_area(story, key, origin):
    game = story(at_once(f'{{ wind = {{ {key} = "far", speed = "breeze" }} }}'))
    assert game.view().sky.wind_from == origin


def test_teaching_makes_a_plant_known(story):
    assert "hemlock" in dict(story(at_once('{ teach = ["hemlock", "car"] }')).view().plants)
    with pytest.raises(ValueError, match="did you mean 'hemlock'"):
        story(at_once('{ teach = ["hemlok"] }'))


def test_a_chart_shows_ground_behind_a_wall_and_only_within_its_range(story):
    chart = story(at_once("{ chart = 8 }")).view().chart
    assert chart.code(Place(11, 1)) != UNKNOWN == chart.code(Place(12, 1))


def test_a_companion_that_leaves_is_gone_without_a_death(story):
    game = story(
        at_once(
            '{ join = "Pip" }, { leave = "Pip" }, { leave = "Teasel" }, { say = "Hi", who = "Pip" }'
        )
    )
    events = game.act("wait")
    assert [member.name for member in game.view().party] == ["Teasel"]
    assert not [event for event in events if event["type"] in ("death", "say")]


def test_an_option_shows_its_gain_and_its_cost(story, tmp_path):
    choice = '\n[choice.nap]\noptions = [{ name = "yes", gain = "Health", cost = "Time" }]'
    story(at_once('{ ask = "nap" }') + choice).save(tmp_path / "a.save")
    (option,) = Game.load(tmp_path / "a.save").view().choice.options
    assert (option.gain, option.cost) == ("Health", "Time")
