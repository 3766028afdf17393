"""Eating and drinking. Taste and energy are learnt here and nowhere else."""

from game.animal.percepts import Percept
from game.basics.actions import Action
from game.basics.grid import Place
from game.basics.senses import TASTE
from game.content.kinds import Item
from game.rules import plants
from game.rules.knacks import food_sort
from game.rules.movement import TICKS_PER_TURN
from game.rules.sight import NO_SIGHT
from game.systems.actions.refusal import refusal_or_failure
from game.systems.actions.targets import can_reach, knows_reach
from game.systems.food import item_name_for, knows_item, plant_facts
from game.systems.gaze import current_sight_range
from game.systems.learning import earn_rewards, lend_knack
from game.systems.perceiving import narrate
from game.systems.recognition import is_hidden_from
from game.world.components import Animal, CarriedItem, ItemStack, Needs, Nose, Thing
from game.world.queries import detach, get_component, has_component
from game.world.world import World


def eat(world: World, animal: Animal, action: Action) -> int:
    """Eat one portion: of an item on the tile, or else of what is carried, or else of grass."""
    place = animal.place.step(action.direction)
    lying = reachable_items(world, animal, place)
    lying = lying and [pair for pair in lying if plants.eats(animal.traits, pair[1].item)]
    carried, grazing = get_component(animal, CarriedItem), world.ground.at(place).food
    if lying:
        thing, stack = lying[0]
        _eat_portion(world, animal, thing.name, thing.kind, stack, place)
        if not stack.portions:
            world.remove(thing)
            animal.memory.forget(thing.key)
    elif carried and not action.direction and plants.eats(animal.traits, carried.stack.item):
        _eat_portion(world, animal, carried.key.name, carried.kind, carried.stack, place)
        if not carried.stack.portions:
            detach(animal, CarriedItem)
    elif (
        grazing
        and plants.eats(animal.traits, world.content.item[grazing])
        and (not action.direction or can_reach(world, animal, place))
    ):
        _eat_portion(
            world, animal, grazing, grazing, ItemStack(world.content.item[grazing], 1), place
        )
    else:
        raise refusal_or_failure("nothing_to_eat", knows_items_at(world, animal, place))
    return TICKS_PER_TURN


def drink(world: World, animal: Animal, action: Action) -> int:
    """Drink from the tile in the given direction, or with none, from any water in reach."""
    here = animal.place
    places = [here.step(action.direction)] if action.direction else list(here.around())
    if not any(
        world.ground.at(place).water and can_reach(world, animal, place) for place in places
    ):
        raise refusal_or_failure(
            "no_water", all(knows_reach(world, animal, place) for place in places)
        )
    if needs := get_component(animal, Needs):
        needs.thirst = max(needs.thirst - world.rules.needs.drink, 0)
    narrate(world, animal, "drank")
    return TICKS_PER_TURN


def reachable_items(world: World, animal: Animal, place: Place) -> list[tuple[Thing, ItemStack]]:
    """Return the items on a tile that are not hidden from the animal, if it can reach the tile."""
    lying = world.things_on_tile(place, ItemStack)
    if not lying or not can_reach(world, animal, place):
        return []
    return [(thing, stack) for thing, stack in lying if not is_hidden_from(thing, animal)]


def knows_items_at(world: World, animal: Animal, place: Place) -> bool:
    """Return whether the animal can be sure what there is to eat or take on a tile beside it."""
    journal = animal.memory.journal
    in_sight = journal and journal.in_sight and journal.in_sight.holds(place)
    # Whiskers feel the ground below, but not what lies on it.
    sees = in_sight and current_sight_range(world, animal, world.light) != NO_SIGHT
    if journal and not (sees or has_component(animal, Nose)):
        return False
    lying = reachable_items(world, animal, place)
    identified = all(knows_item(animal, thing.kind, stack.item) for thing, stack in lying)
    return identified and knows_reach(world, animal, place)


def _eat_portion(
    world: World, animal: Animal, name: str, kind: str, stack: ItemStack, place: Place
) -> None:
    """Take one portion from a stack, and apply its food, water, poison and cure."""
    item, needs = stack.item, get_component(animal, Needs)
    stack.portions -= 1
    # Only knacks make anything of the sort.
    is_known = animal.traits.has_knacks and knows_item(animal, kind, item) and not item.lookalike
    sort = food_sort(item) if is_known else None
    is_harmless = sort == "poisonous" and world.content.abilities_of(animal.traits).stomachs_poison
    poison = 0 if is_harmless else plants.poison_dose(world.rules, item)
    animal.body.poison += poison
    if needs:
        before, needs.hunger = needs.hunger, plants.hunger_after(needs.hunger, item)
        needs.thirst = max(needs.thirst - item.water, 0)
        if item.leaves_hunger and before <= item.leaves_hunger:
            narrate(world, animal, "not_filling", thing=kind)
    if TASTE not in animal.traits.lacks:
        _taste(world, animal, name, kind, item, place)
    if poison:
        narrate(world, animal, "poisoned", thing=item_name_for(animal, kind, item))
    factor = world.rules.food.remedy_factor if stack.remedy else 1
    if item.cures and (amount := plants.cure_strength(item) * factor):
        _cure(world, animal, item.cures, amount)
    if item.eaten and not item.lookalike:
        lend_knack(world, animal, item.eaten, item.eaten_turns)
    if sort:
        earn_rewards(world, animal, "eat", sort)


def _taste(world: World, animal: Animal, name: str, kind: str, item: Item, place: Place) -> None:
    """Teach the animal a food's taste and energy, and log the percept."""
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
    """Relieve a wound, poison or a need, and narrate it if there was anything to relieve."""
    body = animal.body
    needs = get_component(animal, Needs)
    if ailment == "wound":
        felt = body.health < animal.traits.health
        body.health, body.bleeding = (min(body.health + amount, animal.traits.health), 0)
    elif ailment == "poison":
        felt, body.poison = body.poison > 0, max(body.poison - amount, 0)
    elif felt := bool(needs and getattr(needs, ailment)):
        points = amount * world.rules.food.cure_points
        setattr(needs, ailment, max(getattr(needs, ailment) - points, 0))
    if felt:
        narrate(world, animal, f"cured_{ailment}")
