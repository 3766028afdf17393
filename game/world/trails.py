"""Who passed where, and when. Steps carry their turn, so nothing has to decay."""

from dataclasses import dataclass, field
from functools import cache
from typing import NamedTuple

from game.basics.dice import Key
from game.basics.grid import Place, disc
from game.world.components import Scent

_ROW, _LAYER = 1 << 12, 1 << 24


class Step(NamedTuple):
    place: Place
    turn: int
    number: int
    masked: bool
    wet: bool


@dataclass(slots=True, eq=False)
class Trail:
    key: Key
    scent: Scent
    fouls: bool
    """Its maker is big enough to trample other trails."""
    steps: list[Step] = field(default_factory=list)

    def step(self, number: int) -> Step | None:
        index = number - self.steps[0].number if self.steps else -1
        return self.steps[index] if 0 <= index < len(self.steps) else None

    def course(self, number: int) -> tuple[int, int]:
        """The offset from the step before this one to the step after."""
        here = self.steps[number - self.steps[0].number]
        before, after = self.step(number - 1) or here, self.step(number + 1) or here
        return after.place.x - before.place.x, after.place.y - before.place.y


class Trails:
    def __init__(self) -> None:
        self.by_key: dict[Key, Trail] = {}
        self._latest: dict[int, dict[Trail, Step]] = {}

    def as_data(self) -> tuple[list[Trail], dict[int, list[int]]]:
        """The trails, and the order in which they are met on each tile that has several."""
        numbers = {trail: number for number, trail in enumerate(self.by_key.values())}
        shared = ((slot, tile) for slot, tile in self._latest.items() if len(tile) > 1)
        return list(numbers), {slot: [numbers[trail] for trail in tile] for slot, tile in shared}

    @classmethod
    def from_data(cls, trails: list[Trail], orders: dict[int, list[int]]) -> "Trails":
        whole = cls()
        for trail in trails:
            whole.by_key[trail.key] = trail
            for step in trail.steps:
                whole._latest.setdefault(_slot(step.place), {})[trail] = step
        for slot, order in orders.items():
            tile = whole._latest[slot]
            whole._latest[slot] = {trails[number]: tile[trails[number]] for number in order}
        return whole

    def lay(self, trail: Trail, place: Place, turn: int, masked: bool, wet: bool) -> None:
        step = Step(place, turn, trail.steps[-1].number + 1 if trail.steps else 0, masked, wet)
        trail.steps.append(step)
        self.by_key[trail.key] = trail
        self._latest.setdefault(_slot(place), {})[trail] = step

    def near(self, place: Place, metres: int) -> list[dict[Trail, Step]]:
        """For each trodden tile in range, nearest first, the last step of each trail on it."""
        slot, tile_at = _slot(place), self._latest.get
        return [tile for offset in _offsets(metres) if (tile := tile_at(slot + offset))]

    def drop_before(self, turn: int) -> None:
        for trail in list(self.by_key.values()):
            count = 0
            for step in trail.steps:
                if step.turn >= turn:
                    break
                count += 1
                tile = self._latest[_slot(step.place)]
                if tile[trail] is step:
                    del tile[trail]
                if not tile:
                    del self._latest[_slot(step.place)]
            del trail.steps[:count]
            if not trail.steps:
                del self.by_key[trail.key]


def _slot(place: Place) -> int:
    return place.layer * _LAYER + place.y * _ROW + place.x


@cache
def _offsets(metres: int) -> tuple[int, ...]:
    return tuple(down * _ROW + across for across, down in disc(metres))
