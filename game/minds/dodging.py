"""How prey answers an announced strike, and how it tries to get out of a hold."""

from fractions import Fraction

from game.animal.held_choices import held_choices, holder_percept
from game.animal.strike_preview import COMMITTED_VERBS, Dodge, announced_strikes, dodge_choices
from game.basics.actions import WAIT, Action, parse_action
from game.basics.grid import distance
from game.minds.situation import Situation

STAMINA_WORTH = Fraction(1, 20)
"""How much of its chance to dodge it would give up to save a point of stamina."""


def dodge(situation: Situation) -> Action | None:
    """Take the best way out of a committed strike that it perceives, if any beats keeping still."""
    view, content, since = situation.view, situation.content, situation.turn - 1
    strikes = [
        percept
        for percept in announced_strikes(view, content, since)
        if percept.body_language and percept.body_language.strike in COMMITTED_VERBS
    ]
    choices = dodge_choices(view, content, since) if strikes else []
    if not choices:
        return None
    state, hunter_at = situation.states.fleeing, strikes[0].at or situation.here

    def merit(choice: Dodge) -> tuple[Fraction, int]:
        gain = distance(choice.place, hunter_at)
        if state.safety and situation.turns_since(state.last_sought_safety) <= 2:
            gain -= distance(choice.place, state.safety)
        return choice.chance - choice.stamina * STAMINA_WORTH, gain

    best = max(
        (choice for choice in choices if choice.action not in situation.plan.refused),
        key=merit,
        default=None,
    )
    if not best or best.action == WAIT:
        return None
    situation.restart(state.last_fled)
    situation.restart(state.last_jinked)
    situation.restart(state.last_dived_at)
    return best.action


def struggle(situation: Situation) -> Action:
    """Return the likeliest way out of a hold. With equal odds it kicks, which hurts the holder."""
    choices = held_choices(situation.view, situation.content)
    best = max(choices, key=lambda choice: choice.chance or 0)
    if not best.chance and not holder_percept(situation.view):
        return Action("kick") if situation.traits.kick else WAIT
    return parse_action(best.verb)
