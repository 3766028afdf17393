"""Has the party remember what lies in the gaps of a fence.

A contact is dropped in time, and two vipers may be taken for one that has moved. Without this, a
route would go to and fro between their gaps.
"""

from game.animal.percepts import Percept
from game.basics.grid import beside
from game.basics.senses import SEEN_ANIMALS, SMELLED_AIR
from game.world.components import Animal
from game.world.queries import System
from game.world.world import World


class GapMemorySystem(System):
    def process(self, world: World) -> None:
        for member in world.party_of():
            if member.memory.journal:
                _update_gaps(world, member)


def _update_gaps(world: World, member: Animal) -> None:
    """Remember each lurker that it places in a gap, and forget any that is no longer there."""
    memory = member.memory
    lurkers = {
        key: percept
        for channel in (SMELLED_AIR, SEEN_ANIMALS)
        for key, percept in memory.present[channel].items()
        if _is_lurker(world, percept)
    }
    for key, percept in lurkers.items():
        old = memory.remembered.get(key)
        if not old or (percept.kind and not old.kind):
            memory.remember(key, percept._replace(source="secret", doing="hidden", facts=()))
    for key, old in list(memory.remembered.items()):
        if old.doing and old.at and key not in lurkers and beside(member.place, old.at):
            memory.forget(key)


def _is_lurker(world: World, percept: Percept) -> bool:
    """Return whether a percept is of a stinger in a gap, or of an unknown smell in one."""
    if not percept.at or percept.familiar or not world.ground.at(percept.at).snare_run:
        return False
    kind = world.content.creature.get(percept.kind or "")
    return percept.kind is None or bool(kind and kind.stings)
