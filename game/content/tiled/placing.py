"""Turns a map's objects into its blocks, areas, goal, start and exits."""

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

    def place(self, map_object: MapObject) -> None:
        """Add an object that has one of the game's classes to the map's tables."""
        fields, lines = self._reader.read(map_object.role, map_object.properties, map_object.line)
        if not map_object.visible:
            self._add_note(map_object, "is hidden, but still counts; delete it if it should not")
        if map_object.name and map_object.role in (*BLOCKS, "area"):
            self._override(map_object, fields, {"name": map_object.name}, "its name")
        if map_object.below_ground and map_object.role == "start":
            self._add_note(map_object, "is on a burrow layer, but a start is always on the surface")
        elif map_object.below_ground and map_object.role == "exit":
            self._add_error(map_object, "is on a burrow layer; an exit must be on the surface")
        elif map_object.below_ground:
            fields.setdefault("layer", "burrow")
        if (
            map_object.role == "trail"
            and "path" in fields
            and not map_object.shape.form.startswith("poly")
        ):
            self._add_to_tables(map_object, fields, lines)
            return
        for position in self._positions(map_object):
            entry = dict(fields)
            replaced = ("at", "from", "to") if map_object.role in ("goal", "area") else ()
            self._override(
                map_object, entry, dict.fromkeys(replaced) | position, "where it is drawn"
            )
            self._add_to_tables(map_object, entry, lines)

    def place_classless(self, map_object: MapObject) -> None:
        """Make an area of a named rectangle with no class, and report other such objects.

        Text, and an object that a property points at, need no class and stand for nothing.
        Call this last, when every pointer to an object has been seen.
        """
        if len(self._source.errors) >= MAX_PROBLEMS:
            return
        if not map_object.role and map_object.shape.form == "text":
            if any(map_object.properties):
                self._add_note(map_object, "is text with no class, so its properties are ignored")
        elif map_object.role == "terrain":
            self._add_error(
                map_object, "is a tile of ground; delete it, and paint it on a tile layer"
            )
        elif not map_object.role and map_object.number in self._reader.targets:
            return
        elif not map_object.role and map_object.name and map_object.shape.is_drawn_rectangle():
            self.place(map_object._replace(role="area"))
        else:
            fix = f"give it a class: {', '.join(ROLES)}"
            why = unknown_message("class", map_object.role, ROLES) if map_object.role else fix
            self._add_error(map_object, f"stands for nothing: {why}")

    def _positions(self, map_object: MapObject) -> list[Fields]:
        """Return the fields that say where it is. An exit has an entry for each of its tiles."""
        shape, role = map_object.shape, map_object.role
        if role == "trail" and shape.form.startswith("poly"):
            return [{"path": shape.path()}]
        first, last = shape.corners()
        if role == "area":
            # One that is off the map keeps its corners, for the map's own check to refuse.
            return self._area_positions(map_object, first, last) or [{"from": first, "to": last}]
        at = shape.path()[0] if shape.form == "polyline" else shape.centre()
        is_area = role in ("goal", "exit") and first != last
        if is_area and (positions := self._area_positions(map_object, first, last)):
            return positions
        # A picture is often larger than a tile, which does not mean that it covers an area.
        if first != last and shape.form not in ("tile", "text"):
            self._add_note(map_object, f"covers several tiles, but this {role} is only at {at}")
        return [{"path": [at]} if role == "trail" else {"at": at}]

    def _area_positions(self, map_object: MapObject, first: Cell, last: Cell) -> list[Fields]:
        """Return the positions of an area, or of a goal or an exit that covers several tiles.

        The list is empty if no tile can be used, or if there would be too many exits.
        """
        chart = self._chart
        first = [max(first[0], 0), max(first[1], 0)]
        last = [min(last[0], chart.width - 1), min(last[1], chart.height - 1)]
        if first[0] > last[0] or first[1] > last[1]:
            return []
        positions: list[Fields] = [{"from": first, "to": last}]
        if map_object.role == "exit":
            room = MAX_PLACED // 2 - len(self._source.data.get("exit", ()))
            codes = chart.between(Place(*first), Place(*last))
            if codes.size > room:
                return []
            cells = np.argwhere(self._is_open[codes]).tolist()
            positions = [{"at": [first[0] + x, first[1] + y]} for y, x in cells]
        if not map_object.shape.fills_its_bounds():
            self._add_note(
                map_object, f"is no upright rectangle, so it covers all of {first} to {last}"
            )
        return positions

    def _add_to_tables(
        self, map_object: MapObject, fields: Fields, lines: dict[Location, int]
    ) -> None:
        """Add the fields to the map's tables, and record the object and lines they came from."""
        source, role = self._source, map_object.role
        location: Location = (role,)
        if role not in ("goal", "start"):
            source.data.setdefault(role, []).append(fields)
            location = (role, len(source.data[role]) - 1)
        elif role in source.data:
            self._add_error(map_object, f"is a second {role}; keep one")
            return
        else:
            source.data[role] = fields if role == "goal" else fields["at"]
        source.objects[location], source.lines[location] = map_object.number, map_object.line
        source.lines |= {(*location, *field): line for field, line in lines.items()}

    def _override(self, map_object: MapObject, fields: Fields, values: Fields, by: str) -> None:
        """Set the fields, or remove those whose new value is None. Note any that this changes."""
        for name, value in values.items():
            if fields.pop(name, value) != value:
                self._add_note(
                    map_object, f"has a property {name!r}, which is ignored in favour of {by}"
                )
            if value is not None:
                fields[name] = value

    def _add_note(self, map_object: MapObject, message: str) -> None:
        self._source.add_note(map_object.line, f"object {map_object.number} {message}")

    def _add_error(self, map_object: MapObject, message: str) -> None:
        self._source.add_error(map_object.line, f"object {map_object.number} {message}")
