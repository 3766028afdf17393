"""What a companion does for each order that the leader can give."""

from game.basics.actions import WAIT, Action
from game.minds.cover import take_cover
from game.minds.deciding import Behaviour
from game.minds.escaping import freeze, step_to_safety
from game.minds.feeding import FOOD_RANGE_METRES, eat_grass, eat_or_drink_nearby
from game.minds.following import LAGGING_METRES, follow, party_leader
from game.minds.mind import Belief
from game.minds.roads import keep_off_road
from game.minds.situation import Situation
from game.minds.walking import go_to

STATIONARY_ORDERS = ("stay", "watch", "hide", "thump")
ESCORT_ORDERS = ("follow", "track")
"""The orders that keep it near the leader."""
COVER_SEARCH_METRES = 12
UNKNOWN_THREAT_DOUBT = 5


def obey(situation: Situation) -> Action | None:
    """Carry out its order, first going back to any post that it left, and keep off roads."""
    leader, order = party_leader(situation), situation.view.me.order
    state = situation.states.following
    post = state.post
    action = go_to(situation, post) if post and order in STATIONARY_ORDERS else None
    if not post or not action or situation.terrain_at(post).road:
        state.post = None
        action = ORDERS.get(order, _stay)(situation)
    with_leader = order in ESCORT_ORDERS and leader.turn >= situation.turn - 1
    return keep_off_road(situation, action, leader.place if with_leader else None)


def _stay(situation: Situation) -> Action | None:
    """Keep its place, eating and drinking what is in reach."""
    return eat_or_drink_nearby(situation, 1)


def _hide(situation: Situation) -> Action | None:
    """Go to the nearest cover, and hide in it."""
    return take_cover(situation, COVER_SEARCH_METRES)


def _graze(situation: Situation) -> Action | None:
    """Feed near by, and keep still for a threat."""
    return (
        freeze(situation)
        or eat_or_drink_nearby(situation, FOOD_RANGE_METRES)
        or eat_grass(situation, extra_hunger=100)
    )


def keep_watch(situation: Situation) -> Action | None:
    """Listen, and sniff on every fourth turn."""
    return Action("sniff" if situation.turn % 4 == 0 else "listen")


def _flee(situation: Situation) -> Action | None:
    """Go to a safe place, away from the threat or else from the leader, and hide there."""
    threat = situation.beliefs.threat or Belief(
        party_leader(situation).place, situation.turn, UNKNOWN_THREAT_DOUBT, None
    )
    gait = "run" if situation.beliefs.threat else "move"
    return step_to_safety(situation, threat, gait) or take_cover(situation, 0)


def _track(situation: Situation) -> Action | None:
    """Follow a stranger's trail, waiting for the leader to keep up."""
    view, leader = situation.view, party_leader(situation)
    if view.track:
        # Stepping off a road to wait would lose the trail, so it finishes crossing first.
        max_lead = (
            situation.tuning.road_slack
            if situation.terrain_at(situation.here).road
            else LAGGING_METRES
        )
        waits = situation.metres_to(leader.place) > max_lead or view.track.ahead is None
        return WAIT if waits else Action("track")
    trails = [
        percept
        for percept in view.percepts
        if percept.source == "trail" and percept.at and not percept.familiar
    ]
    if not trails or situation.plan.refused:
        return follow(situation)
    if view.lost_trail:
        return Action("search")
    if all(trail.by != view.me.name for trail in trails):
        return go_to(situation, trails[0].at or situation.here) or follow(situation)
    return Action("track")


def _thump(situation: Situation) -> Action | None:
    """Keep still until the leader must be well away, and then thump."""
    if not situation.traits.thumps:
        return follow(situation)
    leader = party_leader(situation)
    # A leader that is out of touch is taken to have walked on.
    metres = situation.metres_to(leader.place) + max(situation.turn - leader.turn - 1, 0)
    if metres < situation.tuning.thump_metres:
        return WAIT
    situation.restart(situation.states.alarm.last_thumped)
    return Action("thump")


ORDERS: dict[str, Behaviour] = {
    "follow": follow,
    "stay": _stay,
    "hide": _hide,
    "graze": _graze,
    "watch": keep_watch,
    "flee": _flee,
    "track": _track,
    "thump": _thump,
}
