"""Reads a mod's folder and its manifest, and puts mods in the order that they must load in."""

from collections.abc import Sequence
from dataclasses import dataclass
from functools import lru_cache
from pathlib import Path
from typing import Annotated, Any

from pydantic import Field

from game.content.catalogue import ASSETS
from game.content.field_types import Label, Name, Schema, Text, normalise_name
from game.content.files import data_files, is_folder, is_inside
from game.content.problems import Problems, suggestion
from game.content.source import InputError, InvalidTomlError, SourceFile, parse_source, read_text
from game.content.syntax import readable_sections
from game.content.validation import valid_part, validate

SHIPPED_MODS = ASSETS / "mods"
MAX_MODS = 200


class Manifest(Schema):
    name: Label | None = None
    """The name that the menu shows. The default is the folder's name."""
    description: Text = ""
    """The description that the menu shows."""
    needs: Annotated[tuple[Name, ...], Field(max_length=MAX_MODS)] = ()
    """The mods that load before this one, each by its folder's name or its `name`."""


@dataclass(frozen=True)
class Mod:
    folder: Path
    sources: list[SourceFile]
    manifest: Manifest
    loose_maps: tuple[Path, ...] = ()
    """The maps that are among its data files, and not in `maps`."""
    fragments: tuple[dict[str, Any], ...] = ()
    """What could be read of the files that have syntax errors."""

    @property
    def key(self) -> str:
        """The normalised name of its folder."""
        return normalise_name(self.folder.resolve().name)

    def is_called(self, name: str) -> bool:
        """Return whether a normalised name is that of its folder or of its manifest."""
        return name in (self.key, normalise_name(self.manifest.name or self.key))


def find_mod(name: str | Path) -> Path:
    """Return the folder that `name` is, or else that of the shipped mod of that name."""
    if is_folder(name):
        return Path(name)
    shipped = {path.name: path for path in SHIPPED_MODS.glob("*")}
    if normalise_name(str(name)) not in shipped:
        fix = f"give a mod's folder, or {suggestion(str(name), shipped)}"
        raise InputError(f"{name}: there is no such folder; {fix}")
    return shipped[normalise_name(str(name))]


_parse_shared_source = lru_cache(maxsize=256)(parse_source)


def read_mod(folder: Path, problems: Problems, is_shared: bool = False) -> Mod:
    """Parse a mod's data files and its manifest, adding any errors to `problems`.

    With `is_shared`, a text is parsed only once, and its data must not be changed.
    """
    parse = _parse_shared_source if is_shared else parse_source
    sources, fragments = [], list[dict[str, Any]]()
    for path in data_files(folder):
        try:
            # The search for files follows no links, so only the file itself can be one.
            if path.is_symlink() and not is_inside(path, folder):
                raise InputError(f"{path}:1: this link leads out of the mod's folder")
            text = read_text(path)
            sources.append(parse(text, path))
        except InvalidTomlError as error:
            problems.add_text(str(error))
            fragments += readable_sections(text)
        except InputError as error:
            problems.add_text(str(error))
    maps = [source.path for source in sources if "surface" in source.data]
    sources = [source for source in sources if source.path not in maps]
    manifest = None
    for source in sources:
        for location, message in source.errors:
            problems.add(source, location, message)
        fields, report = source.data.get("mod"), problems.reporter(source, ("mod",))
        if isinstance(fields, dict) and not manifest:
            known = {key: fields[key] for key in fields if key in Manifest.model_fields}
            manifest = validate(Manifest, fields, report) or valid_part(Manifest, known)
        elif fields is not None:
            report((), "a mod has one [mod] table, with its `name`, `description` and `needs`")
    return Mod(folder, sources, manifest or Manifest(), tuple(maps), tuple(fragments))


def read_mods_in_load_order(folders: Sequence[Path], problems: Problems) -> list[Mod]:
    """Read the mods, and return them as given, except that each follows those that it needs."""
    distinct = {folder.resolve(): folder for folder in folders}
    if len(distinct) > MAX_MODS:
        raise InputError(f"there can be at most {MAX_MODS} mods at once")
    mods = [read_mod(folder, problems) for folder in distinct.values()]
    ordered: dict[Path, Mod] = {}

    def visit(mod: Mod, waiting: tuple[Path, ...]) -> None:
        for index, name in enumerate(mod.manifest.needs):
            source = next(source for source in mod.sources if "mod" in source.data)
            report = problems.reporter(source, ("mod", "needs", index))
            needed = next((other for other in mods if other.is_called(name)), None)
            if needed is None:
                report((), f"this mod needs {name!r}; switch that on too, or give it with --mod")
            elif needed.folder in waiting:
                report((), f"this mod needs {name!r}, which needs this mod; keep one of the two")
            elif needed.folder not in ordered:
                visit(needed, (*waiting, needed.folder))
        ordered.setdefault(mod.folder, mod)

    for mod in mods:
        visit(mod, (mod.folder,))
    return list(ordered.values())
