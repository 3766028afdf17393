"""Notes definitions in a mod's data that are legal, but probably not what was meant."""

from collections import Counter
from collections.abc import Iterator
from itertools import pairwise
from typing import Any

from game.content.fields import display_name, normalise_name
from game.content.grids import is_drawable
from game.content.manifests import Mod
from game.content.mods import SCHEMAS, Loader
from game.content.problems import LIKELY_TYPO, Problems, nearest, unknown
from game.content.review.event_values import RULES
from game.content.source import Location, Source

_ASCENDING = {
    "bands": ("nearby", "close", "far", "extreme"),
    "time": ("dawn", "day", "dusk", "night"),
}


def review_definitions(loader: Loader, notes: Problems) -> None:
    earlier = list(loader.blame.base)
    for mod in loader.mods:
        _note_repeats(mod, notes)
        _note_typos(mod, earlier, loader, notes)
        earlier += mod.sources
    _note_signs(loader, notes)
    _note_unused(loader, notes)
    for group, keys in _ASCENDING.items():
        numbers = getattr(loader.salvage.rules, group)
        for low, high in pairwise(keys):
            if getattr(numbers, low) > getattr(numbers, high):
                message = f"`{low}` is more than `{high}`; the order is {', '.join(keys)}"
                places = [("rules", group, low), ("rules", group, high)]
                loader.blame.report(notes, places, message)


def table_in(source: Source, name: str) -> dict[str, Any]:
    """Returns one of a file's tables, or an empty one if it is missing or not a table."""
    table = source.data.get(name)
    return table if isinstance(table, dict) else {}


def _note_repeats(mod: Mod, notes: Problems) -> None:
    """Notes a value that two files of one mod both set, once for each kind."""
    writers: dict[Location, Source] = {}
    for source in mod.sources:
        repeats: dict[Location, tuple[Location, Source]] = {}
        for location in _leaves(source.data):
            if location in writers and location[0] != "mod":
                repeats[location[:2]] = location, writers[location]
            writers[location] = source
        for location, other in repeats.values():
            name, place = ".".join(map(str, location)), f"{other.path}:{other.line(location)}"
            notes.add(source, location, f"{name} is also given at {place}; this one wins")


def _leaves(value: Any, location: Location = ()) -> Iterator[Location]:
    if isinstance(value, dict):
        for key, inner in value.items():
            yield from _leaves(inner, (*location, key))
    else:
        yield location


def _note_typos(mod: Mod, earlier: list[Source], loader: Loader, notes: Problems) -> None:
    """Notes a new kind that is built from nothing, and is named almost like an older one."""
    for table in SCHEMAS:
        older = {normalise_name(name) for source in earlier for name in table_in(source, table)}
        for source in mod.sources:
            for name in table_in(source, table).keys() & getattr(loader.salvage, table).keys():
                is_new = name not in older and "extends" not in loader.salvage.written[table][name]
                if is_new and (meant := nearest(name, older, LIKELY_TYPO)):
                    message = (
                        f"this adds a new {display_name(table)}, {name!r}, and {meant!r} exists"
                    )
                    notes.add(source, (table, name), f"{message}; did you mean to change that?")


def _note_signs(loader: Loader, notes: Problems) -> None:
    for field in ("sign", "sign_below"):
        owners: dict[str, str] = {}
        for name, terrain in loader.salvage.terrain.items():
            if not (sign := getattr(terrain, field)):
                continue
            places: list[Location] = [("terrain", name, field)]
            if not is_drawable(sign):
                loader.blame.report(notes, places, f"{sign!r} cannot be drawn in a grid")
            elif sign in owners:
                places.append(("terrain", owners[sign], field))
                message = f"{sign!r} is the sign of {owners[sign]} and of {name}"
                loader.blame.report(notes, places, f"{message}; every map now reads it as {name}")
            owners[sign] = name


def _note_unused(loader: Loader, notes: Problems) -> None:
    content = loader.salvage
    if len(content.region) == len(content.tables["region"]):
        used = {piece for region in content.region.values() for piece in region.pieces}
        for name in content.set_piece.keys() - used:
            message = f"no region has {name}; add it to a [region.NAME.pieces]"
            loader.blame.report(notes, [("set_piece", name)], message)
    for name, journey in content.journey.items():
        for given, times in Counter(map(normalise_name, (journey.scout, *journey.names))).items():
            if times > 1:
                places = [("journey", name, "names"), ("journey", name, "scout")]
                loader.blame.report(notes, places, f"two animals could be called {given!r}")
        for rule in journey.practice.keys() - set(RULES):
            place = ("journey", name, "practice", rule)
            loader.blame.report(notes, [place], unknown("rule", rule, RULES))
