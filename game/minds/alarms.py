"""The behaviour that warns others of a hunter, or calls a pack to prey."""

from game.animal.classifying import creature_in
from game.basics.actions import Action
from game.minds.situation import Situation
from game.minds.surrounding import is_closing_in


def raise_alarm(situation: Situation) -> Action | None:
    """Thump at a threat (a rabbit), scold any hunter (a bird), or bay at prey (a dog)."""
    traits, state, tuning = situation.traits, situation.states.alarm, situation.tuning
    if situation.turns_since(state.last_raised) < tuning.alarm_turns:
        return None
    view = situation.view
    if traits.hunts:
        near_trail = view.track and view.track.oriented
        has_cause = (bool(near_trail) or _has_found_quarry(situation)) and not is_closing_in(
            situation
        )
    elif traits.thumps:
        threat, heard = (
            situation.beliefs.threat,
            situation.turns_since(state.last_warned) < tuning.alarm_turns,
        )
        has_time = threat and situation.metres_to(threat.place) > traits.flight_range * 2 // 3
        has_cause = bool(
            threat
            and has_time
            and not heard
            and threat.turn >= situation.turn - 1
            and not threat.doubt
        )
        has_cause = (
            has_cause
            and not situation.here.layer
            and situation.restart_if_due(state.last_thumped, 6 * tuning.alarm_turns)
        )
    else:
        seen = (
            creature_in(percept, situation.content)
            for percept in view.percepts
            if percept.source == "body"
        )
        has_cause = any(kind and kind.hunts for kind in seen)
    if not has_cause or not (traits.thumps or traits.voice):
        return None
    situation.restart(state.last_raised)
    return Action("thump" if traits.thumps else "call")


def _has_found_quarry(situation: Situation) -> bool:
    """Return whether it has a lead of its own. Repeating a call would draw the pack off."""
    quarry = situation.beliefs.quarry
    if not quarry or not quarry.kind or situation.metres_to(quarry.place) <= 3:
        return False
    answering = (
        situation.turns_since(situation.states.hunting.last_heard_of_quarry)
        <= situation.traits.patience
    )
    return not answering or quarry.doubt <= situation.tuning.smell_guess
