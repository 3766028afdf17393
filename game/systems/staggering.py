"""Makes a hunter lose time."""

from game.basics.senses import ANIMAL_CHANNELS
from game.rules.movement import TICKS_PER_TURN
from game.systems.perceiving import narrate
from game.systems.recognition import kind_known_to
from game.systems.wounds import release_prey
from game.world.components import Animal, Strike
from game.world.queries import detach
from game.world.world import World


def stagger(world: World, hunter: Animal, turns: int, line: str = "trick_staggered") -> None:
    """Make a hunter let go, drop any strike and lose turns. A leader that perceives it is told."""
    release_prey(world, hunter)
    detach(hunter, Strike)
    activity = hunter.activity
    activity.ticks_spent = max(activity.ticks_spent, TICKS_PER_TURN) + turns * TICKS_PER_TURN
    activity.doing = "still"
    leader = world.leader
    if leader is hunter:
        narrate(world, hunter, "was_staggered", turns=turns)
    elif leader and any(hunter.key in leader.memory.present[name] for name in ANIMAL_CHANNELS):
        narrate(world, leader, line, thing=kind_known_to(world, leader, hunter))
