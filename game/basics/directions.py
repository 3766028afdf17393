"""The eight compass directions, and angles between them. North is up, and y grows southwards."""

import math
from functools import cache

OFFSETS = {
    "n": (0, -1),
    "ne": (1, -1),
    "e": (1, 0),
    "se": (1, 1),
    "s": (0, 1),
    "sw": (-1, 1),
    "w": (-1, 0),
    "nw": (-1, -1),
}
DIRECTIONS = tuple(OFFSETS)
LONG_NAMES = {
    "n": "north",
    "ne": "north-east",
    "e": "east",
    "se": "south-east",
    "s": "south",
    "sw": "south-west",
    "w": "west",
    "nw": "north-west",
}
_TAN_HALF_SECTOR = math.tan(math.pi / 8)
"""The slope of the boundary between a straight direction and a diagonal one."""
_SPELLINGS = {short: short for short in DIRECTIONS} | {
    long.replace("-", ""): short for short, long in LONG_NAMES.items()
}


def parse_direction(text: str) -> str:
    """Return the short name for `ne`, `NE`, `north-east` and the like, or raise `ValueError`."""
    letters = "".join(letter for letter in text.casefold() if letter not in " -_")
    if letters not in _SPELLINGS:
        raise ValueError(f"{text!r} is not a direction; use one of {', '.join(DIRECTIONS)}")
    return _SPELLINGS[letters]


def direction_of(dx: int, dy: int) -> str | None:
    """Return the direction that is nearest to an offset, or None for no offset."""
    abs_dx, abs_dy = abs(dx), abs(dy)
    if abs_dy < abs_dx * _TAN_HALF_SECTOR:
        return "e" if dx > 0 else "w"
    if abs_dx < abs_dy * _TAN_HALF_SECTOR:
        return "s" if dy > 0 else "n"
    if dy > 0:
        return "se" if dx > 0 else "sw"
    return None if not dy else "ne" if dx > 0 else "nw"


def turned(direction: str, eighths: int) -> str:
    """Return a direction rotated by eighths of a circle, clockwise for a positive number."""
    return DIRECTIONS[(DIRECTIONS.index(direction) + eighths) % 8]


def alignment(direction: str, dx: int, dy: int) -> float:
    """Return the cosine of the angle between a direction and an offset.

    It is exact at -1, 0 and 1, and is 0 for no offset.
    """
    x, y = OFFSETS[direction]
    lengths = (x * x + y * y) * (dx * dx + dy * dy)
    return (x * dx + y * dy) / math.sqrt(lengths) if lengths else 0.0


@cache
def cosine_threshold(degrees: float) -> float:
    """Return the lowest cosine that counts as within an angle.

    It is slightly too low, so that rounding cannot leave out the angle itself.
    """
    return math.cos(math.radians(degrees)) - 1e-9


def in_front(facing: str, view_angle: int, dx: int, dy: int) -> bool:
    """Return whether an offset is inside a cone of `view_angle` degrees. No offset is inside."""
    return not (dx or dy) or alignment(facing, dx, dy) >= cosine_threshold(view_angle / 2)
