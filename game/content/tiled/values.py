"""Tiled's properties are numbers, flags and text. A list or a table travels as TOML in a text."""

import re
import tomllib
from collections.abc import Iterator
from types import UnionType
from typing import Annotated, Any, Literal, Union, get_args, get_origin

from pydantic import BaseModel

from game.content.writing import value_text


def to_property(value: Any) -> bool | int | str:
    return value if isinstance(value, bool | int | str) else value_text(value)


def from_property(name: str, value: Any, schemas: tuple[type[BaseModel], ...]) -> Any:
    """The schemas say which fields are text, so that a name such as `[12]` stays as it is."""
    annotations = (one.model_fields[name].annotation for one in schemas if name in one.model_fields)
    shapes = set(_shapes(next(annotations, str)))
    if isinstance(value, float) and value.is_integer():
        return int(value)
    if not isinstance(value, str) or shapes & {str, Literal}:
        return value
    text = value.strip()
    if tuple in shapes and not text.startswith(("[", "{")):
        return [_read(entry.strip()) for entry in re.split(r"[,\n]", text) if entry.strip()]
    return _read(text)


def _read(text: str) -> Any:
    """Text that is no TOML value is left for the schema to judge."""
    try:
        return tomllib.loads(f"value = {text}")["value"]
    except (ValueError, RecursionError):
        return text


def _shapes(annotation: Any) -> Iterator[Any]:
    origin, arguments = get_origin(annotation), get_args(annotation)
    if origin in (Annotated, Union, UnionType):
        for argument in arguments[:1] if origin is Annotated else arguments:
            yield from _shapes(argument)
    else:
        yield origin or annotation
