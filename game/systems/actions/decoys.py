"""Actions that leave a decoy: a place that smells of the animal after it has gone."""

from game.animal.percepts import TrickSite
from game.basics.actions import Action
from game.content.field_types import Strength
from game.content.kinds import Odour
from game.rules.movement import TICKS_PER_TURN
from game.systems.actions.refusal import require
from game.systems.perceiving import narrate
from game.systems.trick_reports import add_site
from game.systems.wounds import lose_health
from game.world.components import Animal, BorrowedScent, Needs, OdourSource, Perishable, Thing
from game.world.factories import leave_sign
from game.world.queries import get_component
from game.world.world import World


def spray(world: World, animal: Animal, action: Action) -> int:
    """Leave a mark with a strong smell. It makes the animal thirsty."""
    numbers, needs = world.rules.decoy, get_component(animal, Needs)
    require(not world.ground.at(animal.place).water, "in_water")
    if needs:
        require(needs.thirst < world.rules.needs.pressing, "too_dry")
        needs.thirst = min(needs.thirst + numbers.mark_thirst, 100)
    leave_sign(world, animal, "mark")
    leave_scent(world, animal, numbers.mark_minutes, "strong")
    narrate(world, animal, "sprayed")
    return TICKS_PER_TURN


def pluck(world: World, animal: Animal, action: Action) -> int:
    """Pull out a tuft of fur and leave it. It costs health."""
    numbers = world.rules.decoy
    require(not world.ground.at(animal.place).water, "in_water")
    require(animal.body.health > numbers.fur_health, "too_hurt")
    lose_health(world, animal, numbers.fur_health, animal)
    leave_sign(world, animal, "fur")
    leave_scent(world, animal, numbers.fur_minutes)
    narrate(world, animal, "plucked")
    return TICKS_PER_TURN


def leave_scent(world: World, animal: Animal, minutes: int, strength: Strength = "normal") -> None:
    """Make the animal's tile give off its smell for some minutes, unless the tile is water."""
    if world.ground.at(animal.place).water:
        return
    key, until = world.names.new_key(animal.name, "scent"), world.turn_after(minutes)
    odour = Odour(risk=world.rules.decoy.risk, strength=strength)
    world.add(
        Thing(key, animal.kind, animal.place),
        OdourSource(key, animal.kind, odour, "odour"),
        BorrowedScent(animal.scent.groups, until),
        Perishable(until),
    )
    if journal := animal.memory.journal:
        add_site(journal, TrickSite("decoy", animal.place, world.turn))
