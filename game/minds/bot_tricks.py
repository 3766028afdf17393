"""How the careful bot tricks a hunter that it believes to be on its trail."""

from game.animal.contacts import Contact
from game.basics.actions import WAIT, Action
from game.basics.grid import BURROW, Place, distance
from game.basics.senses import SMELL
from game.minds import bot_trick_plans as plans
from game.minds.escaping import threat_can_follow_below
from game.minds.roads import keep_off_road
from game.minds.situation import Situation
from game.minds.walking import go_to
from game.rules.movement import digs_deep

PATH_TILES = 60
"""How much of its own path it remembers."""
TOO_CLOSE_METRES, FOLLOWING_METRES = 9, 30
"""A hunter nearer than the first leaves no time for a trick, and one past the second no need."""
TRICK_TURNS, LIE_LOW_TURNS, COOLDOWN_TURNS = 45, 150, 60
"""The time allowed for a trick, for lying low after it, and from one trick to the next."""
PRESS_ON_TURNS = 25
"""How long after a trick it goes on its way rather than hide."""
SIEGE_TURNS = 60
"""How long it waits below before it tries another hole."""
DECOY_METRES = 20
"""How far it goes from a decoy, when it has nowhere else to go."""
HOLE_METRES = 3
"""A hunter this near to a hole is taken to be watching it."""
BURROW_METRES = 10
"""A burrow that is this near is a surer way out than a trick."""

_TRAIL_PLANNERS: dict[str, plans.Planner] = {
    "road": plans.cross_road,
    "water": plans.wade,
    "flock": plans.join_flock,
    "double_back": plans.double_back,
}
"""The tricks that break a trail, in order of preference."""


def record_path(situation: Situation) -> None:
    path = situation.states.tricking.path
    if situation.here not in path[-1:]:
        path[:] = [*path[1 - PATH_TILES :], situation.here]


def play_trick(situation: Situation) -> Action | None:
    """Start a trick on a hunter that is following it, or go on with one until it is found out."""
    state = situation.states.tricking
    lies_low = not state.waypoints and _has_nowhere_to_go(situation)
    found_out = _is_found_out(situation)
    if found_out or situation.turns_since(state.began) > (
        LIE_LOW_TURNS if lies_low else TRICK_TURNS
    ):
        state.trick, state.waypoints = None, []
    if state.trick:
        return _carry_on(situation)
    if found_out or situation.turns_since(state.began) < COOLDOWN_TURNS:
        return None
    if situation.here.layer == BURROW:
        waiter = _hunter_at_hole(situation)
        return _begin(situation, waiter, {"holes": plans.change_holes}) if waiter else None
    if not (hunter := _follower(situation)):
        return None
    return _begin(situation, hunter, _TRAIL_PLANNERS) or _leave_decoy(situation, hunter)


def is_pressing_on(situation: Situation) -> bool:
    """Return whether it has just played a trick, and should use the time won and not hide."""
    state, threat = situation.states.tricking, situation.beliefs.threat
    hunter = situation.creature_of(threat) if threat else None
    # A trick does nothing about a bird, a gun or a car.
    other_danger = hunter and (hunter.flies or hunter.gun or hunter.crushes)
    recent = situation.turns_since(state.began) <= PRESS_ON_TURNS
    return bool(state.trick and (state.waypoints or recent) and not other_danger)


def _begin(
    situation: Situation, hunter: Place, planners: dict[str, plans.Planner]
) -> Action | None:
    """Start the first trick for which it has the means. It breaks no trail the same way twice."""
    for name, planner in planners.items():
        # A false trail takes so long that it pays only when there is nowhere to go.
        too_slow = name == "double_back" and not _has_nowhere_to_go(situation)
        is_new = name == "holes" or name != situation.states.tricking.last_trick
        if is_new and not too_slow and (plan := planner(situation, hunter)):
            _adopt(situation, name, plan)
            return _carry_on(situation)
    return None


def _leave_decoy(situation: Situation, hunter: Place) -> Action | None:
    if action := _decoy_action(situation):
        refuge = plans.clear_place(situation, situation.here, hunter, DECOY_METRES)
        _adopt(situation, "decoy", plans.TrickPlan([refuge]))
    return action


def _adopt(situation: Situation, name: str, plan: plans.TrickPlan) -> None:
    """Make a plan the current one. With somewhere to go, it leaves out the hiding place."""
    state = situation.states.tricking
    situation.restart(state.began)
    state.trick = state.last_trick = name
    state.leap_from = plan.leap_from
    state.waypoints = plan.waypoints[::-1]
    if name != "holes" and not _has_nowhere_to_go(situation):
        del state.waypoints[0]


