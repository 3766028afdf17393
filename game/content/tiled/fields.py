"""Turns the properties of the map or of an object into fields, and notes those it ignores."""

from collections.abc import Iterable, Mapping, Sequence
from difflib import get_close_matches
from functools import lru_cache
from typing import Any

from game.basics.grid import LAYERS
from game.content.placements import MapFile
from game.content.source import InputError, Location
from game.content.stories.blocks import STORY_BLOCKS
from game.content.tiled.objects import MapObject
from game.content.tiled.properties import ObjectId, Property
from game.content.tiled.source import TiledSource
from game.content.tiled.values import ROLES, field_types, from_property

MAX_PROPERTY_NAMES = 1000
_POINT_FIELDS = ("home", "start")
_NAME_FIELDS = ("by", "knows")


class FieldReader:
    def __init__(self, source: TiledSource, objects: Iterable[MapObject]) -> None:
        self._source = source
        self._objects = {map_object.number: map_object for map_object in objects}
        self._names: set[tuple[str, str]] = set()
        # The objects that a property points at. They need no class of their own.
        self.targets: set[int] = set()

    def read(
        self, role: str, groups: Iterable[Sequence[Property]], line: int
    ) -> tuple[dict[str, Any], dict[Location, int]]:
        """Return the fields, and the line of each. `role` is an object's class, or `map`.

        Later groups of properties override earlier ones.
        """
        chosen: dict[str, Property] = {}
        for group in groups:
            own: dict[str, Property] = {}
            for entry in group:
                if entry.name in own:
                    message = f"the property {entry.name[:60]!r} is given twice; the last counts"
                    self._source.add_note(entry.line or line, message)
                own[entry.name] = _merge_property(chosen.get(entry.name), entry)
            chosen |= own
        self._names |= {(role, name) for name in chosen}
        if len(self._names) > MAX_PROPERTY_NAMES:
            message = f"the map is over the limit of {MAX_PROPERTY_NAMES:,} different properties"
            raise InputError(f"{self._source.path}:{line}: {message}")
        fields: dict[str, Any] = {}
        lines: dict[Location, int] = {}
        for name, entry in chosen.items():
            lines[name,] = entry.line or line
            if why := _why_ignored(role, entry):
                message = f"the property {name[:60]!r} of the {role} is ignored: {why}"
                self._source.add_note(lines[name,], message)
                continue
            try:
                value = self._resolve_pointers(name, entry.value, lines[name,])
                fields[name] = from_property(value, _field_types_of_role(role).get(name, str))
            except ValueError as error:
                self._source.add_error(lines[name,], f"{name[:60]}: {error}")
        return fields, lines

    def _resolve_pointers(self, name: str, value: Any, line: int) -> Any:
        """Replace each pointer to an object with that object's tile or name."""
        if name == "knows" and isinstance(value, ObjectId):
            value = [value]
        if isinstance(value, list):
            return [self._resolve_pointer(name, item, line) for item in value]
        return self._resolve_pointer(name, value, line)

    def _resolve_pointer(self, name: str, value: Any, line: int) -> Any:
        if not isinstance(value, ObjectId) or name not in (*_POINT_FIELDS, *_NAME_FIELDS):
            return value
        target = self._objects.get(value)
        if name in _POINT_FIELDS:
            if not target:
                raise ValueError(f"it points at object {value}, which has been deleted")
            self.targets.add(target.number)
            return target.shape.centre()
        if not target or not target.name:
            why = "has no name" if target else "has been deleted"
            self._source.add_note(line, f"`{name}` points at object {value}, which {why}")
            return str(value)
        return target.name


def _field_types_of_role(role: str) -> Mapping[str, Any]:
    return field_types(MapFile) if role == "map" else field_types(*ROLES[role])


def _merge_property(base: Property | None, entry: Property) -> Property:
    """Return the overriding property. A class keeps the members that only `base` sets."""
    if base and isinstance(base.value, dict) and isinstance(entry.value, dict):
        return entry._replace(value=base.value | entry.value)
    return entry


def _why_ignored(role: str, entry: Property) -> str | None:
    """Return the reason to ignore a property, or None to keep it.

    A name that is close to a field's is kept, so that the schema refuses it as a typo.
    """
    if role == "map" and entry.name in (*LAYERS, "legend"):
        return "the ground comes from the tile layers"
    if entry.value == {}:
        return "none of its members is set here, and the defaults of a class are not in the map"
    # Maps from before stories may use `objective` and the like for their authors' own notes.
    not_fields = STORY_BLOCKS if role == "map" and not _looks_like_tables(entry.value) else ()
    if entry.name in not_fields:
        return "a story is written as tables, as in [{ name = ... }]"
    is_field = entry.name in _field_types_of_role(role)
    if not is_field and not _is_misspelt(entry.name[:60], role, not_fields):
        return "the game has no such field"
    return None


def _looks_like_tables(value: Any) -> bool:
    return isinstance(value, str) and value.lstrip().startswith(("[", "{")) and "=" in value


@lru_cache(maxsize=MAX_PROPERTY_NAMES)
def _is_misspelt(name: str, role: str, not_fields: tuple[str, ...]) -> bool:
    fields = _field_types_of_role(role).keys() - not_fields
    # In a short name, two swapped letters are too large a part for difflib to see the likeness.
    swapped = {name[:at] + name[at + 1] + name[at] + name[at + 2 :] for at in range(len(name) - 1)}
    return bool(swapped & fields or get_close_matches(name, fields, 1, 0.8))
