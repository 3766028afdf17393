"""Copies a story as plain tables with its names changed, to make it part of a larger map."""

from collections.abc import Callable
from typing import Any
from zlib import crc32

from game.content.stories.blocks import STORY_BLOCKS, HasStory, Trigger
from game.content.stories.parts import LOCAL_MARK, StoryPart

Table = dict[str, Any]
Rename = Callable[[str, str], str]
"""Takes the sort of a name, such as `area`, and the name. Returns the new name."""
Adjust = Callable[[StoryPart, Table], Table | None]
"""Takes a part and its renamed table. Returns the table to use, or None to leave it out."""
MAX_NAME_LENGTH = 60
_EVENTS_WITH_OWN_NAMES = ("objective", "choice")


def local_name(owner: str, name: str) -> str:
    """Return a name that no other owner's names collide with, and that ends with its region."""
    return shortened(f"{owner}{LOCAL_MARK}{name}", LOCAL_MARK)


def shortened(name: str, mark: str = "_") -> str:
    """Return a name that is within the limit, with a hash in place of its end if it was not."""
    if len(name) <= MAX_NAME_LENGTH:
        return name
    return f"{name[: MAX_NAME_LENGTH - 9]}{mark}{crc32(name.encode()):08x}"


def story_tables(
    owner: HasStory,
    rename: Rename = lambda sort, name: name,
    adjust: Adjust = lambda part, table: table,
) -> Table:
    """Return the blocks of a story as a map would write them. Empty blocks are left out."""

    def copy(value: Any) -> Any:
        if isinstance(value, tuple):
            return [entry for entry in map(copy, value) if entry is not None]
        if not isinstance(value, StoryPart):
            return value
        table = {}
        for name, field in type(value).model_fields.items():
            if name in value.model_fields_set and (entry := copy(getattr(value, name))) is not None:
                if sort := value.NAMES.get(name) or (name == "name" and value.DEFINES):
                    is_list = isinstance(entry, list)
                    entry = [rename(sort, one) for one in entry] if is_list else rename(sort, entry)
                table[field.alias or name] = entry
        if isinstance(value, Trigger) and value.on:
            table["on"] = _renamed_pattern(value.on, rename)
        return adjust(value, table)

    tables = {block: copy(getattr(owner, block, ())) for block in STORY_BLOCKS}
    tables["choice"] = {rename("choice", name): copy(entry) for name, entry in owner.choice.items()}
    return {block: entries for block, entries in tables.items() if entries}


def add_story(tables: Table, story: Table) -> None:
    """Add a story's blocks to a map's tables, after any that it has."""
    for block, entries in story.items():
        if block == "choice":
            tables[block] = tables.get(block, {}) | entries
        else:
            tables[block] = [*tables.get(block, ()), *entries]


def _renamed_pattern(pattern: Table, rename: Rename) -> Table:
    type_ = str(pattern.get("type")).strip().casefold()
    type_ = "choice" if "option" in pattern else "objective" if "state" in pattern else type_
    own_sort = type_ if type_ in _EVENTS_WITH_OWN_NAMES else "animal"
    sorts = {"who": "animal", "about": "animal", "name": own_sort}
    return {
        key: rename(sorts[key], value) if key in sorts and isinstance(value, str) else value
        for key, value in pattern.items()
    }
