"""Converts between Tiled's properties and a map's fields.

A list or a table that Tiled has no type for is stored as TOML in a text property.
"""

import re
from collections.abc import Iterator, Mapping
from functools import cache
from pathlib import Path
from types import UnionType
from typing import Annotated, Any, Literal, Union, get_args, get_origin

from pydantic import BaseModel

from game.content.blocks import BLOCKS
from game.content.field_types import normalise_name
from game.content.mods import SCHEMAS
from game.content.placements import Exit, Goal
from game.content.source import InputError, parse_source
from game.content.stories.blocks import Area
from game.content.tiled.properties import EnumNumber
from game.content.validation import models_in
from game.content.writing import value_text

MAX_ENTRIES = 20_000
ROLES: dict[str, tuple[type[BaseModel], ...]] = {
    **{block: (schema, SCHEMAS[table]) for block, (schema, table) in BLOCKS.items()},
    "goal": (Goal,),
    "exit": (Exit,),
    "start": (),
    "area": (Area,),
}
"""The classes that an object can have, and the schemas of their fields."""


@cache
def field_types(*schemas: type[BaseModel]) -> Mapping[str, Any]:
    """Return the type of each field, by the name that a map uses. The first schema wins."""
    return {
        field.alias or name: field.annotation
        for schema in reversed(schemas)
        for name, field in schema.model_fields.items()
    }


def to_property(value: Any) -> bool | int | str:
    """Return a field's value as Tiled can store it: a bool, an int, or else text."""
    if isinstance(value, list) and len(value) > 1 and isinstance(value[0], Mapping):
        # One table to a line, so that triggers can be edited in Tiled's text box.
        return "".join(["[\n", *(f"  {value_text(entry)},\n" for entry in value), "]"])
    return value if isinstance(value, bool | int | str) else value_text(value)


def from_property(value: Any, annotation: Any) -> Any:
    """Convert a property's value to the field's type, as far as that is possible.

    The type says what is text, so that a name such as `[12]` stays as it is. Raise `ValueError` if
    the cause of an error would otherwise be lost. Other wrong values are left for the schema.
    """
    types = set(_outer_types(annotation))
    is_text = bool(types & {str, Literal})
    if isinstance(value, dict):
        members = field_types(*models_in(annotation)) if tuple not in types else {}
        return {
            key: from_property(member, members.get(normalise_name(key), Any))
            for key, member in value.items()
        }
    if isinstance(value, EnumNumber) and (is_text or tuple in types):
        fix = "in Tiled's Custom Types Editor, set Save As to String"
        raise ValueError(f"this enum is saved as a number; {fix}")
    if isinstance(value, int | float) and not isinstance(value, bool):
        value = int(value) if isinstance(value, int) or value.is_integer() else value
        return str(value) if is_text else value
    if not isinstance(value, str) or is_text or annotation is Any:
        return value
    text = value.strip()
    if bool in types and text.casefold() in ("true", "false"):
        return text.casefold() == "true"
    if tuple in types and not text.startswith(("[", "{")):
        entries = re.split(r"[,\n]", text, maxsplit=MAX_ENTRIES)
        if len(entries) > MAX_ENTRIES:
            raise ValueError(f"this list is over the limit of {MAX_ENTRIES:,} entries")
        return [_parse_toml_value(entry.strip()) for entry in entries if entry.strip()]
    return _parse_toml_value(text)


def _parse_toml_value(text: str) -> Any:
    """Return the TOML value that the text spells, or else the text."""
    if text[:1].isalpha() and text not in ("true", "false"):
        return text
    try:
        source = parse_source(f"value = {text}", Path("value"))
    except InputError as error:
        if text.startswith(("[", "{")):
            raise ValueError(str(error).split(": ", 1)[1]) from error
        return text
    for _, message in source.errors:
        raise ValueError(message)
    return source.data["value"] if len(source.data) == 1 else text


def _outer_types(annotation: Any) -> Iterator[Any]:
    """Yield each type that the annotation allows, without its arguments or metadata."""
    origin, arguments = get_origin(annotation), get_args(annotation)
    if origin in (Annotated, Union, UnionType):
        for argument in arguments[:1] if origin is Annotated else arguments:
            yield from _outer_types(argument)
    else:
        yield origin or annotation
