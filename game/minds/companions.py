"""A companion's behaviours, in order: staying alive, and then obeying its order."""

from game.animal.classifying import MOVING_ACTIVITIES
from game.animal.corridor import is_corridor
from game.animal.errands import FLAW_BEHAVIOURS, is_errand
from game.basics.actions import WAIT, Action
from game.basics.grid import distance
from game.content.creatures import Creature
from game.minds import errands, escaping, flaws, roads
from game.minds.alarms import raise_alarm
from game.minds.bot_pressing_on import is_hunted, must_press_on
from game.minds.deciding import Behaviour
from game.minds.escaping import dodge_flyer, is_diving, must_flee, step_to_safety
from game.minds.following import LAGGING_METRES, party_leader, share_meal
from game.minds.holes import follow_through_holes, next_hole_down
from game.minds.mind import Belief
from game.minds.orders import ESCORT_ORDERS, STATIONARY_ORDERS, obey
from game.minds.roads import keep_off_road
from game.minds.self_care import is_dying, relieve_desperate_need, relieve_need_here
from game.minds.situation import Situation
from game.minds.walking import go_to, go_to_friend

PANIC_METRES = 5
"""A companion leaves its leader to flee from a hunter that is this close."""
TOGETHER_METRES = 5
"""Party members this close stand together, and can be warned without a thump."""
AFTER_DIVE_TURNS = 5
"""How long after a bird's dive it keeps still, whatever the leader does."""


def survive(situation: Situation) -> Action | None:
    """React to a hunter, but do not keep still for one until it starves."""
    action = _evade_threat(situation)
    if action == WAIT and is_dying(situation):
        return relieve_need_here(situation) or WAIT
    return action


def warn(situation: Situation) -> Action | None:
    """Raise the alarm, if it is on watch or the leader is too far off to be told.

    Hunters hear a thump too, so it is not used otherwise.
    """
    leader = party_leader(situation)
    told = (
        leader.turn >= situation.turn - 1 and situation.metres_to(leader.place) <= TOGETHER_METRES
    )
    order = situation.view.me.order
    if is_errand(order, situation.view.me.order_at):
        return None
    # One that is waiting to thump must not do so early.
    # In a chain of crossings, a thump would wake the hunter that the party is creeping past.
    is_silent = order != "watch" and (told or is_corridor(situation.view))
    return None if order == "thump" or is_silent else raise_alarm(situation)


def look_after_itself(situation: Situation) -> Action | None:
    """Relieve a pressing need on the spot if that is safe, and a desperate one wherever it can."""
    leader, order = party_leader(situation), situation.view.me.order
    threat = situation.beliefs.threat
    hunted = threat and situation.metres_to(threat.place) <= situation.traits.flight_range
    if hunted and not is_dying(situation):
        return None
    state = situation.states.following
    if not _must_stay_below(situation) and (action := relieve_desperate_need(situation)):
        if order in STATIONARY_ORDERS:
            state.post = state.post or situation.here
        return keep_off_road(situation, action, None)
    behind = order in ESCORT_ORDERS and situation.metres_to(leader.place) >= LAGGING_METRES
    if (behind and leader.turn >= situation.turn - 1) or situation.terrain_at(situation.here).road:
        return None
    return relieve_need_here(situation)


def _must_stay_below(situation: Situation) -> bool:
    """Return whether it is underground with a hunter about, and can last without food and water.

    A hunter that waits at the hole makes no sound, so one that is only remembered counts too.
    """
    view = situation.view
    is_hunter_about = view.pursuit is not None or any(each.threat for each in view.contacts)
    return bool(situation.here.layer) and is_hunter_about and not is_dying(situation)


def _evade_threat(situation: Situation) -> Action | None:
    """Flee without waiting for the leader, but only if the hunter is very close or it is alone."""
    threat, leader = situation.beliefs.threat, party_leader(situation)
    turn = situation.turn
    if not threat or turn - threat.turn > 2:
        return None
    hunter = situation.creature_of(threat)
    if hunter and hunter.crushes:
        # `roads` deals with cars, and knows when one has gone by.
        return None
    if _is_passing_under(situation, threat):
        # What is overhead is no reason to turn back in a tunnel.
        return None
    is_travelling = situation.view.me.order == "follow" and must_press_on(situation)
    if hunter and hunter.flies and is_travelling and _keeps_up_under_bird(situation, hunter):
        leader_below = leader.place.layer > situation.here.layer
        return _run_below(situation) if leader_below else None
    if hunter and hunter.flies:
        # If the leader keeps moving, so does the companion, unless the bird is attacking.
        attacked = (
            is_diving(situation, threat)
            or situation.turns_since(situation.states.fleeing.last_dived_at) <= AFTER_DIVE_TURNS
        )
        reacts = attacked or (leader.doing not in MOVING_ACTIVITIES and leader.turn >= turn - 1)
        return dodge_flyer(situation, threat, hunter) if reacts else None
    if not must_flee(situation, threat):
        return None
    if outnumbers_hunter(situation, threat):
        return go_to(situation, leader.place, near=1) or WAIT
    follows = situation.view.me.order == "follow"
    if follows and _is_way_down_open(situation, threat):
        return _run_below(situation)
    if is_travelling and not (hunter and hunter.gun):
        return _evade_on_journey(situation, threat)
    led = follows and leader.turn >= turn - 1
    led = led and not leader.place.layer and not (hunter and hunter.gun)
    hidden = situation.view.me.doing == "hidden"
    panic_metres = 2 if hidden else 2 * PANIC_METRES if threat.doing == "running" else PANIC_METRES
    if (led or hidden) and situation.metres_to(threat.place) > panic_metres:
        return None
    return step_to_safety(situation, threat, "run") or WAIT


