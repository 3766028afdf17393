"""Trials of saves and recordings: that they lose nothing, and survive being cut off or damaged."""

import multiprocessing
import time
from collections import Counter
from collections.abc import Iterator
from functools import partial
from multiprocessing.synchronize import Event
from pathlib import Path
from random import Random
from tempfile import TemporaryDirectory

import msgspec

from game.content.source import InputError
from game.measuring.trials.common import Bench, Result, played_out
from game.play.factories import match_factory
from game.play.storage import archive
from game.play.storage.origins import origin_of
from game.play.storage.recorder import Recorder
from game.play.storage.recordings import Recording, write_recording
from game.play.storage.replaying import open_playback
from game.play.storage.saves import read_save, save_of, write_save

ONE_TURN_IN = 150
SLOWEST_SECONDS = 5


def saves(bench: Bench) -> Iterator[Result]:
    runs = bench.each_seed(partial(reloaded, None, bench.mods, bench.turns or 40_000, ONE_TURN_IN))
    firsts = enumerate(turn for turn, _ in runs)
    differ = [f"seed {seed} on turn {turn}" for seed, turn in firsts if turn is not None]
    loads = sum(count for _, count in runs)
    figure = ", ".join(differ) or f"{loads} loads in {len(runs)} journeys"
    yield Result("saving and loading changes no later event", figure, loads > 0 and not differ)


def kills(bench: Bench) -> Iterator[Result]:
    with TemporaryDirectory() as folder:
        path = Path(folder) / "run.save"
        write_save(
            path, save_of(played_out(match_factory(None, bench.mods)(0, "careful", True), 20))
        )
        sound = sum(_survives_a_kill(path, seed) for seed in range(bench.seeds))
    what = "a process that is killed while it saves leaves a save that loads"
    yield Result(what, f"{sound} of {bench.seeds}", sound == bench.seeds)


def corruptions(bench: Bench) -> Iterator[Result]:
    with TemporaryDirectory() as folder:
        match = match_factory("meadow", bench.mods)(0, "careful", True)
        recorder = Recorder(match)
        for _ in range(30):
            recorder.play(None)
        write_save(Path(folder) / "save", save_of(match))
        write_recording(Path(folder) / "recording", Recording(origin_of(match), [recorder.run()]))
        tries = bench.each_seed(partial(_open_damaged, Path(folder)))
    endings, slowest = Counter(ending for ending, _ in tries), max(took for _, took in tries)
    figure = f"{endings['opened']} opened, {endings['refused']} refused, slowest {slowest:.2f} s"
    met = endings["refused"] > 0 and slowest < SLOWEST_SECONDS
    yield Result("damaged files open or are refused plainly", figure, met)


def reloaded(
    name: str | None, mods: tuple[str, ...], turns: int, one_in: int, seed: int
) -> tuple[int | None, int]:
    """The first turn on which a game that is often reloaded differs, and how often it was."""
    start, dice, loads = match_factory(name, mods), Random(seed), 0
    plain, other = start(seed, "careful", True), start(seed, "careful", True)
    with TemporaryDirectory() as folder:
        while not plain.outcome and plain.turn < turns:
            if dice.random() * one_in < 1:
                write_save(Path(folder) / "save", save_of(other))
                other, loads = read_save(Path(folder) / "save")[0], loads + 1
            plain.play_turn()
            other.play_turn()
            if plain.take_events() != other.take_events():
                return plain.turn, loads
    return (None if plain.digest() == other.digest() else plain.turn), loads


def _survives_a_kill(path: Path, seed: int) -> bool:
    saving = multiprocessing.Event()
    process = multiprocessing.Process(target=_save_for_ever, args=(path, saving), daemon=True)
    process.start()
    began = saving.wait(60)
    time.sleep(Random(seed).random() / 20)
    process.kill()
    process.join()
    try:
        return began and read_save(path)[0].turn > 0
    except InputError:
        return False


def _save_for_ever(path: Path, saving: Event) -> None:
    save = read_save(path)[1]
    saving.set()
    while True:
        write_save(path, save)


def _open_damaged(folder: Path, seed: int) -> tuple[str, float]:
    """Two in three are damaged inside, and sealed again, so that the checksum does not tell."""
    sort: archive.FileKind = "recording" if seed % 2 else "save"
    dice = Random(seed)
    path = folder / f"damaged {seed}"
    if seed % 3:
        archive.write(path, sort, _damaged_inside(archive.read(folder / sort, sort), dice))
    else:
        path.write_bytes(_damaged((folder / sort).read_bytes(), dice))
    began, ending = time.process_time(), "opened"
    try:
        if sort == "save":
            read_save(path)
        else:
            playback = open_playback(path)
            playback.frame(playback.last)
    except InputError:
        ending = "refused"
    path.unlink()
    return ending, time.process_time() - began


def _damaged_inside(data: bytes, dice: Random) -> bytes:
    """Mostly in the world itself, which the tables of the game would otherwise outweigh."""
    fields = msgspec.msgpack.decode(data)
    if "world" not in fields or dice.random() < 0.3:
        return _damaged(data, dice)
    return msgspec.msgpack.encode(fields | {"world": _damaged(fields["world"], dice)})


def _damaged(data: bytes, dice: Random) -> bytes:
    at, how = int(dice.random() * len(data)), dice.random()
    junk = bytes(int(dice.random() * 256) for _ in range(1 if how < 0.6 else 9))
    if how < 0.8:
        return data[:at] + junk + data[at + len(junk) :]
    return data[:at] if how < 0.9 else data[:at] + junk + data[at:]
