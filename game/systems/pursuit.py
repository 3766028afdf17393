"""Records the party's path through a region, and estimates its lead from that alone."""

from game.animal.pursuit_view import KnownPursuit
from game.world.queries import System
from game.world.world import World


class PartyPathSystem(System):
    def process(self, world: World) -> None:
        if (pursuit := world.progress.pursuit) and world.leader:
            pursuit.party_path += [stride.place for stride in world.leader.activity.strides]


def known_pursuit(world: World) -> KnownPursuit | None:
    """Return what the party knows of its pursuer, or None if it has none."""
    if not (pursuit := world.progress.pursuit):
        return None
    pursuer, elapsed = world.content.pursuer[pursuit.pursuer], world.turn - world.first_turn
    estimate = max(pursuit.head_start + len(pursuit.party_path) - elapsed, 0)
    return KnownPursuit(pursuit.pursuer, pursuer.name, pursuer.kind, pursuit.head_start, estimate)
