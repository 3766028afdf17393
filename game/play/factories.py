"""Starts a game from what a command or a program asks for: a map, a region or a journey."""

from collections.abc import Callable, Sequence
from os import PathLike
from pathlib import Path

from game.content.field_types import normalise_name
from game.content.maps import find_map, load_level
from game.content.mods import load_content
from game.content.source import InputError
from game.play.journey import JourneyMatch
from game.play.journey_setup import JourneyOptions, checked_options
from game.play.match import Match

REGION_PREFIX = "region:"
Mods = str | Path | Sequence[str | Path]
"""The folders or shipped names of mods, or just one."""

MatchFactory = Callable[[int, str, bool], Match]
"""Starts a match, given a seed, a bot's name and whether to log events."""


def match_factory(
    name: str | Path | None, mods: Mods = (), choices: JourneyOptions | None = None
) -> MatchFactory:
    """Load the files once, and return a function that starts matches from them.

    `name` is a map, one region of a journey as in `region:wood`, or None for a whole journey.
    """
    folders = [mods] if isinstance(mods, str | PathLike) else list(mods or ())
    for path in (*folders, "" if name is None else name):
        if not isinstance(path, str | PathLike):
            raise InputError(f"a map or a mod is a name or a path, not {path!r}")
    content = load_content(folders)
    if name is not None and not is_region(name):
        if choices and choices != JourneyOptions():
            # A map has no use for them, but a misspelt one is still an error.
            checked_options(choices, content)
        level = load_level(find_map(name, content), content)
        return lambda seed, bot, log_events: Match(level, content, seed, bot, log_events)
    only_region = None if name is None else region_in(name)
    chosen = checked_options(choices or JourneyOptions(), content)
    return lambda seed, bot, log_events: JourneyMatch(
        content, seed, chosen, bot, log_events, only_region
    )


def region_in(name: str | Path) -> str:
    """Return the region in a name like `region:wood`."""
    return normalise_name(str(name)[len(REGION_PREFIX) :])


def is_region(name: str | Path) -> bool:
    return str(name).casefold().startswith(REGION_PREFIX)
