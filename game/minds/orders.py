"""What a companion does for each order that the leader can give."""

import numpy as np
from numpy.typing import NDArray

from game.animal.classifying import MOVING_ACTIVITIES
from game.animal.cost_map import LocalCostMap
from game.animal.snare_runs import is_run
from game.animal.view import Member
from game.basics.actions import WAIT, Action
from game.basics.directions import turned
from game.basics.grid import SURFACE, Place, beside, distance
from game.minds.bot_pressing_on import is_after_party, press_on
from game.minds.deciding import Behaviour
from game.minds.escaping import freeze, step_to_safety
from game.minds.feeding import FOOD_RANGE_METRES, MIN_THIRST_TO_DRINK, eat_grass, eat_known_food
from game.minds.mind import Belief
from game.minds.roads import keep_off_road
from game.minds.situation import Situation
from game.minds.tunnels import follow_below, make_room, note_tunnel
from game.minds.walking import go_to, go_to_friend

STATIONARY_ORDERS = ("stay", "watch", "hide", "thump")
ESCORT_ORDERS = ("follow", "track")
"""The orders that keep it near the leader."""
MEAL_METRES = 8
"""How far from the leader it goes for food, when they feed together."""
LAGGING_METRES = 5
"""A companion this far from the leader has fallen behind."""
COVER_SEARCH_METRES = 12
EARSHOT_METRES = 20
"""It does not run to catch up when a hunter that has not noticed the party is this near."""
MARK_METRES, SMELL_METRES = 10, 5
"""How far it goes in the direction of the leader's mark, and of the leader's smell."""
TRAIL_SLACK_TURNS = 5
"""It takes up a trail of the leader's that was laid at most this long before they parted."""
UNKNOWN_THREAT_DOUBT = 5
LOST_TURNS, MAX_LOST_TURNS = 12, 40
"""How long it looks for a leader that was going on, or any other, before it goes on alone."""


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


def share_meal(situation: Situation) -> Action | None:
    """Start to feed when the leader does, and go on until it is full or the leader moves off."""
    me, leader = situation.view.me, party_leader(situation)
    is_feeding = leader.doing == "grazing" or (
        me.behaviour == "share_meal" and leader.doing == "still"
    )
    is_hungry = situation.condition.hunger >= situation.tuning.hungry and leader.doing == "still"
    is_near = leader.turn >= situation.turn - 1 and situation.metres_to(leader.place) <= MEAL_METRES
    if me.order != "follow" or not (is_near and (is_feeding or is_hungry)):
        return None
    if situation.condition.hunger <= situation.tuning.full or situation.beliefs.threat:
        return None
    if leader.place.layer or situation.here.layer:
        return None
    reach = MEAL_METRES - situation.metres_to(leader.place)
    meal = eat_known_food(situation, max(reach, 1)) or eat_grass(situation)
    return meal and keep_off_road(situation, meal, None)


def _note_leaders_run(situation: Situation, leader: Member) -> None:
    """Remember a gap in a fence that the leader is in, or beside after a running step."""
    around = list(leader.place.around())[: None if leader.doing == "running" else 1]
    for place in around:
        if is_run(situation.view, situation.content, place):
            situation.states.walking.leaders_run = place


def _follow(situation: Situation) -> Action | None:
    """Keep up with the leader at a matching gait, and hide, rest or eat when the leader stops."""
    leader = party_leader(situation)
    note_tunnel(situation)
    _note_leaders_run(situation, leader)
    if situation.here.layer and leader.place.layer and (action := _keep_in_file(situation, leader)):
        return action
    if leader.turn < situation.turn - 1:
        # On a journey it knows where the leader is bound, and finds its own way there.
        patience = LOST_TURNS if leader.doing in MOVING_ACTIVITIES else MAX_LOST_TURNS
        goes_on = situation.turn - leader.turn > patience
        return (press_on(situation) if goes_on else None) or _find_lost_leader(situation, leader)
    situation.states.following.leader_place = None
    if leap := _leap_with(situation, leader):
        return leap
    cover_metres = situation.content.rules.party.cover_metres
    hides = leader.doing == "hidden" and leader.place.layer == situation.here.layer == SURFACE
    if hides and (cover := _cover_near(situation, leader.place, cover_metres)):
        return cover
    gait = _following_gait(situation, leader)
    step = go_to_friend(situation, leader.place, gait, _following_distance(situation, leader))
    # With a hunter about, it does not cross the surface to reach a leader underground.
    exposed = situation.beliefs.threat and situation.here.layer and leader.place.layer
    if step and not (exposed and step.verb == "enter"):
        return step
    if leader.doing == "hidden":
        return WAIT
    if leader.doing == "sleeping":
        return Action("rest")
    threat = situation.beliefs.threat
    is_hunted = threat and situation.metres_to(threat.place) <= situation.traits.flight_range
    if is_hunted or leader.doing == "creeping":
        return WAIT
    return _eat_or_drink_nearby(situation, situation.tuning.keep_up)


