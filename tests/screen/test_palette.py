"""The palette, as it is seen with each kind of colour blindness."""

from itertools import combinations

import numpy as np
import pytest

from game.screen.drawing import palette

# Machado, Oliveira and Fernandes (2009), at full severity, for linear RGB.
VISIONS = {
    "usual": np.eye(3),
    "protanopia": [[0.152, 1.053, -0.205], [0.115, 0.786, 0.099], [-0.004, -0.048, 1.052]],
    "deuteranopia": [[0.367, 0.861, -0.228], [0.280, 0.673, 0.047], [-0.012, 0.043, 0.969]],
    "tritanopia": [[1.256, -0.077, -0.179], [-0.078, 0.931, 0.148], [0.005, 0.691, 0.304]],
}
TO_XYZ = np.array([[0.4124, 0.3576, 0.1805], [0.2126, 0.7152, 0.0722], [0.0193, 0.1192, 0.9505]])
GRASS = (143, 179, 92)
TO_TELL_APART = {
    "a threat's ripple or wedge, and another's": (palette.EMBER, palette.WHITE),
    "a threat's smell, and a harmless one": (palette.EMBER, palette.GOLD),
    "a step that is seen, and one that is not": (palette.RED, palette.DARK_BLUE),
    "the two lines of the nose view": (palette.GOLD, palette.LILAC),
    "your plume, and the grass": (palette.LILAC, GRASS),
    "a threat's sign, and the grass": (palette.RED, GRASS),
    "the way, and the grass": (palette.GOLD, palette.INK, GRASS),
    "the chosen row, and the rest": (palette.GOLD, palette.CREAM),
}


def xyz(colour, vision):
    share = np.array(colour) / 255
    linear = np.where(share <= 0.04045, share / 12.92, ((share + 0.055) / 1.055) ** 2.4)
    return TO_XYZ @ np.clip(np.array(VISIONS[vision]) @ linear, 0, 1)


def lab(colour, vision):
    x, y, z = np.cbrt(np.maximum(xyz(colour, vision) / TO_XYZ.sum(axis=1), 0.008856))
    return np.array([116 * y - 16, 500 * (x - y), 200 * (y - z)])


@pytest.mark.parametrize("vision", VISIONS)
def test_colours_that_differ_in_meaning_look_different(vision):
    for what, colours in TO_TELL_APART.items():
        for first, second in combinations(colours, 2):
            assert np.linalg.norm(lab(first, vision) - lab(second, vision)) >= 20, what


@pytest.mark.parametrize("vision", VISIONS)
def test_all_lettering_has_a_contrast_of_four_and_a_half(vision):
    pairs = [(ink, palette.CREAM) for ink in (*palette.TONE_COLOURS.values(), palette.FAINT_INK)]
    pairs += [(palette.INK, palette.GOLD), (palette.FAINT_INK, palette.PARCHMENT)]
    pairs += [(palette.BARK, palette.CREAM), (palette.INK, palette.LILAC)]
    for dark, light in pairs:
        assert (xyz(light, vision)[1] + 0.05) / (xyz(dark, vision)[1] + 0.05) >= 4.5, dark
