"""Who passed where, and when. Steps carry their turn, so nothing has to decay."""

from array import array
from collections import defaultdict
from collections.abc import Iterator
from dataclasses import dataclass, field
from functools import cache
from operator import itemgetter

from game.basics.chart import Chart
from game.basics.dice import Key
from game.basics.grid import LAYERS, Place, disc_offsets
from game.basics.values import Value
from game.world.components import Scent

_NEVER = -(2**62)


class Step(Value, frozen=True):
    place: Place
    turn: int
    number: int
    masked: bool
    wet: bool


@dataclass(slots=True, eq=False)
class Trail:
    key: Key
    scent: Scent
    tramples: bool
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


Tile = tuple[tuple[int, Trail, Step], ...]
"""Each trail's last step on a tile, with its turn, newest first."""


class Trails:
    def __init__(self, chart: Chart, reach: int) -> None:
        """The grids have a margin, so that a search within `reach` need not mind the edges."""
        self.by_key: dict[Key, Trail] = {}
        self._row, self._rows = chart.width + reach, chart.height + 2 * reach
        self._tiles: list[Tile] = [()] * (len(LAYERS) * self._rows * self._row)
        self._trodden = array("q", [_NEVER]) * len(self._tiles)
        """The last turn for each tile, so that cold ground is passed over at once."""

    def as_data(self) -> tuple[list[Trail], dict[Place, list[int]]]:
        """The trails, and the order in which they are met on each tile that has several."""
        numbers = {trail: number for number, trail in enumerate(self.by_key.values())}
        shared = (tile for tile in self._tiles if len(tile) > 1)
        return list(numbers), {
            tile[0][2].place: [numbers[trail] for _, trail, _ in tile] for tile in shared
        }

    def restore(self, trails: list[Trail], orders: dict[Place, list[int]]) -> None:
        latest: defaultdict[Place, dict[Trail, Step]] = defaultdict(dict)
        for trail in trails:
            self.by_key[trail.key] = trail
            for step in trail.steps:
                latest[step.place][trail] = step
        for place, steps in latest.items():
            order = [trails[number] for number in orders[place]] if place in orders else steps
            self._file(place, [(steps[trail].turn, trail, steps[trail]) for trail in order])

    def lay(self, trail: Trail, place: Place, turn: int, masked: bool, wet: bool) -> Step:
        step = Step(place, turn, trail.steps[-1].number + 1 if trail.steps else 0, masked, wet)
        trail.steps.append(step)
        self.by_key[trail.key] = trail
        others = [other for other in self._tiles[self._slot(place)] if other[1] is not trail]
        tile = [(turn, trail, step), *others]
        if others and others[0][0] > turn:
            tile.sort(key=itemgetter(0), reverse=True)
        self._file(place, tile)
        return step

    def note_company(self, trail: Trail, step: Step, turns: int) -> Iterator[tuple[Trail, int]]:
        """Yields each trail that a new step has gone along with, and how many it now has."""
        maker, first, last = trail.scent.maker, step.turn - turns, step.turn + turns
        for tile in self.near(step.place, 1, first):
            for turn, other, beside in tile:
                if turn < first:
                    break
                if other is trail or turn > last or other.scent.maker == maker:
                    continue
                (x, y), (other_x, other_y) = trail.course(step.number), other.course(beside.number)
                if x * other_x + y * other_y > 0:
                    yield trail, trail.join(step.number, other.scent.maker)
                    yield other, other.join(beside.number, maker)

    def near(self, place: Place, metres: int, since: int) -> list[Tile]:
        """Those that have been trodden since then, nearest first."""
        slot, tiles, trodden = self._slot(place), self._tiles, self._trodden
        offsets = _offsets(metres, self._row)
        return [tiles[slot + offset] for offset in offsets if trodden[slot + offset] >= since]

    def drop_before(self, turn: int) -> None:
        for trail in list(self.by_key.values()):
            count = 0
            for step in trail.steps:
                if step.turn >= turn:
                    break
                count += 1
                trail.company.pop(step.number, None)
                tile = self._tiles[self._slot(step.place)]
                self._file(step.place, [other for other in tile if other[2] is not step])
            del trail.steps[:count]
            if not trail.steps:
                del self.by_key[trail.key]

    def _file(self, place: Place, tile: list[tuple[int, Trail, Step]]) -> None:
        slot = self._slot(place)
        self._tiles[slot], self._trodden[slot] = tuple(tile), tile[0][0] if tile else _NEVER

    def _slot(self, place: Place) -> int:
        return (place[2] * self._rows + place[1]) * self._row + place[0]


@cache
def _offsets(metres: int, row: int) -> tuple[int, ...]:
    return tuple(down * row + across for across, down in disc_offsets(metres))
