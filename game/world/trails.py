"""Stores who passed where, and when. Each step has its turn, so nothing has to decay."""

from array import array
from collections import defaultdict
from collections.abc import Iterator
from dataclasses import dataclass, field
from functools import cache
from operator import itemgetter

from game.basics.chart import Chart
from game.basics.dice import Key
from game.basics.grid import LAYERS, Place, beside, disc_offsets, distance
from game.basics.values import Value
from game.world.components import Scent

_NEVER = -(2**62)
MAX_RETRACED_STEPS = 100
RETRACED_METRES = 2
"""A step back that is this near to the way out makes no line of its own."""


class Step(Value, frozen=True):
    """One tile of a trail. Steps are numbered along the trail from 0."""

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
    """Whether its maker is big enough to trample other trails."""
    steps: list[Step] = field(default_factory=list)
    company: dict[int, list[Key]] = field(default_factory=dict)
    """By the number of a step, the others that passed beside it, about then and the same way."""

    def step(self, number: int) -> Step | None:
        """Return the step with this number, or None if it has faded or is yet to be laid."""
        index = number - self.steps[0].number if self.steps else -1
        return self.steps[index] if 0 <= index < len(self.steps) else None

    def next_step(self, number: int, heading: int) -> Step | None:
        """Return the next step (`heading` 1) or the previous (-1), unless a leap is between."""
        here, other = self.step(number), self.step(number + heading)
        return None if here and other and distance(here.place, other.place) > 1 else other

    def step_ahead(self, number: int, heading: int) -> Step | None:
        """Return the step that a tracker goes to next, or None if the trail seems to end here."""
        if heading > 0 and self._is_dead_end(number):
            return None
        return self.next_step(number, heading)

    def _is_dead_end(self, number: int) -> bool:
        """Return whether its maker turned here, came back over its own steps, and leapt off them.

        A nose cannot tell the two lines apart unless one of them leads away.
        """
        step, index = self.next_step(number, 1), number - self.steps[0].number
        earlier = self.step(number - 2)
        if not (step and earlier and beside(step.place, earlier.place)):
            return False
        outward = {old.place for old in self.steps[max(index - MAX_RETRACED_STEPS, 0) : index]}
        while not outward.isdisjoint(step.place.around(RETRACED_METRES)):
            if not (following := self.next_step(step.number, 1)):
                return step is not self.steps[-1]
            step = following
        return False

    def add_company(self, number: int, other: Key) -> int:
        """Record that another animal went along with a step, and return how many have."""
        company = self.company.setdefault(number, [])
        if other not in company:
            company.append(other)
        return len(company)

    def course(self, number: int) -> tuple[int, int]:
        """Return the offset from the step before this one to the step after, but for leaps."""
        steps = self.steps
        index = number - steps[0].number
        x, y, _ = steps[index].place
        before_x, before_y, _ = steps[index - 1 if index else 0].place
        after_x, after_y, _ = steps[index + 1 if index + 1 < len(steps) else index].place
        if not (-1 <= before_x - x <= 1 and -1 <= before_y - y <= 1):
            before_x, before_y = x, y
        if not (-1 <= after_x - x <= 1 and -1 <= after_y - y <= 1):
            after_x, after_y = x, y
        return after_x - before_x, after_y - before_y


TileSteps = tuple[tuple[int, Trail, Step], ...]
"""Each trail's last step on a tile, with its turn, newest first."""


