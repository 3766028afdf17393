"""Tests the routine that finds room for labels and dialogs."""

from itertools import product
from random import Random

from pygame import Rect

from game.screen.drawing.placement import Layout, centres_around, place_dialog

BOUNDS = Rect(0, 0, 30, 20)


def test_it_finds_the_nearest_free_area_whenever_there_is_one():
    dice, outcomes = Random(0), set()
    for _ in range(120):
        taken = [
            Rect(dice.randrange(30), dice.randrange(20), dice.randint(1, 12), dice.randint(1, 12))
            for _ in range(dice.randrange(9))
        ]
        size = (dice.randint(2, 14), dice.randint(2, 10))
        wanted = Rect((dice.randint(-5, 30), dice.randint(-5, 20)), size)
        every = (Rect(corner, size) for corner in product(range(30), range(20)))
        free = [area for area in every if BOUNDS.contains(area) and area.collidelist(taken) < 0]
        shifts = {tuple(at): (at.x - wanted.x) ** 2 + (at.y - wanted.y) ** 2 for at in free}
        found = Layout(BOUNDS, taken).place(size, [wanted.center])
        assert (found and shifts[tuple(found)]) == min(shifts.values(), default=None)
        outcomes.add(found is None)
    assert outcomes == {False, True}


def test_what_is_placed_takes_up_room_and_a_shift_can_be_limited():
    layout = Layout(BOUNDS)
    assert layout.place((10, 10), [(15, 10)]) == Rect(10, 5, 10, 10)
    assert layout.place((4, 4), [(15, 10)], max_shift=6) is None
    assert layout.place((4, 4), [(15, 10)], max_shift=7)


def test_a_label_goes_to_the_first_free_side_of_its_subject():
    anchor = Rect(12, 8, 4, 4)
    layout = Layout(BOUNDS, [anchor])
    above, below = (layout.place((6, 4), centres_around(anchor, (6, 4))) for _ in range(2))
    assert (above, below) == (Rect(11, 3, 6, 4), Rect(11, 13, 6, 4))


def test_a_dialog_with_too_little_room_covers_what_matters_least():
    first, second = Rect(0, 0, 12, 20), Rect(18, 0, 12, 20)
    assert place_dialog(Rect(5, 0, 10, 20), BOUNDS, [first, second]) == Rect(12, 0, 10, 20)
