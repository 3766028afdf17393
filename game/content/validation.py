"""Validates tables against their schemas, and rewrites pydantic's errors for modders."""

import re
from collections.abc import Collection, Iterator, Mapping
from contextlib import suppress
from functools import cache
from itertools import islice
from types import MappingProxyType
from typing import Annotated, Any, TypeVar, get_args, get_origin

from pydantic import BaseModel, TypeAdapter, ValidationError
from pydantic.fields import FieldInfo
from pydantic_core import ErrorDetails

from game.content.field_types import EXPECTED_BY_PATTERN
from game.content.problems import TYPO_SIMILARITY, Reporter, closest_match, unknown_message
from game.content.source import Location

Model = TypeVar("Model", bound=BaseModel)
Fields = Mapping[str, FieldInfo]

_EXPECTED_BY_ERROR_TYPE = {
    "int_type": "should be a whole number, with no quotes",
    "float_type": "should be a number, with no quotes",
    "bool_type": "should be true or false, with no quotes",
    "string_type": "should be text in quotes",
    "tuple_type": "should be a list in square brackets",
    "model_type": "should be a table",
    "dict_type": "should be a table",
}


def validate(
    model: type[Model],
    data: Any,
    report: Reporter,
    other_fields: Fields = MappingProxyType({}),
    missing: Reporter | None = None,
) -> Model | None:
    """Return the record, or report each error and return None.

    `other_fields` has fields that the caller has taken out, for use in suggestions. `missing`,
    if given, receives the errors about required fields in place of `report`.
    """
    try:
        return model.model_validate(data)
    except ValidationError as failure:
        for error in _root_errors(model, failure.errors(), other_fields):
            reporter = missing if missing and _is_missing_field(error) else report
            reporter(error["loc"], _error_message(model, error, other_fields))
        return None


def valid_part(model: type[Model], data: Any) -> Model:
    """Return a record of the fields that are valid, to be searched for further errors.

    It is not fit for play. An invalid field has its default, or `()` if it is required. Inner
    tables keep their positions, and a misspelt key is read as the field that it is nearest to.
    """
    with suppress(ValidationError):
        return model.model_validate(data)
    given = correct_typos(data, fields_of(model)) if isinstance(data, dict) else {}
    values: dict[str, Any] = {}
    for key, field in fields_of(model).items():
        if key in given and (value := _valid_value(model, key, given[key])) is not None:
            values[key] = value
        elif field.is_required():
            values[key] = ()
    return model.model_construct(**values)


def correct_typos(data: dict[str, Any], fields: Collection[str]) -> dict[str, Any]:
    """Return the table with each likely typo of a field's name corrected."""
    typos = (key for key in data if key not in fields)
    return {closest_match(key, fields, TYPO_SIMILARITY) or key: data[key] for key in typos} | data


@cache
def fields_of(model: type[BaseModel]) -> dict[str, FieldInfo]:
    """Return a schema's fields by the names that files use."""
    return {field.alias or name: field for name, field in model.model_fields.items()}


def models_in(annotation: Any) -> Iterator[type[BaseModel]]:
    """Yield the schemas that a field's type holds, at any depth."""
    if isinstance(annotation, type) and issubclass(annotation, BaseModel):
        yield annotation
    for argument in get_args(annotation):
        yield from models_in(argument)


@cache
def _field_adapter(model: type[BaseModel], key: str) -> TypeAdapter[Any]:
    field = fields_of(model)[key]
    annotation: Any = Annotated[field.annotation, None, *field.metadata]
    return TypeAdapter(annotation)


def _valid_value(model: type[BaseModel], key: str, value: Any) -> Any:
    """Return a field's validated value, or the valid part of it, or None if no part is valid."""
    with suppress(ValidationError):
        return _field_adapter(model, key).validate_python(value)
    annotation = fields_of(model)[key].annotation
    inner, container = next(models_in(annotation), None), get_origin(annotation)
    if container is dict and isinstance(value, dict):
        if inner:
            return {name: valid_part(inner, entry) for name, entry in value.items()}
        entries: dict[str, Any] = {}
        for name, entry in value.items():
            with suppress(ValidationError):
                entries |= _field_adapter(model, key).validate_python({name: entry})
        return entries
    if inner and tuple in (container, *map(get_origin, get_args(annotation))):
        return tuple(valid_part(inner, entry) for entry in value) if type(value) is list else None
    return valid_part(inner, value) if inner and isinstance(value, dict) else None


def _root_errors(
    model: type[BaseModel], errors: list[ErrorDetails], other_fields: Fields
) -> Iterator[ErrorDetails]:
    """Yield the errors, except those that only follow from another."""
    parents = {error["loc"][:length] for error in errors for length in range(len(error["loc"]))}
    meant = None
    for error in errors:
        if _is_missing_field(error):
            meant = _fields_meant(model, errors, other_fields) if meant is None else meant
            if error["loc"] in meant:
                continue
        # pydantic counts only the valid entries of a list.
        if not (error["type"] == "too_short" and error["loc"] in parents):
            yield error


