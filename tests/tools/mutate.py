"""Fuzzes the shipped maps and data. Each damaged copy must play, or give a file and line."""

import argparse
import re
import shutil
import signal
import sys
import traceback
from collections import Counter
from collections.abc import Iterator
from pathlib import Path
from random import Random
from tempfile import TemporaryDirectory

from game.commands.check import findings
from game.content.catalogue import ASSETS, MAPS, Content
from game.content.files import files_in, map_files
from game.content.maps import (
    Level,
    find_map_by_name,
    level_from_source,
    level_from_tables,
    load_level,
    read_map,
)
from game.content.mods import load_content
from game.content.source import InputError
from game.content.tiled.writing import as_json, as_xml, build_tiled_map
from game.countryside.generator import generate_region
from game.countryside.request import RegionRequest
from game.play.match import Match
from game.play.narration import Narrator

TURNS, HANG_SECONDS = 12, 60
_TOKEN = re.compile(r'"[^"\n]{0,40}"|-?\d+(?:\.\d+)?|\w+|\S')
_EDGE_NUMBERS = (
    "0",
    "1",
    "-1",
    "2",
    "7",
    "100",
    "360",
    "1000",
    "-1000",
    "1001",
    "100000000",
    "9" * 30,
)
_ODD_VALUES = (
    *("0.5", "nan", "inf", "true", "false", "[]", "{}", "[[]]", "[0, 0]", "[1]", "{ a = 1 }"),
    *('""', '" "', '"{0} $x %s [b]"', '"../../x"', '"é兔"', '"\\u0000"', "1979-05-27", "06:30:00"),
)
_CHARACTERS = "\"'[]{}<>=,.#O~T \t\n\\\0é"


def mutated(text: str, random: Random) -> str:
    """Return the text with one random change.

    Most changes swap a value for another of its type, since broken syntax is refused at once.
    """
    lines = text.split("\n")
    row = random.choice(
        [index for index, line in enumerate(lines) if line and line[:2] != "# "] or [0]
    )
    line, roll = lines[row], random.random()
    index = random.randrange(len(line) + 1)
    if roll < 0.7 and (" " in line or "," in line):
        lines[row] = _with_another_value(line, lines, random)
    elif roll < 0.7:
        lines[row] = line[:index] + random.choice(line or ".") + line[index + 1 :]
    elif roll < 0.8:
        del lines[row]
    elif roll < 0.9:
        lines.insert(random.randrange(len(lines)), line)
    elif roll < 0.98:
        lines[row] = line[:index] + random.choice(_CHARACTERS) + line[index + random.randrange(2) :]
    else:
        return text[: random.randrange(len(text) + 1)]
    return "\n".join(lines)


def _with_another_value(line: str, lines: list[str], random: Random) -> str:
    """Return the line with one token replaced, or else another line that starts the same way."""
    tokens, roll = list(_TOKEN.finditer(line)), random.random()
    values = [token for token in tokens if re.match(r'["\d]|-\d|true|false', token[0])]
    if not values or roll < 0.3:
        return random.choice(
            [candidate for candidate in lines if candidate.split()[:2] == line.split()[:2]]
        )
    token = random.choice(values if roll < 0.92 else tokens)
    if roll > 0.85:
        choices = list(_ODD_VALUES)
    elif token[0].strip('"-').isdecimal():
        numbers = _EDGE_NUMBERS if roll < 0.6 else map(str, range(12))
        choices = [f'"{candidate}"' if '"' in token[0] else candidate for candidate in numbers]
    elif '"' in token[0]:
        choices = re.findall(r'"[^"\n]{0,40}"', "\n".join(lines)) or ['""']
    else:
        choices = ["true", "false"]
    return line[: token.start()] + random.choice(choices) + line[token.end() :]


def attempt(seed: int, scratch: Path) -> str:
    """Damage a file, try to play it, and return `played` or `refused`.

    Any other result raises an exception. The damaged files are left in `scratch`.
    """
    random = Random(seed)
    target, file = _copy_random_input(random, scratch)
    text = file.read_text(encoding="utf-8")
    for _ in range(random.choice((1, 1, 1, 2, 3))):
        text = mutated(text, random)
    file.write_text(text, encoding="utf-8")
    try:
        errors, _ = findings(target, [])
        content = load_content([target] if target.is_dir() else [])
        for level in _affected_levels(target, file, content, random):
            _play_briefly(level, content, random)
    except InputError as error:
        _assert_errors_have_lines(str(error).split("\n"))
        return "refused"
    _assert_errors_have_lines(errors)
    return "played"


