"""Turns a map's objects into its blocks, its goal, its start and its exits."""

from typing import Any

import numpy as np

from game.basics.chart import Chart
from game.basics.grid import Place
from game.content.blocks import BLOCKS
from game.content.catalogue import Content
from game.content.placements import MAX_PLACED
from game.content.problems import MAX_PROBLEMS, unknown_message
from game.content.source import Location
from game.content.tiled.fields import FieldReader
from game.content.tiled.objects import MapObject
from game.content.tiled.shapes import Cell
from game.content.tiled.source import TiledSource
from game.content.tiled.values import ROLES

Fields = dict[str, Any]


class Placer:
    def __init__(
        self, source: TiledSource, reader: FieldReader, chart: Chart, content: Content
    ) -> None:
        self._source, self._reader, self._chart = source, reader, chart
        self._is_open = np.array([not kind.solid for kind in content.terrains])

    def place(self, thing: MapObject) -> None:
        """Adds an object that has one of the game's classes to the map's tables."""
        fields, lines = self._reader.read(thing.role, thing.properties, thing.line)
        if not thing.visible:
            self._note(thing, "is hidden, but still counts; delete it if it should not")
        if thing.name and thing.role in BLOCKS:
            self._override(thing, fields, {"name": thing.name}, "its name")
        if thing.below_ground and thing.role == "start":
            self._note(thing, "is on a burrow layer, but a start is always on the surface")
        elif thing.below_ground and thing.role == "exit":
            self._complain(thing, "is on a burrow layer; an exit must be on the surface")
        elif thing.below_ground:
            fields.setdefault("layer", "burrow")
        if thing.role == "trail" and "path" in fields and not thing.shape.form.startswith("poly"):
            self._add(thing, fields, lines)
            return
        for position in self._positions(thing):
            entry = dict(fields)
            replaced = ("at", "from", "to") if thing.role == "goal" else ()
            self._override(thing, entry, dict.fromkeys(replaced) | position, "where it is drawn")
            self._add(thing, entry, lines)

    def report_classless(self, thing: MapObject) -> None:
        """Call this last, when every pointer to an object has been seen."""
        if len(self._source.flaws) >= MAX_PROBLEMS:
            return
        if not thing.role and thing.shape.form == "text":
            if any(thing.properties):
                self._note(thing, "is text with no class, so its properties are ignored")
        elif thing.role == "terrain":
            self._complain(thing, "is a tile of ground; delete it, and paint it on a tile layer")
        elif thing.role or thing.number not in self._reader.targets:
            cure = f"give it a class: {', '.join(ROLES)}"
            why = unknown_message("class", thing.role, ROLES) if thing.role else cure
            self._complain(thing, f"stands for nothing: {why}")

    def _positions(self, thing: MapObject) -> list[Fields]:
        """Returns the fields that say where it is. An exit has an entry for each of its tiles."""
        shape, role = thing.shape, thing.role
        if role == "trail" and shape.form.startswith("poly"):
            return [{"path": shape.path()}]
        first, last = shape.corners()
        at = shape.path()[0] if shape.form == "polyline" else shape.centre()
        is_area = role in ("goal", "exit") and first != last
        if is_area and (positions := self._area(thing, first, last)):
            return positions
        # A picture is often larger than a tile, with no more meant by it.
        if first != last and shape.form not in ("tile", "text"):
            self._note(thing, f"covers several tiles, but this {role} is only at {at}")
        return [{"path": [at]} if role == "trail" else {"at": at}]

    def _area(self, thing: MapObject, first: Cell, last: Cell) -> list[Fields]:
        """Returns nothing if no tile can be used, or if there would be too many exits."""
        chart = self._chart
        first = [max(first[0], 0), max(first[1], 0)]
        last = [min(last[0], chart.width - 1), min(last[1], chart.height - 1)]
        if first[0] > last[0] or first[1] > last[1]:
            return []
        positions: list[Fields] = [{"from": first, "to": last}]
        if thing.role == "exit":
            room = MAX_PLACED // 2 - len(self._source.data.get("exit", ()))
            codes = chart.between(Place(*first), Place(*last))
            if codes.size > room:
                return []
            cells = np.argwhere(self._is_open[codes]).tolist()
            positions = [{"at": [first[0] + x, first[1] + y]} for y, x in cells]
        if not thing.shape.fills_its_bounds():
            self._note(thing, f"is no upright rectangle, so it covers all of {first} to {last}")
        return positions

    def _add(self, thing: MapObject, fields: Fields, lines: dict[Location, int]) -> None:
        source, role = self._source, thing.role
        location: Location = (role,)
        if role not in ("goal", "start"):
            source.data.setdefault(role, []).append(fields)
            location = (role, len(source.data[role]) - 1)
        elif role in source.data:
            self._complain(thing, f"is a second {role}; keep one")
            return
        else:
            source.data[role] = fields if role == "goal" else fields["at"]
        source.objects[location], source.lines[location] = thing.number, thing.line
        source.lines |= {(*location, *field): line for field, line in lines.items()}

    def _override(self, thing: MapObject, fields: Fields, values: Fields, by: str) -> None:
        """Sets the fields, or removes those whose new value is None."""
        for name, value in values.items():
            if fields.pop(name, value) != value:
                self._note(thing, f"has a property {name!r}, which is ignored in favour of {by}")
            if value is not None:
                fields[name] = value

    def _note(self, thing: MapObject, message: str) -> None:
        self._source.note(thing.line, f"object {thing.number} {message}")

    def _complain(self, thing: MapObject, message: str) -> None:
        self._source.complain(thing.line, f"object {thing.number} {message}")
