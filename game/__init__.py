"""Downwind, a roguelike about animal senses. `Game` is the whole of its Python interface."""

from game.play.game import Game

__all__ = ["Game"]
