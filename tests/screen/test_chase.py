"""Tests that a chase can be read: what is shown, where it is, and what is offered."""

from itertools import combinations
from random import Random

import pygame
import pytest
from pygame import Rect, Surface

from game.animal.contacts import Contact
from game.animal.held_choices import held_choices
from game.animal.strike_preview import dodge_choices
from game.basics.grid import Place
from game.content.catalogue import MAPS
from game.play.match import open_map
from game.play.session import PlayerSession
from game.presenting.dodges import offered_dodges
from game.screen.hints import hints_for
from game.screen.panels.notices import card_rows, notices_card
from game.screen.panels.strips import draw_hints
from game.screen.startup import render_screenshot

CHASE = (MAPS / "chase.toml").read_text(encoding="utf-8")
HELD_BY_FOX = '[[creature]]\nkind = "fox"\nat = [3, 2]\nagility = 1000\nscript = ["bite w"]\n'


@pytest.fixture
def chase(tmp_path):
    """Return a function that starts the chase, and waits until a strike is announced."""

    def start(text=CHASE):
        (tmp_path / "chase.toml").write_text(text, encoding="utf-8")
        session = PlayerSession(*open_map(tmp_path / "chase.toml", ()), seed=0)
        while not dodge_choices(session.view, session.content):
            assert session.view.turn < 10
            session.act("wait")
        return session

    return start


def contact(serial, kind, at, doubt=0, threat=True, **more):
    senses = ("hearing",) if doubt else ("sight",)
    stance = None if doubt else "unaware"
    known = Contact(serial, kind, None, at, doubt, None, senses, 0, threat, sensed_now=senses)
    return known._replace(**{"stance": stance} | more)


def crowd(view, dice):
    """Return the view with a huddled party, and hunters round it: seen, unseen, near and far."""
    here = view.me.place
    tiles = dice.sample(list(here.around(3))[1:], 6)
    party = [view.me, *(member._replace(place=tiles.pop()) for member in view.party[1:])]
    kinds = ("fox", "stoat", "buzzard", "dog")
    contacts = [
        contact(serial, dice.choice(kinds), at, stance="hunting", target=dice.choice(party).name)
        for serial, at in enumerate(tiles)
    ]
    way = dice.choice(("n", "ne", "e", "sw"))
    for serial, metres in enumerate((0, 2, 40, 41, 42), len(contacts)):
        contacts.append(contact(serial, dice.choice(kinds), here.step(way, metres), doubt=3))
    contacts.append(contact(len(contacts), "owl", None, doubt=20))
    return view._replace(party=tuple(party), contacts=tuple(contacts), percepts=(), sounds=())


@pytest.mark.parametrize("size", [(1024, 640), (1920, 1080)])
def test_in_a_crowd_everything_has_one_marker_and_no_marker_covers_anything(
    chase, launch_game, size
):
    player, surface, dice = launch_game(chase()), Surface(size), Random(0)
    renderer = player.scene.renderer
    for _ in range(8):
        view = crowd(player.session.view, dice)
        renderer.draw(surface, 0, hints_for(view, player.ui.content, player.ui.keys), view=view)
        animals, markers, _ = renderer.marker_layer
        assert len(animals) == 7
        for marker in markers:
            assert marker.area.collidelist(animals) < 0
            assert Rect((0, 0), renderer.camera.size).contains(marker.area)
        assert not any(one.area.colliderect(other.area) for one, other in combinations(markers, 2))
        expected = [f"contact {entry.serial}" for entry in view.contacts]
        expected += [member.name for member in view.party[1:]]
        subjects = [marker.subject for marker in markers]
        assert {subject: subjects.count(subject) for subject in expected} == dict.fromkeys(
            expected, 1
        )


def test_companions_who_are_far_off_together_share_a_marker(chase, launch_game):
    player = launch_game(chase())
    me, *others = player.session.view.party
    far = [member._replace(place=me.place.step("e", 60 + n)) for n, member in enumerate(others)]
    view = player.session.view._replace(party=(me, *far), contacts=(), percepts=())
    hints = hints_for(view, player.ui.content, player.ui.keys)
    player.scene.renderer.draw(Surface((1024, 640)), 0, hints, view=view)
    subjects = [marker.subject for marker in player.scene.renderer.marker_layer.markers]
    assert [name for name in subjects if name in {member.name for member in far}] == ["Pip"]


def test_menus_and_prompts_sit_clear_of_the_party_and_the_hunters(chase, launch_game):
    player = launch_game(chase())
    playing = player.scene
    for key in ("o", "a", "Z", "m", "W", "escape"):
        player.press(key)
        player.frame_hash()
        assert len(playing.renderer.marker_layer.animals) == 6
        assert player.scene.area.collidelist(playing.renderer.marker_layer.animals) < 0, key
        player.press("escape")


