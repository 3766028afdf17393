"""Behaviours for prey in danger: fighting, freezing and fleeing."""

from game.basics.actions import WAIT, Action
from game.basics.directions import alignment
from game.basics.grid import BURROW, SURFACE, beside, distance
from game.basics.senses import SIGHT
from game.content.creatures import Creature
from game.minds.beliefs import freezing_range
from game.minds.dodging import struggle
from game.minds.locating import belief_from
from game.minds.mind import Belief
from game.minds.safe_places import (
    WILD_SEARCH_METRES,
    place_straight_away,
    room_for_followers,
    safest_place,
)
from game.minds.situation import Situation
from game.minds.walking import THREAT_CLEARANCE_METRES, go_to, step_to
from game.rules.movement import can_step, digs_deep

REPLAN_TURNS = 2
THREAT_MEMORY_TURNS = 12
"""How long it goes on reacting to a threat that it no longer perceives."""
STAY_BELOW_TURNS = 60
"""How long a wild animal stays in a burrow that it has fled into."""
FAILED_COVER_TURNS = 30
"""How long it keeps away from a place where it was shot at."""
SCREAM_METRES, SCREAM_TURNS = 20, 3
"""How far, and for how long, it runs towards a friend's scream for help."""
FLYER_METRES = 10
"""The distance within which it reacts to a bird that is not diving."""
OVERHEAD_METRES = 3


def fight(situation: Situation) -> Action | None:
    """Try to get free, or go and kick at whatever holds a party member."""
    if situation.condition.held:
        return struggle(situation)
    temper = situation.traits.temper
    if situation.condition.health * 2 <= situation.traits.health and not temper.fearless:
        return None
    for friend in situation.view.party:
        near = (
            friend.alive
            and friend.turn >= situation.turn - 1
            and situation.metres_to(friend.place) <= temper.rescue_metres
        )
        if near and friend.condition.held:
            if situation.can_touch(friend.place):
                return Action("kick", situation.here.towards(friend.place))
            return go_to(situation, friend.place, "run")
    return _answer_scream(situation)


def _answer_scream(situation: Situation) -> Action | None:
    """Run towards a friend that has just screamed for help, unless it is known to be free."""
    free = {
        member.name
        for member in situation.view.party
        if member.turn >= situation.turn - 1 and not (member.alive and member.condition.held)
    }
    for sound in reversed(situation.view.sounds):
        if sound.turn < situation.turn - SCREAM_TURNS:
            break
        if sound.look == "scream" and sound.familiar and sound.name not in free:
            place = belief_from(situation, sound).place
            if situation.metres_to(place) <= SCREAM_METRES:
                return go_to(situation, place, "run", near=1)
    return None


def freeze(situation: Situation) -> Action | None:
    """Keep still or hide, while there is a chance that the threat has not noticed it."""
    threat = situation.beliefs.threat
    if situation.turns_since(situation.states.fleeing.last_jinked) <= REPLAN_TURNS:
        return None
    if not threat or situation.turn - threat.turn > THREAT_MEMORY_TURNS:
        if situation.turns_since(situation.states.alarm.last_warned) > THREAT_MEMORY_TURNS // 2:
            return None
    else:
        too_far = situation.metres_to(threat.place) > freezing_range(situation.traits)
        if too_far or must_flee(situation, threat):
            return None
    in_cover = situation.terrain_at(situation.here).concealment is not None
    return (
        Action("hide")
        if in_cover and situation.view.me.doing != "hidden"
        else situation.repeat(WAIT, 3)
    )


