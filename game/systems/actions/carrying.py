"""Carrying one thing in the mouth, and what herbalists and traders do with it."""

from game.basics.actions import Action
from game.rules.movement import TICKS_PER_TURN
from game.systems.actions.eating import knows_what_lies_at, within_reach
from game.systems.actions.refusal import FailedError, fumbles, impossible, require
from game.systems.actions.social import stranger_aimed_at
from game.systems.food import called, knows
from game.systems.perceiving import narrate
from game.world.components import Animal, CarriedItem, Secret
from game.world.factories import make_item
from game.world.queries import attach, detach, get_component
from game.world.world import World


def take(world: World, animal: Animal, action: Action) -> int:
    require(not get_component(animal, CarriedItem), "mouth_full")
    place = animal.place.step(action.direction)
    lying = within_reach(world, animal, place)
    portable = [pair for pair in lying if pair[1].item.category != "object"]
    if not portable:
        raise impossible("nothing_to_take", knows_what_lies_at(world, animal, place))
    thing, stack = portable[0]
    if not fumbles(world, animal):
        world.remove(thing)
        animal.memory.forget(thing.key)
        attach(animal, CarriedItem(thing.key, thing.kind, stack))
        narrate(world, animal, "took", thing=called(animal, thing.kind, stack.item))
    return TICKS_PER_TURN


def drop(world: World, animal: Animal, action: Action) -> int:
    load = require(get_component(animal, CarriedItem), "carrying_nothing")
    detach(animal, CarriedItem)
    thing = make_item(world, load.key, load.kind, load.stack, animal.place)
    if hiding := get_component(thing, Secret):
        hiding.found_by.append(animal.affiliation.party)
    return TICKS_PER_TURN


def prepare(world: World, animal: Animal, action: Action) -> int:
    require(world.content.profession_of(animal.traits).knows_herbs, "no_herbalist")
    load = require(get_component(animal, CarriedItem), "no_herb")
    herb = load.stack
    require(herb.item.cures and knows(animal, load.kind, herb.item) and not herb.remedy, "no_herb")
    herb.remedy = True
    narrate(world, animal, "prepared", thing=load.kind)
    return TICKS_PER_TURN


def barter(world: World, animal: Animal, action: Action) -> int:
    """The load goes for the stranger's, if that is worth no more; or else for what it knows."""
    offer = require(get_component(animal, CarriedItem), "carrying_nothing")
    other = stranger_aimed_at(world, animal, action)
    if not (animal.profession.trades or other.profession.trades):
        raise FailedError("no_trader")
    goods = get_component(other, CarriedItem)
    worth = 0 if offer.stack.item.lookalike else offer.stack.item.worth
    lore = [kind for kind in other.memory.plants if kind not in animal.memory.plants][:worth]
    if goods and 0 < goods.stack.item.worth <= worth:
        attach(animal, goods)
        animal.memory.plants.setdefault(goods.kind, ())
        narrate(world, animal, "bartered_goods", thing=goods.kind)
    elif lore:
        detach(animal, CarriedItem)
        animal.memory.plants |= {kind: other.memory.plants[kind] for kind in lore}
        narrate(world, animal, "bartered_lore", thing=", ".join(lore))
    else:
        raise FailedError("no_deal")
    attach(other, offer)
    return TICKS_PER_TURN
