"""Turns a percept into a clue: the patch of ground on which the perceived animal must be."""

import math
from cmath import phase, rect
from functools import cache, lru_cache
from itertools import pairwise

from game.animal.percepts import Percept
from game.animal.view import View
from game.basics.directions import OFFSETS
from game.basics.grid import BURROW, Place
from game.basics.senses import HEARING
from game.basics.values import Value
from game.content.catalogue import Content
from game.content.field_types import Band, Strength
from game.content.kinds import Odour
from game.rules.hearing import max_true_distance
from game.rules.smell import odour_range

_HALF_SECTOR = math.pi / 8
_BEARINGS = {direction: math.atan2(dy, dx) for direction, (dx, dy) in OFFSETS.items()}
_ROTATIONS = {direction: rect(1, -bearing) for direction, bearing in _BEARINGS.items()}

_Sector = tuple[Place, str, int, int]
"""An origin, a direction, and the nearest and farthest metres."""


class Clue(Value, frozen=True):
    """A percept, and the sector of a ring round its origin in which its source lies."""

    percept: Percept
    guess: Place | None
    """The likeliest tile. None for a smell without a direction."""
    doubt: int
    """The most metres from `guess`, or without one from the origin, to any part of the sector."""
    nearest: int = 0
    farthest: int = 0

    @property
    def doing(self) -> str | None:
        """What the source was seen to do, or `running` if it was heard to run."""
        return "running" if self.percept.look == "run" else self.percept.doing

    def gap_to(self, place: Place) -> float:
        """Return the metres from a tile to the sector, which is 0 inside it. Layers are ignored."""
        percept = self.percept
        if percept.at:
            return math.hypot(place[0] - percept.at[0], place[1] - percept.at[1])
        x, y, _ = percept.origin
        dx, dy = place[0] - x, place[1] - y
        return _gap_to_sector(dx, dy, percept.direction, self.nearest, self.farthest)

    def narrowed(self, place: Place, doubt: int) -> tuple[Place, int]:
        """Return a guess and its doubt, given that the source is also within `doubt` of `place`."""
        assert self.guess
        percept, offset = self.percept, self._offset(place)
        metres, angle = abs(offset), phase(offset)
        spread = math.asin(doubt / metres) if doubt < metres else math.tau
        near, far = max(self.nearest, metres - doubt), min(self.farthest, metres + doubt)
        left, right = max(-_HALF_SECTOR, angle - spread), min(_HALF_SECTOR, angle + spread)
        if near > far or left > right or not percept.direction:
            return self.guess, self.doubt
        # Each of the two guesses counts for more the less doubtful it is.
        mean = offset + (self._offset(self.guess) - offset) * doubt**2 / (
            doubt**2 + self.doubt**2 or 1
        )
        best = rect(min(max(abs(mean), near), far), min(max(phase(mean), left), right))
        error = min(
            max(abs(rect(end, side) - best) for end in (near, far) for side in (left, right)),
            abs(best - offset) + doubt,
        )
        best *= rect(1, _BEARINGS[percept.direction])
        x, y, _ = percept.origin
        guess = Place(x + round(best.real), y + round(best.imag), self.guess.layer)
        return guess, max(min(math.ceil(error), self.doubt), 1)

    def _offset(self, place: Place) -> complex:
        """Return a tile's offset from the origin, rotated so that the sector lies along +x."""
        x, y, _ = self.percept.origin
        return _rotated(place[0] - x, place[1] - y, self.percept.direction)


def _rotated(dx: int, dy: int, direction: str | None) -> complex:
    return complex(dx, dy) * _ROTATIONS[direction] if direction else complex(dx, dy)


# The caches here are for the members of a party, each of which fuses much the same clues.
@lru_cache(maxsize=1024)
def _gap_to_sector(dx: int, dy: int, direction: str | None, nearest: int, farthest: int) -> float:
    offset = _rotated(dx, dy, direction)
    metres, angle = abs(offset), max(abs(phase(offset)) - _HALF_SECTOR, 0) if direction else 0.0
    # Distances are rounded, so the sector is half a metre deeper at each end.
    along = min(max(metres * math.cos(angle), nearest - 0.5), farthest + 0.5)
    return abs(rect(metres, angle) - along)