class TrailMap:
    """All of the trails, indexed by key and by tile."""

    def __init__(self, chart: Chart, reach: int) -> None:
        """Make grids with a margin, so that a search within `reach` can ignore the edges."""
        self.by_key: dict[Key, Trail] = {}
        self._row_length, self._row_count = chart.width + reach, chart.height + 2 * reach
        self._width, self._height = chart.width, chart.height
        self._tiles: list[TileSteps] = [()] * (len(LAYERS) * self._row_count * self._row_length)
        self._latest_turns = array("q", [_NEVER]) * len(self._tiles)
        """The newest step's turn on each tile, so that a search skips tiles with only old steps."""

    def as_data(self) -> tuple[list[Trail], dict[Place, list[int]]]:
        """Return the trails, and the order in which they are met on each tile that has several."""
        numbers = {trail: number for number, trail in enumerate(self.by_key.values())}
        shared = (tile for tile in self._tiles if len(tile) > 1)
        return list(numbers), {
            tile[0][2].place: [numbers[trail] for _, trail, _ in tile] for tile in shared
        }

    def restore(self, trails: list[Trail], orders: dict[Place, list[int]]) -> None:
        """Fill an empty map from what `as_data` returned."""
        latest: defaultdict[Place, dict[Trail, Step]] = defaultdict(dict)
        for trail in trails:
            self.by_key[trail.key] = trail
            for step in trail.steps:
                latest[step.place][trail] = step
        for place, steps in latest.items():
            order = [trails[number] for number in orders[place]] if place in orders else steps
            self._set_tile(place, [(steps[trail].turn, trail, steps[trail]) for trail in order])

    def add_step(self, trail: Trail, place: Place, turn: int, masked: bool, wet: bool) -> Step:
        """Append a step to a trail, and return it."""
        step = Step(place, turn, trail.steps[-1].number + 1 if trail.steps else 0, masked, wet)
        trail.steps.append(step)
        self.by_key[trail.key] = trail
        others = [other for other in self._tiles[self._index(place)] if other[1] is not trail]
        tile = [(turn, trail, step), *others]
        if others and others[0][0] > turn:
            tile.sort(key=itemgetter(0), reverse=True)
        self._set_tile(place, tile)
        return step

    def record_company(self, trail: Trail, step: Step, turns: int) -> Iterator[tuple[Trail, int]]:
        """Link a new step with others' steps beside it that went the same way within `turns`.

        Yield both trails of each link, with the number of animals that now accompany that step.
        """
        maker, first, last = trail.scent.maker, step.turn - turns, step.turn + turns
        x, y = trail.course(step.number)
        for tile in self.near(step.place, 1, first):
            for turn, other, nearby in tile:
                if turn < first:
                    break
                if other is trail or turn > last or other.scent.maker == maker:
                    continue
                other_x, other_y = other.course(nearby.number)
                if x * other_x + y * other_y > 0:
                    yield trail, trail.add_company(step.number, other.scent.maker)
                    yield other, other.add_company(nearby.number, maker)

    def near(self, place: Place, metres: int, since: int) -> list[TileSteps]:
        """Return the steps of each tile in range trodden since the turn `since`, nearest first."""
        index, tiles, latest_turns = self._index(place), self._tiles, self._latest_turns
        offsets = _index_offsets(metres, self._row_length)
        return [
            tiles[index + offset] for offset in offsets if latest_turns[index + offset] >= since
        ]

    def around(self, place: Place, metres: int) -> list[TileSteps]:
        """Return the steps of each trodden tile in a square, row by row. It may pass the margin."""
        x, y, layer = place
        left, right = max(x - metres, 0), min(x + metres + 1, self._width)
        found: list[TileSteps] = []
        for row in range(max(y - metres, 0), min(y + metres + 1, self._height)):
            start = self._index((0, row, layer))
            found += filter(None, self._tiles[start + left : start + right])
        return found

    def drop_before(self, turn: int) -> None:
        """Remove the steps that were laid before this turn, and any trail that is left empty."""
        for trail in list(self.by_key.values()):
            count = 0
            for step in trail.steps:
                if step.turn >= turn:
                    break
                count += 1
                trail.company.pop(step.number, None)
                tile = self._tiles[self._index(step.place)]
                self._set_tile(step.place, [other for other in tile if other[2] is not step])
            del trail.steps[:count]
            if not trail.steps:
                del self.by_key[trail.key]

    def _set_tile(self, place: Place, tile: list[tuple[int, Trail, Step]]) -> None:
        index = self._index(place)
        self._tiles[index], self._latest_turns[index] = tuple(tile), tile[0][0] if tile else _NEVER

    def _index(self, place: tuple[int, int, int]) -> int:
        return (place[2] * self._row_count + place[1]) * self._row_length + place[0]


@cache
def _index_offsets(metres: int, row_length: int) -> tuple[int, ...]:
    """Return the index offsets of the tiles within this distance, nearest first."""
    return tuple(down * row_length + across for across, down in disc_offsets(metres))
