"""Eating and drinking. Taste and energy are learnt here and nowhere else."""

from game.animal.percepts import Percept
from game.basics.actions import Action
from game.basics.grid import Place
from game.basics.senses import TASTE
from game.content.kinds import Item
from game.rules import plants
from game.rules.movement import TICKS_PER_TURN
from game.rules.sight import NO_SIGHT
from game.systems.actions.refusal import impossible
from game.systems.actions.targets import knows_reach, reaches
from game.systems.food import called, knows, plant_facts
from game.systems.gaze import reach_of
from game.systems.perceiving import is_hidden_from, narrate
from game.world.components import Animal, CarriedItem, ItemStack, Needs, Nose, Thing
from game.world.queries import detach, get_component, has_component
from game.world.world import World


def eat(world: World, animal: Animal, action: Action) -> int:
    """What lies on the tile comes first, then what is carried, then grass."""
    place = animal.place.step(action.direction)
    lying = within_reach(world, animal, place)
    lying = lying and [pair for pair in lying if plants.eats(animal.traits, pair[1].item)]
    load, grazing = get_component(animal, CarriedItem), world.ground.at(place).food
    if lying:
        thing, stack = lying[0]
        _swallow(world, animal, thing.name, thing.kind, stack, place)
        if not stack.portions:
            world.remove(thing)
            animal.memory.forget(thing.key)
    elif load and not action.direction and plants.eats(animal.traits, load.stack.item):
        _swallow(world, animal, load.key.name, load.kind, load.stack, place)
        if not load.stack.portions:
            detach(animal, CarriedItem)
    elif (
        grazing
        and plants.eats(animal.traits, world.content.item[grazing])
        and reaches(world, animal, place)
    ):
        _swallow(world, animal, grazing, grazing, ItemStack(world.content.item[grazing], 1), place)
    else:
        raise impossible("nothing_to_eat", knows_what_lies_at(world, animal, place))
    return TICKS_PER_TURN


def drink(world: World, animal: Animal, action: Action) -> int:
    """With no direction, any water in reach will do."""
    here = animal.place
    places = [here.step(action.direction)] if action.direction else list(here.around())
    if not any(world.ground.at(place).water and reaches(world, animal, place) for place in places):
        raise impossible("no_water", all(knows_reach(world, animal, place) for place in places))
    if needs := get_component(animal, Needs):
        needs.thirst = max(needs.thirst - world.rules.needs.drink, 0)
    narrate(world, animal, "drank")
    return TICKS_PER_TURN


def within_reach(world: World, animal: Animal, place: Place) -> list[tuple[Thing, ItemStack]]:
    lying = world.things_on_tile(place, ItemStack)
    if not lying or not reaches(world, animal, place):
        return []
    return [(thing, stack) for thing, stack in lying if not is_hidden_from(thing, animal)]


def knows_what_lies_at(world: World, animal: Animal, place: Place) -> bool:
    """Return whether the animal can be sure what there is to eat or take on a tile beside it."""
    journal = animal.memory.journal
    in_sight = journal and journal.in_sight and journal.in_sight.holds(place)
    # Whiskers feel the ground below, but not what lies on it.
    sees = in_sight and reach_of(world, animal, world.light) != NO_SIGHT
    if journal and not (sees or has_component(animal, Nose)):
        return False
    lying = within_reach(world, animal, place)
    identified = all(knows(animal, thing.kind, stack.item) for thing, stack in lying)
    return identified and knows_reach(world, animal, place)


def _swallow(
    world: World, animal: Animal, name: str, kind: str, stack: ItemStack, place: Place
) -> None:
    item, needs = stack.item, get_component(animal, Needs)
    stack.portions -= 1
    poison = plants.poison_dose(world.rules, item)
    animal.body.poison += poison
    if needs:
        before, needs.hunger = needs.hunger, plants.hunger_after(needs.hunger, item)
        needs.thirst = max(needs.thirst - item.water, 0)
        if item.leaves_hunger and before <= item.leaves_hunger:
            narrate(world, animal, "not_filling", thing=kind)
    if TASTE not in animal.traits.lacks:
        _taste(world, animal, name, kind, item, place)
    if poison:
        narrate(world, animal, "poisoned", thing=called(animal, kind, item))
    factor = world.rules.food.remedy_factor if stack.remedy else 1
    if item.cures and (amount := plants.cure_strength(item) * factor):
        _cure(world, animal, item.cures, amount)


def _taste(world: World, animal: Animal, name: str, kind: str, item: Item, place: Place) -> None:
    first_time = not animal.memory.plants.get(kind)
    if first_time:
        world.changes.places.append(animal.place)
        animal.memory.plants[kind] = (("taste", item.taste), ("energy", item.energy))
        narrate(world, animal, "tasted", thing=kind, taste=item.taste)
    if world.event_log.enabled and (first_time or not item.leaves_hunger):
        percept = Percept(
            TASTE, "item", animal.name, world.turn, animal.place, kind, at=place,
            facts=plant_facts(world, animal, kind, item),
        )  # fmt: skip
        world.event_log.add_percept(world.turn, name, percept)


def _cure(world: World, animal: Animal, ailment: str, amount: int) -> None:
    needs = get_component(animal, Needs)
    if ailment == "wound":
        felt = animal.body.health < animal.traits.health
        animal.body.health, animal.body.bleeding = (
            min(animal.body.health + amount, animal.traits.health),
            0,
        )
    elif ailment == "poison":
        felt, animal.body.poison = animal.body.poison > 0, max(animal.body.poison - amount, 0)
    elif felt := bool(needs and getattr(needs, ailment)):
        points = amount * world.rules.food.cure_points
        setattr(needs, ailment, max(getattr(needs, ailment) - points, 0))
    if felt:
        narrate(world, animal, f"cured_{ailment}")
