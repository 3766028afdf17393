"""Carrying one thing in the mouth, and what herbalists and traders do with it."""

from game.basics.actions import Action
from game.rules.movement import TURN
from game.systems.actions.eating import knows_what_lies_at, within_reach
from game.systems.actions.refusal import FailedError, fumbles, impossible, need
from game.systems.actions.social import stranger_aimed_at
from game.systems.food import called, knows
from game.systems.perceiving import tell
from game.world.components import Animal, Load, Secret
from game.world.making import make_item
from game.world.parts import attach, detach, part
from game.world.world import World


def take(world: World, animal: Animal, action: Action) -> int:
    need(not part(animal, Load), "mouth_full")
    place = animal.place.step(action.direction)
    lying = within_reach(world, animal, place)
    portable = [pair for pair in lying if pair[1].item.category != "object"]
    if not portable:
        raise impossible("nothing_to_take", knows_what_lies_at(world, animal, place))
    thing, specimen = portable[0]
    if not fumbles(world, animal):
        world.remove(thing)
        animal.memory.forget(thing.key)
        attach(animal, Load(thing.key, thing.kind, specimen))
        tell(world, animal, "took", thing=called(animal, thing.kind, specimen.item))
    return TURN


def drop(world: World, animal: Animal, action: Action) -> int:
    load = need(part(animal, Load), "carrying_nothing")
    detach(animal, Load)
    thing = make_item(world, load.key, load.kind, load.specimen, animal.place)
    if hiding := part(thing, Secret):
        hiding.found.append(animal.party)
    return TURN


def prepare(world: World, animal: Animal, action: Action) -> int:
    need(world.content.calling(animal.traits).knows_herbs, "no_herbalist")
    load = need(part(animal, Load), "no_herb")
    herb = load.specimen
    need(herb.item.cures and knows(animal, load.kind, herb.item) and not herb.remedy, "no_herb")
    herb.remedy = True
    tell(world, animal, "prepared", thing=load.kind)
    return TURN


def barter(world: World, animal: Animal, action: Action) -> int:
    """The load goes for the stranger's, if that is worth no more; or else for what it knows."""
    offer = need(part(animal, Load), "carrying_nothing")
    other = stranger_aimed_at(world, animal, action)
    if not (animal.calling.trades or other.calling.trades):
        raise FailedError("no_trader")
    goods = part(other, Load)
    worth = 0 if offer.specimen.item.lookalike else offer.specimen.item.worth
    lore = [kind for kind in other.memory.plants if kind not in animal.memory.plants][:worth]
    if goods and 0 < goods.specimen.item.worth <= worth:
        attach(animal, goods)
        animal.memory.plants.setdefault(goods.kind, ())
        tell(world, animal, "bartered_goods", thing=goods.kind)
    elif lore:
        detach(animal, Load)
        animal.memory.plants |= {kind: other.memory.plants[kind] for kind in lore}
        tell(world, animal, "bartered_lore", thing=", ".join(lore))
    else:
        raise FailedError("no_deal")
    attach(other, offer)
    return TURN
