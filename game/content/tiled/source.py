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
        return next((self.lines[part] for part in _and_outer(location) if part in self.lines), 1)

    def remark(self, location: Location) -> str:
        found = (self.objects[part] for part in _and_outer(location) if part in self.objects)
        return next((f" (object {number} in Tiled)" for number in found), "")

    def complain(self, line: int, message: str) -> None:
        self.flaws.append((self._location_of(line), message))

    def note(self, line: int, message: str) -> None:
        """Each message is kept once, at the first line that has it."""
        if len(self.notes) == MAX_NOTES:
            message = "there are more notes; deal with these first"
        if len(self.notes) <= MAX_NOTES and message not in self._noted:
            self._noted.add(message)
            self.notes.append((self._location_of(line), message))

    def _location_of(self, line: int) -> Location:
        location = (f"line {line}",)
        self.lines[location] = line
        return location


def _and_outer(location: Location) -> Iterator[Location]:
    return (location[:length] for length in range(len(location), -1, -1))
