"""Tests that keys and clicks reach every action."""

import pygame
import pytest

from game.basics.actions import USAGE
from game.content.mods import load_content
from game.measuring.random_input import send_random_input
from game.presenting.commands import ACTION_COMMANDS

FRIEND = '[[creature]]\nkind = "rabbit"\nname = "Burr"\nat = [2, 4]\nplayer = true\n'
TRAIL = """
[[trail]]
kind = "rabbit"
by = "Burr"
path = [[2, 2], [9, 2]]
minutes_old = 1
"""
KEEN = "smelling = 500\nhearing = 500\nsmell_level = 50\n"


def item(kind, x, y):
    return f'[[item]]\nkind = "{kind}"\nat = [{x}, {y}]\n'


@pytest.mark.parametrize("by_mouse", [False, True])
def test_every_verb_but_the_guns_can_be_reached(player_at, by_mouse):
    reached = set()
    for index, command in enumerate(ACTION_COMMANDS):
        player = player_at(
            KEEN
            + "bite = 1\ncaching = 1\nknacks = ['dust_kick']\n"
            + FRIEND.replace("player = true", "")
            + TRAIL
        )
        if by_mouse:
            player.click_button(command_id="here")
            player.choose("Every action…")
            player.choose(command.label)
        else:
            player.press("A", *["down"] * index, "return")
        for _ in range(2):
            if not player.actions and not hasattr(player.scene, "renderer"):
                answer_prompt(player, by_mouse)
        reached |= {action.split()[0] for action in player.actions}
    player = player_at()
    for gait in ("walk", "run", "creep"):
        if by_mouse:
            player.click_button(argument=gait)
            player.click(player.pixel_of(player.session.view.me.place.x + 1, 2))
        else:
            player.press("L" if gait == "run" else "l", mod=pygame.KMOD_LCTRL * (gait == "creep"))
    assert player.actions == ["move e", "run e", "creep e"]
    player = player_at(
        '[[trigger]]\nwhen = { turn_at_least = 0 }\ndo = [{ ask = "way" }]\n'
        '[choice.way]\noptions = [{ name = "left" }]\n'
    )
    player.frame_hash()
    player.click(player.scene.areas[0].center) if by_mouse else player.press("1")
    reached |= {action.split()[0] for action in player.actions}
    assert reached | {"move", "run", "creep"} == set(USAGE) - {"hobble", "shoot", "aim"}


def answer_prompt(player, by_mouse):
    """Answer the open prompt with east, or with its default choice."""
    asks_the_way = "which way" in player.scene.caption
    if not by_mouse:
        player.press("right" if asks_the_way else "return")
    elif asks_the_way:
        player.click_button(command_id="e")
    else:
        player.click_button(name="return")


@pytest.mark.parametrize(
    "keys",
    [
        ("up", "page up", "right", "page down", "down", "end", "left", "home"),
        "kulnjbhy",
        [f"[{digit}]" for digit in "89632147"],
    ],
)
def test_three_sets_of_keys_move(player_at, keys):
    player = player_at()
    player.press(*keys)
    directions = ["n", "ne", "e", "se", "s", "sw", "w", "nw"]
    assert player.actions == [f"move {direction}" for direction in directions]


def test_the_gait_is_kept(player_at):
    player = player_at()
    player.press("g", "right", "g", "right", "g", "right")
    assert player.actions == ["creep e", "run e", "move e"]


def test_eating_picks_the_one_safe_plant_beside_it(player_at):
    player = player_at(item("clover", 3, 2) + item("hemlock", 1, 2))
    player.press("e")
    assert player.actions == ["eat e"]


def test_eating_known_poison_is_asked_about(player_at):
    player = player_at(KEEN + item("hemlock", 2, 2))
    player.press("i", "e")
    assert player.window.scene.caption == "Eat hemlock?"
    player.press("return")
    assert player.actions == ["identify"]
    player.press("e", "2")
    assert player.actions == ["identify", "eat"]


def test_marks_orders_and_notes_take_their_words(player_at):
    player = player_at(FRIEND)
    player.press("m", "4", "u", "o", "s", "W", *"Fox", "space", *"$x", "return")
    assert player.actions == ["mark this way ne", "order stay", "note Fox $x"]


def test_a_held_key_stops_at_danger(player_at):
    thump = '[[noise]]\nkind = "thump"\nat = [9, 2]\n'
    player = player_at(KEEN + thump)
    for _ in range(5):
        player.hold("right")
    assert player.actions == ["move e"]
    player.press("right", "right")
    assert player.actions == ["move e"] * 2


def test_a_held_key_repeats_while_all_is_well(player_at):
    player = player_at()
    for _ in range(5):
        player.hold("right")
    assert player.actions == ["move e"] * 5


def test_a_party_is_led_by_mouse(player_at):
    player = player_at(FRIEND)
    player.click_button(command_id="order")
    player.choose("Stay")
    player.click_button(command_id="switch", argument="Burr")
    assert player.actions == ["order stay", "switch Burr"]
    assert player.session.view.me.name == "Burr"


def test_a_right_click_offers_what_can_be_done_to_a_tile(player_at):
    player = player_at(item("hemlock", 3, 2))
    player.click(player.pixel_of(3, 2), button=3)
    assert {"Creep there", "Pick up", "Eat a mouthful"} <= set(player.labels)
    assert "Drink" not in player.labels
    player.choose("Identify plant or spoor")
    assert player.actions == ["identify e"]


def test_looking_leads_to_travel(player_at):
    player = player_at()
    player.press("v", "right", "right", "right", "return", "return")
    assert player.session.view.me.place[:2] == (5, 2)


def test_a_note_is_on_the_map_and_can_be_gone_back_to(player_at):
    player = player_at()
    player.click(player.pixel_of(2, 2))
    player.choose("Write a note here")
    player.click_button(typed="Safe ")
    player.click_button(name="return")
    player.click(player.pixel_of(8, 4))
    player.click_button(command_id="map")
    player.click_button(argument="0")
    assert player.session.view.notes[0].text == "Safe"
    assert player.session.view.me.place[:2] == (2, 2)


def test_the_field_guide_fills(player_at):
    player = player_at(KEEN + item("hemlock", 3, 2))

    def plants():
        player.press("R")
        entries = {entry.name: entry.harmful for entry in player.scene.chapters[1][1]}
        player.press("escape")
        return entries

    before = plants()
    player.press("i")
    assert plants() == before | {"Hemlock": True} != before


def test_random_keys_clicks_and_resizes_crash_nothing():
    given = send_random_input(load_content(), 300, seed=1, restart_every=20)
    assert given.total() == 300
    later = ("Opening", "Prologue", "Order", "Fork", "Route", "KnackPick", "RestEvent", "Ending")
    assert {f"{name}Scene" for name in later} <= given.keys()
