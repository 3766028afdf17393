"""What companions say, and how a death changes them."""

from itertools import pairwise
from string import Template

from game import Game
from game.animal.ways_on import WayOn
from game.content.mods import load_content
from game.play.journey import JourneyMatch
from game.systems.wounds import lose_health
from tests.minds.party_helpers import act, character, member, rabbit, said

LEADER = rabbit("Teasel", 5, 7)
FOX = ("fox", 'at = [25, 7]; script = ["move n", "move s"]; repeat = true')
VICTIM = rabbit("Pip", 8, 7, "script = []; health = 1")
KILLER = ("fox", f"at = [9, 7]; agility = 1000; script = {['bite w'] + ['run e'] * 28}")


def test_a_companion_says_what_it_sees_and_where_once(new_game, map_text):
    game = new_game(map_text(LEADER, character("burdock", 4, 7), FOX))
    act(game, "wait")
    (line,) = game.view().speech
    assert (line.who, line.at) == ("Burdock", (4, 7, 0))
    assert "fox" in line.text.lower() and "east" in line.text.lower()
    assert len(said(act(game, *["wait"] * 60))) <= 1


def test_it_says_nothing_of_what_only_another_perceives(new_game, map_text):
    numb = character("burdock", 4, 7, 'lacks = ["sight", "smell"]; hearing = -200')
    game = new_game(map_text(LEADER, numb, FOX))
    assert not said(act(game, *["wait"] * 20)) and game.view().contacts


def test_nobody_speaks_without_a_character_or_out_of_earshot(new_game, map_text):
    game = new_game(
        map_text(LEADER, rabbit("B", 4, 7), character("burdock", 30, 1, "script = []"), FOX)
    )
    assert not said(act(game, *["wait"] * 20))


def test_no_line_comes_twice_until_the_others_are_used(new_game, map_text):
    game = new_game(
        map_text(LEADER, character("burdock", 4, 7), FOX), mod="rules.party.repeat_turns = 1"
    )
    events = [event for event in act(game, *["wait"] * 20) if event["type"] == "say"]
    lines, count = said(events), len(load_content().remarks["burdock"].seen)
    assert len(set(lines[:count])) == count and lines[count] == lines[0]
    assert all(later["turn"] - first["turn"] >= 3 for first, later in pairwise(events))


def test_a_remark_does_not_stop_a_long_command(new_game, map_text):
    game = new_game(map_text(LEADER, character("sloe", 4, 7, "hunger = 0")))
    events = act(game, "lie low")
    assert said(events) and events[-1]["why"] == "done"


def test_every_line_uses_only_the_words_of_its_topic():
    for table in load_content().remarks.values():
        for topic, lines in table:
            wanted = {"name"} if topic in ("rescue", "mourn", "changed", "remember") else set()
            if topic in ("seen", "heard", "smelled", "report", "food", "poison", "snare", "hole"):
                wanted = {"kind", "a_kind", "way"}
            wanted |= {"kind", "a_kind"} if topic in ("scent", "trail") else set()
            for line in () if topic == "advice" else lines:
                assert {word.lower() for word in Template(line).get_identifiers()} <= wanted, line


def test_a_death_changes_each_who_sees_it_and_is_saved(new_game, map_text, tmp_path):
    friends = character("burdock", 2, 1), character("tansy", 2, 7), character("sedge", 3, 9)
    game = new_game(map_text(LEADER, VICTIM, KILLER, *friends))
    assert member(game, "Burdock").traits.sneak == 30 - 25
    events = act(game, *["wait"] * 60)
    assert all(said(events, name) for name in ("Burdock", "Tansy", "Sedge"))
    assert any("Pip" in line for line in said(events))
    game.save(tmp_path / "run.save")
    game = Game.load(tmp_path / "run.save")
    assert member(game, "Burdock").traits.mourns == ("Pip",)
    assert member(game, "Burdock").traits.sneak == 30
    assert member(game, "Tansy").traits.temper.known_scents == (("fox", 50),)
    assert game.act("order dig Sedge")[0]["type"] == "refused"


def test_one_that_was_away_is_changed_only_when_it_is_told(new_game, map_text):
    away = character("burdock", 50, 1, f"script = {['move w'] * 45}")
    game = new_game(map_text(LEADER, VICTIM, KILLER, away, size=(60, 12)))
    assert not said(act(game, *["wait"] * 30))
    assert not member(game, "Pip").alive and not member(game, "Burdock").traits.mourns
    act(game, *["wait"] * 15)
    assert member(game, "Burdock").traits.mourns == ("Pip",)


def test_grief_goes_on_to_the_next_region():
    match = JourneyMatch(load_content(), 1)
    world = match.world
    _, victim, mourner = world.party_of()
    lose_health(world, victim, 100, "hunger")
    match.play_turn()
    changed = mourner.traits
    match._move_party_to(world, WayOn("wood", "wood", has_signs=True))
    traits = match.view_as(mourner.name).me.traits
    assert traits.mourns == (victim.name,) and traits.temper == changed.temper
