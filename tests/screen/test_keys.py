import random

import pygame
import pytest

from game.basics.actions import USAGE
from game.screen.keys import ACTIONS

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


def test_every_verb_but_shoot_can_be_reached_by_keys(player_at):
    reached = set()
    for index in range(len(ACTIONS)):
        player = player_at(KEEN + "bite = 1\n" + FRIEND.replace("player = true", "") + TRAIL)
        player.press("a", *["down"] * index, "return")
        for answer in ("return", "right"):
            if not player.actions:
                player.press(answer)
        reached |= {words.split()[0] for words in player.actions}
    player = player_at()
    player.press("l", "L")
    player.press("l", mod=pygame.KMOD_LCTRL)
    assert player.actions == ["move e", "run e", "creep e"]
    assert reached | {"move", "run", "creep"} == set(USAGE) - {"shoot"}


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
    ways = ["n", "ne", "e", "se", "s", "sw", "w", "nw"]
    assert player.actions == [f"move {way}" for way in ways]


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
    player.press("m", "4", "u", "o", "2", "W", *"Fox", "space", *"$x", "return")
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


def test_rest_goes_on_until_rested(player_at):
    player = player_at()
    for _ in range(90):
        player.seat.act("listen")
    assert player.seat.view.me.condition.tiredness
    player.press("z")
    while player.window.scene.busy:
        player.window.handle([])
    assert not player.seat.view.me.condition.tiredness


def test_random_keys_clicks_and_resizes_crash_nothing(player_at):
    fox = '[[creature]]\nkind = "fox"\nat = [10, 4]\n'
    player = player_at(FRIEND + fox + TRAIL + item("hemlock", 3, 2) + item("muck_heap", 5, 4))
    names = [command.key for command in ACTIONS if command.key] + list("a?+-123hjklyubnHL")
    names += ["escape", "return", "up", "down", "backspace"] * 3
    dice, window, first = random.Random(1), player.window, player.window.scene
    for step in range(500):
        player.press(dice.choice(names))
        pixel = (dice.randrange(1100), dice.randrange(700))
        kind = pygame.MOUSEMOTION if step % 7 else pygame.MOUSEBUTTONDOWN
        window.handle([pygame.Event(kind, pos=pixel, button=1)])
        window.scene = window.scene or first
        if step % 50 == 0:
            pygame.display.set_mode((dice.randrange(1, 1400), dice.randrange(1, 900)))
        if step % 3 == 0:
            window.draw(step)
