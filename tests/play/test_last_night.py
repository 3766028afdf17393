"""The last night of a journey, against each pursuer."""

import pytest

from game import Game
from game.basics.actions import parse_action
from game.content.mods import load_content
from game.measuring.trials.common import play_until
from game.measuring.trials.last_night import last_region
from game.minds.bots import BOTS
from game.play.pursuit import pursuer_in
from game.play.storage.saves import match_from_save, save_of
from game.systems.story.asking import ask_choice, open_next_choice
from game.systems.wounds import lose_health

CONTENT = load_content()
ADVICE = {"vixen": "run", "stoats": "plug", "lurcher": "decoys"}
NIGHT_TURNS = 90


def play_to(stage, pursuer="vixen"):
    match = last_region(pursuer, "wild_rabbit", 1001)
    while match.view().goal.stage != stage:
        match.play_turn()
        assert not match.outcome
    return match


def kill(match, member):
    match.world.enter()
    lose_health(match.world, member, 100, "cold")


@pytest.mark.parametrize(("pursuer", "advice"), ADVICE.items())
def test_a_party_that_takes_the_scouts_advice_sees_the_dawn(pursuer, advice):
    match = play_to("dawn", pursuer)
    nightfall = match.turn
    assert pursuer_in(match.world)
    assert play_until(match, 700).outcome == "won"
    assert match.turn == nightfall + NIGHT_TURNS
    assert {each.name: each.state for each in match.view().objectives}[advice] == "done"


def test_the_nights_choices_buy_time_at_their_price():
    match = play_to("dawn")
    while not (match.view().choice and match.view().choice.name == "door"):
        match.play_turn()
        assert not match.outcome
    health = match.view().me.condition.health
    match.act_as_leader(parse_action("choose claws"))
    assert (match.view().me.traits.digging, match.view().me.condition.health) == (12, health - 4)
    match.world.enter()
    ask_choice(match.world, "closing")
    open_next_choice(match.world)
    match.act_as_leader(parse_action("choose bolt"))
    assert "Sorrel" not in [member.name for member in match.world.party_of()]
    places = []
    for _ in range(40 + 12):
        match.play_turn()
        places.append(pursuer_in(match.world).place)
    assert len(set(places[:40])) == 1 < len(set(places))


def test_the_night_is_lost_only_when_one_rabbit_is_left():
    match = play_to("dawn")
    while len(match.world.party_of()) > 1:
        assert not match.outcome
        kill(match, match.world.party_of()[-1])
        match.play_turn()
    assert match.outcome == "lost"
    assert match.end_event()["text"] == CONTENT.narration["last_night_lost"]


def test_the_death_of_the_pursuer_wins():
    match = play_to("dawn")
    kill(match, pursuer_in(match.world))
    match.play_turn()
    assert match.outcome == "won"


def test_a_save_in_the_night_goes_on_alike():
    match = Game.new("region:down", 1001)._match
    while match.view().goal.stage == "find" and not match.outcome:
        match.play_turn()
    twin = match_from_save(save_of(match))
    for each in (match, twin):
        play_until(each, each.turn + 30)
    assert match.view().goal.stage != "find"
    assert twin.digest() == match.digest()


@pytest.mark.parametrize(
    ("text", "ending"),
    [
        ("[journey.main.founding]\ntunnels = 9", "warren"),
        ('[narration]\naim_dig = "Dig on."', "warren"),
        ('[journey.main]\nending = "last_night"\nfounding.tunnels = 9', "last_night"),
        ("[journey.main]\nwinter = 900", "last_night"),
    ],
)
def test_a_mod_that_adjusts_the_first_ending_keeps_it(mods, text, ending):
    assert load_content(mods(text)).journey["main"].ending == ending


def test_the_pursuer_grows_stronger_only_when_the_scout_is_found():
    match = last_region("vixen", "wild_rabbit", 1001, prepares=False)
    match.bot = BOTS["idle"]
    while not pursuer_in(match.world):
        match.play_turn()
    match.play_turn()
    assert pursuer_in(match.world).traits.bite == CONTENT.creature["fox"].bite
    night = pursuer_in(play_to("dawn").world)
    assert night.traits.bite == CONTENT.ending["last_night"].against["vixen"].traits["bite"]
