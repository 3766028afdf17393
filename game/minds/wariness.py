"""A hunter's memory of the kinds of trick that have cost it time, and its wariness of them."""

from typing import Literal

from game.basics.dice import Dice
from game.minds.situation import Situation

Trick = Literal["double_back", "water", "flock", "holes", "decoy", "noise", "dog", "road", "rival"]
"""Each is also a field of a creature's `wariness`."""


def remember(situation: Situation, trick: Trick) -> None:
    """Count one setback of this kind. Call it only for what the hunter perceived itself."""
    met = situation.states.tricks_met
    met[trick] = met.get(trick, 0) + 1


def is_wary(situation: Situation, trick: Trick) -> bool:
    """Return whether it reacts well to its next setback of this kind.

    The answer stays the same until `remember` is called for the kind.
    """
    times, wariness = situation.states.tricks_met.get(trick, 0), situation.traits.wariness
    chance: int = getattr(wariness, trick) + times * wariness.learning
    return Dice(situation.mind.seed).roll(100, 0, 0, 0, trick, times) <= chance
