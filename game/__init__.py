"""Downwind, a roguelike about animal senses. `Game` plays it; the rest are its types."""

from importlib import import_module
from typing import TYPE_CHECKING

_NAMES = {
    "game.animal.contacts": ("Contact",),
    "game.animal.percepts": ("Percept",),
    "game.animal.story_view": ("Choice", "Fork", "Objective", "Option", "Speech"),
    "game.animal.view": ("Condition", "Member", "Sky", "View"),
    "game.basics.grid": ("Place",),
    "game.play.game": ("Game",),
    "game.world.event_log": ("Event",),
}

if TYPE_CHECKING:
    from game.animal.contacts import Contact as Contact
    from game.animal.percepts import Percept as Percept
    from game.animal.story_view import Choice as Choice
    from game.animal.story_view import Fork as Fork
    from game.animal.story_view import Objective as Objective
    from game.animal.story_view import Option as Option
    from game.animal.story_view import Speech as Speech
    from game.animal.view import Condition as Condition
    from game.animal.view import Member as Member
    from game.animal.view import Sky as Sky
    from game.animal.view import View as View
    from game.basics.grid import Place as Place
    from game.play.game import Game as Game
    from game.world.event_log import Event as Event
else:
    __all__ = sorted(name for names in _NAMES.values() for name in names)

    def __getattr__(name):
        # Late, because pytest imports this package for its plugin in every project that it runs.
        for module, names in _NAMES.items():
            if name in names:
                return getattr(import_module(module), name)
        raise AttributeError(f"module 'game' has no attribute {name!r}")
