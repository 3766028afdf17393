"""Reviews the files in a mod's folder: broken pictures, and files that the game will not find."""

from pathlib import Path
from xml.etree import ElementTree

from game.basics.files import windows_name_problem
from game.content.catalogue import Content, base_pictures
from game.content.field_types import normalise_name
from game.content.files import (
    FONT_SUFFIXES,
    MAP_SUFFIXES,
    MAX_PICTURE_BYTES,
    PICTURE_FOLDERS,
    files_in,
    is_inside,
    map_files,
    normalise_file_name,
    picture_files,
    subfolder,
)
from game.content.manifests import Mod
from game.content.problems import Problems, closest_match
from game.content.source import InputError, read_text

_OTHER_PICTURES = (".png", ".jpg", ".jpeg", ".gif", ".bmp", ".webp")


def review_folder(mod: Mod, content: Content, errors: Problems, notes: Problems) -> None:
    """Report broken pictures, and note files that are misnamed or in the wrong place."""
    _review_pictures(mod.folder, errors, notes)
    _review_picture_names(mod.folder, content, notes)
    _review_map_files(mod, notes)
    files = files_in(mod.folder)
    for path in files:
        for name in path.relative_to(mod.folder).parts:
            if problem := windows_name_problem(name):
                notes.add_file(path, f"{problem}; rename it, so that the mod can be shared")
        if normalise_file_name(path.name).endswith((".toml.txt", ".tml", ".toml.rtf")):
            notes.add_file(path, "the game reads only files whose names end in .toml; rename it")
    if not any(
        normalise_file_name(path.suffix) in (*MAP_SUFFIXES, *FONT_SUFFIXES, ".svg")
        for path in files
    ):
        notes.add_file(mod.folder, "this folder has no data, maps or pictures")


def _review_map_files(mod: Mod, notes: Problems) -> None:
    """Note maps that are outside `maps`, and maps that another of the same name hides."""
    inside_maps = any(
        normalise_file_name(parent.name) == "maps" for parent in mod.folder.resolve().parents
    )
    for path in () if inside_maps else mod.loose_maps:
        notes.add_file(path, "the game lists only the maps in a mod's maps folder; move it there")
    first: dict[tuple[Path, str], Path] = {}
    for path in map_files(subfolder(mod.folder, "maps")):
        other = first.setdefault((path.parent, normalise_name(path.stem)), path)
        if other != path:
            notes.add_file(other, f"{path.name} has the same name, and is the one that is played")


def _review_pictures(mod: Path, errors: Problems, notes: Problems) -> None:
    """Report SVG files that are invalid or outside the mod, and note other picture formats."""
    for path in files_in(subfolder(mod, "sprites")):
        if not is_inside(path, mod):
            errors.add_file(path, "this link leads out of the mod's folder")
        elif normalise_file_name(path.suffix) == ".svg":
            try:
                ElementTree.fromstring(read_text(path, MAX_PICTURE_BYTES))
            except InputError as error:
                errors.add_text(str(error))
            except ElementTree.ParseError as error:
                errors.add_text(f"{path}:{error.position[0]}: this is not valid SVG: {error}")
        elif normalise_file_name(path.suffix) in _OTHER_PICTURES:
            notes.add_file(path, "the game draws only SVG pictures")


def _review_picture_names(mod: Path, content: Content, notes: Problems) -> None:
    """Note an unused picture whose name is close to that of a kind with no picture.

    A picture is used if its name, less any pose, is a kind's, a `sprite`'s or the game's own.
    """
    own = picture_files(mod)
    used = {name.split("-")[0] for name in base_pictures()} if own else set()
    for table, folder in PICTURE_FOLDERS.items():
        for name, kind in getattr(content, table).items():
            used |= {f"{folder}/{name}", f"{folder}/{kind.sprite or name}"}
    unpictured = used - {name.split("-")[0] for name in (*own, *base_pictures())}
    for name, path in own.items():
        if name.split("-")[0] not in used and (meant := closest_match(name, unpictured, 0.75)):
            notes.add_file(path, f"no kind has this picture's name; did you mean {meant}.svg?")
