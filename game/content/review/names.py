"""Checks the names in a kind's fields that loading does not: pictures, families and the like."""

from collections.abc import Collection, Iterable
from typing import Any

from game.content.catalogue import Content, base_pictures
from game.content.field_types import Schema, normalise_name
from game.content.files import PICTURE_FOLDERS, has_picture, picture_files
from game.content.paintings import PICTURE_FIELDS, Painting
from game.content.problems import (
    TYPO_SIMILARITY,
    Reporter,
    closest_match,
    suggestion,
    unknown_message,
)
from game.content.rest_events import RestEvent

_FOLDERS_BY_FIELD = {
    "portrait": ("portraits",),
    "icon": ("icons", "items", "creatures"),
    "picture": ("creatures",),
}


class NameChecker:
    """Holds the pictures, families, kinds, individuals and languages that fields may name."""

    def __init__(self, content: Content, individuals: Iterable[str] = ()) -> None:
        self.pictures = set(base_pictures()).union(*map(picture_files, content.mods))
        self.families = {kind.family for kind in content.creature.values()}
        self.known = {*content.creature, *content.item, *map(normalise_name, individuals)}
        self.languages = {noise.language for noise in content.noise.values()}

    def review(self, table: str, fields: Any, error: Reporter, note: Reporter) -> None:
        """Check a kind's `sprite`, `hunts`, `knows` and `languages`.

        `fields` is a table as it was written, so it may be wrong in other ways too.
        """
        if not isinstance(fields, dict):
            return
        for sprite in names_in([fields.get("sprite")]):
            if table in PICTURE_FOLDERS and not has_picture(table, sprite, self.pictures):
                error(("sprite",), self._no_picture(PICTURE_FOLDERS[table], sprite))
        for family in names_in(fields.get("hunts")):
            if family not in self.families:
                error(("hunts",), unknown_message("family", family, self.families))
        # It may know someone who is not here, so only a likely typo is an error.
        for name in names_in(fields.get("knows")):
            if name not in self.known and closest_match(name, self.known, TYPO_SIMILARITY):
                error(("knows",), unknown_message("name", name, self.known))
        for name in names_in(fields.get("languages")):
            note_typo("language", name, self.languages, ("languages",), note)

    def review_painting(self, painting: Painting, error: Reporter) -> None:
        """Check that a painting's pictures exist."""
        for field in PICTURE_FIELDS:
            name = getattr(painting, field)
            if name and not {f"land/{name}", f"land/{name}-1"} & self.pictures:
                error((field,), self._no_picture("land", name))

    def review_pictures(self, record: Schema, given: Collection[str], error: Reporter) -> None:
        """Check the pictures of a character, knack or rest event, among the `given` fields."""
        for field, folders in _FOLDERS_BY_FIELD.items():
            name = getattr(record, field) if field in given and field in vars(record) else None
            if name and self.pictures.isdisjoint(f"{folder}/{name}" for folder in folders):
                error((field,), self._no_picture(folders[0], name))
        if isinstance(record, RestEvent) and record.pose and "pose" in given:
            prefix = f"creatures/{record.picture}-"
            poses = [name.removeprefix(prefix) for name in self.pictures if name.startswith(prefix)]
            if record.pose not in poses:
                error(("pose",), unknown_message("pose of this `picture`", record.pose, poses))

    def _no_picture(self, folder: str, sprite: str) -> str:
        others = (name for name in self.pictures if name.startswith(f"{folder}/"))
        fix = suggestion(sprite, (name[len(folder) + 1 :].split("-")[0] for name in others))
        return f"there is no sprites/{folder}/{sprite}.svg; {fix}"


def note_typo(
    what: str, name: str, known: Collection[str], location: tuple[str | int, ...], note: Reporter
) -> None:
    """Note a name that is not known, but is close to one that is."""
    if name not in known and (meant := closest_match(name, known, TYPO_SIMILARITY)):
        note(location, f"there is no other {what} {name!r}; did you mean {meant!r}?")


def names_in(value: Any) -> list[str]:
    """Return the text entries of a list, normalised, or none if it is not a list."""
    texts = value if isinstance(value, list | tuple) else []
    return [normalise_name(text[:200]) for text in texts if isinstance(text, str)]
