"""A companion's mind: it stays alive first, and then does as it was told."""

from game.animal.judging import MOVING
from game.animal.view import Member
from game.basics.actions import WAIT, Action
from game.basics.grid import SURFACE, beside, distance
from game.minds import escaping, living, roads, self_care
from game.minds.deciding import Behaviour
from game.minds.mind import Belief
from game.minds.situation import Situation
from game.minds.walking import go_after, go_to

PANIC, LAGGING, COVER_LOOK, POINTED = 5, 5, 12, 10
"""Metres: from a hunter, behind the leader, to look for cover in, and to go by a mark."""
_POSTED, _WITH_LEADER = ("stay", "watch", "hide"), ("follow", "track")
"""The orders that keep it in one place, and those that keep it near the leader."""


def survive(now: Situation) -> Action | None:
    """Saves itself from a hunter, but does not keep still for one until it starves."""
    action = save_itself(now)
    if action == WAIT and self_care.is_dying(now):
        return self_care.relieve_here(now) or WAIT
    return action


def look_after_itself(now: Situation) -> Action | None:
    """Relieves a pressing need on the spot if that is safe, and a desperate one wherever it can."""
    leader, order = _leader(now), now.view.me.order
    threat = now.beliefs.threat
    hunted = threat and now.metres_to(threat.place) <= now.traits.flight_range
    if hunted and not self_care.is_dying(now):
        return None
    state = now.states.following
    if action := self_care.relieve_desperate_need(now):
        if order in _POSTED:
            state.post = state.post or now.here
        return roads.keep_off(now, action, None)
    behind = order in _WITH_LEADER and now.metres_to(leader.place) >= LAGGING
    if (behind and leader.turn >= now.turn - 1) or now.ground(now.here).road:
        return None
    return self_care.relieve_here(now)


def obey(now: Situation) -> Action | None:
    """Carries out its order, from the post that it left if it has one, and keeps off roads."""
    leader, order = _leader(now), now.view.me.order
    state = now.states.following
    post = state.post
    action = go_to(now, post) if post and order in _POSTED else None
    if not post or not action or now.ground(post).road:
        state.post = None
        action = _ORDERS[order](now)
    with_leader = order in _WITH_LEADER and leader.turn >= now.turn - 1
    return roads.keep_off(now, action, leader.place if with_leader else None)


def save_itself(now: Situation) -> Action | None:
    """It bolts on its own account only when the hunter is almost on it, or it is alone."""
    threat, leader = now.beliefs.threat, _leader(now)
    if not threat or now.turn - threat.turn > 2:
        return None
    hunter = now.kind_of(threat)
    if hunter and hunter.crushes:
        # `roads` deals with cars, and knows when one has gone by.
        return None
    if hunter and hunter.flies:
        # It takes its cue from a leader that goes on regardless, unless the hunter is on them.
        on_them = (
            escaping.is_stooping(now, threat)
            or now.since(now.states.fleeing.last_dived_at) <= PANIC
        )
        heeds = on_them or (leader.doing not in MOVING and leader.turn >= now.turn - 1)
        return escaping.dodge_flyer(now, threat, hunter) if heeds else None
    if not escaping.is_pressed(now, threat):
        return None
    if stands_together(now, threat):
        return go_to(now, leader.place, near=1) or WAIT
    follows = now.view.me.order == "follow"
    gone_to_ground = follows and leader.place.layer > now.here.layer
    if gone_to_ground and now.metres_to(leader.place) < now.metres_to(threat.place):
        return go_after(now, leader.place, "run")
    led = follows and leader.turn >= now.turn - 1
    led = led and not leader.place.layer and not (hunter and hunter.gun)
    lying_low = now.view.me.doing == "hidden"
    panic = 2 if lying_low else 2 * PANIC if threat.doing == "running" else PANIC
    if (led or lying_low) and now.metres_to(threat.place) > panic:
        return None
    return escaping.escape(now, threat, "run") or WAIT


def stands_together(now: Situation, threat: Belief) -> bool:
    hunter = now.kind_of(threat)
    near = [one for one in now.view.party if one.alive and now.metres_to(one.place) <= PANIC]
    # Once it has drawn blood, it is plainly not daunted.
    whole = not any(one.condition.bleeding for one in near)
    return hunter is not None and len(near) >= hunter.daunted_by and whole


def warn(now: Situation) -> Action | None:
    """A thump is heard by hunters too, so it is kept for when the leader is too far to be told."""
    leader = _leader(now)
    told = leader.turn >= now.turn - 1 and now.metres_to(leader.place) <= PANIC
    return None if told and now.view.me.order != "watch" else escaping.raise_alarm(now)


def follow(now: Situation) -> Action | None:
    leader = _leader(now)
    if leader.turn < now.turn - 1:
        return _find_the_way_back(now, leader)
    now.states.following.leader_place = None
    metres = now.metres_to(leader.place)
    hurry = leader.doing == "running" or (
        metres > LAGGING and now.condition.stamina > now.traits.stamina // 2
    )
    gait = (
        "run" if hurry else "creep" if leader.doing == "creeping" and metres <= LAGGING else "move"
    )
    step = go_after(now, leader.place, gait, _near_enough(now, leader))
    # With a hunter about, no way to a leader below is worth going over the top.
    exposed = now.beliefs.threat and now.here.layer and leader.place.layer
    if step and not (exposed and step.verb == "enter"):
        return step
    if leader.doing == "hidden":
        return _take_cover(now, now.numbers.keep_up)
    if leader.doing == "sleeping":
        return Action("rest")
    return _snack(now, now.numbers.keep_up) if leader.doing != "creeping" else WAIT


