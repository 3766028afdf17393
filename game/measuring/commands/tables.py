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
_MARKED_TABLE = re.compile(r"(<!-- table: (\S+) -->\n)(.*?)(<!-- end -->)", re.DOTALL)


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("page", type=Path, metavar="PAGE.md")


def run(options: argparse.Namespace) -> int:
    page, content = options.page, load_content(options.mod)
    try:
        old = page.read_text(encoding="utf-8")
        new = refresh_tables(old, content)
        if new != old:
            write_atomically(page, new.encode())
    except OSError as error:
        raise InputError(f"{page}: cannot be rewritten: {error.strerror}") from error
    except ValueError as error:
        raise InputError(f"{page}: {error}") from error
    print(f"{page}: {'up to date' if new == old else 'rewritten'}")
    return 0


def refresh_tables(text: str, content: Content) -> str:
    """Return the page with each table that follows a `<!-- table: NAME -->` regenerated."""
    numbers = {f"rules.{table}": values for table, values in to_builtins(content.rules).items()}

    def table(found: re.Match[str]) -> str:
        opening, name, body, closing = found.groups()
        if name in numbers:
            lines = [_fill_rule_row(line, numbers[name]) for line in body.splitlines()]
        elif name in _ROW_GENERATORS:
            heading, *rows = _ROW_GENERATORS[name](content)
            lines = [_format_row(heading), "|---" * len(heading) + "|", *map(_format_row, rows)]
        else:
            raise ValueError(unknown_message("table", name, [*_ROW_GENERATORS, *numbers]))
        return "".join([opening, *(f"{line}\n" for line in lines), closing])

    return _MARKED_TABLE.sub(table, text)


def _fill_rule_row(line: str, numbers: dict[str, object]) -> str:
    """Return a row with the current values put between its meaning and its rule names."""
    cells = [cell.strip() for cell in line.strip("| ").split("|")]
    names = re.findall(r"`(\w+)`", cells[-1]) if line.startswith("|") else []
    for name in names:
        if name not in numbers:
            raise ValueError(unknown_message("number", name, numbers))
    return (
        _format_row((cells[0], tuple(numbers[name] for name in names), cells[-1]))
        if names
        else line
    )


def _format_row(cells: tuple[object, ...]) -> str:
    return f"| {' | '.join(map(_format_cell, cells))} |"


def _format_cell(value: object) -> str:
    return ", ".join(map(_format_cell, value)) if isinstance(value, tuple) else str(value)


def _true_flags(kind: object, names: str) -> tuple[str, ...]:
    """Return those of the space-separated fields that are true of the kind, in backticks."""
    return tuple(f"`{name}`" for name in names.split() if getattr(kind, name))


def _merge_equal_rows(heading: tuple[str, ...], kinds: dict[str, tuple[object, ...]]) -> Rows:
    """Yield the heading, and then one row for each group of kinds with equal cells."""
    yield heading
    for cells in dict.fromkeys(kinds.values()):
        yield (tuple(f"`{name}`" for name in kinds if kinds[name] == cells), *cells)


def _noise_rows(content: Content) -> Rows:
    by_level = sorted(content.noise.items(), key=lambda pair: pair[1].decibels)
    kinds: dict[str, tuple[object, ...]] = {
        name: (noise.risk, noise.range, noise.decibels) for name, noise in by_level
    }
    return _merge_equal_rows(("Noise", "Risk", "Range", "dB at 1 m"), kinds)


def _odour_rows(content: Content) -> Rows:
    return _merge_equal_rows(
        ("Odour", "Risk", "Range", "Strength"),
        {name: (odour.risk, odour.range, odour.strength) for name, odour in content.odour.items()},
    )


def _terrain_rows(content: Content) -> Rows:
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
    return _merge_equal_rows(
        ("Ground", "Sound through", "Footstep", "Following", "Blocks", "Cover"), kinds
    )


def _weather_rows(content: Content) -> Rows:
    return _merge_equal_rows(
        ("Weather", "Following"),
        {
            name: ("impossible" if weather.trail_impossible else f"times {weather.trail_factor}",)
            for name, weather in content.weather.items()
        },
    )


def _creature_rows(content: Content) -> Rows:
    yield "Creature", "Hearing", "Smelling", "Sneak", "Perception", "SML", "Eyes", "Has", "Lacks"
    for name, creature in content.creature.items():
        skills = (
            creature.hearing,
            creature.smelling,
            creature.sneak,
            creature.perception,
            creature.smell_rating,
        )
        abilities = _true_flags(creature, "keen_ears keen_nose night_eyes")
        yield (
            f"`{name}`",
            *skills,
            f"{creature.eyes}, {creature.view_angle}°",
            abilities,
            creature.lacks,
        )


_ROW_GENERATORS: dict[str, Callable[[Content], Rows]] = {
    "noise": _noise_rows,
    "odour": _odour_rows,
    "terrain": _terrain_rows,
    "weather": _weather_rows,
    "creature": _creature_rows,
}
