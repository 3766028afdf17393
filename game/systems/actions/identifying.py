"""`identify`: the `food`, `herb`, `herb.qualities` and `spoor` checks."""

from game.basics.actions import Action
from game.basics.senses import SMELL, SMELLED_PLANTS, SMELLED_SIGNS
from game.content.kinds import Item
from game.rules import plants, scents
from game.rules.movement import TICKS_PER_TURN
from game.systems.actions.refusal import RefusedError, refusal_or_failure, require_nose
from game.systems.actions.targets import can_reach, knows_reach
from game.systems.checks import roll_check
from game.systems.food import item_percept, knows_item, look_and_smell
from game.systems.perceiving import narrate, remember_percept
from game.systems.recognition import is_close_companion, is_hidden_from
from game.systems.signs import identified_sign_percept, sign_percept
from game.world.components import Animal, ItemStack, Sign, Thing
from game.world.world import World


def identify(world: World, animal: Animal, action: Action) -> int:
    """Smell a plant or spoor on a tile, choosing first one that there is more to learn about."""
    require_nose(animal)
    place = animal.place.step(action.direction)
    if not can_reach(world, animal, place):
        smelled = any(
            percept.at == place
            for channel in (SMELLED_PLANTS, SMELLED_SIGNS)
            for percept in animal.memory.present[channel].values()
        )
        raise refusal_or_failure(
            "nothing_to_identify", not smelled or knows_reach(world, animal, place)
        )
    growing = [
        (thing, stack)
        for thing, stack in world.things_on_tile(place, ItemStack)
        if stack.item.category != "object" and not is_hidden_from(thing, animal)
    ]
    signs = world.things_on_tile(place, Sign)
    refusal = None
    for thing, stack in growing:
        if _has_more_to_learn(animal, thing, stack):
            if knows_item(animal, thing.kind, stack.item) or _may_retry(
                world, animal, thing, stack
            ):
                return _identify_plant(world, animal, thing, stack)
            refusal = "tried_lately"
    for thing, sign in signs:
        if sign_percept(world, animal, thing, sign).made is None:
            if animal.affiliation.party not in sign.tried_by:
                return _identify_spoor(world, animal, thing, sign)
            if not refusal and thing.key not in animal.memory.examined:
                # A companion had the party's try while they were apart.
                animal.memory.examined[thing.key] = ()
                raise refusal_or_failure("tried_once", known=False)
            refusal = refusal or "tried_once"
    if refusal or not (growing or signs):
        raise RefusedError(refusal or "nothing_to_identify")
    if growing:
        return _identify_plant(world, animal, *growing[0])
    remember_percept(world, animal, signs[0][0].key, sign_percept(world, animal, *signs[0]))
    return TICKS_PER_TURN


def _has_more_to_learn(animal: Animal, thing: Thing, stack: ItemStack) -> bool:
    """Return whether a plant is of an unknown kind, or is a herb that has yet to be judged."""
    untried = stack.item.category == "herb" and thing.key not in animal.memory.examined
    return untried or not knows_item(animal, thing.kind, stack.item)


def _may_retry(world: World, animal: Animal, thing: Thing, stack: ItemStack) -> bool:
    """Return whether any wait after failing to identify such a plant is over."""
    impression = look_and_smell(world, thing.kind, stack.item)
    retry = require_nose(animal).plant_retry_turns.get(impression, world.turn)
    return retry <= world.turn or _is_sure(world, animal)


def _is_sure(world: World, animal: Animal) -> bool:
    return world.content.abilities_of(animal.traits).knows_plants


def _identify_plant(world: World, animal: Animal, thing: Thing, stack: ItemStack) -> int:
    item, memory = stack.item, animal.memory
    if not knows_item(animal, thing.kind, item):
        check, rule = plants.identify_check(animal.traits, item), _apparent_rule(world, item)
        if not _is_sure(world, animal) and not roll_check(
            world, animal, check, thing.key, thing.kind, shown_on_failure=rule
        ):
            retry = world.turn_after(world.rules.food.retry_minutes)
            require_nose(animal).plant_retry_turns[look_and_smell(world, thing.kind, item)] = retry
            narrate(world, animal, "plant_unknown", look=item.look)
            return TICKS_PER_TURN
        memory.plants[thing.kind] = ()
    if item.category == "food":
        narrate(
            world, animal, "plant_poisonous" if item.poison else "plant_edible", thing=thing.kind
        )
    else:
        _judge_herb(world, animal, thing, stack)
    percept = item_percept(world, animal, thing, stack, SMELL)
    remember_percept(world, animal, thing.key, percept)
    memory.present[SMELLED_PLANTS][thing.key] = percept
    return TICKS_PER_TURN


def _apparent_rule(world: World, plant: Item) -> str:
    """Return `herb` only if all plants that look like this one are herbs, and otherwise `food`."""
    alike = (item for item in world.content.item.values() if item.look == plant.look)
    foods = any(item.category == "food" and not item.common for item in alike)
    return "food" if foods else plant.category


def _judge_herb(world: World, animal: Animal, thing: Thing, stack: ItemStack) -> None:
    """Roll once for a herb's potency, freshness and genuineness, and narrate the result."""
    herb, judged = stack.item, animal.memory.examined
    if thing.key not in judged:
        judged[thing.key] = ()
        if _is_sure(world, animal) or roll_check(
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


def _identify_spoor(world: World, animal: Animal, thing: Thing, sign: Sign) -> int:
    sign.tried_by.append(animal.affiliation.party)
    for member in world.party_of(animal.affiliation.party):
        if is_close_companion(world, animal, member):
            member.memory.examined[thing.key] = ()
    check = scents.spoor_check(world.rules, animal.traits, world.minutes_since(sign.made))
    if roll_check(world, animal, check, thing.key, shown_on_failure=check.rule):
        percept = identified_sign_percept(world, animal, thing, sign)
        remember_percept(world, animal, thing.key, percept)
        animal.memory.present[SMELLED_SIGNS][thing.key] = percept
    else:
        narrate(world, animal, "spoor_unknown", thing=sign.form)
    return TICKS_PER_TURN
