"""Finds the file and line that wrote a value, among the base game and the mods laid over it."""

from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass, field

from game.content.problems import Problems, Reporter
from game.content.source import Location, SourceFile


@dataclass
class Provenance:
    base: Sequence[SourceFile]
    mods: Sequence[SourceFile]
    lineages: dict[Location, list[str]] = field(default_factory=dict)
    """By table and name: the kind itself, and then each kind that it extends."""

    def in_mods(self, location: Location, shortest: int = 2) -> tuple[SourceFile, Location] | None:
        """Returns where a mod last wrote the value, or else the nearest table round it.

        A match has at least `shortest` steps. An inherited value is found in the kind that set it.
        """
        return next(self._writers(self.mods, location, shortest), None)

    def at(self, problems: Problems, *prefix: str) -> Reporter:
        """Returns a function that reports at a mod's line if it can, else at the base game's."""

        def complain(location: Location, message: str) -> None:
            full = (*prefix, *location)
            anywhere = self._writers([*self.base, *self.mods], full, 1)
            if found := self.in_mods(full) or next(anywhere, None):
                problems.add(*found, message)

        return complain

    def report(self, problems: Problems, places: Iterable[Location], message: str) -> None:
        """Reports at the first of the places that a mod wrote, and nowhere if no mod wrote any."""
        found = (self.in_mods(place, len(place)) for place in places)
        if first := next(filter(None, found), None):
            problems.add(*first, message)

    def _writers(
        self, sources: Sequence[SourceFile], location: Location, shortest: int
    ) -> Iterator[tuple[SourceFile, Location]]:
        names = self.lineages.get(location[:2], ())
        inherited = [(location[0], name, *location[2:]) for name in names] or [location]
        for length in range(len(location), shortest - 1, -1):
            for full in inherited:
                yield from ((one, full) for one in reversed(sources) if one.has(full[:length]))
