"""The eight directions. North is up."""

import math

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
_SIXTEENTH = math.tan(math.pi / 8)
_SPELLINGS = {short: short for short in DIRECTIONS} | {
    long.replace("-", ""): short for short, long in LONG_NAMES.items()
}


def parse_direction(text: str) -> str:
    """Takes `ne`, `NE`, `north-east` and the like."""
    letters = "".join(letter for letter in text.casefold() if letter not in " -_")
    if letters not in _SPELLINGS:
        raise ValueError(f"{text!r} is not a direction; use one of {', '.join(DIRECTIONS)}")
    return _SPELLINGS[letters]


def direction_of(across: int, down: int) -> str | None:
    """The nearest of the eight directions to an offset."""
    wide, tall = abs(across), abs(down)
    if tall < wide * _SIXTEENTH:
        return "e" if across > 0 else "w"
    if wide < tall * _SIXTEENTH:
        return "s" if down > 0 else "n"
    if down > 0:
        return "se" if across > 0 else "sw"
    return None if not down else "ne" if across > 0 else "nw"


def turned(direction: str, eighths: int) -> str:
    """Clockwise for a positive number."""
    return DIRECTIONS[(DIRECTIONS.index(direction) + eighths) % 8]


def alignment(direction: str, across: int, down: int) -> float:
    """The cosine of the angle between a direction and an offset; exact at -1, 0 and 1."""
    x, y = OFFSETS[direction]
    lengths = (x * x + y * y) * (across * across + down * down)
    return (x * across + y * down) / math.sqrt(lengths) if lengths else 0.0


def cosine_threshold(degrees: float) -> float:
    """Of what lies within an angle. It includes the bound, whatever the last digit."""
    return math.cos(math.radians(degrees)) - 1e-9


def in_front(facing: str, view_angle: int, across: int, down: int) -> bool:
    return not (across or down) or alignment(facing, across, down) >= cosine_threshold(
        view_angle / 2
    )
