"""Going limp and squealing, which with kicking are the ways out of a hunter's hold."""

from game.animal.held_choices import friends_within
from game.basics.actions import Action
from game.rules import contests
from game.rules.checks import Check
from game.rules.movement import TICKS_PER_TURN
from game.systems.actions.refusal import require
from game.systems.checks import roll_check
from game.systems.noises import make_noise
from game.systems.perceiving import narrate
from game.systems.recognition import kind_known_to
from game.systems.views import view_without_contacts
from game.systems.wounds import free_from_hold
from game.world.components import Animal
from game.world.world import World


def limp(world: World, animal: Animal, action: Action) -> int:
    """Play dead, so that the holder may put the animal down for a moment."""
    if holder := world.animals.get(require(animal.body.held_by, "not_held")):
        check = contests.limp_check(world.rules, animal.traits, animal.body.health, holder.traits)
        _roll_for_release(world, animal, holder, check, world.rules.strike.limp_turns)
    return TICKS_PER_TURN


def squeal(world: World, animal: Animal, action: Action) -> int:
    """Scream for help. The holder may take fright at the friends that are near."""
    holder = world.animals.get(require(animal.body.held_by, "not_held"))
    make_noise(world, animal, "scream")
    if holder:
        friends = friends_within(
            view_without_contacts(world, animal), world.rules.strike.squeal_range
        )
        check = contests.squeal_check(world.rules, len(friends), holder.traits)
        _roll_for_release(world, animal, holder, check, world.rules.chase.stagger_turns)
    return TICKS_PER_TURN


def _roll_for_release(
    world: World, animal: Animal, holder: Animal, check: Check, lost_turns: int
) -> None:
    """Roll the check. If it succeeds, the holder lets go and loses some turns."""
    kind = kind_known_to(world, animal, holder)
    freed = roll_check(world, animal, check, holder.key, kind)
    narrate(world, animal, f"{check.rule}_{'freed' if freed else 'failed'}", thing=kind)
    if freed:
        free_from_hold(world, animal)
        narrate(world, holder, "prey_let_go", thing=kind_known_to(world, holder, animal))
        holder.activity.ticks_spent += lost_turns * TICKS_PER_TURN
