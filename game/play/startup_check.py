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
from game.play.match import DEFAULT_MAP

TURNS_TO_PLAY = 2
MAX_SUSPECT_FIELDS = 60
"""Fields to try leaving out. Each try loads the mods and starts the game again."""
_HARMLESS_TABLES = ("mod", "narration")


class StartupCase(NamedTuple):
    """Something that must load or start, such as one region."""

    description: str
    run: Callable[[Content], object]
    subject: Location
    """The table to blame if no single field is the cause."""


def check_startup(loader: ContentLoader, notes: Problems, reported: Container[str]) -> None:
    """Add an error if a journey cannot start, and a note if a shipped map no longer loads.

    The mods must have no other errors. Only the first failure is traced, since one cause usually
    breaks many regions. `reported` has the errors of their maps, which may be set pieces.
    """
    content, suspects = loader.partial_content, _fields_set_by_mods(loader)
    if not suspects and not any(map_files(mod.folder) for mod in loader.mods):
        return
    for cases, problems in (
        (_journey_cases(content), loader.problems),
        (_shipped_map_cases(), notes),
    ):
        for case in cases:
            if (why := _failure_message(case, content)) and why not in reported:
                _report_cause(case, why, loader, suspects, problems)
                return


def _journey_cases(content: Content) -> Iterator[StartupCase]:
    """Yield a case for each set piece in use, each region, and each changed option."""
    base_game = load_content()
    regions = content.region.values()
    for name in sorted(
        {name for region_data in regions for name, odds in region_data.pieces.items() if odds}
    ):
        yield StartupCase(f"the set piece {name}", partial(_load_piece, name), ("set_piece", name))
    starts: dict[tuple[str | None, JourneyOptions], Location] = {}
    for name, journey in content.journey.items():
        for region in (region for stage in journey.stages for region in stage.regions):
            starts[region, JourneyOptions(journey=name)] = ("region", region)
    in_journeys = {region for region, _ in starts}
    for region in (region for region in content.region if region not in in_journeys):
        starts[region, JourneyOptions()] = ("region", region)
    for table in ("origin", "difficulty", "season"):
        for name, choice in getattr(content, table).items():
            if choice != getattr(base_game, table).get(name):
                starts[None, JourneyOptions(**{table: name})] = (table, name)
    for (only_region, choices), subject in starts.items():
        yield StartupCase(
            f"the {subject[0]} {subject[1]}",
            partial(_play_first_turns, only_region, choices),
            subject,
        )


def _shipped_map_cases() -> Iterator[StartupCase]:
    for path in [MAPS / f"{DEFAULT_MAP}.toml", *map_files(MAPS / "tutorial")]:
        yield StartupCase(f"the game's map {path.stem}", partial(load_level, path), ())


def _load_piece(name: str, content: Content) -> None:
    level_from_source(read_set_piece(content.set_piece[name].map, content), content)


def _play_first_turns(region: str | None, choices: JourneyOptions, content: Content) -> None:
    journey = JourneyMatch(content, 0, choices, only_region=region)
    while journey.turn < TURNS_TO_PLAY and not journey.outcome:
        journey.play_turn()


def _failure_message(case: StartupCase, content: Content) -> str | None:
    """Run the case, and return why it fails, or None if it works."""
    try:
        case.run(content)
    except InputError as error:
        return re.sub("^a mod breaks .*?: ", "", str(error).partition("\n")[0])
    except Exception as error:
        # Data that the schemas allow can still break the game's code, and `check` must say so.
        return f"the game fails with {type(error).__name__}: {error}"
    return None


def _fields_set_by_mods(loader: ContentLoader) -> list[tuple[SourceFile, Location]]:
    return [
        (source, (table, name, field))
        for source in loader.provenance.mods
        for table, entries in source.data.items()
        if table not in _HARMLESS_TABLES
        for name, fields in entries.items()
        for field in fields
    ]


def _report_cause(
    case: StartupCase,
    why: str,
    loader: ContentLoader,
    suspects: list[tuple[SourceFile, Location]],
    problems: Problems,
) -> None:
    """Report the failure at the first mod field whose removal fixes it, or else at its table."""
    # Those that the failure names come first.
    text = f"{why} {case.description}".replace(" ", "_")
    suspects = sorted(suspects, key=lambda pair: sum(str(key) not in text for key in pair[1][1:]))
    for source, location in islice(suspects, MAX_SUSPECT_FIELDS):
        reduced = loader.without(location)
        if not reduced.problems.lines() and not _failure_message(case, reduced.partial_content):
            problems.add(
                source, location, f"with this `{location[-1]}`, {case.description} fails: {why}"
            )
            return
    message = f"{case.description} fails: {why}"
    if place := loader.provenance.find_in_mods(case.subject) or next(iter(suspects), None):
        problems.add(*place, message)
    else:
        problems.add_file(loader.mods[-1].folder, message)
