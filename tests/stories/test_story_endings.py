"""The warren ending on a small field, and endings from mods."""

import re

import pytest

from game import Game
from game.content.maps import level_from_tables
from game.content.mods import load_content
from game.content.stories.blocks import Trigger
from game.play.journey_ending import add_ending
from game.play.match import Match
from game.play.storage.origins import origin_of

QUICK = """
[journey.main.founding]
tunnels = 1
metres = 4
door_metres = 2
marks = 2
marks_apart = 2
approach = 9
suitor_turns = 4
night_turns = 12
hunters = ["hare", "hutch_rabbit"]
[narration]
aim_mark = "$name wants $wanted, $apart apart, and has $done."
"""


@pytest.fixture
def warren(mods):
    """Return a function that starts the warren ending on an open field, at any objective."""

    def warren(mod=QUICK, start_at=None, danger=100):
        content = load_content(mods(mod))
        leader = {"kind": "rabbit", "name": "Teasel", "at": [15, 15], "player": True}
        tables = {"surface": "\n".join(["." * 31] * 31), "creature": [leader]}
        add_ending(tables, content, content.journey["main"], danger, [15, 25])
        if start_at:
            jump = [{"hide": "find"}, {"set_area": "warren", "to": "leader"}, {"reveal": start_at}]
            tables["trigger"].append({"when": {"turn_at_least": 0}, "do": jump})
        match = Match(level_from_tables(tables, content, "field"), content, 0, "idle")
        return Game(match, origin_of(match)), match.world

    return warren


def current(game):
    return next(entry for entry in game.view().objectives if entry.state == "open")


def act(game, *actions):
    for action in actions:
        assert game.act(action)[0]["type"] != "refused"


def newcomers(world):
    return [animal for animal in world.animals.values() if animal.name != "Teasel"]


def test_the_scout_joins_once_the_leader_is_within_eight_metres(warren):
    game, _ = warren()
    act(game, "move s")
    assert current(game).name == "find"
    act(game, "move s")
    assert current(game).name == "site"
    assert [(m.name, m.traits.profession) for m in game.view().party][1] == ("Sorrel", "scout")


def test_a_distant_mouth_starts_the_digging_afresh(warren):
    game, _ = warren(start_at="site")
    act(game, "burrow", "enter", "dig e")
    assert (current(game).name, current(game).at) == ("door", (15, 15, 0))
    act(game, "enter", *["move w"] * 5, "burrow")
    assert (current(game).name, current(game).at) == ("dig", (10, 15, 0))
    assert current(game).text.endswith("0 of 1 metres.")
    act(game, "enter", "dig w", "enter", "move n", "burrow")
    assert current(game).name == "door"
    act(game, "move n", "burrow")
    assert current(game).name == "mark"


def test_marks_count_only_when_apart_and_near_the_warren(warren):
    game, _ = warren(start_at="mark")
    counts = []
    for steps in (["move e"], ["move e"], ["move e"], ["move e"] * 2):
        act(game, *steps, "mark mine")
        counts.append(current(game).text)
    assert counts == [f"Sorrel wants 2, 2 apart, and has {count}." for count in (0, 1, 1, 1)]


def test_suitors_of_the_other_sex_come_at_intervals(warren):
    game, world = warren(start_at="mate")
    (suitor,) = newcomers(world)
    assert (suitor.name, suitor.traits.sex, suitor.traits.breeding) == ("Burdock", "male", True)
    assert suitor.affiliation.home == (15, 15, 0)
    assert "freeze" not in dict(suitor.traits.behaviours)
    act(game, *["wait"] * 3)
    assert len(newcomers(world)) == 1
    act(game, "wait")
    assert len(newcomers(world)) == 2


def test_a_suitor_that_fits_on_no_tile_does_not_come(warren):
    giant = "[creature.giant]\nextends = 'rabbit'\nsize = 1000\n"
    giant += "".join(f"[terrain.{name}]\nfits = 9\n" for name in load_content().terrain)
    game, world = warren(f"[journey.main.founding]\nsuitor = 'giant'\n{giant}", "mate")
    assert (current(game).name, newcomers(world)) == ("mate", [])


@pytest.mark.parametrize(("danger", "each"), [(0, 0), (100, 1), (200, 2)])
def test_the_night_brings_each_hunter_in_turn_and_ends_at_dawn(warren, danger, each):
    game, world = warren(start_at="mate", danger=danger)
    world.story.courted = True
    act(game, *["wait"] * 12)
    kinds = [animal.kind for animal in newcomers(world)]
    assert (kinds.count("hare"), kinds.count("hutch_rabbit"), game.outcome) == (each, each, None)
    act(game, "wait")
    assert (game.outcome, world.clock.minute_of_day(world.turn)) == (
        "won",
        world.rules.time.dawn * 60,
    )


@pytest.mark.parametrize(
    ("times", "over", "due"), [(2, 4, "10100"), (3, 2, "21000"), (2, 0, "20000")]
)
def test_times_are_spread_evenly(times, over, due):
    trigger = Trigger(during="night", times=times, over=over, do=())
    assert "".join(str(trigger.times_due(age)) for age in range(5)) == due


OWN = """
[journey.main]
ending = "nap"
[[ending.nap.objective]]
name = "rest"
text = "Rest for $left minutes."
numbers = { left = "minutes_left" }
when = { objective = "rest", state = "open", for_turns = 2 }
"""


def test_a_mod_replaces_the_ending(mods):
    game = Game.new("region:down", mods=mods(OWN + "[region.down]\nsize = 80"))
    assert (game.view().goal.stage, game.view().goal.text) == ("rest", "Rest for 1 minutes.")
    game.act("wait")
    game.act("wait")
    assert (game.outcome, game.view().goal.stage) == ("won", "won")


@pytest.mark.parametrize(
    ("old", "new", "message"),
    [
        ('g = "nap"', 'g = "npa"', ":3: unknown ending 'npa'"),
        ("= 2", '= "$night_turn"', ":8: unknown word after $ 'night_turn'"),
        ('objective = "rest"', 'objective = "rset"', ":8: unknown objective 'rset'"),
        ('"minutes_left"', '"count"', "needs `count` or `counter`"),
    ],
)
def test_a_mistake_in_an_ending_is_located(mods, old, new, message):
    with pytest.raises(ValueError, match=re.escape(message)):
        load_content(mods(OWN.replace(old, new)))
