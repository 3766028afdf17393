"""Edits a map's TOML text, and preserves all that an edit does not touch, comments included."""

from collections.abc import Iterable
from pathlib import Path
from typing import Any

import tomlkit
from tomlkit.items import AoT

from game.basics.grid import BURROW, LAYERS, Place
from game.content.blocks import BLOCKS
from game.content.catalogue import Content
from game.content.field_types import normalise_name
from game.content.grids import chart_to_grids, default_signs
from game.content.maps import Level, level_from_source
from game.content.source import parse_source


class MapDraft:
    """A valid map's text and its level. Each edit returns new text, which may have errors."""

    def __init__(self, path: Path, text: str, content: Content) -> None:
        self.text, self._content = text, content
        self._source = parse_source(text, path)
        self.level: Level = level_from_source(self._source, content)

    def with_terrain(self, places: Iterable[Place], terrain: str) -> str:
        """Return the text with this terrain painted on the places."""
        content, chart = self._content, self.level.chart
        code, mouth = content.terrain_code(terrain), content.terrain[terrain].mouth
        for place in places:
            # A mouth is on both layers, or on neither.
            if mouth:
                chart = chart.with_code(place.flipped(), code)
            elif content.terrains[chart.code(place)].mouth:
                plain_ground = default_signs(content, LAYERS[1 - place.layer])["."]
                chart = chart.with_code(place.flipped(), content.terrain_code(plain_ground))
            chart = chart.with_code(place, code)
        if chart == self.level.chart:
            return self.text
        grids = chart_to_grids(chart, content, self.level.file.legend)
        document = tomlkit.parse(self.text)
        for layer in LAYERS:
            if layer not in grids:
                document.pop(_key_as_written(document, layer), None)
            elif grids[layer].split() != self._source.data.get(layer, "").split():
                quoted = "'''" not in grids[layer]
                rows = tomlkit.string(f"\n{grids[layer]}", literal=quoted, multiline=True)
                document[_key_as_written(document, layer)] = rows
        for sign, name in grids.get("legend", {}).items():
            if sign not in self.level.file.legend:
                document.setdefault(_key_as_written(document, "legend"), tomlkit.table())[sign] = (
                    name
                )
        return tomlkit.dumps(document)

    def with_entry(self, block: str, fields: dict[str, Any], place: Place) -> str:
        """Return the text with one more entry, such as a `[[creature]]`, at the place."""
        # TOML Kit would put the new heading on the last line, if that has no line break.
        document = tomlkit.parse(self.text.removesuffix("\n") + "\n")
        layer_field = {"layer": "burrow"} if place.layer == BURROW else {}
        entries = document.setdefault(_key_as_written(document, block), tomlkit.aot())
        entry = tomlkit.table() if isinstance(entries, AoT) else tomlkit.inline_table()
        entry.update({**fields, "at": [place.x, place.y], **layer_field})
        entries.append(entry)
        return tomlkit.dumps(document)

    def without_entries_at(self, place: Place) -> str:
        """Return the text without the creatures, items and other entries on one tile."""
        document = tomlkit.parse(self.text)
        for block in BLOCKS:
            for index, entry in reversed(list(enumerate(self._source.data.get(block, ())))):
                layer = normalise_name(entry.get("layer", "surface"))
                if entry.get("at") == [place.x, place.y] and layer == LAYERS[place.layer]:
                    entries: Any = document[_key_as_written(document, block)]
                    del entries[index]
        return tomlkit.dumps(document)

    def with_field(self, field: str, value: str | dict[str, str]) -> str:
        """Return the text with a top-level field set to the value."""
        document, table = tomlkit.parse(self.text), tomlkit.inline_table()
        if isinstance(value, dict):
            table.update(value)
        document[_key_as_written(document, field)] = table if isinstance(value, dict) else value
        return tomlkit.dumps(document)


def _key_as_written(document: tomlkit.TOMLDocument, name: str) -> str:
    """Return the document's own spelling of a key, or `name` if it lacks that key."""
    return next((key for key in document if normalise_name(key) == name), name)
