"""Show a recording, or check it turn by turn with no window."""

import argparse
from pathlib import Path

from game.commands.arguments import parse_seed
from game.content.source import InputError
from game.play.storage.recordings import read_recording
from game.play.storage.replaying import Playback, Rerun


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("file", type=Path, metavar="FILE")
    parser.add_argument("--verify", action="store_true", help="play it again, and compare")
    parser.add_argument("--seed", type=parse_seed, help="which of its runs, if it has several")


def run(options: argparse.Namespace) -> int:
    recording = read_recording(options.file)
    runs = [run for run in recording.runs if options.seed is None or run.seed == str(options.seed)]
    if not runs:
        raise InputError(f"{options.file}: it has no run with the seed {options.seed}")
    if not options.verify:
        if options.mod:
            raise InputError("a recording holds its own mods, so --mod is for --verify alone")
        # Imported late, so that the commands with no window never load pygame.
        from game.screen.scenes.replay import ReplayScene
        from game.screen.startup import run_window

        playback = Playback(options.file, recording, runs[0])
        return run_window(playback.content, lambda ui: ReplayScene(ui, playback, None))
    failed = False
    for run in runs:
        turn = Rerun(options.file, recording, run, options.mod).first_difference()
        same = f"the same for all {len(run.hashes) - 1} turns"
        print(f"Seed {run.seed}: {same if turn is None else f'differs first on turn {turn}'}.")
        failed |= turn is not None
    return int(failed)
