"""What prey does about danger: fight, flee, freeze, and raise the alarm."""

import numpy as np
from numpy.typing import NDArray

from game.animal.cost_map import LocalCostMap, path_costs
from game.animal.judging import creature_in
from game.basics.actions import WAIT, Action
from game.basics.directions import alignment
from game.basics.grid import BURROW, SURFACE, Place, beside, distance
from game.basics.masks import least_nearby, spread
from game.basics.senses import SIGHT
from game.content.creatures import Creature
from game.minds.believing import freezing_range
from game.minds.mind import Belief
from game.minds.situation import Situation
from game.minds.walking import BERTH, follow_route, go_to, step_to
from game.rules.movement import can_step, digs_deep

LOOK, PARTY_LOOK = 14, 22
"""Metres round it in which it looks for safety. A wild one's holes are near."""
OUT_OF_REACH = 45
"""Safety is counted in the hunter's metres, and no place is safer than this."""
FAR_ENOUGH = 1.7
"""Times its flight range: with this far for the hunter to come, it does not run."""
RETHINK, WARY_TURNS, HELP_METRES = 2, 12, 6
SHAKEN_TURNS = 60
FLYER_METRES, OVERHEAD = 10, 3


def fight(now: Situation) -> Action | None:
    """Kicks free, or goes to kick at what holds a friend."""
    if now.condition.held:
        return Action("kick") if now.traits.kick else WAIT
    if now.condition.health * 2 <= now.traits.health:
        return None
    for friend in now.view.party:
        near = (
            friend.alive
            and friend.turn >= now.turn - 1
            and now.metres_to(friend.place) <= HELP_METRES
        )
        if near and friend.condition.held:
            if now.can_touch(friend.place):
                return Action("kick", now.here.towards(friend.place))
            return go_to(now, friend.place, "run")
    return None


def raise_alarm(now: Situation) -> Action | None:
    """A rabbit thumps at its own danger, a bird scolds any hunter, and a dog bays at prey."""
    traits = now.traits
    state = now.states.alarm
    if now.since(state.last_raised) < now.numbers.alarm_turns:
        return None
    if traits.hunts:
        near_trail = now.view.track and now.view.track.oriented
        cause = bool(near_trail) or _has_found_quarry(now)
    elif traits.thumps:
        threat, heard = now.beliefs.threat, now.since(state.last_warned) < now.numbers.alarm_turns
        time_to = threat and now.metres_to(threat.place) > traits.flight_range * 2 // 3
        cause = bool(
            threat and time_to and not heard and threat.turn >= now.turn - 1 and not threat.doubt
        )
        cause = (
            cause
            and not now.here.layer
            and now.due(state.last_thumped, 6 * now.numbers.alarm_turns)
        )
    else:
        seen = (creature_in(one, now.content) for one in now.view.percepts if one.source == "body")
        cause = any(kind and kind.hunts for kind in seen)
    if not cause or not (traits.thumps or traits.voice):
        return None
    now.did(state.last_raised)
    return Action("thump" if traits.thumps else "call")


def _has_found_quarry(now: Situation) -> bool:
    """Returns whether it has a lead of its own. Repeating a call would draw the pack off."""
    quarry = now.beliefs.quarry
    if not quarry or not quarry.kind or now.metres_to(quarry.place) <= 3:
        return False
    answering = now.since(now.states.hunting.last_heard_of_quarry) <= now.traits.patience
    return not answering or quarry.doubt <= now.numbers.smell_guess


def freeze(now: Situation) -> Action | None:
    """Keeps still while there is a chance that it has not been noticed."""
    threat = now.beliefs.threat
    if not threat or now.turn - threat.turn > WARY_TURNS:
        if now.since(now.states.alarm.last_warned) > WARY_TURNS // 2:
            return None
    elif now.metres_to(threat.place) > freezing_range(now.traits) or is_pressed(now, threat):
        return None
    in_cover = now.ground(now.here).concealment is not None
    return Action("hide") if in_cover and now.view.me.doing != "hidden" else now.keep_at(WAIT, 3)


def flee(now: Situation) -> Action | None:
    threat = now.beliefs.threat
    state = now.states.fleeing
    if not threat or now.turn - threat.turn > WARY_TURNS:
        # One that has been driven below is in no hurry to come up.
        shaken = now.here.layer and now.since(state.last_sought_safety) <= SHAKEN_TURNS
        return now.keep_at(WAIT, WARY_TURNS) if shaken and not now.view.leader else None
    if not is_pressed(now, threat) and now.since(state.last_fled) > RETHINK:
        # Once put to flight, it gives the hunter a wide berth.
        near = now.metres_to(threat.place) <= now.traits.flight_range + BERTH
        if not near or now.since(state.last_sought_safety) > WARY_TURNS or now.here.layer:
            return None
        return go_to(now, now.states.roaming.destination or now.here) or WAIT
    # Wherever it was going, it now goes the other way.
    now.states.roaming.destination = now.here.away(threat.place.towards(now.here), LOOK)._replace(
        layer=SURFACE
    )
    now.did(now.states.roaming.last_set_off)
    if now.states.ambushing.place:
        now.shun(now.states.ambushing.place, now.numbers.give_up_turns)
        now.states.ambushing.place = None
    return escape(now, threat, "run") or now.keep_at(WAIT, 3)


