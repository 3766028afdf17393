"""Writes the storage schema as text: `python -m tests.tools.storage_schema`."""

from collections.abc import Iterator
from pathlib import Path

from msgspec import NODEFAULT, inspect

from game.play.storage.archive import VERSION
from game.play.storage.schema import files, views, world

LAST_RELEASED_FORMAT = 2
LISTING = Path(__file__).parents[1] / f"play/samples/format{VERSION}_schema.txt"
ROOTS = (files.Save, files.Recording, world.World, views.Frames)


def structs() -> list[inspect.StructType]:
    """Return every struct that the stored files can hold, sorted by name."""
    found, pending = {}, list(inspect.multi_type_info(ROOTS))
    while pending:
        info = pending.pop()
        if not isinstance(info, inspect.StructType):
            pending += _arguments(info)
        elif _type_name(info) not in found:
            found[_type_name(info)] = info
            pending += [field.type for field in info.fields]
    return [found[name] for name in sorted(found)]


def listing() -> str:
    """Return a line for each field, with its type and default."""
    return "".join(line for struct in structs() for line in sorted(_lines(struct)))


def _lines(struct: inspect.StructType) -> Iterator[str]:
    for field in struct.fields:
        default = field.default if field.default_factory is NODEFAULT else "empty"
        ending = "" if field.required else f" = {default if default != '' else repr('')}"
        yield f"{_type_name(struct)}.{field.encode_name}: {_type_name(field.type)}{ending}\n"


def _type_name(info: inspect.Type) -> str:
    if isinstance(info, inspect.StructType):
        return f"{info.cls.__module__.rpartition('.')[2]}.{info.cls.__name__}"
    arguments = list(map(_type_name, _arguments(info)))
    if isinstance(info, inspect.UnionType):
        return " | ".join(sorted(arguments))
    name = type(info).__name__.removesuffix("Type").lower().replace("vartuple", "list")
    return f"{name}[{', '.join(arguments)}]" if arguments else name


def _arguments(info: inspect.Type) -> list[inspect.Type]:
    """Return the types inside a union or a container."""
    match info:
        case inspect.UnionType():
            return list(info.types)
        case inspect.TupleType():
            return list(info.item_types)
        case inspect.DictType():
            return [info.key_type, info.value_type]
        case inspect.CollectionType():
            return [info.item_type]
    return []


if __name__ == "__main__":
    if VERSION <= LAST_RELEASED_FORMAT:
        raise SystemExit(f"Format {VERSION} is released. Raise VERSION and add a migration.")
    LISTING.write_text(listing(), encoding="utf-8", newline="\n")
