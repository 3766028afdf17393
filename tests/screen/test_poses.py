"""Tests that a pose tells what an animal is doing, and that animals move like themselves."""

from itertools import combinations

import pygame
import pytest

from game.basics.grid import Place
from game.content.mods import load_content
from game.screen.drawing.context import UiContext
from game.screen.drawing.poses import hunter_activity
from game.screen.land.animals import (
    AnimalFigure,
    animal_figures,
    at_rest,
    in_stride,
    posed_sprite,
    with_slide_origins,
)
from game.screen.scenes.rest_event import visitor_picture

CONTENT = load_content()
HERE = Place(0, 0)
DOINGS_BY_STANCE = {
    "unaware": ("still", "walking", "running", "alert"),
    "suspicious": ("still", "walking", "alert", "casting"),
    "hunting": ("still", "walking", "running", "creeping", "tracking"),
    "striking": ("still", "running"),
    "leaving": ("walking", "running"),
}


def outline(ui, figure):
    return pygame.mask.from_surface(posed_sprite(ui, figure, 48))


def difference(one, other):
    """Return the share of two centred silhouettes that only one of them covers."""
    shift = (one.get_size()[0] - other.get_size()[0]) // 2
    both = one.overlap_area(other, (shift, shift))
    return 1 - both / (one.count() + other.count() - both)


def test_each_hunter_has_a_different_silhouette_in_each_stance():
    ui = UiContext(CONTENT)
    for kind, creature in CONTENT.creature.items():
        has_nose = "smell" not in creature.lacks and creature.smelling > 15
        shapes = [
            (
                stance,
                doing,
                outline(ui, AnimalFigure(HERE, kind, hunter_activity(doing, stance), "e")),
            )
            for stance, doings in DOINGS_BY_STANCE.items()
            for doing in doings
            if creature.hunts and (has_nose or doing not in ("tracking", "casting"))
        ]
        for one, other in combinations(shapes, 2):
            if one[0] != other[0]:
                assert difference(one[2], other[2]) > 0.15, (kind, one[:2], other[:2])


@pytest.mark.parametrize(("facing", "x", "forwards"), [("e", 8, 1), ("e", 1, -1), ("w", 1, 1)])
def test_ears_turn_towards_a_sound(session_on_map, facing, x, forwards):
    bark = f'hearing = 500\nfacing = "{facing}"\n[[noise]]\nkind = "bark"\nat = [{x}, 2]\n'
    session, ui = session_on_map(bark), UiContext(CONTENT)
    session.act("wait")
    (rabbit,) = animal_figures(ui, session.view)
    assert all(angle * forwards > 0 for angle in rabbit.ears)

    def middle_of_ears(figure):
        top = posed_sprite(ui, figure, 64).subsurface(0, 0, 64, 21)
        return pygame.mask.from_surface(top).centroid()[0]

    moved = middle_of_ears(rabbit) - middle_of_ears(rabbit._replace(ears=None))
    assert moved * (x - 2) > 0


def test_ears_do_not_turn_to_what_was_not_heard(session_on_map):
    session = session_on_map('hearing = -1000\n[[noise]]\nkind = "bark"\nat = [8, 2]\n')
    session.act("wait")
    assert [figure.ears for figure in animal_figures(UiContext(CONTENT), session.view)] == [None]


def test_a_rabbit_hops_a_fox_trots_and_a_creeper_stays_down():
    ui, heights = UiContext(CONTENT), []
    for kind, doing in (("rabbit", "walking"), ("fox", "walking"), ("fox", "creeping")):
        figure = AnimalFigure(HERE, kind, doing, "e")
        frame, height = in_stride(ui, figure, 0.5)
        assert difference(outline(ui, figure), outline(ui, frame)) > 0.05
        heights.append(height)
    assert heights[0] > 3 * heights[1] > heights[2] == 0


def test_a_fox_crouches_and_then_pounces(session_on_map):
    session = session_on_map('[[creature]]\nkind = "fox"\nat = [5, 2]\nfacing = "w"\nhunger = 90\n')
    ui, figures, poses = UiContext(CONTENT), [], []
    while "pouncing" not in poses and session.view.turn < 30 and not session.view.outcome:
        session.act("wait")
        figures = with_slide_origins(animal_figures(ui, session.view), figures)
        poses += [in_stride(ui, each, 0.5)[0].pose for each in figures if each.kind == "fox"]
    assert poses[-2:] == ["striking", "pouncing"]


def test_a_casting_fox_sweeps_its_nose_unless_the_clock_is_stopped():
    fox = AnimalFigure(HERE, "fox", "casting", "e")
    assert {at_rest(fox, tenth / 10).second_frame for tenth in range(1, 15)} == {False, True}
    assert at_rest(fox, 0) == fox


def test_the_dead_fox_of_a_rest_is_drawn_lying_down():
    event = load_content().rest_event["dead_fox"]
    assert visitor_picture(event).names == ("creatures/fox-rest", "creatures/fox")
