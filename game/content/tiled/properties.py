"""Reads the custom properties of a map, layer, tileset, tile or object."""

from typing import Any, NamedTuple

from game.content.field_types import normalise_name
from game.content.tiled.document import Document, Node


class ObjectId(int):
    """The value of a property that points at an object."""


class EnumNumber(int):
    """An enum's value that was saved as a number. Its name is only in Tiled's project file."""


class Property(NamedTuple):
    name: str
    value: Any
    """For a property of a class type, a dict of the members that were set."""
    line: int | None
    """None if it is from another file."""
    size: int
    """About how many characters it takes to write."""


def read_properties(document: Document, node: Node, in_map: bool = True) -> list[Property]:
    """Return a node's properties, except unset ones: an empty colour or file, or a null pointer."""
    properties = []
    for entry in node.findall("properties/property") if document.is_xml else _json_entries(node):
        with document.reading(entry if document.line(entry) > 1 else node):
            name, value = normalise_name(entry.get("name", "")), _read_value(document, entry)
            # This raises for half a surrogate pair, which JSON can spell and no file can hold.
            size = len(f"{name}{value}".encode())
        if value is not None:
            line = max(document.line(entry), document.line(node)) if in_map else None
            properties.append(Property(name, value, line, size + 4))
    return properties


def _json_entries(node: Node) -> list[Node]:
    entries = node.get("properties", [])
    if isinstance(entries, dict):
        return [{"name": name, "value": value} for name, value in entries.items()]
    return list(entries)


def _read_value(document: Document, entry: Node) -> Any:
    """Return a property's value as its Python type, or None if it is unset."""
    kind = entry.get("type")
    value = entry.get("value", entry.text) if document.is_xml else entry.get("value")
    if kind == "list":
        items = entry.findall("item") if document.is_xml else value or ()
        return [member for item in items if (member := _read_value(document, item)) is not None]
    if kind == "class" and document.is_xml:
        return {member.name: member.value for member in read_properties(document, entry)}
    if value is None or (value == "" and kind not in (None, "string")):
        return None
    if kind == "object":
        return ObjectId(document.number(entry, "value")) or None
    if kind == "int":
        number = round(document.number(entry, "value"))
        return EnumNumber(number) if entry.get("propertytype") else number
    if kind == "float":
        return document.number(entry, "value")
    if kind == "bool" and isinstance(value, str):
        return value.casefold() not in ("false", "0")
    return value
