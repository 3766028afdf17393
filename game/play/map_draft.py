"""A map's text while it is being edited. What an edit does not touch, comments too, is kept."""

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
    """Each edit returns the new text, which may have errors in it."""

    def __init__(self, path: Path, text: str, content: Content) -> None:
        self.text, self._content = text, content
        self._source = parse_source(text, path)
        self.level: Level = level_from_source(self._source, content)

    def with_terrain(self, places: Iterable[Place], terrain: str) -> str:
        content, chart = self._content, self.level.chart
        code, mouth = content.terrain_code(terrain), content.terrain[terrain].mouth
        for place in places:
            # A mouth is on both layers, or on neither.
            if mouth:
                chart = chart.with_code(place.flipped(), code)
            elif content.terrains[chart.code(place)].mouth:
                plain = default_signs(content, LAYERS[1 - place.layer])["."]
                chart = chart.with_code(place.flipped(), content.terrain_code(plain))
            chart = chart.with_code(place, code)
        if chart == self.level.chart:
            return self.text
        grids = chart_to_grids(chart, content, self.level.file.legend)
        document = tomlkit.parse(self.text)
        for layer in LAYERS:
            if layer not in grids:
                document.pop(_as_spelt(document, layer), None)
            elif grids[layer].split() != self._source.data.get(layer, "").split():
                quoted = "'''" not in grids[layer]
                rows = tomlkit.string(f"\n{grids[layer]}", literal=quoted, multiline=True)
                document[_as_spelt(document, layer)] = rows
        for sign, name in grids.get("legend", {}).items():
            if sign not in self.level.file.legend:
                document.setdefault(_as_spelt(document, "legend"), tomlkit.table())[sign] = name
        return tomlkit.dumps(document)

    def with_entry(self, block: str, fields: dict[str, Any], place: Place) -> str:
        # TOML Kit would put the new heading on the last line, if that has no line break.
        document = tomlkit.parse(self.text.removesuffix("\n") + "\n")
        below = {"layer": "burrow"} if place.layer == BURROW else {}
        entries = document.setdefault(_as_spelt(document, block), tomlkit.aot())
        entry = tomlkit.table() if isinstance(entries, AoT) else tomlkit.inline_table()
        entry.update({**fields, "at": [place.x, place.y], **below})
        entries.append(entry)
        return tomlkit.dumps(document)

    def without_entries_at(self, place: Place) -> str:
        """Of all that is placed on one tile."""
        document = tomlkit.parse(self.text)
        for block in BLOCKS:
            for index, entry in reversed(list(enumerate(self._source.data.get(block, ())))):
                layer = normalise_name(entry.get("layer", "surface"))
                if entry.get("at") == [place.x, place.y] and layer == LAYERS[place.layer]:
                    entries: Any = document[_as_spelt(document, block)]
                    del entries[index]
        return tomlkit.dumps(document)

    def with_field(self, field: str, value: str | dict[str, str]) -> str:
        document, table = tomlkit.parse(self.text), tomlkit.inline_table()
        if isinstance(value, dict):
            table.update(value)
        document[_as_spelt(document, field)] = table if isinstance(value, dict) else value
        return tomlkit.dumps(document)


def _as_spelt(document: tomlkit.TOMLDocument, name: str) -> str:
    return next((key for key in document if normalise_name(key) == name), name)
