"""Flattens a map's groups of layers, and notes what about a layer the game does not follow."""

from collections.abc import Iterator, Sequence
from typing import NamedTuple

from game.basics.grid import LAYERS
from game.content.field_types import normalise_name
from game.content.tiled.document import Document, Node, Vector, is_visible
from game.content.tiled.properties import Property, read_properties
from game.content.tiled.source import TiledSource


class Layer(NamedTuple):
    node: Node
    tag: str
    title: str
    """What messages call it."""
    levels: frozenset[str]
    """Which of `surface` and `burrow` are in its name, or in those of its groups."""
    offset: Vector
    """Its offset in pixels, including those of its groups."""


def read_layers(document: Document, source: TiledSource) -> list[Layer]:
    """Return the tile layers and object layers, from the bottom up."""
    root = Layer(document.root, "group", "", frozenset(), (0, 0))
    return list(_flatten_group(root, document, source))


def note_unused(source: TiledSource, line: int, owner: str, unused: Sequence[Property]) -> None:
    """Note the properties of a layer or a tileset, which nothing inherits."""
    for entry in unused:
        fix = "only those of the map, objects and tiles count"
        message = f"the property {entry.name[:60]!r} of {owner} is ignored; {fix}"
        source.add_note(entry.line or line, message)


def _flatten_group(group: Layer, document: Document, source: TiledSource) -> Iterator[Layer]:
    for node in document.children(group.node, "layers"):
        with document.reading(node):
            name, tag = str(node.get("name", "")), document.tag(node)
            x, y = document.vector(node, "offsetx", "offsety")
            layer = Layer(
                node,
                tag,
                f"the {'group' if tag == 'group' else 'layer'} {name[:60]!r}",
                group.levels | {level for level in LAYERS if level in normalise_name(name)},
                (group.offset[0] + x, group.offset[1] + y),
            )
            note_unused(source, document.line(node), layer.title, read_properties(document, node))
            if tag == "imagelayer":
                continue
            if tag not in ("layer", "objectgroup", "group"):
                raise document.error(node, f"{layer.title} is of an unknown type, {tag[:20]!r}")
            _note_ignored_settings(layer, document, source)
            yield from _flatten_group(layer, document, source) if tag == "group" else [layer]


def _note_ignored_settings(layer: Layer, document: Document, source: TiledSource) -> None:
    """Note a layer that is hidden, has parallax, or is named as both surface and burrow."""
    node, line = layer.node, document.line(layer.node)
    if not is_visible(node) or not document.number(node, "opacity", 1):
        source.add_note(
            line, f"{layer.title} is hidden, but still counts; delete it if it should not"
        )
    if document.vector(node, "parallaxx", "parallaxy", (1, 1)) != (1, 1):
        source.add_note(
            line, f"the parallax of {layer.title} is ignored; set it to 1 to see it in place"
        )
    if len(layer.levels) > 1 and layer.tag != "group":
        why = "has both surface and burrow in its name or its groups' names"
        source.add_note(line, f"{layer.title} {why}, and counts as burrow")
