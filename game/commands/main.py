"""Reads the command line, runs a command, and turns bad input into a message."""

import argparse
import gc
import io
import sys
from collections.abc import Sequence
from contextlib import suppress
from importlib import import_module

from game.commands.output import OutputError, guarded_streams
from game.content.mods import load_content
from game.content.source import InputError
from game.play.seeds import MAX_DIGITS, SEED_RULE

GAME_COMMANDS = (
    "play", "sim", "replay", "screenshot", "check", "test", "odds", "export", "new-mod",
)  # fmt: skip
MEASURING_COMMANDS = ("benchmark", "trial", "survey", "tables", "pictures", "stress")
_IS_BUNDLE = getattr(sys, "frozen", False)
"""A bundle has no measuring code."""
COMMANDS = {
    **dict.fromkeys(GAME_COMMANDS, "game.commands"),
    **dict.fromkeys(() if _IS_BUNDLE else MEASURING_COMMANDS, "game.measuring.commands"),
}
"""The package of each command. A command is a module with `add_arguments` and `run`."""


def main(arguments: Sequence[str] | None = None) -> int:
    """Run a command line, by default that of the process, and return the exit status."""
    if isinstance(sys.stdout, io.TextIOWrapper):
        # The same bytes on every machine, whatever its locale.
        sys.stdout.reconfigure(encoding="utf-8", errors="backslashreplace", newline="\n")
    with guarded_streams():
        try:
            return _run(sys.argv[1:] if arguments is None else arguments)
        except (InputError, OutputError) as error:
            print(error, file=sys.stderr)
            return 2
        except OSError as error:
            # Such as a temporary folder on a full disk.
            print(f"{error.filename or 'downwind'}: {error.strerror or error}", file=sys.stderr)
            return 2
        except KeyboardInterrupt:
            return 130
        finally:
            # The command has failed already if anything is left, and that is the error to report.
            with suppress(OutputError):
                sys.stdout.flush()
            sys.stderr.flush()


def _run(arguments: Sequence[str]) -> int:
    try:
        options = _parse(arguments)
    finally:
        # `--help` prints, and then raises `SystemExit`.
        sys.stdout.flush()
    # A turn makes thousands of small tuples and next to no cycles, so collect garbage rarely.
    gc.set_threshold(200_000, 1, 250)
    status: int = options.run(options)
    sys.stdout.flush()
    return status


def _parse(arguments: Sequence[str]) -> argparse.Namespace:
    """Parse the arguments. The result's `run` is the function of the chosen command."""
    parser = argparse.ArgumentParser(
        prog="downwind",
        description="A roguelike about animal senses. With no command, opens the title screen.",
    )
    parser.add_argument("--mod", action="append", default=[], dest="first_mods", metavar="DIR")
    parser.set_defaults(run=_open_title, mod=[])
    commands = parser.add_subparsers(title="commands")
    # Loading every command would put off the title screen.
    for name in arguments[:1] if set(arguments[:1]) <= set(COMMANDS) else COMMANDS:
        module = import_module(f"{COMMANDS[name]}.{name.replace('-', '_')}")
        command = commands.add_parser(name, help=module.__doc__, description=module.__doc__)
        module.add_arguments(command)
        command.add_argument(
            "--mod", action="append", default=[], metavar="DIR", help="a mod; may be given again"
        )
        command.set_defaults(run=module.run)
    options = parser.parse_args(arguments)
    options.mod = options.first_mods + options.mod
    if "seed" in options and "runs" in options and options.seed + options.runs > 10**MAX_DIGITS:
        raise InputError(f"--runs would take the seed past its limit: {SEED_RULE}")
    return options


def _open_title(options: argparse.Namespace) -> int:
    """Open the window on the title screen, and return the exit status."""
    # Imported late, so that the commands with no window never load pygame.
    from game.screen.startup import first_scene, run_window

    return run_window(load_content(options.mod), lambda ui: first_scene(ui, mods=options.mod))
