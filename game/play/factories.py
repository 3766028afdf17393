"""Starts a game from what a command or a program asks for: a map, a region or a journey."""

from collections.abc import Callable, Sequence
from pathlib import Path

from game.content.field_types import normalise_name
from game.content.maps import find_map, load_level
from game.content.mods import load_content
from game.play.journey import JourneyMatch
from game.play.journey_setup import JourneyOptions, checked
from game.play.match import Match

REGION_PREFIX = "region:"
MatchFactory = Callable[[int, str, bool], Match]
"""Takes a seed, a bot, and whether events are recorded."""


def match_factory(
    name: str | Path | None, mods: Sequence[str | Path] = (), choices: JourneyOptions | None = None
) -> MatchFactory:
    """No name is a journey, and `region:wood` one region of it. Reads the files only once."""
    content = load_content(mods)
    if name is not None and not is_region(name):
        level = load_level(find_map(name, content), content)
        return lambda seed, bot, recorded: Match(level, content, seed, bot, recorded)
    only = None if name is None else region_in(name)
    chosen = checked(choices or JourneyOptions(), content)
    return lambda seed, bot, recorded: JourneyMatch(content, seed, chosen, bot, recorded, only)


def region_in(name: str | Path) -> str:
    """Return the region in a name like `region:wood`."""
    return normalise_name(str(name)[len(REGION_PREFIX) :])


def is_region(name: str | Path) -> bool:
    return str(name).casefold().startswith(REGION_PREFIX)
