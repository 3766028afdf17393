"""Removes the items, marks, spoor and trails that have expired."""

from game.basics.clock import DAY, HOUR
from game.world.components import Perishable, Thing
from game.world.queries import System, query
from game.world.world import World


class ExpirySystem(System):
    def process(self, world: World) -> None:
        if world.turn > world.next_expiry:
            for thing, perishable in query(Thing, Perishable):
                if world.turn > perishable.until:
                    world.remove(thing)
            expiry_turns = (perishable.until for _, perishable in query(Thing, Perishable))
            world.next_expiry = min(expiry_turns, default=world.turn_after(DAY))
        if world.turn % world.clock.turns(HOUR) == 0:
            world.trails.drop_before(oldest_trail_turn(world))


def oldest_trail_turn(world: World) -> int:
    """Return the turn of the oldest step that a trail can still have."""
    return world.turn - world.clock.turns(world.rules.trail.lasts_days * DAY)
