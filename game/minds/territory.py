"""Behaviours between hunters of one family, each of which holds the ground round its home."""

from game.animal.classifying import creature_in
from game.animal.percepts import Percept
from game.basics.actions import WAIT, Action
from game.basics.clock import DAY, HOUR
from game.basics.grid import SURFACE, Place, distance
from game.minds.hunt_progress import give_up_hunt
from game.minds.situation import Situation
from game.minds.walking import go_to
from game.minds.wariness import is_wary, remember

DEFENCE_TURNS, DEFENCE_COOLDOWN_TURNS = 12, 40
"""How long it goes after a rival, and how long after it began it may begin again."""
CALL_TURNS = 4
"""The time between its calls at a rival."""
RETREAT_TURNS = 6


def defend_territory(situation: Situation) -> Action | None:
    """Call at a rival that it sees on its own ground, and run at it."""
    if not situation.traits.territory or not situation.is_awake:
        return None
    places = [
        percept.at
        for percept in situation.view.percepts
        if percept.source == "body" and percept.at and _is_rival(situation, percept)
        if _is_own_ground(situation, percept.at)
    ]
    if not places:
        return None
    state = situation.states.territory
    situation.restart_if_due(state.began_defending, DEFENCE_COOLDOWN_TURNS)
    if situation.turns_since(state.began_defending) > DEFENCE_TURNS:
        return None
    if situation.traits.voice and situation.restart_if_due(state.last_called, CALL_TURNS):
        return Action("call")
    return go_to(situation, min(places, key=situation.metres_to), "run", near=2) or WAIT


def leave_territory(situation: Situation) -> Action | None:
    """Give up a hunt and run off, if it is on a rival's ground. A wary hunter presses on."""
    state = situation.states.territory
    if situation.turns_since(state.began_leaving) > RETREAT_TURNS:
        on_own_ground = _is_own_ground(situation, situation.here)
        if on_own_ground or not situation.is_hunting or situation.view.holding:
            return None
        if not any(_is_claim(situation, percept) for percept in _news(situation)):
            return None
        if is_wary(situation, "rival"):
            return None
        situation.restart(state.began_leaving)
        remember(situation, "rival")
        give_up_hunt(situation)
        situation.states.roaming.destination = situation.view.home._replace(layer=SURFACE)
    refuge = situation.states.roaming.destination
    return go_to(situation, refuge, "run", near=1) if refuge else None


def _news(situation: Situation) -> list[Percept]:
    """Return what it perceives now, with the sounds of the last turn."""
    view = situation.view
    return [*view.percepts, *(sound for sound in view.sounds if sound.turn >= view.turn - 1)]


def _is_claim(situation: Situation, percept: Percept) -> bool:
    """Return whether a percept is a rival's call from close by, or its fresh mark.

    The mark of a bigger hunter counts too, if it is very fresh.
    """
    if percept.source not in ("sound", "mark"):
        return False
    rules = situation.content.rules
    seconds = (situation.turn - (percept.made or 0)) * rules.time.turn_seconds
    if not _is_rival(situation, percept):
        other = creature_in(percept, situation.content)
        is_bigger = bool(other and other.hunts and other.size > situation.traits.size)
        return is_bigger and percept.fact("message") == "mine" and seconds <= HOUR * 60
    if percept.source == "sound":
        called = percept.look == situation.content.creature[percept.kind or ""].voice
        return called and (percept.distance or 0) <= rules.bands.close
    return percept.fact("message") == "mine" and seconds <= DAY * 60


def _is_rival(situation: Situation, percept: Percept) -> bool:
    """Return whether a percept is of one of its family that is not of its party or kin."""
    other = creature_in(percept, situation.content)
    return bool(other and other.family == situation.traits.family and not percept.familiar)


def _is_own_ground(situation: Situation, place: Place) -> bool:
    return distance(place, situation.view.home) <= situation.traits.territory
