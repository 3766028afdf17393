"""Starts the games that mods change, and traces a failure to the field of a mod that causes it."""

import re
from collections.abc import Callable, Container, Iterator
from functools import partial
from itertools import islice
from typing import NamedTuple

from game.content.catalogue import MAPS, Content
from game.content.files import map_files
from game.content.maps import level_from_source, load_level, read_set_piece
from game.content.mods import ContentLoader, load_content
from game.content.problems import Problems
from game.content.source import InputError, Location, SourceFile
from game.play.journey import JourneyMatch
from game.play.journey_setup import JourneyOptions
from game.play.match import FIRST_MAP

TURNS = 2
MOST_SUSPECTS = 60
"""Fields to try leaving out. Each try loads the mods and starts the game again."""
_HARMLESS = ("mod", "narration")


class Start(NamedTuple):
    what: str
    run: Callable[[Content], object]
    subject: Location
    """The table to blame if no single field is the cause."""


def check_startup(loader: ContentLoader, notes: Problems, reported: Container[str]) -> None:
    """Adds an error if a journey cannot start, and a note if a shipped map no longer loads.

    The mods must have no other errors. Only the first failure is traced, since one cause
    usually breaks many regions. `reported` has the errors of their maps, which may be set pieces.
    """
    content, suspects = loader.partial_content, _fields_in(loader)
    if not suspects and not any(map_files(mod.folder) for mod in loader.mods):
        return
    for starts, found in ((_journeys(content), loader.problems), (_shipped_maps(), notes)):
        for start in starts:
            if (why := _failure(start, content)) and why not in reported:
                _report(start, why, loader, suspects, found)
                return


def _journeys(content: Content) -> Iterator[Start]:
    usual = load_content()
    regions = content.region.values()
    for name in sorted({name for one in regions for name, odds in one.pieces.items() if odds}):
        yield Start(f"the set piece {name}", partial(_load_piece, name), ("set_piece", name))
    starts: dict[tuple[str | None, JourneyOptions], Location] = {}
    for name, journey in content.journey.items():
        for region in (region for stage in journey.stages for region in stage.regions):
            starts[region, JourneyOptions(journey=name)] = ("region", region)
    in_journeys = {region for region, _ in starts}
    for region in (region for region in content.region if region not in in_journeys):
        starts[region, JourneyOptions()] = ("region", region)
    for table in ("origin", "difficulty"):
        for name, choice in getattr(content, table).items():
            if choice != getattr(usual, table).get(name):
                starts[None, JourneyOptions(**{table: name})] = (table, name)
    for (only, choices), subject in starts.items():
        yield Start(f"the {subject[0]} {subject[1]}", partial(_play, only, choices), subject)


def _shipped_maps() -> Iterator[Start]:
    for path in [MAPS / f"{FIRST_MAP}.toml", *map_files(MAPS / "tutorial")]:
        yield Start(f"the game's map {path.stem}", partial(load_level, path), ())


def _load_piece(name: str, content: Content) -> None:
    level_from_source(read_set_piece(content.set_piece[name].map, content), content)


def _play(region: str | None, choices: JourneyOptions, content: Content) -> None:
    journey = JourneyMatch(content, 0, choices, only=region)
    while journey.turn < TURNS and not journey.outcome:
        journey.play_turn()


def _failure(start: Start, content: Content) -> str | None:
    try:
        start.run(content)
    except InputError as error:
        return re.sub("^a mod breaks .*?: ", "", str(error).partition("\n")[0])
    except Exception as error:
        # Data that the schemas allow can still break the game's code, and `check` must say so.
        return f"the game fails with {type(error).__name__}: {error}"
    return None


def _fields_in(loader: ContentLoader) -> list[tuple[SourceFile, Location]]:
    return [
        (source, (table, name, field))
        for source in loader.provenance.mods
        for table, entries in source.data.items()
        if table not in _HARMLESS
        for name, fields in entries.items()
        for field in fields
    ]


def _report(
    start: Start,
    why: str,
    loader: ContentLoader,
    suspects: list[tuple[SourceFile, Location]],
    found: Problems,
) -> None:
    # Those that the failure names come first.
    text = f"{why} {start.what}".replace(" ", "_")
    suspects = sorted(suspects, key=lambda pair: sum(str(key) not in text for key in pair[1][1:]))
    for source, location in islice(suspects, MOST_SUSPECTS):
        without = loader.without(location)
        if not without.problems.lines() and not _failure(start, without.partial_content):
            found.add(source, location, f"with this `{location[-1]}`, {start.what} fails: {why}")
            return
    message = f"{start.what} fails: {why}"
    if place := loader.provenance.in_mods(start.subject) or next(iter(suspects), None):
        found.add(*place, message)
    else:
        found.add_file(loader.mods[-1].folder, message)
