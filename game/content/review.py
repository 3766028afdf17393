"""Finds the mistakes that do not stop a game: names that lead nowhere, and missing pictures."""

import re
from collections.abc import Container, Iterable
from difflib import get_close_matches
from pathlib import Path
from string import Template
from typing import Any
from xml.etree import ElementTree

from game.content.catalogue import ASSETS, Content
from game.content.expectations import EVENT_FIELDS
from game.content.fields import plain_name
from game.content.files import (
    LARGEST_PICTURE,
    PICTURE_FOLDERS,
    files_in,
    folded,
    is_inside,
    is_pictured,
    picture_files,
    subfolder,
)
from game.content.maps import Level, named_map
from game.content.mods import Loader, load_content
from game.content.problems import Complain, Problems, advice, unknown
from game.content.source import InputError, Source, read_text


def review_mods(loader: Loader, notes: Problems) -> None:
    """Adds errors to the loader's own. What the game has a stand-in for is only a note."""
    content = loader.salvage
    names = _Names(content, ())
    for mod in loader.mods:
        _review_pictures(mod.folder, loader.problems, notes)
        for path in mod.loose_maps if mod.sources else ():
            notes.add_text(f"{path}:1: note: the game lists only the maps in a mod's maps folder")
        for source in mod.sources:
            _review_narration(source, loader.problems)
            _review_pieces(source, content, loader.problems)
            for table in PICTURE_FOLDERS:
                for name, fields in _table(source, table).items():
                    if kind := getattr(content, table).get(name):
                        names.review(table, fields, loader.problems.at(source, (table, name)))
                        if not kind.sprite and not is_pictured(table, name, names.pictures):
                            cure = f"add sprites/{PICTURE_FOLDERS[table]}/{name}.svg"
                            notes.add(source, (table, name), f"note: {name} has no picture; {cure}")


def review_map(source: Source, level: Level, content: Content, problems: Problems) -> None:
    left: list[Any] = [*level.trails, *level.marks, *level.spoor]
    placed: list[Any] = [*level.creatures, *level.items, *level.noises, *level.odours, *left]
    called = [one.where.name for one in placed] + [one.where.by for one in left]
    names = _Names(content, filter(None, called))
    living: list[Any] = [*level.creatures, *level.spawns]
    names.families |= {one.kind.family for one in living}
    for table in ("creature", "item"):
        for index, fields in enumerate(getattr(level.file, table)):
            names.review(table, fields, problems.at(source, (table, index)))
    for index, way in enumerate(level.file.exit):
        if way.to not in content.region:
            problems.add(source, ("exit", index, "to"), unknown("region", way.to, content.region))
    animals = {plain_name(one.where.name or one.where.kind) for one in living}
    animals |= {one.where.kind for one in level.spawns}
    for index, block in enumerate(level.file.expect):
        for field in ("event", "after", "before"):
            complain = problems.at(source, ("expect", index, field))
            _review_event(getattr(block, field) or {}, animals, complain)


class _Names:
    def __init__(self, content: Content, individuals: Iterable[str]) -> None:
        self.pictures = {name for mod in (ASSETS, *content.mods) for name in picture_files(mod)}
        self.families = {kind.family for kind in content.creature.values()}
        self.known = {*content.creature, *content.item, *map(plain_name, individuals)}

    def review(self, table: str, fields: Any, complain: Complain) -> None:
        """`fields` is a table as it was written, so it may be wrong in other ways too."""
        if not isinstance(fields, dict):
            return
        for sprite in _names([fields.get("sprite")]):
            if not is_pictured(table, sprite, self.pictures):
                folder = f"{PICTURE_FOLDERS[table]}/"
                others = (one for one in self.pictures if one.startswith(folder))
                nearest = advice(sprite, (one[len(folder) :].split("-")[0] for one in others))
                complain(("sprite",), f"there is no sprites/{folder}{sprite}.svg; {nearest}")
        for family in _names(fields.get("hunts")):
            if family not in self.families:
                complain(("hunts",), unknown("family", family, self.families))
        # It may know someone who is not here, so only what looks like a slip is one.
        for name in _names(fields.get("knows")):
            if name not in self.known and get_close_matches(name, self.known, 1, 0.8):
                complain(("knows",), unknown("name", name, self.known))


def _names(value: Any) -> list[str]:
    texts = value if isinstance(value, list | tuple) else []
    return [plain_name(text[:200]) for text in texts if isinstance(text, str)]


def _table(source: Source, name: str) -> dict[str, Any]:
    table = source.data.get(name)
    return table if isinstance(table, dict) else {}


def _review_event(pattern: dict[str, Any], animals: set[str], complain: Complain) -> None:
    """A slip here would let `never` pass for the wrong reason."""
    types: Container[str] = _names([pattern.get("type")]) or EVENT_FIELDS
    fields = [field for name, own in EVENT_FIELDS.items() if name in types for field in own]
    if not fields:
        complain(("type",), unknown("type of event", pattern["type"], EVENT_FIELDS))
        return
    for field in pattern:
        if field not in ("type", "turn", *fields):
            complain((field,), unknown("field", field, ["type", "turn", *fields]))
    for who in _names([pattern.get("who")]):
        if not {who, re.sub(r"_\d+$", "", who)} & animals:
            complain(("who",), unknown("animal", pattern["who"], animals))


def _review_narration(source: Source, problems: Problems) -> None:
    usual = load_content().narration
    for key, text in _table(source, "narration").items():
        model = usual.get(key, usual.get(key.removeprefix("friend_")))
        if model is None:
            problems.add(source, ("narration", key), unknown("line of narration", key, usual))
        elif isinstance(text, str):
            words = Template(model).get_identifiers() + ["friend"] * key.startswith("friend_")
            for word in Template(text).get_identifiers():
                if word not in words and get_close_matches(word, words, 1):
                    problems.add(source, ("narration", key), unknown("word after $", word, words))


def _review_pieces(source: Source, content: Content, problems: Problems) -> None:
    for name in _table(source, "set_piece").keys() & content.set_piece.keys():
        try:
            named_map(content.set_piece[name].map, content)
        except InputError as error:
            problems.add(source, ("set_piece", name, "map"), str(error))


def _review_pictures(mod: Path, problems: Problems, notes: Problems) -> None:
    for path in files_in(subfolder(mod, "sprites")):
        if not is_inside(path, mod):
            problems.add_text(f"{path}:1: this link leads out of the mod's folder")
        elif folded(path.suffix) == ".svg":
            try:
                ElementTree.fromstring(read_text(path, LARGEST_PICTURE))
            except InputError as error:
                problems.add_text(str(error))
            except ElementTree.ParseError as error:
                problems.add_text(f"{path}:{error.position[0]}: this is not valid SVG: {error}")
        elif folded(path.suffix) in (".png", ".jpg", ".jpeg", ".gif", ".bmp", ".webp"):
            notes.add_text(f"{path}:1: note: the game draws only SVG pictures")