def flee(situation: Situation) -> Action | None:
    """Run from a threat that is too close, and keep away from it afterwards."""
    threat, state, here = situation.beliefs.threat, situation.states.fleeing, situation.here
    if not threat or situation.turn - threat.turn > THREAT_MEMORY_TURNS:
        # After fleeing into a burrow, it stays there for a while.
        fled_below = (
            here.layer and situation.turns_since(state.last_sought_safety) <= STAY_BELOW_TURNS
        )
        return (
            situation.repeat(WAIT, THREAT_MEMORY_TURNS)
            if fled_below and not situation.view.leader
            else None
        )
    if not must_flee(situation, threat) and situation.turns_since(state.last_fled) > REPLAN_TURNS:
        # Having fled, it keeps well away from the hunter.
        near = (
            situation.metres_to(threat.place)
            <= situation.traits.flight_range + THREAT_CLEARANCE_METRES
        )
        if (
            not near
            or situation.turns_since(state.last_sought_safety) > THREAT_MEMORY_TURNS
            or here.layer
        ):
            return None
        return go_to(situation, situation.states.roaming.destination or here) or WAIT
    # Wherever it was going, it now goes the other way.
    away = here.away(threat.place.towards(here), WILD_SEARCH_METRES)
    situation.states.roaming.destination = away._replace(layer=SURFACE)
    situation.restart(situation.states.roaming.last_set_off)
    if situation.states.ambushing.place:
        situation.avoid(situation.states.ambushing.place, situation.tuning.give_up_turns)
        situation.states.ambushing.place = None
    return step_to_safety(situation, threat, "run") or situation.repeat(WAIT, 3)


def must_flee(situation: Situation, threat: Belief) -> bool:
    """Return whether a threat is so close or so fast that keeping still is no longer safe."""
    hunter, metres = situation.creature_of(threat), situation.metres_to(threat.place)
    if hunter and threat.doing == "running":
        # Out of sight, it is still coming.
        metres -= hunter.run_speed * min(max(situation.turn - threat.turn - 1, 0), 3)
    if hunter and (hunter.needs_movement or SIGHT not in hunter.hunts_by):
        return situation.condition.bleeding or (metres <= 2 and not hunter.needs_movement)
    here = situation.here
    if hunter and hunter.crushes:
        return situation.terrain_at(here).road
    if hunter and hunter.gun:
        return metres <= hunter.gun.range and bool(threat.doing)
    x, y, _ = threat.place
    coming = alignment(threat.facing, here.x - x, here.y - y) > 0.5 if threat.facing else False
    charging = (coming or threat.doubt > 0) and threat.doing == "running"
    if (
        here.layer != threat.place.layer
        and hunter
        and not digs_deep(situation.content.rules, hunter)
    ):
        return metres <= situation.traits.flight_range // 2
    # Running is loud, so a vague smell is no reason for it.
    vague = threat.doubt >= situation.tuning.smell_guess
    flight_range = situation.traits.flight_range * (2 if charging else 1)
    return not vague and metres + threat.doubt <= flight_range


def step_to_safety(situation: Situation, threat: Belief, gait: str) -> Action | None:
    """Return a step towards the safest place in reach, or None if it is already there.

    A run becomes a walk if the hunter is far off. A cornered animal kicks. The chosen place is
    kept in the fleeing state.
    """
    if _is_safe_below(situation, threat):
        return None
    state, hunter = situation.states.fleeing, situation.creature_of(threat)
    just_dodged = situation.turns_since(state.last_jinked) <= 1
    shot_at = hunter and hunter.gun and just_dodged
    if found := shot_at and state.last_sought_safety.turn <= state.last_jinked.turn:
        # The shot shows that this cover does not hide it.
        situation.avoid(situation.here, FAILED_COVER_TURNS)
    if found or _needs_new_refuge(situation, threat):
        came_back = situation.turns_since(state.last_sought_safety) > THREAT_MEMORY_TURNS
        if came_back and state.fled_from == threat.place:
            # The hunter is lying there, so another try would end in the same way.
            situation.avoid(threat.place, situation.tuning.give_up_turns)
        situation.restart(state.last_sought_safety)
        state.fled_from = threat.place
        state.safety = place_straight_away(situation, threat) or safest_place(situation, threat)
    if hunter and not (hunter.gun or hunter.tireless or hunter.flies):
        # It saves its stamina when the hunter could not run this far.
        gait = gait if situation.metres_to(threat.place) <= hunter.stamina + 2 else "move"
    here = situation.here
    safety = state.safety or here
    # Otherwise two animals would push each other off the best tile for ever.
    taken = safety.layer and any(
        percept.at == safety and percept.familiar
        for percept in situation.view.percepts
        if percept.source == "body"
    )
    step = go_to(situation, safety, gait, near=1 if taken else 0)
    if not step and beside(here, threat.place) and not threat.doubt:
        step = _cornered_action(situation, threat)
    if step and _would_push_back(situation, step):
        can_kick = beside(here, threat.place) and not threat.doubt and situation.traits.kick
        kick = Action("kick", here.towards(threat.place))
        return kick if can_kick and kick not in situation.plan.refused else None
    if step and gait == "run" and not here.layer:
        situation.restart(state.last_fled)
    return step


