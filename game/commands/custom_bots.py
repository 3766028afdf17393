"""Lets a program's own function, from a view to an action, play as a bot."""

import argparse
import pkgutil
import sys
import traceback
from collections.abc import Callable
from pathlib import Path

from game.animal.view import View
from game.basics.actions import Action, parse_command
from game.content.catalogue import Content
from game.content.problems import unknown_message
from game.content.source import InputError
from game.minds.bots import BOTS, Bot
from game.minds.mind import Mind


def parse_bot_name(text: str) -> str:
    """Check a `--bot` argument and return the bot's name.

    A `module:function` is imported and added to `BOTS`. That happens only here, so no file can name
    code to be run.
    """
    if ":" in text:
        BOTS[text] = _as_bot(text, _import_function(text))
        return text
    if text.casefold() not in BOTS:
        raise argparse.ArgumentTypeError(unknown_message("bot", text, BOTS))
    return text.casefold()


def _import_function(text: str) -> Callable[[View], str]:
    """Import `module:function`, after adding the working directory to `sys.path`."""
    sys.path.append(str(Path.cwd()))
    module, _, name = text.rpartition(":")
    try:
        function: Callable[[View], str] = pkgutil.resolve_name(
            f"{module.removesuffix('.py')}:{name}"
        )
    except Exception as error:
        raise argparse.ArgumentTypeError(f"cannot load {text}: {_describe_error(error)}") from error
    return function


def _as_bot(name: str, function: Callable[[View], str]) -> Bot:
    """Wrap the user's function as a bot, whose errors become an `InputError`."""

    def bot(view: View, mind: Mind, content: Content) -> Action:
        try:
            return parse_command(function(view))
        except Exception as error:
            raise InputError(
                f"{name} failed on turn {view.turn}: {_describe_error(error)}"
            ) from error

    return bot


def _describe_error(error: Exception) -> str:
    """Return the error as text, with the last line of the bot's own code that it passed."""
    frames = traceback.extract_tb(error.__traceback__)
    game_folder = Path(__file__).parents[1]
    files = ((Path(frame.filename), frame.lineno) for frame in frames)
    own_frames = [
        f"{path}:{line}: "
        for path, line in files
        if path.is_relative_to(Path.cwd()) and not path.is_relative_to(game_folder)
    ]
    return f"{''.join(own_frames[-1:])}{type(error).__name__}: {error}"
