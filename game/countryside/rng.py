"""Seeded randomness for regions, from only `random()` and arithmetic, so all systems agree."""

import random
from collections.abc import Iterable, Mapping, Sequence
from math import fsum
from typing import TypeVar

import numpy as np

from game.basics.dice import stable_hash
from game.basics.grid import Place
from game.countryside.masks import FloatGrid, Mask

Choice = TypeVar("Choice")


class RegionRandom:
    """A random generator that is seeded by a text key."""

    def __init__(self, key: str) -> None:
        self._key = key
        self.fraction = random.Random(stable_hash(key)).random

    def fork(self, purpose: str) -> "RegionRandom":
        """Return an independent generator, so that more food, say, does not move the foxes."""
        return RegionRandom(f"{self._key} {purpose}")

    def uniform(self, least: float, most: float) -> float:
        return least + (most - least) * self.fraction()

    def randint(self, least: int, most: int) -> int:
        """Return an integer from `least` to `most`, both included."""
        return least + int((most - least + 1) * self.fraction())

    def percent_chance(self, share: int) -> bool:
        """Return true `share` times in a hundred."""
        return self.fraction() * 100 < share

    def round_randomly(self, expected: float) -> int:
        """Round up or down at random, so that the mean result is `expected`."""
        return int(expected + self.fraction())

    def choice(self, choices: Sequence[Choice]) -> Choice:
        return choices[self.randint(0, len(choices) - 1)]

    def weighted_choice(self, weights: Mapping[Choice, int]) -> Choice:
        return self.proportional_sample(weights, 1)[0]

    def proportional_sample(self, weights: Mapping[Choice, float], number: float) -> list[Choice]:
        """Return about `number` choices, shuffled, each as near its share as rounding allows."""
        total, running_total = fsum(weights.values()), self.fraction()
        sample: list[Choice] = []
        for choice in self.shuffled(weights) if total else ():
            running_total += weights[choice] * number / total
            sample += [choice] * (int(running_total) - len(sample))
        return self.shuffled(sample)

    def shuffled(self, choices: Iterable[Choice]) -> list[Choice]:
        return sorted(choices, key=lambda _: self.fraction())

    def tile_in(self, mask: Mask) -> Place | None:
        """Return a random tile of the mask, or None if it is empty."""
        tiles = np.flatnonzero(mask)
        if not len(tiles):
            return None
        y, x = divmod(int(tiles[self.randint(0, len(tiles) - 1)]), mask.shape[1])
        return Place(x, y)

    def smooth_noise(self, side: int, size: int) -> FloatGrid:
        """Return a square of smooth noise from 0 to 1, with features about `size` tiles across."""
        if size < 4:
            return self._value_noise(side, size)
        return 0.7 * self._value_noise(side, size) + 0.3 * self._value_noise(side, size * 0.43)

    def patches_in(self, mask: Mask, percent: int, size: int) -> Mask:
        """Return `percent` of the mask's tiles, in patches about `size` tiles across."""
        wanted = int(mask.sum()) * percent // 100
        if percent == 100 or not wanted:
            return mask & bool(wanted)
        heights = self.smooth_noise(len(mask), size)
        lowest: Mask = heights <= np.sort(heights[mask])[wanted - 1]
        return mask & lowest

    def _value_noise(self, side: int, size: float) -> FloatGrid:
        """Return one octave of noise, interpolated between random values `size` tiles apart."""
        knots = int(side / size) + 3
        draw = self.fraction
        heights = np.array([draw() for _ in range(knots * knots)]).reshape(knots, knots)
        if size == 1:
            return heights[:side, :side]
        for _ in range(2):
            along = np.arange(side) / size + draw()
            knot = along.astype(np.intp)
            part = along - knot
            ease = part * part * (3 - 2 * part)
            heights = (heights[:, knot] * (1 - ease) + heights[:, knot + 1] * ease).T
        return heights
