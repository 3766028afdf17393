"""Writes docs/fields.md and the JSON Schemas: `python -m tests.tools.reference`."""

import json
from collections.abc import Iterator
from pathlib import Path

from game.content.blocks import BLOCKS
from game.content.mods import SCHEMAS
from game.content.writing import value_text
from tests.tools.schemas import Json, definitions, map_schema, mod_schema, resolve_ref

ROOT = Path(__file__).resolve().parents[2]
_INTRODUCTION = """\
# Fields

Every field of maps and mods; [modding.md](modding.md) shows them in use. This page and the JSON
Schemas in `assets/schemas/` are written by `python -m tests.tools.reference`, so change the
schemas in `game/content/`, not the page. Names may be in any letter case, with spaces, `-` or `_`.
No number may be over 100,000,000.
"""
_PLAIN_TYPES = {"string": "text", "boolean": "true or false", "object": "table"}
_UNBOUNDED = 100_000_000


def pages() -> dict[Path, str]:
    """Return the text that each generated file should have, by its path."""
    return {
        ROOT / "docs/fields.md": "\n".join([_INTRODUCTION, *_FieldsPage().sections()]),
        ROOT / "assets/schemas/map.json": json.dumps(map_schema(), indent=1) + "\n",
        ROOT / "assets/schemas/mod.json": json.dumps(mod_schema(), indent=1) + "\n",
    }


class _FieldsPage:
    def __init__(self) -> None:
        self._definitions = definitions()
        self._inner: dict[str, Json] = {}
        """The inner tables that a section has named, in order."""

    def sections(self) -> Iterator[str]:
        found = self._definitions
        top = found["MapFile"]
        settings = {key: entry for key, entry in top["properties"].items() if key not in BLOCKS}
        yield self._section("## A map", top | {"properties": settings})
        for block, (own, table) in BLOCKS.items():
            note = f"Also takes any field of [`[{table}.NAME]`](#{table}name)."
            yield self._section(f"### `[[{block}]]`", found[own.__name__], note)
        yield "## A mod\n\nEach kind also takes `extends`: another kind to start from.\n"
        yield self._section("### `[mod]`", found["Manifest"])
        for table, model in SCHEMAS.items():
            yield self._section(f"### `[{table}.NAME]`", found[model.__name__])
        yield "### `[narration]`\n\nAny key of `[narration]` in `assets/data/`, as text.\n"
        yield "## The rules\n\n[senses.md](senses.md) explains how these numbers are used.\n"
        for group, entry in found["Rules"]["properties"].items():
            yield self._section(f"### `[rules.{group}]`", resolve_ref(entry, found))
        yield "## Inner tables\n"
        done: set[str] = set()
        while name := next((name for name in self._inner if name not in done), None):
            done.add(name)
            yield self._section(f"### {name}", self._inner[name])

    def _section(self, heading: str, definition: Json, note: str = "") -> str:
        """Return a heading, a note and a Markdown table of the definition's fields."""
        rows = ["| Field | Takes | Default | Means |", "|---|---|---|---|"]
        for name, entry in definition["properties"].items():
            default = "required" if name in definition.get("required", ()) else ""
            if "default" in entry:
                default = f"`{value_text(entry['default'])}`"
            cells = (f"`{name}`", self._describe_type(entry), default, entry.get("description", ""))
            rows.append(f"| {' | '.join(cell.replace('|', '&#124;') for cell in cells)} |")
        return "\n\n".join(filter(None, [heading, note, "\n".join(rows)])) + "\n"

    def _describe_type(self, entry: Json) -> str:
        """Return what a field accepts, in words, and queue any inner table for its own section."""
        if "$ref" in entry:
            inner = resolve_ref(entry, self._definitions)
            self._inner.setdefault(name := inner["title"], inner)
            return f"[{name}](#{name.lower()})"
        if "anyOf" in entry:
            return " or ".join(map(self._describe_type, entry["anyOf"]))
        if "enum" in entry or "properties" in entry:
            words = ", ".join(f"`{word}`" for word in entry.get("enum") or entry["properties"])
            return words if "enum" in entry else f"table of weights for {words}"
        kind = entry.get("type", "object")
        if kind == "array":
            least, most = entry.get("minItems", 0), entry.get("maxItems")
            if least == most == 2:
                return f"pair of {self._describe_type(entry['items'])}"
            size = f"{least} to {most:,}" if most else f"{least} or more"
            return f"list of {self._describe_type(entry['items'])}" + f" ({size})" * bool(
                least or most
            )
        if isinstance(values := entry.get("additionalProperties"), dict):
            return f"table of {self._describe_type(values)}"
        if kind in ("integer", "number"):
            return _describe_range(entry)
        return f"text like `{entry['pattern']}`" if "pattern" in entry else _PLAIN_TYPES[kind]


def _describe_range(entry: Json) -> str:
    least, most = entry.get("minimum", entry.get("exclusiveMinimum")), entry.get("maximum")
    if least in (None, -_UNBOUNDED):
        return "whole numbers"
    span = f"{least:,g} or more" if most in (None, _UNBOUNDED) else f"{least:,g} to {most:,g}"
    span = f"over {span.replace(' to ', ', up to ')}" if "exclusiveMinimum" in entry else span
    return span if entry["type"] == "integer" else f"{span}, with fractions"


if __name__ == "__main__":
    for path, text in pages().items():
        path.parent.mkdir(exist_ok=True)
        path.write_text(text, encoding="utf-8", newline="\n")
        print(f"Wrote {path.relative_to(ROOT)}")