def is_pressed(now: Situation, threat: Belief) -> bool:
    """Whether keeping still will no longer do."""
    hunter, metres = now.kind_of(threat), now.metres_to(threat.place)
    if hunter and threat.doing == "running":
        # Out of sight, it is still coming.
        metres -= hunter.run_speed * min(max(now.turn - threat.turn - 1, 0), 3)
    if hunter and (hunter.needs_movement or SIGHT not in hunter.hunts_by):
        return now.condition.bleeding or (metres <= 2 and not hunter.needs_movement)
    if hunter and hunter.crushes:
        return now.ground(now.here).road
    if hunter and hunter.gun:
        return metres <= hunter.gun.range and bool(threat.doing)
    x, y, _ = threat.place
    coming = (
        alignment(threat.facing, now.here.x - x, now.here.y - y) > 0.5 if threat.facing else False
    )
    charging = (coming or threat.doubt > 0) and threat.doing == "running"
    if now.here.layer != threat.place.layer and hunter and not digs_deep(now.content.rules, hunter):
        return metres <= now.traits.flight_range // 2
    # A mere whiff is no reason to make a noise.
    vague = threat.doubt >= now.numbers.smell_guess
    return not vague and metres + threat.doubt <= now.traits.flight_range * (2 if charging else 1)


def escape(now: Situation, threat: Belief, gait: str) -> Action | None:
    """A step towards the safest place in reach. None if it is there."""
    if _is_out_of_reach(now, threat):
        return None
    state = now.states.fleeing
    if _needs_a_new_way(now, threat):
        now.did(state.last_sought_safety)
        state.fled_from = threat.place
        state.safety = _bolt_hole(now, threat) or _safest(now, threat)
    hunter = now.kind_of(threat)
    if hunter and not (hunter.gun or hunter.tireless or hunter.flies):
        # Breath is not wasted on a hunter that has none.
        gait = gait if now.metres_to(threat.place) <= hunter.stamina + 2 else "move"
    safety = state.safety or now.here
    # Two that shoved each other off the best spot would never have done.
    taken = safety.layer and any(
        one.at == safety and one.familiar for one in now.view.percepts if one.source == "body"
    )
    step = go_to(now, safety, gait, near=1 if taken else 0)
    if not step and beside(now.here, threat.place) and not threat.doubt:
        step = _break_away(now, threat)
    if step and gait == "run" and not now.here.layer:
        now.did(state.last_fled)
        hard_pressed = beside(now.here, threat.place) and now.turn == threat.turn
        breath = now.condition.stamina >= now.content.rules.chase.jink_stamina
        if step.verb == "run" and hard_pressed and breath and now.due(state.last_jinked, 3):
            return step._replace(verb="jink")
    return step


def dodge_flyer(now: Situation, threat: Belief, hunter: Creature) -> Action | None:
    """It cannot be outrun. Keeping still beats its eyes, and a roof beats its ears."""
    metres = now.metres_to(threat.place)
    diving = is_stooping(now, threat) and metres <= hunter.rush_range + hunter.run_speed
    if threat.doubt > now.numbers.smell_guess or not (diving or metres <= FLYER_METRES):
        return None
    state = now.states.fleeing
    if diving:
        now.did(state.last_dived_at)
    if hunter.needs_movement or now.ground(now.here).roof or now.here.layer:
        return WAIT
    found = now.since(state.last_dived_at) <= WARY_TURNS or now.condition.bleeding
    return (escape(now, threat, "run") if found else None) or WAIT


def is_stooping(now: Situation, threat: Belief) -> bool:
    """Whether a flyer is coming fast, or hangs just overhead."""
    overhead = not threat.doubt and now.metres_to(threat.place) <= OVERHEAD
    return threat.doing == "running" or (overhead and threat.doing != "sleeping")


def can_follow(now: Situation) -> bool:
    """Whether the hunter that it fears would come after it underground."""
    hunter = now.beliefs.threat and now.kind_of(now.beliefs.threat)
    return bool(hunter and digs_deep(now.content.rules, hunter))


def _is_out_of_reach(now: Situation, threat: Belief) -> bool:
    hunter = now.kind_of(threat)
    if now.here.layer != BURROW:
        return False
    at_the_door = any(now.ground(place).mouth for place in now.here.around(2 + _room(now)))
    return not at_the_door and (not hunter or not digs_deep(now.content.rules, hunter))


def _room(now: Situation) -> int:
    """Metres of tunnel that a leader leaves behind it for the rest."""
    leads = now.view.me.name == now.view.leader
    return sum(member.alive for member in now.view.party) - 1 if leads else 0


def _needs_a_new_way(now: Situation, threat: Belief) -> bool:
    state = now.states.fleeing
    age = now.since(state.last_sought_safety)
    if now.plan.refused or age > 2 * RETHINK or not state.fled_from:
        return True
    if now.here == state.safety:
        if now.here.layer == BURROW and now.view.me.doing in ("walking", "running"):
            return True
        return age >= RETHINK and distance(threat.place, state.fled_from) > 2
    cut_off = any(distance(step, threat.place) <= 2 for step in now.navigation.route[:-2])
    return age >= 1 and (cut_off or now.navigation.goal != state.safety)


