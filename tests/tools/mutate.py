"""Fuzzes the shipped maps and data. Each damaged copy must play, or give a file and line."""

import argparse
import re
import shutil
import signal
import sys
import traceback
from collections import Counter
from pathlib import Path
from random import Random
from tempfile import TemporaryDirectory

from game.commands.check import findings
from game.content.catalogue import ASSETS, MAPS
from game.content.files import files_in, map_files
from game.content.maps import (
    level_from_source,
    load_level,
    read_map,
)
from game.content.mods import load_content
from game.content.source import InputError
from game.content.tiled.writing import as_json, as_xml, build_tiled_map
from tests.tools.exercise import play_change, play_level

HANG_SECONDS = 60
CATEGORIES = ("map", "story", "data", "data", "tiled", "story", "data", "mod")
"""What each seed in turn damages. `story` is a map, from its first block of a story on."""
_STORY = re.compile(r"(?m)^\[+(area|objective|trigger|choice)\b")
_LOCATED = re.compile(r".+:\d+: \S|…and perhaps more")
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
    random, category = Random(seed), CATEGORIES[seed % len(CATEGORIES)]
    target, file = _copy_random_input(category, random, scratch)
    text = file.read_text(encoding="utf-8")
    story = _STORY.search(text) if category == "story" else None
    kept, text = (text[: story.start()], text[story.start() :]) if story else ("", text)
    for _ in range(random.choice((1, 1, 1, 2, 3))):
        text = mutated(text, random)
    file.write_text(kept + text, encoding="utf-8")
    try:
        errors, _ = findings(target, [], start_games=False)
        _assert_errors_have_lines(errors)
        content = load_content([target] if target.is_dir() else [])
        maps = map_files(target / "maps") if target.is_dir() else [target]
        for path in [file] if file in maps else maps[:1]:
            play_level(load_level(path, content), content, random)
        if not maps:
            play_change(content, random)
    except InputError as error:
        lines = str(error).split("\n")
        # A region that cannot be made has no file. The game then says to run `check`, which has.
        is_located = all(map(_LOCATED.match, lines))
        _assert_errors_have_lines(lines if is_located else findings(target, [])[0] or lines)
        return "refused"
    return "played"


def _copy_random_input(category: str, random: Random, scratch: Path) -> tuple[Path, Path]:
    """Copy a random map or mod into `scratch`. Return what to load, and the file to damage."""
    if category == "mod":
        mod = random.choice([*sorted((ASSETS / "mods").iterdir()), ASSETS / "new_mod"])
        shutil.copytree(mod, scratch, dirs_exist_ok=True)
        return scratch, random.choice(
            [path for path in files_in(scratch) if path.suffix == ".toml"]
        )
    if category == "data":
        # A folder counts as one, or its many crossings would crowd out the other kinds.
        entry = random.choice(sorted((ASSETS / "data").iterdir()))
        return scratch, Path(shutil.copy(random.choice(files_in(entry) or [entry]), scratch))
    maps = map_files(MAPS)
    if category == "story":
        maps = [path for path in maps if _STORY.search(path.read_text(encoding="utf-8"))]
    original, content = random.choice(maps), load_content()
    if category != "tiled":
        file = Path(shutil.copy(original, scratch))
        return file, file
    source, file = read_map(original, content), scratch / random.choice(("map.tmx", "map.tmj"))
    node = build_tiled_map(source.data, level_from_source(source, content), content)
    text = as_xml(node) if file.suffix == ".tmx" else as_json(node).replace(b', "', b',\n"')
    file.write_bytes(text)
    return file, file


def _assert_errors_have_lines(errors: list[str]) -> None:
    for error in errors:
        if not _LOCATED.match(error):
            raise AssertionError(f"this error has no file and line: {error}")


def _raise_timeout(*_: object) -> None:
    raise KeyboardInterrupt(f"still running after {HANG_SECONDS} s of CPU time")


def main() -> int:
    parser = argparse.ArgumentParser(prog="python -m tests.tools.mutate", description=__doc__)
    parser.add_argument("--seed", type=int, default=0, help="of the first; default: 0")
    parser.add_argument("--count", type=int, default=5000, help="default: %(default)s")
    parser.add_argument("--keep", type=Path, metavar="DIR", help="for the files that fail")
    options, tally = parser.parse_args(), Counter[str]()
    signal.signal(signal.SIGPROF, _raise_timeout)
    for seed in range(options.seed, options.seed + options.count):
        with TemporaryDirectory() as scratch:
            signal.setitimer(signal.ITIMER_PROF, HANG_SECONDS)
            try:
                tally[attempt(seed, Path(scratch))] += 1
            except (Exception, KeyboardInterrupt) as error:
                if isinstance(error, KeyboardInterrupt) and not error.args:
                    raise
                tally["failed"] += 1
                print(f"Seed {seed}: {traceback.format_exc(-3)}", flush=True)
                if options.keep:
                    shutil.copytree(scratch, options.keep / str(seed), dirs_exist_ok=True)
            signal.setitimer(signal.ITIMER_PROF, 0)
    print(", ".join(f"{tally[ending]} {ending}" for ending in ("played", "refused", "failed")))
    return int(tally["failed"] > 0)


if __name__ == "__main__":
    sys.exit(main())
