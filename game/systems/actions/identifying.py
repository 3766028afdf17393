"""`identify`: the `food`, `herb`, `herb.qualities` and `spoor` checks."""

from game.basics.actions import Action
from game.basics.senses import SMELL, SMELLED_PLANTS, SMELLED_SIGNS
from game.content.kinds import Item
from game.rules import plants, scents
from game.rules.movement import TICKS_PER_TURN
from game.systems import marking
from game.systems.actions.refusal import RefusedError, impossible, nose_of
from game.systems.actions.targets import knows_reach, reaches
from game.systems.food import describe_item, impression_of, knows
from game.systems.perceiving import attempt, is_hidden_from, is_with, learn, narrate
from game.world.components import Animal, ItemStack, Sign, Thing
from game.world.world import World


def identify(world: World, animal: Animal, action: Action) -> int:
    """Takes first whatever on the tile there is still something to learn about."""
    nose_of(animal)
    place = animal.place.step(action.direction)
    if not reaches(world, animal, place):
        smelled = any(
            percept.at == place
            for channel in (SMELLED_PLANTS, SMELLED_SIGNS)
            for percept in animal.memory.present[channel].values()
        )
        raise impossible("nothing_to_identify", not smelled or knows_reach(world, animal, place))
    growing = [
        (thing, stack)
        for thing, stack in world.things_on_tile(place, ItemStack)
        if stack.item.category != "object" and not is_hidden_from(thing, animal)
    ]
    signs = world.things_on_tile(place, Sign)
    refusal = None
    for thing, stack in growing:
        if _is_puzzle(animal, thing, stack):
            if knows(animal, thing.kind, stack.item) or _may_try(world, animal, thing, stack):
                return _smell_plant(world, animal, thing, stack)
            refusal = "tried_lately"
    for thing, sign in signs:
        if marking.read(world, animal, thing, sign).made is None:
            if animal.affiliation.party not in sign.tried_by:
                return _smell_spoor(world, animal, thing, sign)
            if not refusal and thing.key not in animal.memory.examined:
                # A companion had the party's try while they were apart.
                animal.memory.examined[thing.key] = ()
                raise impossible("tried_once", known=False)
            refusal = refusal or "tried_once"
    if refusal or not (growing or signs):
        raise RefusedError(refusal or "nothing_to_identify")
    if growing:
        return _smell_plant(world, animal, *growing[0])
    learn(world, animal, signs[0][0].key, marking.read(world, animal, *signs[0]))
    return TICKS_PER_TURN


def _is_puzzle(animal: Animal, thing: Thing, stack: ItemStack) -> bool:
    untried = stack.item.category == "herb" and thing.key not in animal.memory.examined
    return untried or not knows(animal, thing.kind, stack.item)


def _may_try(world: World, animal: Animal, thing: Thing, stack: ItemStack) -> bool:
    impression = impression_of(world, thing.kind, stack.item)
    return nose_of(animal).plant_retry_turns.get(impression, world.turn) <= world.turn


def _smell_plant(world: World, animal: Animal, thing: Thing, stack: ItemStack) -> int:
    item, memory = stack.item, animal.memory
    if not knows(animal, thing.kind, item):
        check, rule = plants.identify_check(animal.traits, item), _apparent_rule(world, item)
        if not attempt(world, animal, check, thing.key, thing.kind, shown_on_failure=rule):
            retry = world.turn_after(world.rules.food.retry_minutes)
            nose_of(animal).plant_retry_turns[impression_of(world, thing.kind, item)] = retry
            narrate(world, animal, "plant_unknown", look=item.look)
            return TICKS_PER_TURN
        memory.plants[thing.kind] = ()
    if item.category == "food":
        narrate(
            world, animal, "plant_poisonous" if item.poison else "plant_edible", thing=thing.kind
        )
    else:
        _judge_herb(world, animal, thing, stack)
    percept = describe_item(world, animal, thing, stack, SMELL)
    learn(world, animal, thing.key, percept)
    memory.present[SMELLED_PLANTS][thing.key] = percept
    return TICKS_PER_TURN


def _apparent_rule(world: World, plant: Item) -> str:
    """Return `herb` only if all plants that look like this one are herbs, and otherwise `food`."""
    alike = (item for item in world.content.item.values() if item.look == plant.look)
    foods = any(item.category == "food" and not item.common for item in alike)
    return "food" if foods else plant.category


def _judge_herb(world: World, animal: Animal, thing: Thing, stack: ItemStack) -> None:
    herb, judged = stack.item, animal.memory.examined
    if thing.key not in judged:
        judged[thing.key] = ()
        if attempt(
            world, animal, plants.qualities_check(animal.traits, herb), thing.key, thing.kind
        ):
            judged[thing.key] = (
                ("potency", herb.potency),
                ("fresh", herb.fresh),
                ("lookalike", herb.lookalike),
            )
    verdict = "herb_false" if herb.lookalike else "herb_fresh" if herb.fresh else "herb_stale"
    line = verdict if judged[thing.key] else "herb_unjudged"
    narrate(world, animal, line, thing=thing.kind)


def _smell_spoor(world: World, animal: Animal, thing: Thing, sign: Sign) -> int:
    sign.tried_by.append(animal.affiliation.party)
    for member in world.party_of(animal.affiliation.party):
        if is_with(world, animal, member):
            member.memory.examined[thing.key] = ()
    check = scents.spoor_check(world.rules, animal.traits, world.minutes_since(sign.made))
    if attempt(world, animal, check, thing.key, shown_on_failure=check.rule):
        percept = marking.identified(world, animal, thing, sign)
        learn(world, animal, thing.key, percept)
        animal.memory.present[SMELLED_SIGNS][thing.key] = percept
    else:
        narrate(world, animal, "spoor_unknown", thing=sign.form)
    return TICKS_PER_TURN
