"""What the leader does on each map in `maps/tricks`, with the trick and without it."""

from typing import NamedTuple

from game.basics.actions import Action, parse_action


class Flights(NamedTuple):
    """Two lists of actions, such as `move e *12, hide`. The leader waits when one runs out."""

    trick: str
    control: str
    """The same flight at the same gaits, lacking only the trick."""


FLIGHTS: dict[str, Flights] = {
    "double_back": Flights(
        "move e *13, move w *11, leap s, move s *11, hide",
        "move e *13, move w *11, run s *3, move s *11, hide",
    ),
    "water": Flights(
        "move e, move se, move s *20, move e *14, hide",
        "move e *5, move s *21, move e *11, hide",
    ),
    "flock": Flights(
        "move e *10, move s *19, move e *6, hide",
        "move s *10, move e *10, move s *9, move e *6, hide",
    ),
    "holes": Flights(
        "move e, enter, move s *14, wait *20, enter, move e *40, move ne *6",
        "move e, enter, move s *7, wait *20, move n *7, enter, move e *40, move se *6",
    ),
    "decoy": Flights(
        "spray, move w *10, move s *22, move se *4, move e *27",
        "wait, move w *10, move s *22, move se *4, move e *27",
    ),
    "noise": Flights(
        "order thump, move w *10, move s *18, move se *4, move e *27",
        "move w *10, move s *18, move se *4, move e *27",
    ),
    "bird": Flights(
        "run e *5, move sw *3, move s *14, move se *4, move e *28",
        "run s *5, move se *2, move s *10, move se *4, move e *28",
    ),
    "dog": Flights("move ne *10, move e *14, hide", "move se *10, move e *14, hide"),
    "rival": Flights("move ne *10, move e *14, hide", "move se *10, move e *14, hide"),
    "road": Flights("wait *3, move n *14, move e *6, hide", "wait *3, move s *14, move e *6, hide"),
}
"""By the name of the map."""


def parse_flight(text: str) -> list[Action]:
    """Return the actions of a flight, with each `*N` repeated."""
    parts = (part.partition("*") for part in text.split(","))
    return [parse_action(words) for words, _, times in parts for _ in range(int(times or 1))]
