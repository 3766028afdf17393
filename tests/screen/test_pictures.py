"""Tests sprites, screenshots and animation."""

import sys

import pygame
import pytest

from game.basics.grid import Place
from game.commands.main import main
from game.content.catalogue import ASSETS
from game.content.mods import load_content
from game.measuring.screen_timing import time_frames
from game.play.narration.lines import Line
from game.screen.drawing.context import UiContext
from game.screen.drawing.sprites import SpriteCache, SpriteSpec, icon
from game.screen.keys import BACK_HINT
from game.screen.land.animals import AnimalFigure, posed_sprite
from game.screen.panels.party import party_card
from game.screen.panels.strips import narration_strip
from game.screen.play_renderer import PlayRenderer
from game.screen.startup import render_screenshot

SQUARE = '<svg viewBox="0 0 64 64"><rect width="64" height="64" fill="#ff00ff"/></svg>'


def pixels(session):
    return pygame.image.tobytes(render_screenshot(session, (1024, 640)), "RGB")


def test_lookalikes_look_alike(session_on_map):
    good, bad = (f'[[item]]\nkind = "{kind}"\nat = [4, 2]\n' for kind in ("dandelion", "ragwort"))
    assert pixels(session_on_map(good)) == pixels(session_on_map(bad)) != pixels(session_on_map())


def test_a_screenshot_is_the_same_each_time(tmp_path):
    for name in ("one.png", "two.png"):
        assert main(["screenshot", "meadow", "--turns", "12", "--out", str(tmp_path / name)]) == 0
    assert (tmp_path / "one.png").read_bytes() == (tmp_path / "two.png").read_bytes()
    assert pygame.image.load(tmp_path / "one.png").get_size() == (1280, 800)


def test_an_unwritable_screenshot_is_refused(tmp_path, capsys):
    assert main(["screenshot", "meadow", "--out", str(tmp_path / "nowhere" / "a.png")]) == 2
    assert "cannot be written" in capsys.readouterr().err


@pytest.mark.parametrize("flaw", [None, "broken", "link"])
def test_a_mods_sprite_overrides_the_base_one_if_it_is_valid(tmp_path, flaw):
    path = tmp_path / "mod/sprites/creatures/fox.svg"
    path.parent.mkdir(parents=True)
    if flaw == "link":
        (tmp_path / "outside.svg").write_text(SQUARE)
        if sys.platform == "win32":
            pytest.skip("making a link needs a privilege")
        path.symlink_to(tmp_path / "outside.svg")
    else:
        path.write_text("no picture" if flaw else SQUARE)
    picture = SpriteSpec(("creatures/fox-run", "creatures/fox"))
    image = SpriteCache(load_content([tmp_path / "mod"])).get(picture, 32)
    assert (image.get_at((16, 16)) == (255, 0, 255)) == (flaw is None)
    assert image.get_bounding_rect()


def test_every_shipped_sprite_loads():
    sprites, folder = SpriteCache(load_content()), ASSETS / "sprites"
    for path in folder.rglob("*.svg"):
        name = path.relative_to(folder).with_suffix("").as_posix()
        assert sprites.get(SpriteSpec((name,), None), 64).get_bounding_rect(), name


def test_every_kind_has_a_picture():
    content, sprites = load_content(), SpriteCache(load_content())
    names = [f"creatures/{entry.sprite or kind}" for kind, entry in content.creature.items()]
    names += [f"items/{entry.sprite or kind}" for kind, entry in content.item.items()]
    assert [name for name in names if not sprites.resolved_name(SpriteSpec((name,), None))] == []


def test_every_animal_that_walks_has_its_poses():
    ui = UiContext(load_content())
    for kind, creature in ui.content.creature.items():
        if creature.diet and not creature.soars:
            doings = (None, "grazing", "alert", "running", "hidden")
            images = {
                pygame.image.tobytes(
                    posed_sprite(ui, AnimalFigure(Place(0, 0), kind, doing, "e"), 48), "RGBA"
                )
                for doing in doings
            }
            assert len(images) == len(doings), kind


@pytest.mark.parametrize("reduced", [False, True])
def test_steps_slide_and_the_wind_blows_unless_motion_is_reduced(player_at, reduced):
    player = player_at(top='wind = { from = "w", speed = "breeze" }\n')
    player.ui.settings_store.change(reduced_motion=reduced)
    player.frame_hash()
    player.press("right")
    # The step is taken at once, however far the picture has got.
    assert player.session.view.me.place.x == 3
    frames = set()
    for _ in range(3):
        frames.add(player.frame_hash())
        player.window.seconds += 0.06
    assert len(frames) == (1 if reduced else 3)
    assert (player.ui.next_frame is None) == reduced


def test_the_screen_can_be_timed():
    assert min(time_frames(load_content(), steps=2)) > 0


@pytest.mark.parametrize("key", ["+", "right"])
def test_unfinished_land_is_painted_at_once_even_without_the_focus(player_at, key):
    player, surface = player_at(), pygame.display.get_surface()
    player.ui.settings_store.change(reduced_motion=True, zoom=1)
    player.frame_hash()
    player.press(key)
    player.window.handle([pygame.Event(pygame.WINDOWFOCUSLOST)])
    player.window.paint(surface)
    assert player.window.frame_delay == 0
    finished = player.frame_hash()
    assert player.window.frame_delay > 0
    player.scene.renderer = PlayRenderer(player.ui, player.scene.play_state)
    assert player.frame_hash() == finished


def test_a_new_map_empties_the_caches_of_images(player_at):
    player = player_at()
    player.frame_hash()
    image, view = player.ui.sprites.get(icon("note"), 99), player.session.view
    for name, is_kept in ((view.map_name, True), ("Elsewhere", False)):
        shown = view._replace(map_name=name, turn=9)
        player.scene.renderer.draw(pygame.display.get_surface(), 0, [BACK_HINT], view=shown)
        assert (player.ui.sprites.get(icon("note"), 99) is image) == is_kept


def test_a_dead_companion_is_not_shown_at_what_it_last_did(session_on_map):
    session = session_on_map('[[creature]]\nkind = "rabbit"\nat = [4, 2]\nplayer = true\n')
    ui, (me, friend) = UiContext(session.content), session.view.party

    def card(**changes):
        view = session.view._replace(party=(me, friend._replace(**changes)))
        return pygame.image.tobytes(party_card(ui, view, "walk", 220, 600).render(), "RGBA")

    assert card(doing="running") != card(doing="still")
    assert card(doing="running", alive=False) == card(doing="still", alive=False)


def test_a_repeated_line_of_narration_is_shown_once(player_at):
    ui = player_at().ui

    def strip(*texts):
        lines = [Line(0, text, "plain") for text in texts]
        return pygame.image.tobytes(narration_strip(ui, (600, 94), 0, lines, 0, None), "RGB")

    assert strip("A fox.", "A fox.", "A fox.", "Rain.") == strip("A fox. (again)", "Rain.")
