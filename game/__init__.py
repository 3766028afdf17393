"""Downwind, a roguelike about animal senses. `Game` is the whole of its Python interface."""

from typing import TYPE_CHECKING

__all__ = ["Game"]

if TYPE_CHECKING:
    from game.play.game import Game
else:

    def __getattr__(name):
        # Late, because pytest imports this package for its plugin in every project that it runs.
        if name != "Game":
            raise AttributeError(f"module 'game' has no attribute {name!r}")
        from game.play.game import Game

        return Game
