"""The behaviours of a companion's temper. Each gives warning, and any order ends it."""

from game.animal.classifying import MOVING_ACTIVITIES
from game.basics.actions import WAIT, Action
from game.basics.directions import DIRECTIONS
from game.basics.grid import SURFACE, distance
from game.minds.behaviour_state import NEVER
from game.minds.bot_pressing_on import is_after_party, is_hunted
from game.minds.escaping import step_to_safety
from game.minds.feeding import eat_grass, eat_known_food
from game.minds.following import LAGGING_METRES, party_leader
from game.minds.orders import obey
from game.minds.roads import keep_off_road
from game.minds.situation import Situation

BOLT_TURNS, HOP_TURNS, SNACK_TURNS = 4, 6, 5
FREEZE_METRES = range(4, 16)
"""It freezes for a hunter this far off. A nearer one makes even it run."""
SNACK_METRES = 3


def tremble(situation: Situation) -> Action | None:
    """Carry on for a moment, when a hunter is near enough to make it bolt."""
    if not (metres := situation.traits.temper.panic_metres):
        return None
    is_near = any(
        contact.threat and contact.at and contact.sensed_now and contact.doing != "sleeping"
        for contact in situation.view.contacts
        if contact.at and situation.metres_to(contact.at) + contact.doubt // 2 <= metres
    )
    starts = is_near and situation.view.me.order not in ("stay", "hide", "flee")
    age = _turns_into(situation, "tremble", starts and not is_hunted(situation))
    return obey(situation) or WAIT if age < _warning_turns(situation) else None


def bolt(situation: Situation) -> Action | None:
    """Run for safety, after trembling with no order."""
    threat = situation.beliefs.threat
    if not (situation.traits.temper.panic_metres and threat):
        return None
    age = _turns_into(situation, "tremble", False) - _warning_turns(situation)
    return step_to_safety(situation, threat, "run") if 0 <= age < BOLT_TURNS else None


def freeze_up(situation: Situation) -> Action | None:
    """Keep still when a hunter comes for the party."""
    if not (turns := situation.traits.temper.freeze_turns):
        return None
    is_coming = any(
        contact.at and situation.metres_to(contact.at) in FREEZE_METRES
        for contact in situation.view.contacts
        if is_after_party(situation, contact)
    )
    return WAIT if is_coming and _turns_into(situation, "freeze_up", True) < turns else None


def fidget(situation: Situation) -> Action | None:
    """Hop about, once it has kept still for too long with nothing to do."""
    if not (limit := situation.traits.temper.fidget_turns):
        return None
    me, last_active = situation.view.me, situation.states.temper.last_active
    leader = party_leader(situation)
    is_led_on = me.order == "follow" and leader.doing in MOVING_ACTIVITIES
    has_work = is_led_on or me.order not in ("follow", "stay", "hide")
    if has_work or me.doing not in ("still", "hidden") or last_active.turn == NEVER:
        situation.restart(last_active)
    age = _turns_into(situation, "fidget", situation.turns_since(last_active) >= limit)
    if has_work or age >= _warning_turns(situation) + HOP_TURNS:
        return None
    if age < _warning_turns(situation):
        return WAIT
    way = DIRECTIONS[situation.random_below(8, "fidget", len(situation.plan.refused))]
    ground = situation.terrain_at(situation.here.step(way))
    return WAIT if ground.road or ground.water else Action("move", way)


def false_alarm(situation: Situation) -> Action | None:
    """In poor light, take a shadow for a hunter, and soon thump at it."""
    period = situation.traits.temper.false_alarm_turns
    if not period or situation.beliefs.threat or situation.view.sky.light == "day":
        return None
    is_with_leader = situation.metres_to(party_leader(situation).place) <= LAGGING_METRES
    starts = is_with_leader and not situation.random_below(period, "false alarm")
    age = _turns_into(situation, "false_alarm", starts) - _warning_turns(situation)
    return obey(situation) or WAIT if age < 0 else Action("thump") if age == 0 else None


def balk(situation: Situation) -> Action | None:
    """Stop at the edge of water that lies between it and the leader."""
    if not (turns := situation.traits.temper.balk_turns) or not _is_free_follower(situation):
        return None
    here, leader = situation.here, party_leader(situation).place
    is_at_edge = (
        distance(here, leader) > situation.tuning.keep_up
        and not situation.terrain_at(here).water
        and situation.terrain_at(here.step(here.towards(leader))).water
    )
    return WAIT if is_at_edge and _turns_into(situation, "balk", True) < turns else None


def snack(situation: Situation) -> Action | None:
    """Stop to eat, although the leader is going on."""
    hunger = situation.traits.temper.snack_hunger
    if not hunger or situation.beliefs.threat or not _is_free_follower(situation):
        return None
    starts = (
        situation.condition.hunger >= hunger
        and party_leader(situation).doing in MOVING_ACTIVITIES
        and eat_grass(situation) is not None
    )
    if _turns_into(situation, "snack", starts) >= SNACK_TURNS:
        return None
    meal = eat_known_food(situation, SNACK_METRES) or eat_grass(situation)
    return meal and keep_off_road(situation, meal, None)


def _turns_into(situation: Situation, name: str, starts: bool) -> int:
    """Return the turns since a flaw began to show, or a huge number if an order has ended that.

    With `starts`, it begins now, unless it has shown lately or an order still steadies it.
    """
    began, numbers = situation.states.temper.began, situation.content.rules.party
    ordered = NEVER if situation.view.me.ordered is None else situation.view.me.ordered
    is_steady = situation.turn - ordered <= numbers.steady_turns
    is_due = situation.turn - began.get(name, NEVER) > numbers.flaw_turns
    is_exposed = situation.here.layer == SURFACE and not situation.terrain_at(situation.here).road
    if starts and is_due and is_exposed and not is_steady:
        began[name] = situation.turn
    start = began.get(name, NEVER)
    return situation.turn - start if start > ordered and is_exposed else -NEVER


def _warning_turns(situation: Situation) -> int:
    return situation.content.rules.party.warning_turns


def _is_free_follower(situation: Situation) -> bool:
    """Return whether it is following a leader that it has not lost, with no hunter after them."""
    is_led = party_leader(situation).turn >= situation.turn - 1
    return situation.view.me.order == "follow" and is_led and not is_hunted(situation)
