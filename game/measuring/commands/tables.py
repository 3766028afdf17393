"""Bring the marked tables of a page, such as docs/senses.md, up to date with the game's data."""

import argparse
import re
from collections.abc import Callable, Iterator
from pathlib import Path

from msgspec import to_builtins

from game.basics.files import write_atomically
from game.content.catalogue import Content
from game.content.mods import load_content
from game.content.problems import unknown_message
from game.content.source import InputError

Rows = Iterator[tuple[object, ...]]
_MARKED = re.compile(r"(<!-- table: (\S+) -->\n)(.*?)(<!-- end -->)", re.DOTALL)


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("page", type=Path, metavar="PAGE.md")


def run(options: argparse.Namespace) -> int:
    page, content = options.page, load_content(options.mod)
    try:
        old = page.read_text(encoding="utf-8")
        new = refreshed(old, content)
        if new != old:
            write_atomically(page, new.encode())
    except OSError as error:
        raise InputError(f"{page}: cannot be rewritten: {error.strerror}") from error
    except ValueError as error:
        raise InputError(f"{page}: {error}") from error
    print(f"{page}: {'up to date' if new == old else 'rewritten'}")
    return 0


def refreshed(text: str, content: Content) -> str:
    numbers = {f"rules.{table}": values for table, values in to_builtins(content.rules).items()}

    def table(found: re.Match[str]) -> str:
        opening, name, body, closing = found.groups()
        if name in numbers:
            lines = [_filled(line, numbers[name]) for line in body.splitlines()]
        elif name in _KINDS:
            heading, *rows = _KINDS[name](content)
            lines = [_row(heading), "|---" * len(heading) + "|", *map(_row, rows)]
        else:
            raise ValueError(unknown_message("table", name, [*_KINDS, *numbers]))
        return "".join([opening, *(f"{line}\n" for line in lines), closing])

    return _MARKED.sub(table, text)


def _filled(line: str, numbers: dict[str, object]) -> str:
    """A row has its meaning first and its names last, and the values go between."""
    cells = [cell.strip() for cell in line.strip("| ").split("|")]
    names = re.findall(r"`(\w+)`", cells[-1]) if line.startswith("|") else []
    for name in names:
        if name not in numbers:
            raise ValueError(unknown_message("number", name, numbers))
    return _row((cells[0], tuple(numbers[name] for name in names), cells[-1])) if names else line


def _row(cells: tuple[object, ...]) -> str:
    return f"| {' | '.join(map(_cell, cells))} |"


def _cell(value: object) -> str:
    return ", ".join(map(_cell, value)) if isinstance(value, tuple) else str(value)


def _flags(kind: object, names: str) -> tuple[str, ...]:
    return tuple(f"`{name}`" for name in names.split() if getattr(kind, name))


def _alike(heading: tuple[str, ...], kinds: dict[str, tuple[object, ...]]) -> Rows:
    """Kinds that do not differ share a row."""
    yield heading
    for cells in dict.fromkeys(kinds.values()):
        yield (tuple(f"`{name}`" for name in kinds if kinds[name] == cells), *cells)


def _noises(content: Content) -> Rows:
    by_level = sorted(content.noise.items(), key=lambda pair: pair[1].decibels)
    kinds: dict[str, tuple[object, ...]] = {
        name: (noise.risk, noise.range, noise.decibels) for name, noise in by_level
    }
    return _alike(("Noise", "Risk", "Range", "dB at 1 m"), kinds)


def _odours(content: Content) -> Rows:
    return _alike(
        ("Odour", "Risk", "Range", "Strength"),
        {name: (odour.risk, odour.range, odour.strength) for name, odour in content.odour.items()},
    )


def _ground(content: Content) -> Rows:
    kinds: dict[str, tuple[object, ...]] = {}
    for name, ground in content.terrain.items():
        trail = {"": ground.trail, " by day": ground.trail_by_day, " along": ground.trail_along}
        blocks = {"sight": ground.opaque, "air": ground.airtight}
        cells = (
            f"{ground.muffles:+}" if ground.muffles else "",
            f"{-ground.noisy:+}" if ground.noisy else "",
            tuple(f"{value:+}{when}" for when, value in trail.items() if value),
            tuple(what for what, blocked in blocks.items() if blocked),
            "perfect" if ground.perfect_cover else ground.concealment or "",
        )
        if any(cells):
            kinds[name] = cells
    return _alike(("Ground", "Sound through", "Footstep", "Following", "Blocks", "Cover"), kinds)


def _weather(content: Content) -> Rows:
    return _alike(
        ("Weather", "Following"),
        {
            name: ("impossible" if weather.trail_impossible else f"times {weather.trail_factor}",)
            for name, weather in content.weather.items()
        },
    )


def _creatures(content: Content) -> Rows:
    yield "Creature", "Hearing", "Smelling", "Sneak", "Perception", "SML", "Eyes", "Has", "Lacks"
    for name, one in content.creature.items():
        skills = (one.hearing, one.smelling, one.sneak, one.perception, one.smell_rating)
        gifts = _flags(one, "keen_ears keen_nose night_eyes")
        yield f"`{name}`", *skills, f"{one.eyes}, {one.view_angle}°", gifts, one.lacks


_KINDS: dict[str, Callable[[Content], Rows]] = {
    "noise": _noises,
    "odour": _odours,
    "terrain": _ground,
    "weather": _weather,
    "creature": _creatures,
}