def _carry_on(situation: Situation) -> Action | None:
    """Go by the waypoints. After the last, lie low if there is nowhere to go."""
    state, here = situation.states.tricking, situation.here
    waypoints = state.waypoints
    while waypoints:
        if here == state.leap_from and len(waypoints) == 1:
            state.leap_from = None
            return Action("leap", here.towards(waypoints[0]))
        # The middle of a flock may have a sheep on it.
        near = int(state.trick == "flock" and len(waypoints) > 1)
        if step := _step_to(situation, waypoints[-1], near):
            return keep_off_road(situation, step, None)
        waypoints.pop()
        # A decoy only wins time, which it now spends on breaking its trail.
        if state.trick == "decoy" and (
            step := _begin(situation, state.path[-DECOY_METRES:][0], _TRAIL_PLANNERS)
        ):
            return step
    if here.layer == BURROW:
        return _explore_for_hole(situation)
    if not _has_nowhere_to_go(situation):
        return None
    in_cover = situation.terrain_at(here).concealment is not None
    return Action("hide") if in_cover and situation.view.me.doing != "hidden" else WAIT


def _explore_for_hole(situation: Situation) -> Action | None:
    """Plan again from the end of the known tunnel, or drop the trick if there is no way on."""
    state, hole = situation.states.tricking, _entry_hole(situation)
    plan = plans.change_holes(situation, hole) if hole and state.trick == "holes" else None
    if plan and (step := go_to(situation, plan.waypoints[0])):
        state.waypoints = plan.waypoints[::-1]
        return step
    state.trick = None
    return None


def _entry_hole(situation: Situation) -> Place | None:
    """Return the last tile that it stood on above ground, if it remembers that."""
    path = situation.states.tricking.path
    return next((place for place in reversed(path) if place.layer != BURROW), None)


def _step_to(situation: Situation, place: Place, near: int) -> Action | None:
    """Return a step towards a waypoint. A false trail must be walked straight, both ways."""
    if situation.states.tricking.leap_from and (way := situation.here.towards(place)):
        step = Action("move", way)
        if step not in situation.plan.refused:
            return step
    return go_to(situation, place, near=near)


def _decoy_action(situation: Situation) -> Action | None:
    """Return the action that leaves the cheapest decoy, or None if it can afford none."""
    condition, rules = situation.condition, situation.content.rules
    if situation.terrain_at(situation.here).water:
        return None
    if condition.thirst + rules.decoy.mark_thirst < rules.needs.pressing:
        return Action("spray")
    return Action("pluck") if condition.health == situation.traits.health else None


def _follower(situation: Situation) -> Place | None:
    """Return where a hunter is that seems to be on its trail, unless a burrow will keep it out."""
    for contact in _trackers(situation):
        assert contact.at
        if situation.metres_to(contact.at) > FOLLOWING_METRES or not _is_on_trail(
            situation, contact
        ):
            continue
        hunter = situation.content.creature[contact.kind or ""]
        has_burrow = situation.cost_map(BURROW_METRES).mouths.any()
        if not has_burrow or digs_deep(situation.content.rules, hunter):
            return contact.at
    return None


def _hunter_at_hole(situation: Situation) -> Place | None:
    """Return the hole that it came down, if it has somewhere to go and a hunter stays there."""
    threat, hole = situation.beliefs.threat, _entry_hole(situation)
    besieged = situation.turns_since(situation.states.sheltering.last_went_underground)
    # Most hunters soon leave, and waiting is safer than coming up.
    if not SIEGE_TURNS <= besieged <= 3 * SIEGE_TURNS:
        return None
    if not threat or not hole or _has_nowhere_to_go(situation):
        return None
    hunter, recent = situation.creature_of(threat), situation.turn - threat.turn <= 2
    waits = recent and distance(threat.place, hole) <= HOLE_METRES + min(threat.doubt, HOLE_METRES)
    return hole if waits and hunter and not hunter.flies else None


def _is_on_trail(situation: Situation, contact: Contact) -> bool:
    """Return whether a hunter is seen tracking or heard moving, near where the bot has been.

    With nowhere to go it loses nothing by a trick, so it takes any such hunter to be following.
    """
    if contact.seen and contact.doing != "tracking":
        return False
    slack = 2 + min(contact.doubt, 4)
    path = situation.states.tricking.path
    on_path = any(contact.at and distance(place, contact.at) <= slack for place in path)
    return on_path or _has_nowhere_to_go(situation)


def _trackers(situation: Situation) -> list[Contact]:
    """Return the hunters that it has just placed, and that can follow a trail."""
    return [
        contact
        for contact in situation.view.contacts
        if contact.threat and contact.at and contact.sensed_now
        if contact.sensed_now != (SMELL,) or not contact.doubt
        if "track" in dict(situation.content.creature[contact.kind or ""].behaviours)
    ]


def _is_found_out(situation: Situation) -> bool:
    """Return whether a hunter is so close, or so plainly after the party, that it must flee."""
    state = situation.states.tricking
    if situation.here.layer == BURROW:
        return threat_can_follow_below(situation)
    lying_low = state.trick and situation.view.me.doing == "hidden"
    too_close = 3 if lying_low else TOO_CLOSE_METRES
    return situation.condition.bleeding or any(
        (contact.target and contact.doing in ("walking", "creeping", "running"))
        or situation.metres_to(contact.at) + contact.doubt // 2 <= too_close
        for contact in situation.view.contacts
        if contact.threat and contact.at and contact.sensed_now
        if not situation.content.creature[contact.kind or ""].crushes
    )


def _has_nowhere_to_go(situation: Situation) -> bool:
    goal = situation.view.goal
    return bool(goal and goal.survive)