def test_the_card_has_five_rows_at_most_with_threats_first_and_nothing_harmless(
    player_at, monkeypatch
):
    player = player_at()
    ui, view, at = player.ui, player.session.view, Place(6, 2)
    sheep, mouse = contact(1, "sheep", at, threat=False), contact(2, "mouse", at, threat=False)
    unknown, prey = contact(3, None, at, 2, threat=False), mouse._replace(serial=4, prey=True)
    calm, striking = contact(5, "fox", at), contact(6, "stoat", at, stance="striking")
    view = view._replace(contacts=(calm, striking, prey, sheep, mouse, unknown))
    assert card_rows(view, ui) == [striking, calm, prey, unknown]
    drawn = []
    monkeypatch.setattr("game.screen.panels.notices._add_contact", lambda *row: drawn.append(row))
    notices_card(ui, view._replace(contacts=(calm,) * 9), 260, 5000)
    assert len(drawn) == 5


def test_marks_and_food_have_rows_until_a_hunter_attacks(player_at):
    mark = '[[mark]]\nkind = "rabbit"\nby = "Sorrel"\nat = [2, 1]\nmessage = "food"\n'
    player = player_at(f'hunger = 60\n{mark}[[item]]\nkind = "clover"\nat = [4, 2]\n')
    view, fox = player.session.view, contact(1, "fox", Place(6, 2), stance="hunting")
    assert [row.percept.source for row in card_rows(view, player.ui)] == ["mark", "item"]
    assert card_rows(view._replace(contacts=(fox,)), player.ui) == [fox]


def test_the_row_of_a_strangers_mark_describes_its_maker(player_at):
    player = player_at('[[mark]]\nkind = "rabbit"\nat = [2, 1]\nsex = "male"\nage = 1\n')
    (row,) = card_rows(player.session.view, player.ui)
    assert row.title == "mark: male, 1 month old"


def test_a_number_key_takes_the_dodge_that_the_bottom_line_offers(chase, launch_game):
    player = launch_game(chase())
    view, ui = player.session.view, player.ui
    best = max(dodge.chance for dodge in dodge_choices(view, ui.content))
    _, first, *_ = hints_for(view, ui.content, ui.keys)
    assert (first.key_label, first.label.split()[-1]) == ("1", f"{round(100 * best)}%")
    code = player.hold("1")
    player.hold("1")
    player.window.handle([pygame.Event(pygame.KEYUP, key=code)])
    (taken,) = (
        dodge for dodge in dodge_choices(view, ui.content) if [str(dodge.action)] == player.actions
    )
    assert taken.chance == best
    assert first.label.lower().startswith(taken.action.verb)


def test_a_number_key_does_nothing_when_no_strike_is_announced(player_at):
    player = player_at()
    player.press("1")
    assert player.actions == []


def test_all_three_held_choices_fit_on_the_narrowest_bottom_line(player_at):
    player = player_at(HELD_BY_FOX)
    player.press("space")
    view, ui, surface = player.session.view, player.ui, Surface((800, 560))
    hints = hints_for(view, ui.content, ui.keys)
    for hint, choice in zip(hints[1:4], held_choices(view, ui.content), strict=True):
        assert hint.key_label
        assert hint.label == f"{choice.label} {round(100 * choice.chance)}%"
        assert hint.note == choice.price
    ui.fit_to_window(surface)
    ui.buttons = []
    draw_hints(ui, surface, Rect(0, 0, 800, 32), hints)
    assert {key.command_id or key.name for _, key in ui.buttons} == {"1", "2", "3", "help"}


@pytest.mark.parametrize(("key", "verb"), [("1", "kick"), ("2", "limp"), ("3", "squeal")])
def test_a_number_key_takes_a_way_out_of_a_hold(player_at, key, verb):
    player = player_at(HELD_BY_FOX)
    player.press("space", key)
    assert player.actions == ["wait", verb]


@pytest.mark.parametrize("time", ["17:30", "23:00"])
def test_a_chase_looks_the_same_whatever_is_unperceived(chase, time):
    def pixels(more):
        session = chase(CHASE.replace("17:30", time) + more)
        return pygame.image.tobytes(render_screenshot(session, (1024, 640)), "RGB")

    stoat = '[[creature]]\nkind = "stoat"\nat = [30, 8]\nlayer = "burrow"\nscript = []\n'
    snare = '[[item]]\nkind = "snare"\nat = [16, 12]\nperfectly_hidden = true\n'
    in_sight = '[[item]]\nkind = "clover"\nat = [15, 13]\n'
    assert pixels(stoat + snare) == pixels("") != pixels(in_sight)


def test_a_strike_is_drawn_without_motion_when_that_is_reduced(chase, launch_game):
    player = launch_game(chase())
    player.ui.settings_store.change(reduced_motion=True)
    first = player.frame_hash()
    player.window.seconds += 0.4
    assert (player.frame_hash(), player.ui.next_frame) == (first, None)


def test_a_hole_underfoot_is_offered_however_poor_its_odds(session_on_map, monkeypatch):
    monkeypatch.setattr("game.presenting.dodges.MAX_DODGES", 2)
    fox = '[[creature]]\nkind = "fox"\nat = [3, 2]\nagility = 100\nscript = ["pounce w"]\n'
    session = session_on_map(
        fox, 'surface = """\n' + ".......\n" * 2 + "..O....\n" + ".......\n" * 3 + '"""\n'
    )
    while not (dodges := offered_dodges(session.view, session.content)):
        assert session.view.turn < 3
        session.act("wait")
    assert [dodge.action.verb == "enter" for dodge in dodges] == [False, False, True]
