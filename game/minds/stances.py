"""Names the stance that a mind's last decision shows to whoever sees the animal."""

from game.basics.grid import Place
from game.content.rules import Rules
from game.minds.mind import Mind
from game.minds.stalking import FRESH_QUARRY_TURNS

_STANCE_OF_BEHAVIOUR = {
    **dict.fromkeys(("chase", "shoot", "stalk", "surround", "track", "watch_hole"), "hunting"),
    **dict.fromkeys(("investigate", "cast_about", "dig", "freeze", "raise_alarm"), "suspicious"),
    **dict.fromkeys(("inspect_scent", "inspect_noise", "flush", "challenge"), "suspicious"),
    **dict.fromkeys(("flee", "dodge", "leave_territory"), "leaving"),
}
_MOVING_ON = ("roam", "go_home", "follow")
_DISTRACTIONS = ("feed", "inspect_scent", "inspect_noise", "defend_territory")
"""The behaviours that turn a hunter from its quarry, although it still remembers it."""


def stance_of(mind: Mind, turn: int, rules: Rules) -> tuple[str, Place | None]:
    """Return a mind's stance, and the tile of its quarry if it knows that exactly."""
    behaviour, quarry = mind.plan.behaviour, mind.beliefs.quarry
    stance = _STANCE_OF_BEHAVIOUR.get(behaviour, "unaware")
    if quarry and stance != "leaving" and behaviour not in _DISTRACTIONS:
        placed, fresh = not quarry.doubt, turn - quarry.turn <= FRESH_QUARRY_TURNS
        if stance == "hunting" or (placed and (fresh or behaviour == "dig")):
            return "hunting", quarry.place if placed else None
        return "suspicious", None
    gave_up = turn - mind.states.hunting.last_gave_up.turn < rules.minds.sulk_turns
    return "leaving" if gave_up and behaviour in _MOVING_ON else stance, None
