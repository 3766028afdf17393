import pytest

from game.basics.chart import UNKNOWN, Chart
from game.basics.clock import Clock
from game.basics.directions import direction_of, in_front, parse_direction, turned
from game.basics.grid import BURROW, Place, beside, distance
from game.basics.lines import line_tiles

HERE = Place(20, 20)


@pytest.mark.parametrize(
    ("dx", "dy", "metres"),
    [(0, 0, 0), (1, 1, 1), (2, 1, 2), (2, 2, 3), (3, 4, 5), (10, 3, 10), (10, 4, 11), (-7, -7, 10)],
)
def test_distance_is_the_straight_line_rounded(dx, dy, metres):
    assert distance(HERE, Place(20 + dx, 20 + dy)) == metres


@pytest.mark.parametrize("reach", [0, 1, 2, 10])
def test_a_range_includes_its_bound(reach):
    tiles = [Place(x, y) for x in range(8, 33) for y in range(8, 33)]
    within = [
        tile for tile in tiles if (tile.x - 20) ** 2 + (tile.y - 20) ** 2 < (reach + 0.5) ** 2
    ]
    assert sorted(HERE.around(reach)) == within


def test_the_other_layer_is_not_beside():
    assert not beside(HERE, Place(21, 20, BURROW))


@pytest.mark.parametrize(
    ("dx", "dy", "direction"),
    [(0, 0, None), (0, -1, "n"), (2, -5, "n"), (3, -5, "ne"), (9, 1, "e"), (-4, 4, "sw")],
)
def test_north_is_up_and_the_nearest_direction_wins(dx, dy, direction):
    assert direction_of(dx, dy) == direction


def test_directions_rotate_and_a_view_cone_includes_its_edges():
    assert (turned("nw", 2), turned("n", -1)) == ("ne", "nw")
    assert [in_front("n", 90, dx, -3) for dx in (-4, -3, 3, 4)] == [0, 1, 1, 0]


@pytest.mark.parametrize("text", ["ne", "NE", "north-east", "North East"])
def test_a_direction_may_be_spelt_out(text):
    assert parse_direction(text) == "ne"


def test_a_line_goes_a_tile_at_a_time_to_its_end():
    for end in list(HERE.around(6))[1:]:
        steps = line_tiles(HERE, end)
        assert (steps[-1], len(steps)) == (end, max(abs(end.x - 20), abs(end.y - 20)))
        assert all(map(beside, [HERE, *steps], steps))


def test_a_chart_is_changed_only_in_a_copy_and_is_unknown_off_its_edge():
    chart = Chart(3, 2, bytes([1] * 12))
    changed = chart.with_code(Place(2, 1, BURROW), 7)
    assert (chart.code(Place(2, 1, BURROW)), changed.array()[BURROW, 1, 2]) == (1, 7)
    assert chart.code(Place(-1, 0)) == chart.code(Place(3, 0)) == UNKNOWN


def test_the_clock_converts_turns_and_wraps_at_midnight():
    clock = Clock(start=23 * 60, turn_seconds=30)
    assert (clock.turns(10), clock.turns(24 * 60), clock.minutes(3)) == (20, 2880, 1)
    assert clock.minute_of_day(130) == 5
