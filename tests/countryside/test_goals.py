"""The crossings that are a region's goal: each can always be finished, at some price."""

from contextlib import suppress

import pytest

from game import Game
from game.basics.grid import Place
from game.content.crossings import met_flag
from game.content.mods import load_content
from game.countryside.generator import generate_region
from game.countryside.request import RegionRequest
from game.measuring.region_checks import region_problems
from game.measuring.trials.tale_player import GameOver, TalePlayer
from game.play.factories import match_factory
from game.play.journey_setup import JourneyOptions
from game.play.storage.origins import origin_of
from game.systems.story.subjects import animals_called
from game.systems.wounds import lose_health

CONTENT = load_content()
GOALS = {name: kind for name, kind in CONTENT.crossing.items() if kind.is_goal}
VARIANTS = [variant for kind in GOALS.values() for variant in kind.maps]
HERB = "shepherd's_purse"
HARMLESS = "[creature.fox]\nlacks = {0}\n[creature.stoat]\nlacks = {0}\n".format(
    ["sight", "hearing", "smell", "touch"]
)


def open_objectives(view):
    return [each for each in view.objectives if each.state == "open" and not each.optional]


def is_settled(view):
    return all(each.name == "goal" for each in open_objectives(view))


def play_plainly(player, on_the_way=None):
    """Walk to the first open objective, or else towards a tile, and take each first option."""
    with suppress(GameOver):
        while not is_settled(player.view):
            if choice := player.view.choice:
                player.act(f"choose {choice.options[0].name}")
            player.step_towards(*(open_objectives(player.view)[0].at or on_the_way))


@pytest.fixture
def start(write):
    """Return a function that starts a goal's map, with its hunter unable to find anyone."""
    mod = write(HARMLESS, "harmless/mod_data.toml").parent

    def start(name, seed=0, more=""):
        if more:
            write(more, "harmless/more.toml")
        game = Game.new(f"crossings/{name}", seed=seed, mods=[mod])
        return TalePlayer(game, 260), game._match.world

    return start


def kill(world, name):
    world.enter()
    lose_health(world, animals_called(world, name)[0], 100, "cold")


def health(player):
    return player.view.me.condition.health


@pytest.mark.parametrize("variant", VARIANTS)
def test_a_goal_is_finished_by_walking_to_its_marker(start, variant):
    player, world = start(variant.removeprefix("crossings/"))
    assert not any(each.fails for each in world.map_file.objective)
    play_plainly(player)
    assert is_settled(player.view)
    assert player.view.turn < 80


@pytest.mark.parametrize(
    ("name", "region"),
    [
        ("goal_lost", "wood"),
        ("goal_cure", "heath"),
        ("goal_flood", "marsh"),
        ("goal_passage", "farm"),
    ],
)
def test_a_lone_hare_is_told_of_a_regions_goal_and_can_finish_it(write, name, region):
    weights = "".join(f"crossings.{other} = {int(other == name)}\n" for other in GOALS)
    mod = write(
        f"{HARMLESS}[region.{region}]\ncrossing_count = 1\n{weights}", "one/one.toml"
    ).parent
    hare = JourneyOptions(origin="hare")
    match = match_factory(f"region:{region}", [mod], hare)(0, "careful", False)
    player, file = TalePlayer(Game(match, origin_of(match)), 200), match.level.file
    assert [each.name.split("/")[0] for each in open_objectives(player.view)] == [name]
    assert player.view.speech
    play_plainly(player, Place(*file.exit[0].at))
    assert is_settled(player.view)
    assert not player.view.outcome
    joined = {"Saffron", "Mullein"} & {each.name for each in player.view.party}
    assert bool(joined) == (name == "goal_lost")


@pytest.mark.parametrize("region", ["wood", "marsh", "farm", "heath"])
def test_a_region_has_two_goals_to_draw_from(region):
    assert len(GOALS.keys() & CONTENT.region[region].crossings.keys()) >= 2


def test_a_region_has_one_goal_and_never_one_that_was_met(mods):
    content = load_content(mods("[region.marsh]\ncrossing_count = 3"))
    for met, wanted in ((["goal_cure"], {"goal_flood"}), (GOALS, set())):
        request = RegionRequest("marsh", ("on",), flags=frozenset(map(met_flag, met)))
        tables = generate_region(content, request, 0)
        needed = [each["name"] for each in tables.get("objective", ()) if not each.get("optional")]
        assert {name.split("/")[0] for name in needed} == wanted
        assert region_problems(content, request, tables) == []


def test_the_lost_doe_can_be_heard_from_the_entrance(start):
    player, _ = start("goal_lost")
    player.wait_until(
        lambda: any(sound.kind == "cry" or sound.kind == "rabbit" for sound in player.view.sounds),
        "listen",
    )
    assert player.view.turn <= 12


def test_the_lost_bucks_trail_leads_to_him(start):
    player, _ = start("goal_lost_2")
    with suppress(GameOver):
        player.act("sniff")
        player.wait_until(lambda: is_settled(player.view), "track")
    assert "Mullein" in [each.name for each in player.view.party]
    assert player.view.turn < 45


