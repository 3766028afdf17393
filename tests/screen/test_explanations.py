"""Tests that cards and menus say what a new player needs to know."""

import pygame

from game.animal.percepts import Percept
from game.basics.actions import ORDERS
from game.basics.grid import Place
from game.screen.drawing import palette
from game.screen.land.ground_objects import mark_owner, object_image
from game.screen.panels.party import party_card
from game.screen.panels.tile import tile_card

FRIEND = '[[creature]]\nkind = "rabbit"\nat = [4, 2]\nplayer = true\n'


def test_every_order_is_explained(player_at):
    player = player_at(FRIEND)
    player.press("o")
    assert len({choice.detail for choice in player.scene.choices} - {""}) == len(ORDERS) + 1
    assert {"Watch", "Post a watch…"} <= set(player.labels)


def test_a_companions_belly_is_shown(player_at):
    player = player_at(FRIEND)
    me, friend = player.session.view.party

    def card(hunger):
        hungry = friend._replace(condition=friend.condition._replace(hunger=hunger))
        view = player.session.view._replace(party=(me, hungry))
        return pygame.image.tobytes(party_card(player.ui, view, "walk", 220, 600).render(), "RGBA")

    assert card(10) != card(60)


def test_only_a_mark_of_the_leaders_family_has_the_scouts_colour(player_at):
    player = player_at()

    def has_plum(kind):
        mark = Percept("smell", "mark", "Teasel", 0, Place(2, 2), kind)
        owner = mark_owner(mark, player.session.view, player.ui.content)
        image = object_image(player.ui, mark, 48, owner)
        return pygame.mask.from_threshold(image, palette.PLUM, (2, 2, 2, 255)).count() > 0

    assert list(map(has_plum, ("rabbit", "fox", "sheep", None))) == [True, False, False, False]


def test_a_found_snares_card_says_that_it_is_safe(player_at, monkeypatch):
    player, place, texts = player_at(), Place(3, 2), []
    ui, snare = player.ui, Percept("sight", "secret", "Teasel", 0, place, "snare", at=place)
    render = ui.text
    monkeypatch.setattr(ui, "text", lambda text, *more: texts.append(text) or render(text, *more))
    tile_card(ui, player.session.view._replace(remembered=(snare,)), place, [])
    assert any("safe to step over" in text for text in texts)
