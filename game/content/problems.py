"""Collects what is wrong with a map or mod, as `file:line: what, and what would be right`."""

from collections.abc import Callable, Iterable
from difflib import get_close_matches
from typing import Any, TypeVar, get_args

from pydantic import BaseModel, ValidationError
from pydantic_core import ErrorDetails

from game.content.source import InputError, Location, Source

Model = TypeVar("Model", bound=BaseModel)
Complain = Callable[[Location, str], None]
MOST_SHOWN = 50


class Problems:
    def __init__(self) -> None:
        self._found: dict[str, None] = {}

    def add(self, source: Source, location: Location, message: str, below: int = 0) -> None:
        """`below` counts lines down from the value's first, for the rows of a grid."""
        self.add_text(f"{source.path}:{source.line(location) + below}: {message}")

    def add_text(self, text: str) -> None:
        self._found[text] = None
        if len(self._found) >= MOST_SHOWN:
            self._found["…and perhaps more: mend these first"] = None
            self.raise_any()

    def at(self, source: Source, prefix: Location = ()) -> Complain:
        return lambda location, message: self.add(source, (*prefix, *location), message)

    def raise_any(self) -> None:
        if self._found:
            raise InputError("\n".join(self._found))


def advice(wrong: str, choices: Iterable[str]) -> str:
    options = sorted(choices)
    nearest = get_close_matches(wrong.casefold(), options, 1)
    return f"did you mean {nearest[0]!r}?" if nearest else f"use one of {', '.join(options)}"


def unknown(what: str, wrong: str, choices: Iterable[str]) -> str:
    return f"unknown {what} {wrong!r}; {advice(wrong, choices)}"


def validated(
    model: type[Model], data: Any, complain: Complain, also: Iterable[str] = ()
) -> Model | None:
    """`also` names fields that the caller has taken out, for the sake of suggestions."""
    try:
        return model.model_validate(data)
    except ValidationError as failure:
        for error in failure.errors():
            complain(error["loc"], _explain(model, error, also))
        return None


def _explain(model: type[BaseModel], error: ErrorDetails, also: Iterable[str]) -> str:
    names = [part for part in error["loc"] if isinstance(part, str)]
    field = ".".join(names) or "this"
    if error["type"] == "extra_forbidden":
        return unknown("field", names[-1], [*_fields_at(model, names[:-1]), *also])
    if error["type"] == "missing":
        short = isinstance(error["loc"][-1], int)
        return f"{field} is too short; write it as [x, y]" if short else f"{field} is missing"
    if error["type"] == "value_error":
        return f"{field}: {error['msg'].removeprefix('Value error, ')}"
    wanted = _WANTED.get(error["type"]) or error["msg"].split(" ", 1)[1]
    return f"{field} {wanted}, not {repr(error['input'])[:60]}"


_WANTED = {
    "int_type": "should be a whole number",
    "bool_type": "should be true or false",
    "string_type": "should be text in quotes",
    "tuple_type": "should be a list in square brackets",
    "model_type": "should be a table",
    "dict_type": "should be a table",
}


def _fields_at(model: type[BaseModel], path: list[str]) -> list[str]:
    fields = {field.alias or name: field for name, field in model.model_fields.items()}
    if not path:
        return list(fields)
    annotation = fields[path[0]].annotation
    for inner in (annotation, *get_args(annotation)):
        if isinstance(inner, type) and issubclass(inner, BaseModel):
            return _fields_at(inner, path[1:])
    return []
