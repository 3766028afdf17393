"""The Gymnasium environment. Importing this registers it as `Downwind-v0`."""

import gymnasium

from game.gym.environment import DownwindEnv
from game.gym.observations import FIELDS

__all__ = ["FIELDS", "DownwindEnv"]

gymnasium.register("Downwind-v0", "game.gym:DownwindEnv")
