"""Notes definitions in a mod's data that are legal, but probably not what was meant."""

from collections import Counter
from collections.abc import Iterator
from itertools import pairwise
from typing import Any

from game.content.field_types import display_name, normalise_name
from game.content.grids import is_drawable
from game.content.manifests import Mod
from game.content.mods import SCHEMAS, ContentLoader
from game.content.problems import TYPO_SIMILARITY, Problems, closest_match, unknown_message
from game.content.review.event_values import RULES
from game.content.source import Location, SourceFile

_ASCENDING = {
    "bands": ("nearby", "close", "far", "extreme"),
    "time": ("dawn", "day", "dusk", "night"),
}


def review_definitions(loader: ContentLoader, notes: Problems) -> None:
    """Note repeated values, likely typos, clashing signs, unused kinds and disordered rules."""
    earlier = list(loader.provenance.base)
    for mod in loader.mods:
        _note_repeats(mod, notes)
        _note_typos(mod, earlier, loader, notes)
        earlier += mod.sources
    _note_terrain_signs(loader, notes)
    _note_pieces_and_journeys(loader, notes)
    for group, keys in _ASCENDING.items():
        numbers = getattr(loader.partial_content.rules, group)
        for low, high in pairwise(keys):
            if getattr(numbers, low) > getattr(numbers, high):
                message = f"`{low}` is more than `{high}`; the order is {', '.join(keys)}"
                places = [("rules", group, low), ("rules", group, high)]
                loader.provenance.report_at_first(notes, places, message)


def table_in(source: SourceFile, name: str) -> dict[str, Any]:
    """Return one of a file's tables, or an empty one if it is missing or not a table."""
    table = source.data.get(name)
    return table if isinstance(table, dict) else {}


def _note_repeats(mod: Mod, notes: Problems) -> None:
    """Note a value that two files of one mod both set, once for each kind."""
    writers: dict[Location, SourceFile] = {}
    for source in mod.sources:
        repeats: dict[Location, tuple[Location, SourceFile]] = {}
        for location in _leaf_locations(source.data):
            if location in writers and location[0] != "mod":
                repeats[location[:2]] = location, writers[location]
            writers[location] = source
        for location, other in repeats.values():
            name, place = ".".join(map(str, location)), f"{other.path}:{other.line(location)}"
            notes.add(source, location, f"{name} is also given at {place}; this one wins")


def _leaf_locations(value: Any, location: Location = ()) -> Iterator[Location]:
    """Yield the location of every value that is not a table."""
    if isinstance(value, dict):
        for key, inner in value.items():
            yield from _leaf_locations(inner, (*location, key))
    else:
        yield location


def _note_typos(
    mod: Mod, earlier: list[SourceFile], loader: ContentLoader, notes: Problems
) -> None:
    """Note a new kind that is built from nothing, and is named almost like an older one."""
    # A sound or a table of remarks has its own note, if nothing uses it.
    for table in (table for table in SCHEMAS if table not in ("sound", "remarks")):
        older = {normalise_name(name) for source in earlier for name in table_in(source, table)}
        for source in mod.sources:
            for name in (
                table_in(source, table).keys() & getattr(loader.partial_content, table).keys()
            ):
                is_new = (
                    name not in older
                    and "extends" not in loader.partial_content.written[table][name]
                )
                if is_new and (meant := closest_match(name, older, TYPO_SIMILARITY)):
                    message = (
                        f"this adds a new {display_name(table)}, {name!r}, and {meant!r} exists"
                    )
                    notes.add(source, (table, name), f"{message}; did you mean to change that?")


def _note_terrain_signs(loader: ContentLoader, notes: Problems) -> None:
    """Note a terrain's sign that cannot be drawn in a grid, or that another terrain has."""
    for field in ("sign", "sign_below"):
        owners: dict[str, str] = {}
        for name, terrain in loader.partial_content.terrain.items():
            if not (sign := getattr(terrain, field)):
                continue
            places: list[Location] = [("terrain", name, field)]
            if not is_drawable(sign):
                loader.provenance.report_at_first(
                    notes, places, f"{sign!r} cannot be drawn in a grid"
                )
            elif sign in owners:
                places.append(("terrain", owners[sign], field))
                message = f"{sign!r} is the sign of {owners[sign]} and of {name}"
                loader.provenance.report_at_first(
                    notes, places, f"{message}; every map now reads it as {name}"
                )
            owners[sign] = name


def _note_pieces_and_journeys(loader: ContentLoader, notes: Problems) -> None:
    """Note unused set pieces, and a journey's repeated names and unknown practice rules."""
    content = loader.partial_content
    if len(content.region) == len(content.tables["region"]):
        used = {piece for region in content.region.values() for piece in region.pieces}
        for name in content.set_piece.keys() - used:
            message = f"no region has {name}; add it to a [region.NAME.pieces]"
            loader.provenance.report_at_first(notes, [("set_piece", name)], message)
        used = {crossing for region in content.region.values() for crossing in region.crossings}
        for name in content.crossing.keys() - used:
            message = f"no region has {name}; add it to a [region.NAME.crossings]"
            loader.provenance.report_at_first(notes, [("crossing", name)], message)
    for name, journey in content.journey.items():
        for given, times in Counter(map(normalise_name, (journey.scout, *journey.names))).items():
            if times > 1:
                places = [("journey", name, "names"), ("journey", name, "scout")]
                loader.provenance.report_at_first(
                    notes, places, f"two animals could be called {given!r}"
                )
        for rule in journey.practice.keys() - set(RULES):
            place = ("journey", name, "practice", rule)
            loader.provenance.report_at_first(notes, [place], unknown_message("rule", rule, RULES))
