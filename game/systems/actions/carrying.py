"""Carrying one thing in the mouth, and what herbalists and traders do with it."""

from game.basics.actions import Action
from game.rules.movement import TICKS_PER_TURN
from game.systems.actions.decoys import leave_scent
from game.systems.actions.eating import knows_items_at, reachable_items
from game.systems.actions.refusal import FailedError, fumbles, refusal_or_failure, require
from game.systems.actions.social import stranger_aimed_at
from game.systems.actions.using import apply_use
from game.systems.food import is_buried, item_name_for, knows_item
from game.systems.perceiving import narrate
from game.world.components import Animal, CarriedItem, Secret
from game.world.factories import make_item
from game.world.queries import attach, detach, get_component
from game.world.world import World


def take(world: World, animal: Animal, action: Action) -> int:
    """Pick up an item from the animal's own tile or the next."""
    require(not get_component(animal, CarriedItem), "mouth_full")
    place = animal.place.step(action.direction)
    lying = reachable_items(world, animal, place)
    portable = [pair for pair in lying if pair[1].item.is_portable]
    if not portable:
        raise refusal_or_failure("nothing_to_take", knows_items_at(world, animal, place))
    thing, stack = portable[0]
    if not fumbles(world, animal):
        line = "dug_up" if is_buried(thing, stack.item) else "took"
        world.remove(thing)
        animal.memory.forget(thing.key)
        attach(animal, CarriedItem(thing.key, thing.kind, stack))
        narrate(world, animal, line, thing=item_name_for(animal, thing.kind, stack.item))
        if stack.item.keepsake and knows_item(animal, thing.kind, stack.item):
            narrate(world, animal, "recalled", text=stack.item.lore)
    return TICKS_PER_TURN


def drop(world: World, animal: Animal, action: Action) -> int:
    """Put down the carried item, which smells of its carrier for a while, or set it off."""
    carried = require(get_component(animal, CarriedItem), "carrying_nothing")
    detach(animal, CarriedItem)
    if use := carried.stack.item.dropped:
        apply_use(world, animal, use)
        return TICKS_PER_TURN
    thing = make_item(world, carried.key, carried.kind, carried.stack, animal.place)
    if secret := get_component(thing, Secret):
        secret.found_by.append(animal.affiliation.party)
    leave_scent(world, animal, world.rules.decoy.item_minutes)
    return TICKS_PER_TURN


def prepare(world: World, animal: Animal, action: Action) -> int:
    """Turn the carried herb into a remedy. Only a herbalist can."""
    require(world.content.profession_of(animal.traits).knows_herbs, "no_herbalist")
    carried = require(get_component(animal, CarriedItem), "no_herb")
    herb = carried.stack
    require(
        herb.item.cures and knows_item(animal, carried.kind, herb.item) and not herb.remedy,
        "no_herb",
    )
    herb.remedy = True
    narrate(world, animal, "prepared", thing=carried.kind)
    return TICKS_PER_TURN


def barter(world: World, animal: Animal, action: Action) -> int:
    """Trade the carried item for a stranger's, if that is worth no more, or for plant knowledge."""
    offer = require(get_component(animal, CarriedItem), "carrying_nothing")
    other = stranger_aimed_at(world, animal, action)
    if not (animal.profession.trades or other.profession.trades):
        raise FailedError("no_trader")
    goods = get_component(other, CarriedItem)
    worth = 0 if offer.stack.item.lookalike else offer.stack.item.worth
    new_plants = [kind for kind in other.memory.plants if kind not in animal.memory.plants][:worth]
    if goods and 0 < goods.stack.item.worth <= worth:
        attach(animal, goods)
        animal.memory.plants.setdefault(goods.kind, ())
        narrate(world, animal, "bartered_goods", thing=goods.kind)
    elif new_plants:
        detach(animal, CarriedItem)
        animal.memory.plants |= {kind: other.memory.plants[kind] for kind in new_plants}
        narrate(world, animal, "bartered_lore", thing=", ".join(new_plants))
    else:
        raise FailedError("no_deal")
    attach(other, offer)
    return TICKS_PER_TURN
