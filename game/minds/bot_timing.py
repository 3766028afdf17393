"""When the careful bot hurries from its pursuer, and when it waits for a resident to move off."""

from game.animal.contacts import Contact
from game.animal.corridor import metres_ahead
from game.animal.snare_runs import is_run
from game.basics.actions import Action
from game.basics.grid import distance
from game.minds.bot_pressing_on import has_time, press_on
from game.minds.situation import Situation

FOLLOWED_METRES, FOLLOWED_TURNS = 45, 12
"""A sign of the pursuer counts if it is this near, and this recent."""
CLEAR_METRES = 12
"""It does not run this near to any other hunter, which would hear."""
ROUTE_STEPS, IN_THE_WAY_METRES = 12, 6
WAITING_METRES = 8
"""It does not wait nearer than this to the hunter."""
WAIT_TURNS, WAIT_PERIOD_TURNS = 14, 45


def is_followed(situation: Situation) -> bool:
    """Return whether it has lately perceived something of the pursuer's kind behind it."""
    return any(_may_be_pursuer(situation, contact) for contact in situation.view.contacts)


def hurry(situation: Situation) -> Action | None:
    """Go straight on while it is followed, and run while that leaves it breath for a chase."""
    if not is_followed(situation) or not (step := press_on(situation)):
        return None
    has_breath = 3 * situation.condition.stamina > 2 * situation.traits.stamina
    is_clear = all(
        situation.metres_to(contact.at) > CLEAR_METRES
        for contact in _residents(situation)
        if contact.at
    )
    runs = step.verb == "move" and has_breath and is_clear and not situation.here.layer
    return step._replace(verb="run") if runs else step


def wait_for_gap(situation: Situation) -> Action | None:
    """Keep still for a while, if a hunter that is on its round is passing close to the route."""
    route, state = situation.navigation.route[-ROUTE_STEPS:], situation.states.sheltering
    is_in_the_way = any(
        any(distance(step, contact.at) <= IN_THE_WAY_METRES for step in route)
        for contact in _residents(situation)
        if contact.at and contact.doing == "walking" and contact.doubt <= WAITING_METRES
        if situation.metres_to(contact.at) >= WAITING_METRES
    )
    if not (is_in_the_way and has_time(situation)):
        return None
    situation.restart_if_due(state.began_waiting, WAIT_PERIOD_TURNS)
    is_patient = situation.turns_since(state.began_waiting) <= WAIT_TURNS
    return situation.listen_or_wait() if is_patient else None


def slow_for_gap(situation: Situation, action: Action) -> Action:
    """Return a run as a walk before a gap in a fence: a nose is of use only once a turn ends."""
    if action.verb != "run":
        return action
    ahead = situation.navigation.route[-2:]
    is_near = any(is_run(situation.view, situation.content, tile) for tile in ahead)
    return action._replace(verb="move") if is_near else action


def _residents(situation: Situation) -> list[Contact]:
    contacts = situation.view.contacts
    return [each for each in contacts if each.threat and not _may_be_pursuer(situation, each)]


def _may_be_pursuer(situation: Situation, contact: Contact) -> bool:
    view, pursuit = situation.view, situation.view.pursuit
    if not (pursuit and contact.at and contact.kind == pursuit.kind):
        return False
    is_near = situation.metres_to(contact.at) <= FOLLOWED_METRES
    is_recent = situation.turn - contact.turn <= FOLLOWED_TURNS
    is_behind = contact.name == pursuit.name or metres_ahead(view, contact.at) < 0
    return is_near and is_recent and is_behind and contact.name in (None, pursuit.name)