def stay(now: Situation) -> Action | None:
    return _snack(now, 1)


def hide(now: Situation) -> Action | None:
    return _take_cover(now, COVER_LOOK)


def graze(now: Situation) -> Action | None:
    return escaping.freeze(now) or _snack(now, living.FORAGE) or living.nibble(now, slack=100)


def watch(now: Situation) -> Action | None:
    return Action("sniff" if now.turn % 4 == 0 else "listen")


def flee(now: Situation) -> Action | None:
    threat = now.beliefs.threat or Belief(_leader(now).place, now.turn, PANIC, None)
    return escaping.escape(now, threat, "run" if now.beliefs.threat else "move") or _take_cover(
        now, 0
    )


def track(now: Situation) -> Action | None:
    """It works the trail, and waits for the leader to keep up."""
    view, leader = now.view, _leader(now)
    if view.track:
        # Stepping off a road to wait would lose the trail, so it finishes crossing first.
        lead = now.numbers.road_slack if now.ground(now.here).road else LAGGING
        waits = now.metres_to(leader.place) > lead or view.track.ahead is None
        return WAIT if waits else Action("track")
    trails = [one for one in view.percepts if one.source == "trail" and one.at and not one.familiar]
    if not trails or now.plan.refused:
        return follow(now)
    if view.lost_trail:
        return Action("search")
    if all(trail.by != view.me.name for trail in trails):
        return go_to(now, trails[0].at or now.here) or follow(now)
    return Action("track")


_ORDERS: dict[str, Behaviour] = {
    "follow": follow,
    "stay": stay,
    "hide": hide,
    "graze": graze,
    "watch": watch,
    "flee": flee,
    "track": track,
}
BEHAVIOURS: tuple[tuple[str, Behaviour], ...] = (
    ("dodge_car", roads.dodge_car),
    ("fight", escaping.fight),
    ("survive", survive),
    ("warn", warn),
    ("look_after_itself", look_after_itself),
    ("obey", obey),
)


def _leader(now: Situation) -> Member:
    return next((one for one in now.view.party if one.name == now.view.leader), now.view.me)


def _near_enough(now: Situation, leader: Member) -> int:
    """Metres. In a tunnel it takes its place in the file, but it does not stop in a doorway."""
    if now.here.layer == SURFACE:
        return now.numbers.keep_up
    metres = now.metres_to(leader.place)
    in_file = any(
        beside(now.here, other.place) and distance(other.place, leader.place) <= metres
        for other in now.view.party
        if other.alive and other is not now.view.me
    )
    return len(now.view.party) if in_file and not now.ground(now.here).mouth else 1


def _snack(now: Situation, metres: int) -> Action | None:
    if now.condition.thirst >= living.THIRSTY and any(
        now.ground(place).water for place in now.here.around()
    ):
        return Action("drink")
    if now.condition.hunger < now.numbers.hungry:
        return None
    return living.eat_known_food(now, metres) or living.nibble(now)


def _take_cover(now: Situation, metres: int) -> Action:
    if now.ground(now.here).concealment is not None:
        return WAIT if now.view.me.doing == "hidden" else Action("hide")
    if now.here.layer != SURFACE:
        return WAIT
    cost_map = now.cost_map(metres)
    cover = cost_map.where(lambda ground: ground.concealment is not None)
    cost_map.fill(cover, (member.place for member in now.view.party if member.alive), False)
    spot = now.nearest(cost_map, cover & (cost_map.costs(now.traits) > 0))
    return (spot and go_to(now, spot)) or WAIT


def _find_the_way_back(now: Situation, leader: Member) -> Action | None:
    """By ear, by the leader's trail, by its marks; and failing those, where it was last."""
    view = now.view
    heard = [one for one in view.sounds if one.name == leader.name and one.turn >= now.turn - 1]
    state = now.states.following
    if heard:
        sound = heard[-1]
        state.leader_place = sound.origin.away(sound.direction, sound.distance or 0)
        return go_to(now, state.leader_place, "run")
    if view.track and view.track.name == leader.name and view.track.ahead and not now.plan.refused:
        state.leader_place = view.track.ahead
        return Action("track")
    signs = [one for one in view.percepts if one.name == leader.name and one.by == view.me.name]
    for sign in signs:
        way = sign.fact("direction")
        if sign.source == "trail" and not view.track and not now.plan.refused:
            if view.lost_trail:
                return Action("search")
            if (sign.made or 0) >= leader.turn - LAGGING and now.due(
                now.states.tracking.last_took_up_trail, 4
            ):
                return Action("trail", text=leader.name)
        elif sign.source == "mark" and sign.at and isinstance(way, str) and not now.shuns(sign.at):
            now.shun(sign.at, now.numbers.give_up_turns)
            state.leader_place = sign.at.away(way, POINTED)
        elif (
            sign.source == "body"
            and not sign.direction
            and now.due(now.states.sensing.last_sniffed, 4)
        ):
            return Action("sniff")
        elif sign.source == "body" and sign.direction:
            state.leader_place = now.here.away(sign.direction, LAGGING)
    place = state.leader_place or leader.place
    quick = distance(place, now.here) > 1 and now.condition.stamina > now.traits.stamina // 2
    return go_after(now, place, "run" if quick else "move") or Action("listen")
