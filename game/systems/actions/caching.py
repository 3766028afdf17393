"""Burying what an animal carries, to dig it up later with `take` or `eat`."""

from game.basics.actions import Action
from game.basics.grid import BURROW, LAYERS
from game.basics.senses import TOUCH
from game.rules.movement import TICKS_PER_TURN
from game.systems.actions.refusal import refusal_or_failure, require
from game.systems.actions.targets import knows_ground
from game.systems.food import item_name_for, item_percept
from game.systems.noises import make_noise
from game.systems.perceiving import narrate
from game.world.components import Animal, CarriedItem, Secret
from game.world.factories import make_item
from game.world.queries import attach, detach, get_component
from game.world.world import World


def cache(world: World, animal: Animal, action: Action) -> int:
    """Bury the load underfoot. It then has no smell, and is a secret to every other party."""
    require(animal.traits.caching, "cannot")
    carried, place = require(get_component(animal, CarriedItem), "carrying_nothing"), animal.place
    ground = world.ground.at(place)
    if ground.water or ground.mouth or not (ground.hardness or place.layer == BURROW):
        raise refusal_or_failure("ground_too_hard", knows_ground(world, animal, place))
    detach(animal, CarriedItem)
    thing = make_item(world, carried.key, carried.kind, carried.stack, place, has_odour=False)
    attach(thing, Secret(animal.traits.caching, found_by=[animal.affiliation.party]))
    animal.memory.remember(thing.key, item_percept(world, animal, thing, carried.stack, TOUCH))
    make_noise(world, animal, "digging")
    narrate(world, animal, "cached", thing=item_name_for(animal, thing.kind, carried.stack.item))
    where = {"at": [place.x, place.y], "layer": LAYERS[place.layer]}
    world.event_log.add(world.turn, "cache", who=animal.name, kind=thing.kind, **where)
    return TICKS_PER_TURN
