"""The tables of a Tiled map, with the line and the object that each came from."""

from collections.abc import Iterator
from dataclasses import dataclass, field

from game.content.source import Location, SourceFile

MAX_NOTES = 100


@dataclass
class TiledSource(SourceFile):
    lines: dict[Location, int] = field(default_factory=dict)
    objects: dict[Location, int] = field(default_factory=dict)
    _noted: set[str] = field(default_factory=set)

    def line(self, location: Location) -> int:
        return next((self.lines[part] for part in _prefixes(location) if part in self.lines), 1)

    def location_hint(self, location: Location) -> str:
        found = (self.objects[part] for part in _prefixes(location) if part in self.objects)
        return next((f" (object {number} in Tiled)" for number in found), "")

    def add_error(self, line: int, message: str) -> None:
        self.errors.append((self._location_for_line(line), message))

    def add_note(self, line: int, message: str) -> None:
        """Add a note, unless the same message has been added or the limit is reached."""
        if len(self.notes) == MAX_NOTES:
            message = "there are more notes; deal with these first"
        if len(self.notes) <= MAX_NOTES and message not in self._noted:
            self._noted.add(message)
            self.notes.append((self._location_for_line(line), message))

    def _location_for_line(self, line: int) -> Location:
        """Return a made-up location that `line()` maps back to this line."""
        location = (f"line {line}",)
        self.lines[location] = line
        return location


def _prefixes(location: Location) -> Iterator[Location]:
    """Yield the location, and then each shorter prefix of it."""
    return (location[:length] for length in range(len(location), -1, -1))