def _fields_meant(
    model: type[BaseModel], errors: list[ErrorDetails], other_fields: Fields
) -> set[Location]:
    """Return the locations of the fields that the unknown keys are likely typos of."""
    typos = (error["loc"] for error in errors if error["type"] == "extra_forbidden")
    return {
        (
            *typo[:-1],
            closest_match(str(typo[-1]), [*_fields_at(model, typo[:-1]), *other_fields]) or "",
        )
        for typo in typos
    }


def _is_missing_field(error: ErrorDetails) -> bool:
    return error["type"] == "missing" and isinstance(error["loc"][-1], str)


def _error_message(model: type[BaseModel], error: ErrorDetails, other_fields: Fields) -> str:
    """Return a message for a modder in place of one of pydantic's errors."""
    kind, location, value = error["type"], error["loc"], error["input"]
    names = [part for part in location if isinstance(part, str) and part != "[key]"]
    field, limits = ".".join(names) or "this", error.get("ctx", {})
    if kind == "extra_forbidden":
        fields = {**_fields_at(model, location[:-1]), **(other_fields if len(names) == 1 else {})}
        return unknown_field_message(names[-1], fields)
    if kind == "missing":
        short = isinstance(location[-1], int)
        return f"{field} is too short; write it as [x, y]" if short else f"{field} is missing"
    if kind == "value_error":
        return f"{field}: {error['msg'].removeprefix('Value error, ')}"
    if kind == "literal_error" and isinstance(value, str):
        return unknown_message(field, value, re.findall(r"'(.*?)'", limits["expected"]))
    if kind == "too_long":
        return f"{field} is over the limit of {limits['max_length']:,} entries"
    if kind == "too_short":
        return f"{field} has {limits['actual_length']} entries, and needs {limits['min_length']}"
    if kind == "tuple_type" and isinstance(value, dict) and len(names) > 1:
        return f"{field} should be a list, not a table; write {names[-1]} = [{{ ... }}]"
    if kind == "tuple_type" and isinstance(value, dict):
        return f"{field} should be a list, not a table; for a header, write [[{names[-1]}]]"
    if kind == "model_type" and isinstance(value, list) and isinstance(error["loc"][-1], int):
        return f"each entry of {field} should be a table, in {{ }}, not a list"
    if kind in ("model_type", "dict_type") and isinstance(value, list) and names[-1:] == [field]:
        header = f"{field}.NAME" if kind == "dict_type" and field == "choice" else field
        return f"{field} should be a table, not a list; for a header, write [{header}]"
    if kind == "string_pattern_mismatch":
        return f"{field} {EXPECTED_BY_PATTERN[limits['pattern']]}, not {describe_value(value)}"
    wanted = _EXPECTED_BY_ERROR_TYPE.get(kind) or error["msg"].split(" ", 1)[1]
    return f"{field} {wanted}, not {describe_value(value)}"


def unknown_field_message(name: str, fields: Fields) -> str:
    """Return a message for an unknown field. If it is one of an inner table's, say which table."""
    owners: dict[str, list[str]] = {}
    for key, field in fields.items():
        for inner in islice(models_in(field.annotation), 1):
            for inner_key in fields_of(inner).keys() - fields.keys():
                owners.setdefault(inner_key, []).append(key)
    meant = closest_match(name, [*fields, *owners], TYPO_SIMILARITY)
    if meant is None or meant in fields:
        return unknown_message("field", name, fields)
    tables = " or ".join(f"`{key}`" for key in owners[meant])
    fix = "it belongs" if meant == name else f"did you mean {meant!r}, which belongs"
    return f"unknown field {name[:60]!r} here; {fix} inside {tables}{'?' * (meant != name)}"


def describe_value(value: Any) -> str:
    """Return a short form of a value for a message, with no Python syntax."""
    if isinstance(value, dict | list | tuple):
        return "a table" if isinstance(value, dict) else "a list"
    return repr(value[:60]) if isinstance(value, str) else str(value).lower()[:60]


def _fields_at(model: type[BaseModel], location: Location) -> Fields:
    """Return the fields of the inner table at a location."""
    if not location:
        return fields_of(model)
    annotation = fields_of(model)[str(location[0])].annotation
    # In a list or a table of tables, the next step is an index or a name.
    is_list = any(isinstance(step, int) for step in location[1:2])
    steps = 2 if is_list or get_origin(annotation) is dict else 1
    return _fields_at(next(models_in(annotation)), location[steps:])
