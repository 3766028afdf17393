"""Finds the file and line that set a value, among the base game and the mods merged over it."""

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

    def find_in_mods(
        self, location: Location, shortest: int = 2
    ) -> tuple[SourceFile, Location] | None:
        """Return where a mod last set the value or else the nearest table round it, or None.

        A match has at least `shortest` steps. An inherited value is found in the kind that set it.
        """
        return next(self._matches(self.mods, location, shortest), None)

    def reporter(self, problems: Problems, *prefix: str) -> Reporter:
        """Return a function that reports at a mod's line if it can, else at the base game's."""

        def report(location: Location, message: str) -> None:
            full = (*prefix, *location)
            anywhere = self._matches([*self.base, *self.mods], full, 1)
            if found := self.find_in_mods(full) or next(anywhere, None):
                problems.add(*found, message)

        return report

    def report_at_first(self, problems: Problems, places: Iterable[Location], message: str) -> None:
        """Report at the first of the places that a mod set. Do nothing if no mod set any."""
        found = (self.find_in_mods(place, len(place)) for place in places)
        if first := next(filter(None, found), None):
            problems.add(*first, message)

    def _matches(
        self, sources: Sequence[SourceFile], location: Location, shortest: int
    ) -> Iterator[tuple[SourceFile, Location]]:
        """Yield the files that set the location or a table round it, the best match first."""
        names = self.lineages.get(location[:2], ())
        inherited = [(location[0], name, *location[2:]) for name in names] or [location]
        for length in range(len(location), shortest - 1, -1):
            for full in inherited:
                yield from (
                    (source, full) for source in reversed(sources) if source.has(full[:length])
                )