def _break_away(now: Situation, threat: Belief) -> Action | None:
    """Cornered: any open tile is better than this one."""
    steps = [
        place
        for place in now.here.around()
        if place not in (now.here, threat.place)
        and can_step(now.content, now.view.chart, now.traits, now.here, place)
        and all(action.direction != now.here.towards(place) for action in now.plan.refused)
    ]
    if not steps:
        return Action("kick", now.here.towards(threat.place)) if now.traits.kick else None
    return step_to(now, max(steps, key=lambda place: distance(place, threat.place)), "run")


def _bolt_hole(now: Situation, threat: Belief) -> Place | None:
    """The very small, and those that fly, do not stop to think: they just go the other way."""
    if not now.traits.flies and now.traits.size > now.content.rules.chase.underfoot:
        return None
    away = threat.place.towards(now.here) or now.view.me.facing
    x, y, _ = now.here.away(away, 2 * now.traits.flight_range)
    return Place(x, y, now.here.layer)


def _safest(now: Situation, threat: Belief) -> Place:
    """Where the hunter would be longest in coming, for the least running."""
    cost_map = now.cost_map(PARTY_LOOK if now.view.leader else LOOK)
    gap = cost_map.metres_from(threat.place)
    theirs = np.minimum(_hunters_metres(now, cost_map, threat), OUT_OF_REACH)
    if theirs[cost_map.index(now.here)] > FAR_ENOUGH * now.traits.flight_range:
        return now.here
    costs = cost_map.costs(now.traits)
    costs[threat.place.layer][gap <= 3] *= np.uint8(4)
    for other in now.view.percepts:
        if (
            other.at
            and other.source == "body"
            and not other.familiar
            and cost_map.contains(other.at)
        ):
            costs[cost_map.index(other.at)] = 0
    paths = cost_map.paths(costs, now.here)
    unsure = cost_map.unknown()
    mine, cornered = path_costs(paths), np.maximum(8 - 2 * cost_map.metres_from_edge(), 0)
    # A place that the hunter can walk to is only a respite, and worth no more than the lead on it.
    worth = np.where(theirs < OUT_OF_REACH, theirs - 0.6 * mine - cornered, 2 * OUT_OF_REACH - mine)
    for friend in now.view.party:
        taken = friend.alive and friend.place.layer and friend.place != now.here
        if taken and cost_map.contains(friend.place):
            worth[cost_map.index(friend.place)] = 0
    best = cost_map.lowest(np.where(np.isfinite(mine), 6 * unsure - worth, np.inf)) or now.here
    follow_route(now, paths.to(best))
    return best


def _hunters_metres(now: Situation, cost_map: LocalCostMap, threat: Belief) -> NDArray[np.float64]:
    """How far it would have to come to strike at each tile."""
    hunter, gap = now.kind_of(threat), cost_map.metres_from(threat.place)
    straight = np.array([gap, gap + OUT_OF_REACH])
    if hunter and hunter.crushes:
        return np.where(cost_map.where(lambda ground: ground.road), 0.0, OUT_OF_REACH)
    if not hunter or hunter.flies or hunter.gun:
        if hunter and hunter.flies:
            roofed = cost_map.where(lambda ground: ground.roof)
            roofed[BURROW] = True
            return np.where(roofed, OUT_OF_REACH, straight / hunter.run_speed)
        return straight + OUT_OF_REACH // 2 * cost_map.where(lambda ground: ground.opaque)
    costs = cost_map.costs(hunter, digs=hunter.digging > 0)
    # Thorns hold it up once, not at every tile.
    costs[SURFACE] = np.minimum(costs[SURFACE], 3)
    start = threat.place
    if not cost_map.contains(start) or not costs[cost_map.index(start)]:
        open_ground = np.where(costs[start.layer, None] > 0, gap, np.inf)
        start = (cost_map.lowest(open_ground) or now.here)._replace(layer=start.layer)
    metres = path_costs(cost_map.paths(costs, start)) + distance(start, threat.place)
    # It can bite into a tile that it cannot enter.
    from_beside = least_nearby(metres, 1)
    # What lies beyond a hedge is as far as the way round; only a hole is out of reach.
    from_beside[SURFACE] = np.minimum(from_beside[SURFACE], np.minimum(gap + 20, OUT_OF_REACH - 1))
    if digs_deep(now.content.rules, hunter):
        # No depth is safe from it, so a tunnel is only a way to somewhere else.
        from_beside[BURROW] = np.minimum(from_beside[BURROW], np.minimum(gap + 2, OUT_OF_REACH - 1))
    else:
        shallow = spread(cost_map.mouths[None], hunter.dig_depth + 1 + _room(now))[0]
        unexplored = cost_map.frontier()[BURROW]
        from_beside[BURROW] = np.where(
            shallow & ~unexplored, np.minimum(gap, now.traits.flight_range), OUT_OF_REACH
        )
    return from_beside
