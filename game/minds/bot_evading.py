"""What the careful bot does about a hunter when a pursuer leaves it no time to sit one out."""

from game.basics.actions import Action
from game.minds.bot_pressing_on import is_hunted, press_on
from game.minds.companions import outnumbers_hunter
from game.minds.escaping import dodge_flyer, is_diving, step_to_safety, threat_can_follow_below
from game.minds.situation import Situation

FLEE_METRES, RUN_METRES = 7, 14
"""From a hunter within the first it runs for shelter, and within the second it runs on."""
SIEGE_METRES, MAX_SIEGE_TURNS = 8, 50
RECENT_TURNS = 3


def evade(situation: Situation) -> Action | None:
    """React to a hunter that is after the party. Any other is left to the choice of route."""
    threat, state = situation.beliefs.threat, situation.states.sheltering
    if not threat or situation.turn - threat.turn > RECENT_TURNS:
        return None
    hunter, metres = situation.creature_of(threat), situation.metres_to(threat.place)
    if situation.here.layer and not threat_can_follow_below(situation):
        has_fled = situation.turns_since(situation.states.fleeing.last_fled) <= MAX_SIEGE_TURNS
        if not has_fled or metres > SIEGE_METRES:
            return None
        return step_to_safety(situation, threat, "move") or situation.listen_or_wait()
    if hunter and hunter.flies:
        if is_diving(situation, threat):
            situation.restart(state.began_waiting)
        is_attacked = situation.turns_since(state.began_waiting) <= RECENT_TURNS
        return dodge_flyer(situation, threat, hunter) if is_attacked else None
    if not is_hunted(situation) or outnumbers_hunter(situation, threat) or metres > RUN_METRES:
        return None
    if metres <= FLEE_METRES and (step := step_to_safety(situation, threat, "run")):
        return step
    step = press_on(situation)
    runs = step and step.verb == "move" and situation.can_run and not situation.here.layer
    return step._replace(verb="run") if step and runs else step
