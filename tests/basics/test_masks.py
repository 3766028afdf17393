import pytest

from game.basics.directions import DIRECTIONS, in_front
from game.basics.grid import Place, distance
from game.basics.masks import sector_mask


@pytest.mark.parametrize("angle", [90, 120, 180, 270, 360])
@pytest.mark.parametrize("facing", DIRECTIONS)
def test_a_sector_is_what_is_in_range_and_in_front(facing, angle):
    eye = Place(3, 9)
    expected = [
        [
            distance(eye, Place(x, y)) <= 6 and in_front(facing, angle, x - eye.x, y - eye.y)
            for x in range(11)
        ]
        for y in range(2, 14)
    ]
    assert sector_mask((slice(2, 14), slice(0, 11)), eye, 6, facing, angle).tolist() == expected