def dodge_flyer(situation: Situation, threat: Belief, hunter: Creature) -> Action | None:
    """Keep still for a hunting bird, or run for a roof from one that has found it by ear.

    A bird cannot be outrun. Keeping still beats its eyes, and a roof beats its ears.
    """
    metres = situation.metres_to(threat.place)
    diving = is_diving(situation, threat) and metres <= hunter.rush_range + hunter.run_speed
    if threat.doubt > situation.tuning.smell_guess or not (diving or metres <= FLYER_METRES):
        return None
    state = situation.states.fleeing
    if diving:
        situation.restart(state.last_dived_at)
    if hunter.needs_movement or situation.terrain_at(situation.here).roof or situation.here.layer:
        return WAIT
    found = (
        situation.turns_since(state.last_dived_at) <= THREAT_MEMORY_TURNS
        or situation.condition.bleeding
    )
    return (step_to_safety(situation, threat, "run") if found else None) or WAIT


def is_diving(situation: Situation, threat: Belief) -> bool:
    """Return whether a flyer is coming fast, or hovers just overhead."""
    overhead = not threat.doubt and situation.metres_to(threat.place) <= OVERHEAD_METRES
    return threat.doing == "running" or (overhead and threat.doing != "sleeping")


def threat_can_follow_below(situation: Situation) -> bool:
    """Return whether the current threat could come after it underground."""
    hunter = situation.beliefs.threat and situation.creature_of(situation.beliefs.threat)
    return bool(hunter and digs_deep(situation.content.rules, hunter))


def _is_safe_below(situation: Situation, threat: Belief) -> bool:
    """Return whether it is deep enough in a burrow that the threat cannot get at it."""
    hunter = situation.creature_of(threat)
    if situation.here.layer != BURROW:
        return False
    near_mouth = any(
        situation.terrain_at(place).mouth
        for place in situation.here.around(2 + room_for_followers(situation))
    )
    return not near_mouth and (not hunter or not digs_deep(situation.content.rules, hunter))


def _needs_new_refuge(situation: Situation, threat: Belief) -> bool:
    """Return whether the chosen safe place is stale, or the route to it is cut off."""
    state = situation.states.fleeing
    age = situation.turns_since(state.last_sought_safety)
    if situation.plan.refused or age > 2 * REPLAN_TURNS or not state.fled_from:
        return True
    if situation.here == state.safety:
        if situation.here.layer == BURROW and situation.view.me.doing in ("walking", "running"):
            return True
        return age >= REPLAN_TURNS and distance(threat.place, state.fled_from) > 2
    cut_off = any(distance(step, threat.place) <= 2 for step in situation.navigation.route[:-2])
    return age >= 1 and (cut_off or situation.navigation.goal != state.safety)


def _would_push_back(situation: Situation, step: Action) -> bool:
    """Return whether a step in a tunnel is onto a friend who has taken the tile that it was on."""
    if not situation.here.layer or not step.direction:
        return False
    place = situation.here.step(step.direction)
    return place in situation.navigation.recent_places[-2:] and any(
        percept.at == place and percept.familiar and percept.source == "body"
        for percept in situation.view.percepts
    )


def _cornered_action(situation: Situation, threat: Belief) -> Action | None:
    """Return a step to the open tile farthest from the threat, or a kick if there is none."""
    here = situation.here
    steps = [
        place
        for place in here.around()
        if place not in (here, threat.place)
        and can_step(situation.content, situation.view.chart, situation.traits, here, place)
        and all(action.direction != here.towards(place) for action in situation.plan.refused)
    ]
    if not steps:
        return Action("kick", here.towards(threat.place)) if situation.traits.kick else None
    return step_to(situation, max(steps, key=lambda place: distance(place, threat.place)), "run")