def _keep_in_file(situation: Situation, leader: Member) -> Action | None:
    """Go after a leader that is below too, without coming up, or make room for those behind."""
    if leader.turn < situation.turn - 1:
        is_recent = situation.turn - leader.turn <= MAX_LOST_TURNS
        return follow_below(situation, leader) if is_recent else None
    if situation.metres_to(leader.place) > _following_distance(situation, leader):
        return follow_below(situation, leader)
    return make_room(situation, leader)


def _following_gait(situation: Situation, leader: Member) -> str:
    """Return the leader's own gait, or a quicker one to catch up if nothing would hear that."""
    if leader.doing == "running":
        return "run"
    metres, threat = situation.metres_to(leader.place), situation.beliefs.threat
    is_hunted = any(is_after_party(situation, contact) for contact in situation.view.contacts)
    is_wary = threat and not is_hunted and situation.metres_to(threat.place) <= EARSHOT_METRES
    if leader.doing in ("creeping", "hidden") and not is_hunted:
        return "creep" if is_wary or metres <= 2 * LAGGING_METRES else "move"
    # One that has just thumped has given itself away, and must be gone before the hunter comes.
    is_wary = is_wary and situation.turns_since(situation.states.alarm.last_thumped) > LOST_TURNS
    has_breath = situation.condition.stamina > situation.traits.stamina // 2
    return "run" if metres > LAGGING_METRES and has_breath and not is_wary else "move"


def _cover_near(situation: Situation, leader: Place, metres: int) -> Action | None:
    """Hide, or step towards free cover, within some metres of the leader. None if there is none."""
    if situation.metres_to(leader) > metres:
        return None
    if situation.terrain_at(situation.here).concealment is not None:
        return _take_cover(situation, 0)
    cost_map = situation.cost_map(metres, leader)
    cover = _free_cover(situation, cost_map) & (cost_map.metres_from(leader) <= metres)
    spot = situation.nearest_tile(cost_map, cover)
    return spot and go_to(situation, spot)


def _free_cover(situation: Situation, cost_map: LocalCostMap) -> NDArray[np.bool_]:
    cover = cost_map.where(lambda ground: ground.concealment is not None)
    cost_map.fill(cover, (member.place for member in situation.view.party if member.alive), False)
    return cover & (cost_map.costs(situation.traits) > 0)


def _leap_with(situation: Situation, leader: Member) -> Action | None:
    """Leap after a leader that has just leapt, so that no trail of the party bridges the gap."""
    if not leader.leapt or leader.turn != situation.turn:
        return None
    leaps = (Action("leap", turned(leader.facing, eighths)) for eighths in (0, 1, -1))
    return next((leap for leap in leaps if leap not in situation.plan.refused), None)


def _stay(situation: Situation) -> Action | None:
    """Keep its place, eating and drinking what is in reach."""
    return _eat_or_drink_nearby(situation, 1)


def _hide(situation: Situation) -> Action | None:
    """Go to the nearest cover, and hide in it."""
    return _take_cover(situation, COVER_SEARCH_METRES)


