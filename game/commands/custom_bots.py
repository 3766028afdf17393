"""Lets a program's own function, from a view to an action, play as a bot."""

import argparse
import pkgutil
import sys
import traceback
from collections.abc import Callable
from pathlib import Path

from game.animal.view import View
from game.basics.actions import Action, parse_action
from game.content.catalogue import Content
from game.content.problems import unknown_message
from game.content.source import InputError
from game.minds.bots import BOTS, Bot
from game.minds.mind import Mind


def bot_name(text: str) -> str:
    """A `module:function` joins the bots here alone, so no file can name code to be run."""
    if ":" in text:
        BOTS[text] = _as_bot(text, _imported(text))
        return text
    if text.casefold() not in BOTS:
        raise argparse.ArgumentTypeError(unknown_message("bot", text, BOTS))
    return text.casefold()


def _imported(text: str) -> Callable[[View], str]:
    sys.path.append(str(Path.cwd()))
    module, _, name = text.rpartition(":")
    try:
        function: Callable[[View], str] = pkgutil.resolve_name(
            f"{module.removesuffix('.py')}:{name}"
        )
    except Exception as error:
        raise argparse.ArgumentTypeError(f"cannot load {text}: {_described(error)}") from error
    return function


def _as_bot(name: str, function: Callable[[View], str]) -> Bot:
    def bot(view: View, mind: Mind, content: Content) -> Action:
        try:
            return parse_action(function(view))
        except Exception as error:
            raise InputError(f"{name} failed on turn {view.turn}: {_described(error)}") from error

    return bot


def _described(error: Exception) -> str:
    """With the last line of the bot's own code that it came through."""
    frames = traceback.extract_tb(error.__traceback__)
    game = Path(__file__).parents[1]
    files = ((Path(frame.filename), frame.lineno) for frame in frames)
    own = [
        f"{path}:{line}: "
        for path, line in files
        if path.is_relative_to(Path.cwd()) and not path.is_relative_to(game)
    ]
    return f"{''.join(own[-1:])}{type(error).__name__}: {error}"
