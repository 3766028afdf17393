"""Who passed where, and when. Steps carry their turn, so nothing has to decay."""

from collections.abc import Iterator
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
    company: dict[int, list[Key]] = field(default_factory=dict)
    """By the number of a step, the others that passed beside it, about then and the same way."""

    def step(self, number: int) -> Step | None:
        index = number - self.steps[0].number if self.steps else -1
        return self.steps[index] if 0 <= index < len(self.steps) else None

    def join(self, number: int, other: Key) -> int:
        """Returns how many have gone with this step."""
        company = self.company.setdefault(number, [])
        if other not in company:
            company.append(other)
        return len(company)

    def course(self, number: int) -> tuple[int, int]:
        """The offset from the step before this one to the step after."""
        here = self.steps[number - self.steps[0].number]
        before, after = self.step(number - 1) or here, self.step(number + 1) or here
        return after.place.x - before.place.x, after.place.y - before.place.y


class Trails:
    def __init__(self) -> None:
        self.by_key: dict[Key, Trail] = {}
        self._latest: dict[int, dict[Trail, Step]] = {}
        self._trodden: dict[int, int] = {}
        """The last turn for each tile, so that cold ground is passed over at once."""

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
        for slot, tile in whole._latest.items():
            whole._trodden[slot] = max(step.turn for step in tile.values())
        return whole

    def lay(self, trail: Trail, place: Place, turn: int, masked: bool, wet: bool) -> Step:
        step = Step(place, turn, trail.steps[-1].number + 1 if trail.steps else 0, masked, wet)
        trail.steps.append(step)
        self.by_key[trail.key] = trail
        slot = _slot(place)
        tile = self._latest.setdefault(slot, {})
        tile.pop(trail, None)
        tile[trail] = step
        if self._trodden.get(slot, turn) <= turn:
            self._trodden[slot] = turn
        else:
            self._latest[slot] = dict(sorted(tile.items(), key=lambda pair: pair[1].turn))
        return step

    def note_company(self, trail: Trail, step: Step, turns: int) -> Iterator[tuple[Trail, int]]:
        """Yields each trail that a new step has gone along with, and how many it now has."""
        maker, first, last = trail.scent.maker, step.turn - turns, step.turn + turns
        for tile in self.near(step.place, 1, first):
            for other, beside in reversed(tile.items()):
                if beside[1] < first:
                    break
                if beside[1] > last or other.scent.maker == maker:
                    continue
                (x, y), (other_x, other_y) = trail.course(step.number), other.course(beside.number)
                if x * other_x + y * other_y > 0:
                    yield trail, trail.join(step.number, other.scent.maker)
                    yield other, other.join(beside.number, maker)

    def near(self, place: Place, metres: int, since: int) -> list[dict[Trail, Step]]:
        """For each tile trodden since then, nearest first, each trail's last step, oldest first."""
        slot, trodden, never = _slot(place), self._trodden.get, since - 1
        return [
            self._latest[slot + offset]
            for offset in _offsets(metres)
            if trodden(slot + offset, never) >= since
        ]

    def drop_before(self, turn: int) -> None:
        for trail in list(self.by_key.values()):
            count = 0
            for step in trail.steps:
                if step.turn >= turn:
                    break
                count += 1
                trail.company.pop(step.number, None)
                tile = self._latest[_slot(step.place)]
                if tile[trail] is step:
                    del tile[trail]
                if not tile:
                    del self._latest[_slot(step.place)], self._trodden[_slot(step.place)]
            del trail.steps[:count]
            if not trail.steps:
                del self.by_key[trail.key]


def _slot(place: Place) -> int:
    return place.layer * _LAYER + place.y * _ROW + place.x


@cache
def _offsets(metres: int) -> tuple[int, ...]:
    return tuple(down * _ROW + across for across, down in disc(metres))
