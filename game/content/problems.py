"""Collects what is wrong with a map or mod, as `file:line: what, and what would be right`."""

import re
from collections.abc import Callable, Iterable, Iterator
from difflib import get_close_matches
from typing import Any, TypeVar, get_args

from pydantic import BaseModel, ValidationError
from pydantic_core import ErrorDetails

from game.content.source import InputError, Location, Source

Model = TypeVar("Model", bound=BaseModel)
Complain = Callable[[Location, str], None]
MOST_SHOWN = 500
MOST_CHOICES = 40


class TooManyError(InputError):
    """Looking for more errors has stopped."""


class Problems:
    def __init__(self) -> None:
        self._found: dict[str, dict[tuple[int, str], None]] = {}
        self._count = 0

    def add(self, source: Source, location: Location, message: str) -> None:
        line = source.line(location)
        text = f"{source.path}:{line}: {message}{source.remark(location)}"
        self._keep(str(source.path), line, text)

    def add_text(self, text: str) -> None:
        """For what already begins with its file and line."""
        self._keep(text, 0, text)

    def at(self, source: Source, prefix: Location = ()) -> Complain:
        return lambda location, message: self.add(source, (*prefix, *location), message)

    def lines(self) -> list[str]:
        """File by file, from the top of each."""
        by_file = (sorted(found, key=lambda one: one[0]) for found in self._found.values())
        return [text for found in by_file for _, text in found]

    def raise_any(self) -> None:
        if self._found:
            raise InputError("\n".join(self.lines()))

    def _keep(self, file: str, line: int, text: str) -> None:
        self._found.setdefault(file, {})[line, text] = None
        self._count += 1
        if self._count >= MOST_SHOWN:
            raise TooManyError("\n".join([*self.lines(), "…and perhaps more: mend these first"]))


def advice(wrong: str, choices: Iterable[str]) -> str:
    options = sorted(set(choices))
    if nearest := get_close_matches(wrong.casefold(), options, 1):
        return f"did you mean {nearest[0]!r}?"
    more = ", …" if len(options) > MOST_CHOICES else ""
    return f"use one of {', '.join(options[:MOST_CHOICES])}{more}" if options else "there are none"


def unknown(what: str, wrong: str, choices: Iterable[str]) -> str:
    return f"unknown {what} {wrong[:60]!r}; {advice(wrong[:60], choices)}"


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


def salvaged(
    model: type[Model], data: dict[str, Any], complain: Complain, also: Iterable[str] = ()
) -> tuple[Model | None, dict[str, Any]]:
    """Goes on without the fields that are wrong, so that one run finds the other errors too."""
    wrong: set[str | int] = set()

    def note(location: Location, message: str) -> None:
        wrong.update(location[:1])
        complain(location, message)

    if record := validated(model, data, note, also):
        return record, data
    sound = {key: value for key, value in data.items() if key not in wrong}
    return validated(model, sound, lambda location, message: None), sound


def _explain(model: type[BaseModel], error: ErrorDetails, also: Iterable[str]) -> str:
    names = [part for part in error["loc"] if isinstance(part, str) and part != "[key]"]
    field = ".".join(names) or "this"
    if error["type"] == "extra_forbidden":
        return unknown("field", names[-1], [*_fields_at(model, names[:-1]), *also])
    if error["type"] == "missing":
        short = isinstance(error["loc"][-1], int)
        return f"{field} is too short; write it as [x, y]" if short else f"{field} is missing"
    if error["type"] == "value_error":
        return f"{field}: {error['msg'].removeprefix('Value error, ')}"
    limits = error.get("ctx", {})
    if error["type"] == "literal_error" and isinstance(error["input"], str):
        return unknown(field, error["input"], re.findall(r"'(.*?)'", limits["expected"]))
    if error["type"] == "too_long":
        return f"{field} is over the limit of {limits['max_length']:,} entries"
    wanted = _WANTED.get(error["type"]) or error["msg"].split(" ", 1)[1]
    return f"{field} {wanted}, not {repr(error['input'])[:60]}"


_WANTED = {
    "int_type": "should be a whole number, with no quotes",
    "bool_type": "should be true or false, with no quotes",
    "string_type": "should be text in quotes",
    "tuple_type": "should be a list in square brackets",
    "model_type": "should be a table",
    "dict_type": "should be a table",
    "string_pattern_mismatch": "is not written in the right form (see docs/fields.md)",
}


def _fields_at(model: type[BaseModel], path: list[str]) -> list[str]:
    fields = {field.alias or name: field for name, field in model.model_fields.items()}
    if not path:
        return list(fields)
    # A step that is no field is a key in a table of tables.
    if path[0] not in fields:
        return _fields_at(model, path[1:])
    inner = next(models_in(fields[path[0]].annotation), None)
    return _fields_at(inner, path[1:]) if inner else []


def models_in(annotation: Any) -> Iterator[type[BaseModel]]:
    """The inner tables that a field's type holds, at any depth."""
    if isinstance(annotation, type) and issubclass(annotation, BaseModel):
        yield annotation
    for argument in get_args(annotation):
        yield from models_in(argument)
