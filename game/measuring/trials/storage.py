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
from game.measuring.trials.common import TrialResult, TrialSettings, play_until
from game.play.factories import match_factory
from game.play.storage import archive
from game.play.storage.origins import origin_of
from game.play.storage.recorder import Recorder
from game.play.storage.recordings import Recording, write_recording
from game.play.storage.replaying import open_playback
from game.play.storage.saves import read_save, save_of, write_save

MEAN_TURNS_PER_RELOAD = 150
MAX_OPEN_SECONDS = 5


def saves_trial(settings: TrialSettings) -> Iterator[TrialResult]:
    """Check that saving and loading at random turns changes no later event."""
    runs = settings.map_seeds(
        partial(
            compare_with_reloads,
            None,
            settings.mods,
            settings.turns or 40_000,
            MEAN_TURNS_PER_RELOAD,
        )
    )
    firsts = enumerate(turn for turn, _ in runs)
    differ = [f"seed {seed} on turn {turn}" for seed, turn in firsts if turn is not None]
    loads = sum(count for _, count in runs)
    figure = ", ".join(differ) or f"{loads} loads in {len(runs)} journeys"
    yield TrialResult("saving and loading changes no later event", figure, loads > 0 and not differ)


def kills_trial(settings: TrialSettings) -> Iterator[TrialResult]:
    """Check that a process killed while it saves leaves a save that loads."""
    with TemporaryDirectory() as folder:
        path = Path(folder) / "run.save"
        write_save(
            path, save_of(play_until(match_factory(None, settings.mods)(0, "careful", True), 20))
        )
        intact = sum(_survives_a_kill(path, seed) for seed in range(settings.seeds))
    criterion = "a process that is killed while it saves leaves a save that loads"
    yield TrialResult(criterion, f"{intact} of {settings.seeds}", intact == settings.seeds)


def corruptions_trial(settings: TrialSettings) -> Iterator[TrialResult]:
    """Check that damaged files are opened or refused quickly, and never crash the game."""
    with TemporaryDirectory() as folder:
        match = match_factory("meadow", settings.mods)(0, "careful", True)
        recorder = Recorder(match)
        for _ in range(30):
            recorder.play(None)
        write_save(Path(folder) / "save", save_of(match))
        write_recording(Path(folder) / "recording", Recording(origin_of(match), [recorder.run()]))
        tries = settings.map_seeds(partial(_open_damaged, Path(folder)))
    endings, slowest = Counter(ending for ending, _ in tries), max(took for _, took in tries)
    figure = f"{endings['opened']} opened, {endings['refused']} refused, slowest {slowest:.2f} s"
    passed = endings["refused"] > 0 and slowest < MAX_OPEN_SECONDS
    yield TrialResult("damaged files open or are refused plainly", figure, passed)


def compare_with_reloads(
    name: str | None, mods: tuple[str, ...], turns: int, turns_per_reload: int, seed: int
) -> tuple[int | None, int]:
    """Play a game twice, and reload one copy at random turns.

    Return the first turn on which they differ, or None, and the number of reloads.
    """
    start, dice, loads = match_factory(name, mods), Random(seed), 0
    control, reloading = start(seed, "careful", True), start(seed, "careful", True)
    with TemporaryDirectory() as folder:
        while not control.outcome and control.turn < turns:
            if dice.random() * turns_per_reload < 1:
                write_save(Path(folder) / "save", save_of(reloading))
                reloading, loads = read_save(Path(folder) / "save")[0], loads + 1
            control.play_turn()
            reloading.play_turn()
            if control.take_events() != reloading.take_events():
                return control.turn, loads
    return (None if control.digest() == reloading.digest() else control.turn), loads


def _survives_a_kill(path: Path, seed: int) -> bool:
    """Kill a process that keeps saving to the path, and return whether the save still loads."""
    saving = multiprocessing.Event()
    process = multiprocessing.Process(target=_save_repeatedly, args=(path, saving), daemon=True)
    process.start()
    began = saving.wait(60)
    time.sleep(Random(seed).random() / 20)
    process.kill()
    process.join()
    try:
        return began and read_save(path)[0].turn > 0
    except InputError:
        return False


def _save_repeatedly(path: Path, saving: Event) -> None:
    save = read_save(path)[1]
    saving.set()
    while True:
        write_save(path, save)


def _open_damaged(folder: Path, seed: int) -> tuple[str, float]:
    """Damage a copy of a file and open it. Return `opened` or `refused`, and the seconds taken.

    Two in three are damaged before compression, so that the checksum does not reveal it.
    """
    kind: archive.FileKind = "recording" if seed % 2 else "save"
    dice = Random(seed)
    path = folder / f"damaged {seed}"
    if seed % 3:
        archive.write(path, kind, _corrupt_payload(archive.read(folder / kind, kind), dice))
    else:
        path.write_bytes(_corrupt((folder / kind).read_bytes(), dice))
    began, ending = time.process_time(), "opened"
    try:
        if kind == "save":
            read_save(path)
        else:
            playback = open_playback(path)
            playback.frame(playback.last)
    except InputError:
        ending = "refused"
    path.unlink()
    return ending, time.process_time() - began


def _corrupt_payload(data: bytes, dice: Random) -> bytes:
    """Corrupt a file's data, mostly in its world, which the game's tables would outweigh."""
    fields = msgspec.msgpack.decode(data)
    if "world" not in fields or dice.random() < 0.3:
        return _corrupt(data, dice)
    return msgspec.msgpack.encode(fields | {"world": _corrupt(fields["world"], dice)})


def _corrupt(data: bytes, dice: Random) -> bytes:
    """Return the data with random bytes overwritten or inserted, or cut short."""
    at, how = int(dice.random() * len(data)), dice.random()
    junk = bytes(int(dice.random() * 256) for _ in range(1 if how < 0.6 else 9))
    if how < 0.8:
        return data[:at] + junk + data[at + len(junk) :]
    return data[:at] if how < 0.9 else data[:at] + junk + data[at:]
