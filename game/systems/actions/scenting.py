"""Actions that put a smell on a place, on another, or on oneself."""

from game.basics.actions import Action
from game.basics.clock import DAY
from game.rules.movement import TICKS_PER_TURN
from game.systems.actions.refusal import FailedError, require
from game.systems.actions.targets import animals_aimed_at, can_reach
from game.systems.perceiving import narrate
from game.systems.recognition import is_hidden_from
from game.world.components import Animal, BorrowedScent, Mask, OdourSource
from game.world.factories import leave_sign
from game.world.queries import attach
from game.world.world import World


def mark(world: World, animal: Animal, action: Action) -> int:
    """Leave a scent mark on the animal's tile, with an optional message and direction."""
    require(not world.ground.at(animal.place).water, "in_water")
    leave_sign(world, animal, "mark", action.word, action.direction)
    narrate(world, animal, "marked")
    return TICKS_PER_TURN


def chin(world: World, animal: Animal, action: Action) -> int:
    """Rub the scent of the animal's party and kin on a neighbour."""
    other = animals_aimed_at(world, animal, action, "no_one_there")[0]
    attach(
        other,
        BorrowedScent(animal.scent.groups, world.turn_after(world.rules.marks.chin_days * DAY)),
    )
    world.changes.world_revision += 1
    narrate(world, animal, "chinned")
    return TICKS_PER_TURN


def roll(world: World, animal: Animal, action: Action) -> int:
    """Roll in something smelly on the animal's own tile or the next, to wear its odour."""
    require(not world.ground.at(animal.place).water, "in_water")
    smells = [
        odour_source
        for place in animal.place.around()
        for thing, odour_source in world.things_on_tile(place, OdourSource)
        if can_reach(world, animal, place) and not is_hidden_from(thing, animal)
        if odour_source.kind in world.content.odour
    ]
    if not smells:
        raise FailedError("nothing_to_roll_in")
    found = smells[0]
    worn = OdourSource(found.key.derived(animal.name), found.kind, found.odour, "odour")
    attach(animal, Mask(worn, world.turn_after(world.rules.smell.mask_minutes)))
    world.changes.world_revision += 1
    narrate(world, animal, "rolled", thing=found.kind)
    return TICKS_PER_TURN
