"""The behaviour of a hunter that stops to listen for prey."""

from game.basics.actions import Action
from game.minds.situation import Situation


def listen(situation: Situation) -> Action | None:
    """Keep still and listen for `listen_turns`, and then leave as long for its other behaviours.

    Listening gives a second chance to hear each sound, and makes no noise to warn the prey.
    """
    if not situation.is_hunting or not situation.uses_sense("hearing"):
        return None
    began, turns = situation.states.sensing.began_listening, situation.traits.listen_turns
    if situation.turns_since(began) >= 2 * turns:
        situation.restart(began)
    left = turns - situation.turns_since(began)
    return situation.repeat(Action("listen"), left - 1) if left > 0 else None
