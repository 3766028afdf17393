"""All the luck of a region. It uses only `random()` and arithmetic, which are alike everywhere."""

import random
from collections.abc import Iterable, Mapping, Sequence
from math import fsum
from typing import TypeVar

import numpy as np

from game.basics.dice import number_of
from game.basics.grid import Place
from game.countryside.masks import Field, Mask

Choice = TypeVar("Choice")


class RegionRandom:
    def __init__(self, key: str) -> None:
        self._key = key
        self.fraction = random.Random(number_of(key)).random

    def fork(self, purpose: str) -> "RegionRandom":
        """Luck of its own, so that more food, say, does not move the foxes."""
        return RegionRandom(f"{self._key} {purpose}")

    def spread(self, least: float, most: float) -> float:
        return least + (most - least) * self.fraction()

    def between(self, least: int, most: int) -> int:
        return least + int((most - least + 1) * self.fraction())

    def percent(self, share: int) -> bool:
        return self.fraction() * 100 < share

    def count(self, expected: float) -> int:
        return int(expected + self.fraction())

    def pick(self, choices: Sequence[Choice]) -> Choice:
        return choices[self.between(0, len(choices) - 1)]

    def weighted(self, weights: Mapping[Choice, int]) -> Choice:
        return self.dealt(weights, 1)[0]

    def dealt(self, weights: Mapping[Choice, float], number: float) -> list[Choice]:
        """About so many, each as near its share as whole numbers allow."""
        total, reached = fsum(weights.values()), self.fraction()
        hand: list[Choice] = []
        for choice in self.shuffled(weights) if total else ():
            reached += weights[choice] * number / total
            hand += [choice] * (int(reached) - len(hand))
        return self.shuffled(hand)

    def shuffled(self, choices: Iterable[Choice]) -> list[Choice]:
        return sorted(choices, key=lambda _: self.fraction())

    def place(self, mask: Mask) -> Place | None:
        tiles = np.flatnonzero(mask)
        if not len(tiles):
            return None
        y, x = divmod(int(tiles[self.between(0, len(tiles) - 1)]), mask.shape[1])
        return Place(x, y)

    def hills(self, side: int, size: int) -> Field:
        """A rolling field from 0 to 1, whose humps are about `size` across."""
        if size < 4:
            return self._lattice(side, size)
        return 0.7 * self._lattice(side, size) + 0.3 * self._lattice(side, size * 0.43)

    def share(self, mask: Mask, percent: int, size: int) -> Mask:
        """A part of a mask, in patches."""
        wanted = int(mask.sum()) * percent // 100
        if percent == 100 or not wanted:
            return mask & bool(wanted)
        heights = self.hills(len(mask), size)
        lowest: Mask = heights <= np.sort(heights[mask])[wanted - 1]
        return mask & lowest

    def _lattice(self, side: int, size: float) -> Field:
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