def _graze(situation: Situation) -> Action | None:
    """Feed near by, and keep still for a threat."""
    return (
        freeze(situation)
        or _eat_or_drink_nearby(situation, FOOD_RANGE_METRES)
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
    return step_to_safety(situation, threat, gait) or _take_cover(situation, 0)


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
        return _follow(situation)
    if view.lost_trail:
        return Action("search")
    if all(trail.by != view.me.name for trail in trails):
        return go_to(situation, trails[0].at or situation.here) or _follow(situation)
    return Action("track")


def _thump(situation: Situation) -> Action | None:
    """Keep still until the leader must be well away, and then thump."""
    if not situation.traits.thumps:
        return _follow(situation)
    leader = party_leader(situation)
    # A leader that is out of touch is taken to have walked on.
    metres = situation.metres_to(leader.place) + max(situation.turn - leader.turn - 1, 0)
    if metres < situation.tuning.thump_metres:
        return WAIT
    situation.restart(situation.states.alarm.last_thumped)
    return Action("thump")


ORDERS: dict[str, Behaviour] = {
    "follow": _follow,
    "stay": _stay,
    "hide": _hide,
    "graze": _graze,
    "watch": keep_watch,
    "flee": _flee,
    "track": _track,
    "thump": _thump,
}


def party_leader(situation: Situation) -> Member:
    """Return the leader as it was last known, or the animal itself if there is none."""
    view = situation.view
    return next(
        (member for member in view.party if member.name == view.leader),
        view.me,
    )


def _following_distance(situation: Situation, leader: Member) -> int:
    """Return the metres from the leader at which it stops.

    In a tunnel it takes its place in the file, but it does not stop in a burrow mouth.
    """
    here = situation.here
    if here.layer == SURFACE:
        return 1 if situation.traits.temper.clings else situation.tuning.keep_up
    metres = situation.metres_to(leader.place)
    view = situation.view
    if situation.terrain_at(leader.place).mouth and leader.place.layer and metres < len(view.party):
        # It has made room for the rest.
        return len(view.party)
    in_file = any(
        beside(here, other.place) and distance(other.place, leader.place) <= metres
        for other in view.party
        if other.alive and other is not view.me
    )
    return len(view.party) if in_file and not situation.terrain_at(here).mouth else 1


def _eat_or_drink_nearby(situation: Situation, metres: int) -> Action | None:
    """Drink from a neighbouring tile if it is thirsty, or eat within range if it is hungry."""
    if situation.condition.thirst >= MIN_THIRST_TO_DRINK and any(
        situation.terrain_at(place).water for place in situation.here.around()
    ):
        return Action("drink")
    if situation.condition.hunger < situation.tuning.hungry:
        return None
    return eat_known_food(situation, metres) or eat_grass(situation)


def _take_cover(situation: Situation, metres: int) -> Action:
    """Hide where it is, or step towards the nearest free cover within range, or wait."""
    if situation.terrain_at(situation.here).concealment is not None:
        return WAIT if situation.view.me.doing == "hidden" else Action("hide")
    if situation.here.layer != SURFACE:
        return WAIT
    cost_map = situation.cost_map(metres)
    spot = situation.nearest_tile(cost_map, _free_cover(situation, cost_map))
    return (spot and go_to(situation, spot)) or WAIT


def _find_lost_leader(situation: Situation, leader: Member) -> Action | None:
    """Look for the leader by sound, trail, marks and smell, or else where it was last known."""
    view = situation.view
    heard = [
        percept
        for percept in view.sounds
        if percept.name == leader.name and percept.turn >= situation.turn - 1
    ]
    state = situation.states.following
    if heard:
        sound = heard[-1]
        state.leader_place = sound.origin.away(sound.direction, sound.distance or 0)
        return go_to(situation, state.leader_place, "run")
    if (
        view.track
        and view.track.name == leader.name
        and view.track.ahead
        and not situation.plan.refused
    ):
        state.leader_place = view.track.ahead
        return Action("track")
    percepts = [
        percept
        for percept in view.percepts
        if percept.name == leader.name and percept.by == view.me.name
    ]
    for percept in percepts:
        way = percept.fact("direction")
        if percept.source == "trail" and not view.track and not situation.plan.refused:
            if view.lost_trail:
                return Action("search")
            fresh = (percept.made or 0) >= leader.turn - TRAIL_SLACK_TURNS
            if fresh and situation.restart_if_due(situation.states.tracking.last_took_up_trail, 4):
                return Action("trail", text=leader.name)
        elif (
            percept.source == "mark"
            and percept.at
            and isinstance(way, str)
            and not situation.is_avoiding(percept.at)
        ):
            situation.avoid(percept.at, situation.tuning.give_up_turns)
            state.leader_place = percept.at.away(way, MARK_METRES)
        elif (
            percept.source == "body"
            and not percept.direction
            and situation.restart_if_due(situation.states.sensing.last_sniffed, 4)
        ):
            return Action("sniff")
        elif percept.source == "body" and percept.direction:
            state.leader_place = situation.here.away(percept.direction, SMELL_METRES)
    place = state.leader_place or leader.place
    quick = (
        distance(place, situation.here) > 1
        and situation.condition.stamina > situation.traits.stamina // 2
    )
    return go_to_friend(situation, place, "run" if quick else "move") or Action("listen")
