"""Tests the pictures of a journey's opening and ending."""

import pygame
import pytest

from game.content.mods import load_content
from game.play.session import load_session
from game.screen.drawing.context import UiContext
from game.screen.drawing.scenery import covering
from game.screen.drawing.sprites import SpriteSpec
from game.screen.scenes.new_warren import NewWarrenScene
from tests.play.test_released_files import SAMPLES


def test_every_pursuer_has_its_own_portrait():
    ui = UiContext(load_content())
    pictures = [
        ui.sprites.get(SpriteSpec((f"pursuers/{name}",), None), 40) for name in ui.content.pursuer
    ]
    assert {picture.get_bounding_rect().size for picture in pictures} == {(40, 30)}
    assert len({pygame.image.tobytes(picture, "RGB") for picture in pictures}) == len(pictures)


@pytest.mark.parametrize("size", [(800, 560), (1280, 800), (1920, 1080), (900, 1400)])
def test_a_picture_covers_any_window_without_being_stretched(size):
    area = covering(window := pygame.Rect((0, 0), size))
    assert area.contains(window)
    assert area.width / area.height == pytest.approx(1.6, abs=0.01)


@pytest.mark.parametrize(("save", "is_shown"), [("ending_won", True), ("lost", False)])
def test_a_journey_that_is_won_ends_at_the_new_warren(launch_game, save, is_shown):
    player = launch_game(load_session(SAMPLES / f"{save}.save"))
    player.frame_hash()
    assert isinstance(player.scene.under, NewWarrenScene) == is_shown