def test_a_full_party_finds_the_lost_doe_and_gets_a_gift_instead(start):
    player, _ = start("goal_lost", more="[rules.society]\nparty_most = 1")
    play_plainly(player)
    assert is_settled(player.view)
    assert len(player.view.party) == 1
    assert player.view.me.carries == "clover"


@pytest.mark.parametrize(("name", "who"), [("goal_lost", "Saffron"), ("goal_passage", "Hornbeam")])
def test_the_death_of_the_one_sought_settles_a_goal_with_a_fright(start, name, who):
    player, world = start(name)
    kill(world, who)
    player.act("wait")
    assert is_settled(player.view)
    assert player.view.me.condition.stress >= 45


@pytest.mark.parametrize("name", ["goal_lost_2", "goal_cure_2"])
def test_a_search_that_is_given_up_settles_itself(start, name):
    player, world = start(name)
    world.turn = 198
    player.act("wait")
    assert not is_settled(player.view)
    player.act("wait", "wait")
    assert is_settled(player.view)


def go_to_the_herbs(start):
    player, _ = start("goal_cure")
    assert health(player) == 8
    player.go(12, 14)
    player.act("choose smell")
    return player


def identify(player, place):
    """Go to a herb and return whether it smells like a double."""
    player.go(*place[:2])
    player.act("identify")
    facts = next(
        dict(each.facts) for each in player.view.percepts if each.at == place and each.kind == HERB
    )
    return facts["lookalike"]


HERBS = [Place(11, 15), Place(13, 16), Place(15, 15), Place(15, 13), Place(13, 12), Place(11, 13)]


def test_a_double_does_not_cure_and_a_true_herb_does(start):
    player = go_to_the_herbs(start)
    doubles = {place: identify(player, place) for place in HERBS}
    assert sum(doubles.values()) == 4
    for is_double in (True, False):
        player.go(*next(place for place in HERBS if doubles[place] == is_double)[:2])
        player.act("eat")
        assert is_settled(player.view) != is_double


def test_the_roots_cure_when_every_herb_is_gone(start):
    player, world = start("goal_cure")
    for thing in [thing for thing in world.things.values() if thing.kind == HERB]:
        world.remove(thing)
    play_plainly(player)
    assert is_settled(player.view)
    assert health(player) == 6


@pytest.mark.parametrize(("name", "turns"), [("goal_flood", 45), ("goal_flood_2", 60)])
def test_the_ford_is_shut_until_the_flood_falls(start, name, turns):
    player, world = start(name)
    ford = world.story_index.tiles_of("ford")
    ford, world.turn = list(ford), turns - 2
    player.act("wait")
    assert sum(world.ground.at(tile).solid for tile in ford) == 6
    player.act("wait")
    assert not any(world.ground.at(tile).solid for tile in ford)


@pytest.mark.parametrize(("name", "y"), [("goal_flood", 5), ("goal_flood_2", 27)])
def test_the_early_way_over_the_flood_is_quick_and_cold(start, name, y):
    player, _ = start(name)
    player.go(6, y)
    player.go(21, y)
    assert is_settled(player.view)
    assert player.view.turn < 40
    assert player.view.me.condition.cold >= 5 * CONTENT.rules.needs.water_chill


def test_the_keeper_takes_a_gift(start):
    player, _ = start("goal_passage")
    player.go(8, 6)
    player.act("take")
    player.go(11, 18, near=1)
    player.act("choose give", "wait")
    assert is_settled(player.view)
    assert not player.view.me.carries


def test_a_sniff_tells_whether_the_keeper_can_be_stood_down(start):
    outcomes = set()
    for seed in range(4):
        player, _ = start("goal_passage", seed)
        player.go(11, 18, near=1)
        player.act("choose later", "sniff")
        is_lame = "old wound" in player.view.speech[-1].text
        player.act("choose dare", "wait")
        outcomes.add((is_lame, is_settled(player.view), health(player)))
    assert outcomes == {(True, True, 10), (False, False, 6)}


@pytest.mark.parametrize(
    ("name", "door"), [("goal_passage", (11, 18)), ("goal_passage_2", (13, 8))]
)
def test_a_sniff_during_the_watch_does_not_reopen_the_terms(start, name, door):
    player, _ = start(name)
    player.go(*door, near=1)
    assert "belly" in player.view.choice.options[0].text
    player.act("choose serve", "sniff")
    assert not player.view.choice


def test_the_watch_from_the_knoll_shows_how_long_is_left(start):
    player, _ = start("goal_lost")
    player.go(4, 21)
    assert any("of 25 turns" in each.text for each in player.view.objectives)


def test_the_first_herb_comes_with_a_warning_about_the_rest(start):
    player = go_to_the_herbs(start)
    identify(player, HERBS[0])
    assert "may still be a double" in player.view.speech[-1].text
