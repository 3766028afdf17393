"""What an eye can see from one tile: range, view angle, line of sight and leaning."""

from collections.abc import Iterable
from typing import Protocol

from game.basics.chart import Patch
from game.basics.directions import in_front
from game.basics.grid import Place
from game.basics.masks import sector_mask
from game.content.creatures import Creature
from game.content.rules import Rules
from game.rules.sight import can_block_view
from game.rules.sightlines import SightLines


class Target(Protocol):
    """An animal that is being looked at."""

    @property
    def traits(self) -> Creature: ...


class Viewpoint:
    """One watcher's eyes, at one place and facing one way."""

    __slots__ = ("_angle", "_facing", "_ground", "_here", "_rules", "_soars", "aloft", "reach")

    def __init__(
        self,
        rules: Rules,
        ground: SightLines,
        watcher: Creature,
        here: Place,
        facing: str | None,
        reach: int,
    ) -> None:
        """`reach` is the sight range in metres. With no `facing`, it sees in every direction."""
        self._rules, self._ground, self._here, self.reach = rules, ground, here, reach
        self._facing, self._angle = facing or "n", watcher.view_angle if facing else 360
        self._soars, self.aloft = watcher.soars, watcher.flies
        """Whether it flies, so that no animal can block its view."""

    def reaches(self, place: Place, metres: int, target: Target | None = None) -> bool:
        """Return whether a tile, or an animal on it, is in range, in front and in line of sight."""
        here, ground = self._here, self._ground
        if metres > self.reach or place[2] != here[2]:
            return False
        if self._angle < 360 and not in_front(
            self._facing, self._angle, place[0] - here[0], place[1] - here[1]
        ):
            return False
        if self._soars or (target and target.traits.soars):
            return metres <= 1 or not ground.at(place if self._soars else here).roof
        in_between = ground.sight_line(here, place)
        if in_between == () or (in_between and self._sees_past(in_between, target)):
            return True
        rules = self._rules
        if metres <= rules.metres(rules.sight.lean):
            for eye in ground.lean_tiles(here):
                if (line := ground.sight_line(eye, place)) is not None and self._sees_past(
                    line, target
                ):
                    return True
        return False

    def tiles(self) -> Patch:
        """Return all the tiles that it sees. Its `reach` must not be negative."""
        ground, here, reach = self._ground, self._here, self.reach
        window = rows, columns = ground.chart.window(here, reach)
        seen = sector_mask(window, here, reach, self._facing, self._angle)
        if not self._soars:
            lean = min(self._rules.metres(self._rules.sight.lean), reach)
            seen = seen & ground.field_of_view(here, reach, lean)
        return Patch(Place(columns.start, rows.start, here.layer), seen.shape[1], seen.tobytes())

    def others_at(self, tiles: tuple[Place, ...]) -> Iterable[Creature]:
        """Return the unhidden animals on these tiles, without the watcher.

        This is a hook for subclasses that know where animals are.
        """
        return ()

    def _sees_past(self, occupied: tuple[Place, ...], target: Target | None) -> bool:
        """Return whether no animal on these tiles of a line of sight hides the target."""
        if not occupied or not target or target.traits.flies or self.aloft:
            return True
        return not any(can_block_view(other, target.traits) for other in self.others_at(occupied))