def cross_bearings(clues: list[Clue]) -> tuple[Place, int] | None:
    """Return the middle of the ground that fits all these clues, and its radius in metres.

    Return None unless there are several that have a direction, and they overlap.
    """
    sectors = [
        (clue.percept.origin, direction, clue.nearest, clue.farthest)
        for clue in clues
        if (direction := clue.percept.direction)
    ]
    return _overlap(*sectors) if len(sectors) > 1 else None


@lru_cache(maxsize=64)
def _overlap(*sectors: _Sector) -> tuple[Place, int] | None:
    outlines = [_outline(*sector) for sector in sectors]
    shared = outlines[0]
    for outline in outlines[1:]:
        for start, end in pairwise([*outline, outline[0]]):
            shared = _clip(shared, start, end)
    if not shared:
        return None
    middle = sum(shared) / len(shared)
    x, y = round(middle.real), round(middle.imag)
    return Place(x, y), math.ceil(max(abs(corner - complex(x, y)) for corner in shared)) or 1


def _outline(place: Place, direction: str, nearest: int, farthest: int) -> list[complex]:
    """Return the corners of a convex polygon that covers a sector."""
    origin, bearing = complex(place.x, place.y), _BEARINGS[direction]
    near, far = max(nearest - 0.5, 0.1), (farthest + 0.5) / math.cos(_HALF_SECTOR / 2)
    corners = ((near, -1), (far, -1), (far, 0), (far, 1), (near, 1))
    return [origin + rect(metres, bearing + side * _HALF_SECTOR) for metres, side in corners]


def _clip(polygon: list[complex], start: complex, end: complex) -> list[complex]:
    """Return the part of a convex polygon that is on the inner side of an outline's edge."""
    sides = [(point, ((point - start) / (end - start)).imag) for point in polygon]
    kept = []
    for (point, side), (following, next_side) in pairwise(sides + sides[:1]):
        if side >= 0:
            kept.append(point)
        if side * next_side < 0:
            kept.append(point + (following - point) * side / (side - next_side))
    return kept


def clue_from(percept: Percept, view: View, content: Content) -> Clue:
    """Return what a percept tells of where its source is."""
    if percept.at:
        return Clue(percept, percept.at, 0)
    rules, origin, direction = content.rules, percept.origin, percept.direction
    if percept.distance is None:
        nearest, farthest = rules.smell.pinpoint + 1, _smell_range(percept, view, content)
        # Tunnels are short, and a guess far along one would lie in solid earth.
        metres = min(rules.minds.smell_guess // (2 if origin.layer == BURROW else 1), farthest)
    else:
        nearest = farthest = metres = percept.distance
        if percept.sense == HEARING:
            farthest = max_true_distance(rules, nearest, identified=percept.kind is not None)
            metres = min(nearest + nearest * rules.contacts.sound_farther // 100, farthest)
    if not direction and nearest:
        return Clue(percept, None, farthest, 0, farthest)
    guess, maker = origin.away(direction, metres), content.creature.get(percept.kind or "")
    from_above = percept.sense == HEARING and maker and not maker.burrows
    if from_above and guess.layer == BURROW and percept.look != "digging":
        guess = guess.flipped()
    return Clue(percept, guess, _doubt_of(metres, nearest, farthest), nearest, farthest)


@lru_cache(maxsize=1024)
def _doubt_of(metres: int, nearest: int, farthest: int) -> int:
    """Return the most metres from a guess along a sector's middle line to one of its corners."""
    return int(max(abs(rect(end, _HALF_SECTOR) - metres) for end in (nearest, farthest))) + 1


def _smell_range(percept: Percept, view: View, content: Content) -> int:
    """Return the most metres from which the perceived kind could have been smelled."""
    source = content.creature.get(percept.kind or "")
    odour = _odour(source.odour_range, source.odour_strength) if source else _odour()
    nose = next((member for member in view.party if member.name == percept.by), view.me)
    # The viewer may be below ground, and not know the wind at a companion's nose.
    windy = view.sky.wind_from or percept.origin.layer != view.me.place.layer
    return round(odour_range(content.rules, odour, nose.traits.keen_nose, 1 if windy else None))


@cache
def _odour(band: Band = "nearby", strength: Strength = "normal") -> Odour:
    return Odour(risk=0, range=band, strength=strength)
