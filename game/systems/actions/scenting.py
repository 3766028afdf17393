"""Actions that put a smell on a place, on another, or on oneself."""

from game.basics.actions import Action
from game.basics.clock import DAY
from game.rules.movement import TICKS_PER_TURN
from game.systems.actions.refusal import FailedError, require
from game.systems.actions.targets import animals_aimed_at, reaches
from game.systems.perceiving import is_hidden_from, narrate
from game.world.components import Animal, BorrowedScent, Mask, OdourSource
from game.world.factories import leave_sign
from game.world.queries import attach
from game.world.world import World


def mark(world: World, animal: Animal, action: Action) -> int:
    require(not world.ground.at(animal.place).water, "in_water")
    leave_sign(world, animal, "mark", action.word, action.direction)
    narrate(world, animal, "marked")
    return TICKS_PER_TURN


def chin(world: World, animal: Animal, action: Action) -> int:
    other = animals_aimed_at(world, animal, action, "no_one_there")[0]
    attach(
        other,
        BorrowedScent(animal.scent.groups, world.turn_after(world.rules.marks.chin_days * DAY)),
    )
    world.changes.world_revision += 1
    narrate(world, animal, "chinned")
    return TICKS_PER_TURN


def roll(world: World, animal: Animal, action: Action) -> int:
    """In what is on its own tile, or else the next."""
    require(not world.ground.at(animal.place).water, "in_water")
    smells = [
        smelly
        for place in animal.place.around()
        for thing, smelly in world.things_on_tile(place, OdourSource)
        if reaches(world, animal, place) and not is_hidden_from(thing, animal)
    ]
    if not smells:
        raise FailedError("nothing_to_roll_in")
    found = smells[0]
    worn = OdourSource(found.key.derived(animal.name), found.kind, found.odour, "odour")
    attach(animal, Mask(worn, world.turn_after(world.rules.smell.mask_minutes)))
    world.changes.world_revision += 1
    narrate(world, animal, "rolled", thing=found.kind)
    return TICKS_PER_TURN
