"""What the leader does on each map in `maps/tricks`, with the trick and without it."""

from typing import NamedTuple

from game.basics.actions import Action, parse_action


class Flights(NamedTuple):
    """Two lists of actions, such as `move e *12, hide`. The leader waits when one runs out."""

    trick: str
    control: str
    """The same flight at the same gaits, lacking only the trick."""


FLIGHTS: dict[str, Flights] = {}
"""By the name of the map."""


def parse_flight(text: str) -> list[Action]:
    """Return the actions of a flight, with each `*N` repeated."""
    parts = (part.partition("*") for part in text.split(","))
    return [parse_action(words) for words, _, times in parts for _ in range(int(times or 1))]
