"""Checks the names that a story uses, when its map or mod is loaded."""

from collections.abc import Collection, Iterable, Mapping

from game.content.field_types import normalise_name
from game.content.problems import Reporter, unknown_message
from game.content.source import Location
from game.content.stories.blocks import Choice, HasStory, story_parts
from game.content.stories.effects import MOUTHS, TEACHABLE, Effect, Newcomer
from game.content.stories.forks import Fork
from game.content.stories.parts import GOAL, GROUPS

KIND_TABLES = ("creature", "item", "terrain", "weather", "knack")
"""The tables in which mods define names that a story may use."""
KIND_SORTS = (*KIND_TABLES, TEACHABLE)
_NAMING_ONE_ANIMAL = ("join", "dismiss", "leave")
REGION_AREAS = ("start", "way_out")
"""The areas that the generator gives to a region's story, and to a rest's."""


def own_names(owner: HasStory) -> dict[str, set[str]]:
    """Return the names of a story's areas, objectives and choices."""
    objectives = {block.name for block in getattr(owner, "objective", ()) if block.name}
    effects = (part for _, part in story_parts(owner) if isinstance(part, Effect))
    return {
        "area": {block.name for block in getattr(owner, "area", ()) if block.name}
        | {effect.set_area for effect in effects if effect.set_area},
        "objective": objectives | ({GOAL} if getattr(owner, "goal", None) else set()),
        "choice": set(map(normalise_name, owner.choice)),
    }


def kind_names(tables: Mapping[str, Collection[str]]) -> dict[str, set[str]]:
    """Return the names of each sort that mods define."""
    known = {table: set(tables[table]) for table in KIND_TABLES}
    return known | {TEACHABLE: known["item"] | known["creature"]}


def newcomer_names(owner: HasStory) -> set[str]:
    """Return the names of the animals that a story spawns, before any numbering."""
    spawned = (part for _, part in story_parts(owner) if isinstance(part, Newcomer))
    return {
        name
        for part in spawned
        for name in (*part.names, *([part.name] if part.name else part.kinds or [part.kind]))
        if name
    }


def check_names(
    owner: HasStory,
    known: Mapping[str, Collection[str]],
    report: Reporter,
    numbered: Collection[str] = (),
) -> None:
    """Report each name that is not among the `known` ones of its sort. Other sorts are skipped.

    An animal's name may also be one of `numbered` with a number after it, as in `fox 2`.
    """
    for location, part in story_parts(owner):
        for field, sort, written in part.names_used():
            name = normalise_name(written)
            if sort not in known or name in known[sort]:
                continue
            choices = list(known[sort])
            if sort == "animal":
                stem, _, number = name.rpartition("_")
                groups: tuple[str, ...] = (
                    () if isinstance(part, Effect) and field in _NAMING_ONE_ANIMAL else GROUPS
                )
                groups = (*groups, *MOUTHS) if field == "to" else groups
                if name in groups or (number.isdecimal() and stem in numbered):
                    continue
                choices += groups
            report((*location, field), unknown_message(sort, written, choices))


def check_mod_story(
    owner: HasStory,
    tables: Mapping[str, Collection[str]],
    report: Reporter,
    areas: Collection[str] = REGION_AREAS,
) -> None:
    """Check the names in a region, a rest or an ending. Its animals are not known until play."""
    known = own_names(owner) | kind_names(tables)
    known["area"].update(areas)
    check_names(owner, known, report)
    check_duplicates(owner, report)
    for location, part in story_parts(owner):
        for field in {"at", "home"}.intersection(part.given()):
            fix = f"use `in_area` with {' or '.join(REGION_AREAS)}, or a set piece"
            report((*location, field), f"a region is generated, so no tile is certain; {fix}")


def check_narration(owner: HasStory, lines: Collection[str], report: Reporter) -> None:
    """Report each `narrate` effect whose line does not exist."""
    for location, part in story_parts(owner):
        if isinstance(part, Effect) and part.narrate and part.narrate not in lines:
            message = unknown_message("line of narration", part.narrate, lines)
            report((*location, "narrate"), message)


def check_duplicates(owner: HasStory, report: Reporter) -> None:
    """Report areas, objectives, forks, a choice's options and a fork's ways that share a name."""
    titles = [fork.name or getattr(owner, "name", "") for fork in getattr(owner, "fork", ())]
    forks = "forks (one with no `name` has the map's)"
    _report_repeats(forks, map(normalise_name, titles), ("fork",), report)
    for block in ("area", "objective"):
        names = [entry.name for entry in getattr(owner, block, ())]
        _report_repeats(f"{block}s", names, (block,), report)
        if block == "objective" and GOAL in names and getattr(owner, "goal", None):
            message = f"the map's `goal` is the objective called {GOAL!r}; rename this one"
            report((block, names.index(GOAL), "name"), message)
    for location, part in story_parts(owner):
        if isinstance(part, Choice):
            names = [option.name for option in part.options]
            _report_repeats("options", names, (*location, "options"), report)
        elif isinstance(part, Fork):
            names = [normalise_name(way.name or "") for way in part.way]
            _report_repeats("ways", names, (*location, "way"), report)


def _report_repeats(what: str, names: Iterable[str], location: Location, report: Reporter) -> None:
    seen = set()
    for index, name in enumerate(names):
        if name and name in seen:
            report((*location, index, "name"), f"two {what} are called {name!r}; rename one")
        seen.add(name)
