"""What holds up a hunter that is led into danger: traffic, and animals that hunt it."""

from game.basics.actions import WAIT, Action
from game.basics.grid import SURFACE
from game.minds import escaping
from game.minds.hunt_progress import give_up_hunt
from game.minds.mind import Belief
from game.minds.roads import destination_of
from game.minds.situation import Situation
from game.minds.walking import go_to
from game.minds.wariness import is_wary, remember


def flee(situation: Situation) -> Action | None:
    """Flee as any animal does. A hunter also gives up its hunt and leaves, unless it is wary.

    A wary one runs only as far as it must, and passes an enemy that cannot get at it.
    """
    action, threat = escaping.flee(situation), situation.beliefs.threat
    enemy = situation.creature_of(threat) if threat else None
    if not action or not situation.traits.hunts or not threat or not enemy:
        return action
    if enemy.crushes:
        presses_on = situation.is_hunting and is_wary(situation, "road")
        return None if presses_on and not _is_close(situation, threat) else action
    away = situation.states.roaming.destination
    if situation.is_hunting:
        if is_wary(situation, "dog"):
            return None if action == WAIT else action
        remember(situation, "dog")
        give_up_hunt(situation)
        situation.states.roaming.destination = away
    if action == WAIT and away and not situation.here.layer:
        situation.plan.actions = []
        return go_to(situation, away, "run") or WAIT
    return action


def heed_traffic(situation: Situation, action: Action) -> Action:
    """Return a hunter's chosen action, or a wait if it would step onto a busy road."""
    threat = situation.beliefs.threat
    if not threat or not situation.is_hunting:
        return action
    danger = situation.creature_of(threat)
    balks = danger and danger.crushes and _balks_at_road(situation, action, threat)
    return WAIT if balks else action


def _is_close(situation: Situation, car: Belief) -> bool:
    near = situation.metres_to(car.place) <= situation.content.rules.bands.close
    return near and situation.turn - car.turn <= 1


def _balks_at_road(situation: Situation, action: Action, car: Belief) -> bool:
    """Return whether it waits at the verge. If it waits too long, it gives up the hunt.

    It wants a long gap in the traffic. One that is wary of this trick takes any gap, and in
    the end goes without one. In a chase it does not stop at all.
    """
    ahead, state = destination_of(situation, action), situation.states.hazards
    steps_on = ahead and situation.terrain_at(ahead).road
    if not steps_on or situation.terrain_at(situation.here).road:
        return False
    if situation.plan.behaviour == "chase":
        return False
    wary = is_wary(situation, "road")
    if situation.turn - car.turn > situation.tuning.road_gap_turns:
        return False
    if wary and not _is_close(situation, car):
        return False
    if situation.turns_since(state.last_balked) > situation.tuning.road_gap_turns:
        situation.restart(state.began_balking)
    situation.restart(state.last_balked)
    if situation.turns_since(state.began_balking) >= situation.traits.patience:
        if wary:
            return False
        remember(situation, "road")
        give_up_hunt(situation)
        situation.states.roaming.destination = situation.view.home._replace(layer=SURFACE)
    situation.plan.actions = []
    return True