def _copy_random_input(random: Random, scratch: Path) -> tuple[Path, Path]:
    """Copy a random map or mod into `scratch`. Return what to load, and the file to damage."""
    category, content = (
        random.choice(("map", "map", "tiled", "data", "data", "mod")),
        load_content(),
    )
    if category == "mod":
        mod = random.choice([*sorted((ASSETS / "mods").iterdir()), ASSETS / "new_mod"])
        shutil.copytree(mod, scratch, dirs_exist_ok=True)
        return scratch, random.choice(
            [path for path in files_in(scratch) if path.suffix == ".toml"]
        )
    if category == "data":
        return scratch, Path(shutil.copy(random.choice(files_in(ASSETS / "data")), scratch))
    original = random.choice(map_files(MAPS))
    if category == "map":
        file = Path(shutil.copy(original, scratch))
        return file, file
    source, file = read_map(original, content), scratch / random.choice(("map.tmx", "map.tmj"))
    node = build_tiled_map(source.data, level_from_source(source, content), content)
    text = as_xml(node) if file.suffix == ".tmx" else as_json(node).replace(b', "', b',\n"')
    file.write_bytes(text)
    return file, file


def _affected_levels(target: Path, file: Path, content: Content, random: Random) -> Iterator[Level]:
    """Yield the levels that use the damaged file."""
    if not target.is_dir():
        yield load_level(target, content)
    elif own := map_files(target / "maps"):
        yield from (load_level(path, content) for path in own)
    elif re.search(r"(?m)^\[(region|habitat|set_piece)\.", file.read_text(encoding="utf-8")):
        usual = load_content()
        changed = [name for name, kind in content.region.items() if kind != usual.region.get(name)]
        region = random.choice(changed or list(content.region))
        yield level_from_tables(
            generate_region(content, RegionRequest(region), random.randrange(100)), content, region
        )
    else:
        yield from (
            load_level(find_map_by_name(name, content), content) for name in ("meadow", "wilds")
        )


def _play_briefly(level: Level, content: Content, random: Random) -> None:
    match = Match(level, content, random.randrange(100), random.choice(("careful", "random")))
    narrator = Narrator(content, level.file.story)
    while match.turn < TURNS and not match.outcome:
        match.play_turn()
        if match.has_player:
            narrator.narrate(match.view())
    match.end_event()


def _assert_errors_have_lines(errors: list[str]) -> None:
    for error in errors:
        if not re.match(r".+:\d+: \S|…and perhaps more", error):
            raise AssertionError(f"this error has no file and line: {error}")


def _raise_timeout(*_: object) -> None:
    raise KeyboardInterrupt(f"still running after {HANG_SECONDS} s")


def main() -> int:
    parser = argparse.ArgumentParser(prog="python -m tests.tools.mutate", description=__doc__)
    parser.add_argument("--seed", type=int, default=0, help="of the first; default: 0")
    parser.add_argument("--count", type=int, default=5000, help="default: %(default)s")
    parser.add_argument("--keep", type=Path, metavar="DIR", help="for the files that fail")
    options, tally = parser.parse_args(), Counter[str]()
    signal.signal(signal.SIGALRM, _raise_timeout)
    for seed in range(options.seed, options.seed + options.count):
        with TemporaryDirectory() as scratch:
            signal.alarm(HANG_SECONDS)
            try:
                tally[attempt(seed, Path(scratch))] += 1
            except (Exception, KeyboardInterrupt) as error:
                if isinstance(error, KeyboardInterrupt) and not error.args:
                    raise
                tally["failed"] += 1
                print(f"Seed {seed}: {traceback.format_exc(-3)}", flush=True)
                if options.keep:
                    shutil.copytree(scratch, options.keep / str(seed), dirs_exist_ok=True)
            signal.alarm(0)
    print(", ".join(f"{tally[ending]} {ending}" for ending in ("played", "refused", "failed")))
    return int(tally["failed"] > 0)


if __name__ == "__main__":
    sys.exit(main())
