import numpy as np
import pytest

from game.basics.grid import BURROW, Place, beside
from game.basics.paths import UNREACHABLE, Paths, shortest_path

CORNER = Place(10, 20)


def costs(*rows):
    return np.array([[int(sign) for sign in row] for row in rows], np.uint8)


def at(x, y, layer=0):
    return Place(10 + x, 20 + y, layer)


@pytest.fixture(params=["shortest_path", "Paths"])
def find(request):
    if request.param == "shortest_path":
        return lambda grid, start, goal: shortest_path(grid, CORNER, start, goal)
    return lambda grid, start, goal: Paths(grid[None], CORNER, start).to(goal)


def test_the_shortest_way_round_a_wall(find):
    steps = find(costs("101", "101", "111"), at(0, 0), at(2, 0))
    assert steps == [at(0, 1), at(1, 2), at(2, 1), at(2, 0)]


@pytest.mark.parametrize("rows", [("101", "101"), ("100", "011")])
def test_no_way_through_a_wall_or_between_two_corners(find, rows):
    assert find(costs(*rows), at(0, 0), at(2, 1)) == []


def test_a_path_avoids_a_diagonal_between_two_blocked_tiles(find):
    steps = find(costs("1111", "1101", "1011", "0001"), at(1, 1), at(2, 2))
    assert steps == [at(2, 0), at(3, 1), at(2, 2)]


def test_costly_ground_is_avoided(find):
    steps = find(costs("191", "111"), at(0, 0), at(2, 0))
    assert steps == [at(1, 1), at(2, 0)]


def test_lengths_are_hundredths_of_a_metre():
    lengths = Paths(costs("111", "111")[None], CORNER, at(0, 0)).lengths()
    assert lengths.tolist() == [[[0, 100, 200], [100, 141, 241]]]


def test_only_a_shaft_joins_the_layers():
    both = np.stack([costs("1111"), costs("1111")])
    shafts = np.array([[[False, False, True, False]]] * 2)
    assert Paths(both, CORNER, at(0, 0)).to(at(0, 0, BURROW)) == []
    steps = Paths(both, CORNER, at(0, 0), shafts).to(at(0, 0, BURROW))
    assert steps == [at(1, 0), at(2, 0), at(2, 0, BURROW), at(1, 0, BURROW), at(0, 0, BURROW)]


def test_shortest_path_takes_as_many_steps_as_paths_does():
    generator = np.random.default_rng(0)
    for _ in range(60):
        grid = (generator.random((8, 8)) > 0.35).astype(np.uint8)
        grid[0, 0] = grid[7, 7] = 1
        quick = shortest_path(grid, CORNER, at(0, 0), at(7, 7))
        assert len(quick) == len(Paths(grid[None], CORNER, at(0, 0)).to(at(7, 7)))
        assert all(map(beside, [at(0, 0), *quick], quick))


def test_interleaved_searches_keep_their_own_costs():
    start, open_ground = Place(0, 0), np.ones((1, 3, 3), np.uint8)
    walled = open_ground.copy()
    walled[0, :, 1] = 0
    first, second = Paths(open_ground, start, start), Paths(walled, start, start)
    assert first.to(Place(1, 1)) == [Place(1, 1)]
    assert second.lengths()[0, 2].tolist() == [200, UNREACHABLE, UNREACHABLE]
    assert first.lengths()[0, 2].tolist() == [200, 241, 282]
