"""Animals that must be told apart at a glance, and what the pursuer's card says at night."""

import pygame
import pytest

from game.basics.grid import Place
from game.content.mods import load_content
from game.play.journey_setup import JourneyOptions
from game.play.session import PlayerSession
from game.presenting.sky_wording import describe_siege
from game.screen.drawing.context import UiContext
from game.screen.drawing.portraits import creature_picture
from game.screen.land.animals import AnimalFigure, animal_figures, posed_sprite

RABBITS = """
[[creature]]
kind = "rabbit"
name = "Sorrel"
at = [3, 2]
player = true
[[creature]]
kind = "rabbit"
at = [2, 1]
"""


def test_the_leader_the_scout_and_a_stranger_have_different_coats(session_on_map):
    session = session_on_map(RABBITS)
    ui = UiContext(session.content)
    coats = [
        pygame.Vector3(
            posed_sprite(ui, each._replace(doing=None, facing="e"), 64).get_at((24, 42))[:3]
        )
        for each in animal_figures(ui, session.view)
    ]
    assert len(coats) == 3
    assert all(coats[n].distance_to(coats[n - 1]) > 50 for n in range(3))


def test_the_lurcher_has_his_own_sprite_and_other_dogs_do_not():
    ui = UiContext(load_content())
    for name, sprite in (("Gaff", "lurcher"), ("Rex", "dog"), (None, "dog")):
        picture = creature_picture(ui.content, "dog", "tracking", name=name)
        assert ui.sprites.resolved_name(picture) == f"creatures/{sprite}-track"


@pytest.mark.parametrize("kind", ["goods_train", "car"])
def test_a_vehicle_is_drawn_end_on_when_it_goes_north_or_south(kind):
    ui = UiContext(load_content())
    north, east, south = (
        posed_sprite(ui, AnimalFigure(Place(0, 0), kind, "running", way), 64).get_bounding_rect()
        for way in "nes"
    )
    assert north.w < north.h and south.w < south.h and east.w > east.h


def test_the_last_night_has_no_lead():
    view = PlayerSession(JourneyOptions(pursuer="vixen"), load_content(), 1).view
    assert describe_siege(view, view.pursuit) is None
    night = view._replace(goal=view.goal._replace(stage="dawn"))
    assert describe_siege(night, view.pursuit)[0] == "Old Tatter hunts until dawn"
