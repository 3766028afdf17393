"""How a bot fetches keepsakes, and identifies, carries and eats plants for its knacks."""

from game.animal.knack_uses import uses
from game.animal.percepts import Percept
from game.basics.actions import Action
from game.basics.grid import Place, distance
from game.content.kinds import Item
from game.minds.bot_pressing_on import has_time, is_after_party
from game.minds.feeding import go_and_do
from game.minds.situation import Situation
from game.rules.knacks import food_sort, knacks_of

GUARDED_METRES = 5
"""It leaves a thing that is this near to a hunter that is awake."""
GUARDED_TURNS = 8
"""How long it then ignores that thing."""
PLANT_METRES = 5
"""How far a herbalist turns aside for a plant."""
WARY_METRES, CHASE_METRES = 22, 12
"""It eats for stealth with a hunter within the first, and for speed with one within the second."""


def fetch_keepsake(situation: Situation, metres: int) -> Action | None:
    """Fetch an unguarded keepsake within range, in place of any other load."""
    content, load = situation.content, _load(situation)
    if (load and load.keepsake) or not has_time(situation):
        return None
    looks = {item.look for item in content.item.values() if item.keepsake and item.eaten}
    for thing in _things_within(situation, metres):
        item = content.item.get(thing.kind or "")
        is_keepsake = item.keepsake if item else thing.look in looks
        if is_keepsake and (action := _collect(situation, thing, item)):
            return action
    return None


def gather_plants(situation: Situation) -> Action | None:
    """Identify the plants beside its way, and carry one that a knack has a use for."""
    if not (has_time(situation) and situation.uses_sense("food")):
        return None
    wanted = _useful_sorts(situation)
    for thing in _things_within(situation, PLANT_METRES):
        item = situation.content.item.get(thing.kind or "")
        is_wanted = item and food_sort(item) in wanted and not situation.view.me.carries
        if (is_wanted or not item) and (action := _collect(situation, thing, item)):
            return action
    return None


def eat_load(situation: Situation) -> Action | None:
    """Eat what it carries, if the knack that this lends is needed now."""
    if not (load := _load(situation)) or _things_within(situation, 0):
        return None
    content, sort = situation.content, food_sort(load)
    rewards = content.abilities_of(situation.traits).rewards
    loans = {load.eaten, *(reward.lends for reward in rewards if sort and reward.food == sort)}
    threats = [
        (situation.metres_to(contact.at), is_after_party(situation, contact))
        for contact in situation.view.contacts
        if contact.threat and contact.at and contact.sensed_now
    ]
    is_chased = any(metres <= CHASE_METRES and is_after for metres, is_after in threats)
    is_near = any(metres <= WARY_METRES for metres, _ in threats)
    for name in loans - {None, *knacks_of(situation.traits)}:
        if is_chased if content.knack[name or ""].tireless else is_near and not is_chased:
            return Action("eat")
    return None


def _collect(situation: Situation, thing: Percept, item: Item | None) -> Action | None:
    """Go to a thing, identify it if need be, put down any load, and take it."""
    assert thing.at
    if thing.fact("lookalike") or _is_guarded(situation, thing.at):
        situation.avoid(thing.at, GUARDED_TURNS)
        return None
    if not item or (item.category == "herb" and thing.fact("fresh") is None):
        if (
            situation.view.me.doing == "grazing"
            and situation.turns_since(situation.states.feeding.last_looked_for_food) <= 1
        ):
            # It has just tried, and learnt too little.
            situation.avoid(thing.at, situation.tuning.give_up_turns)
            return None
        action = go_and_do(situation, thing.at, "identify")
        if action and action.verb == "identify":
            situation.restart(situation.states.feeding.last_looked_for_food)
        return action if situation.uses_sense("food") else None
    action = go_and_do(situation, thing.at, "take")
    is_laden = situation.view.me.carries is not None
    return Action("drop") if action and action.verb == "take" and is_laden else action


def _things_within(situation: Situation, metres: int) -> list[Percept]:
    things = [
        (situation.metres_to(thing.at), thing)
        for thing in situation.view.remembered
        if thing.source == "item" and thing.at and thing.at.layer == situation.here.layer
        if situation.metres_to(thing.at) <= metres
        if not (metres and situation.is_avoiding(thing.at))
    ]
    return [thing for _, thing in sorted(things, key=lambda pair: pair[0])]


def _useful_sorts(situation: Situation) -> set[str]:
    rewards = situation.content.abilities_of(situation.traits).rewards
    spent = {use.spends for use in uses(situation.view, situation.content).values()}
    return {sort for sort in (*spent, *(reward.food for reward in rewards)) if sort}


def _load(situation: Situation) -> Item | None:
    return situation.content.item.get(situation.view.me.carries or "")


def _is_guarded(situation: Situation, place: Place) -> bool:
    return any(
        contact.threat
        and contact.at
        and contact.doing != "sleeping"
        and distance(contact.at, place) <= GUARDED_METRES + contact.doubt // 2
        for contact in situation.view.contacts
    )