def _is_passing_under(situation: Situation, threat: Belief) -> bool:
    """Return whether it is following the leader through a tunnel, with the hunter above."""
    leader, hunter = party_leader(situation), situation.creature_of(threat)
    if situation.view.me.order != "follow" or not situation.here.layer:
        return False
    is_going_on = leader.turn < situation.turn - 1 or leader.doing in MOVING_ACTIVITIES
    # A sound does not tell its layer, so it goes by whether the hunter would fit.
    is_overhead = not threat.place.layer or (threat.doubt and hunter and not hunter.burrows)
    is_at_mouth = situation.terrain_at(situation.here).mouth
    return bool(is_overhead) and (is_going_on or not (leader.place.layer or is_at_mouth))


def _is_way_down_open(situation: Situation, threat: Belief) -> bool:
    """Return whether the leader has gone below, by a hole that is nearer than the hunter."""
    leader = party_leader(situation)
    is_below = leader.place.layer > situation.here.layer
    hole = next_hole_down(situation, leader) or (leader.place if is_below else None)
    return hole is not None and situation.metres_to(hole) <= situation.metres_to(threat.place)


def _run_below(situation: Situation) -> Action | None:
    """Run after a leader that is underground, by its own hole if that is known."""
    leader = party_leader(situation)
    return follow_through_holes(situation, leader, "run") or go_to_friend(
        situation, leader.place, "run"
    )


def _keeps_up_under_bird(situation: Situation, bird: Creature) -> bool:
    """Return whether it goes on after the leader, since keeping still would only part them."""
    leader = party_leader(situation)
    if leader.place.layer or situation.terrain_at(leader.place).mouth:
        return True
    is_going_on = leader.turn < situation.turn - 1 or leader.doing in MOVING_ACTIVITIES
    return is_going_on and not bird.needs_movement


def _evade_on_journey(situation: Situation, threat: Belief) -> Action | None:
    """Flee only from a hunter that is after the party, and by preference with the leader.

    One that turned back at every hunter would be cut off at the first crossing.
    """
    leader, metres = party_leader(situation), situation.metres_to(threat.place)
    panic_metres = 2 * PANIC_METRES if threat.doing == "running" else PANIC_METRES
    is_exposed = is_hunted(situation) and situation.view.me.doing != "hidden"
    if metres > (panic_metres if is_exposed else 2):
        return None
    is_escaping = leader.turn >= situation.turn - 1 and leader.doing in MOVING_ACTIVITIES
    if is_escaping and distance(leader.place, threat.place) >= metres > 1:
        return go_to_friend(situation, leader.place, "run", near=1) or WAIT
    return step_to_safety(situation, threat, "run") or WAIT


def outnumbers_hunter(situation: Situation, threat: Belief) -> bool:
    """Return whether enough unhurt party members are close together to put the hunter off."""
    hunter = situation.creature_of(threat)
    near = [
        member
        for member in situation.view.party
        if member.alive and situation.metres_to(member.place) <= TOGETHER_METRES
    ]
    # A hunter that has drawn blood has not been put off.
    unhurt = not any(member.condition.bleeding for member in near)
    return hunter is not None and len(near) >= hunter.daunted_by and unhurt


def steady_companions(situation: Situation) -> Action | None:
    """As a bot that leads, call to a companion whose flaw is showing."""
    for member in situation.view.party:
        is_known = member.alive and member.turn >= situation.turn - 1
        if is_known and member.behaviour in FLAW_BEHAVIOURS and member.behaviour != "snack":
            return Action("order", word="follow", text=member.name)
    return None


COMPANION_BEHAVIOURS: tuple[tuple[str, Behaviour], ...] = (
    ("dodge_car", roads.dodge_car),
    ("fight", escaping.fight),
    ("freeze_up", flaws.freeze_up),
    ("decoy", errands.draw_chase),
    ("survive", survive),
    ("bolt", flaws.bolt),
    ("tremble", flaws.tremble),
    ("warn", warn),
    ("look_after_itself", look_after_itself),
    ("errand", errands.run_errand),
    ("come_back", errands.come_back),
    ("false_alarm", flaws.false_alarm),
    ("balk", flaws.balk),
    ("snack", flaws.snack),
    ("fidget", flaws.fidget),
    ("share_meal", share_meal),
    ("obey", obey),
)
