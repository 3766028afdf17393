"""Companions: knowing where they are, and hearing what they know."""

import esper
import numpy as np

from game.basics.grid import distance
from game.systems.perceiving import is_with, tell
from game.systems.viewing import as_member
from game.world.components import Animal, Ears, Earshot
from game.world.parts import attach, part
from game.world.world import World


class Telling(esper.Processor):
    _sorted_at = -1

    def process(self, world: World) -> None:
        if self._sorted_at != world.revision:
            parties: dict[str, list[Animal]] = {}
            for animal in world.animals.values():
                parties.setdefault(animal.party, []).append(animal)
            self._sorted_at = world.revision
            self._parties = [
                party for party in parties.values() if len(party) > 1 or party[0].memory.companions
            ]
        for party in self._parties:
            keep_in_touch(world, party)


def keep_in_touch(world: World, party: list[Animal]) -> None:
    members = {animal.key: as_member(world, animal) for animal in party}
    for animal in party:
        others = [other for other in party if other is not animal]
        for other in others:
            # They set out together, so each knows where the rest began.
            known = world.turn == world.began or other.key in animal.memory.present["bodies"]
            if known or is_with(world, animal, other):
                animal.memory.companions[other.key] = members[other.key]
        tellers = [other for other in others if can_hear(world, animal, other)]
        earshot = part(animal, Earshot)
        if earshot is None:
            attach(animal, earshot := Earshot())
        earshot.tellers = tuple(other.key for other in tellers)
        if animal is world.leader:
            for other in tellers:
                share(other, animal)


def can_hear(world: World, listener: Animal, teller: Animal) -> bool:
    ears, rules = part(listener, Ears), world.rules
    if not ears or ears.in_din or not is_with(world, listener, teller):
        return False
    start, end = teller.place, listener.place
    if start.layer != end.layer:
        return distance(start, end) <= rules.bands.nearby
    reach = rules.metres(rules.knowledge.companions)
    return not world.ground.walls.barriers(start, end) or bool(
        world.ground.walls.sound_path(start, end, reach)
    )


def share(teller: Animal, listener: Animal) -> None:
    """The listener gets the teller's news, and each gets the other's chart and plants."""
    told, heard = teller.memory, listener.memory
    if not told.journal or not heard.journal:
        return
    for key, percept in told.journal.untold.items():
        old = heard.remembered.get(key)
        if percept is None:
            heard.remembered.pop(key, None)
        elif not old or len(percept.facts) > len(old.facts) or (percept.kind and not old.kind):
            heard.remembered[key] = percept
    told.journal.untold.clear()
    heard.journal.prints |= told.journal.prints
    heard.journal.notes |= told.journal.notes
    told.journal.prints.clear()
    told.journal.notes.clear()
    for kind in told.plants | heard.plants:
        facts = max(told.plants.get(kind, ()), heard.plants.get(kind, ()), key=len)
        told.plants[kind] = heard.plants[kind] = facts
    if told.chart.tiles != heard.chart.tiles:
        known = heard.chart.array()
        tiles = np.where(known, known, told.chart.array()).tobytes()
        told.chart = heard.chart = heard.chart._replace(tiles=tiles)


def hand_over(world: World, leader: Animal) -> None:
    """The player goes on as another animal, and keeps all that the last one knew."""
    old, world.leader = world.leader, leader
    if old and old.memory.journal:
        old.memory.journal.untold |= old.memory.remembered
        share(old, leader)
        known = leader.memory.companions
        for key, member in (old.memory.companions | {old.key: as_member(world, old)}).items():
            if key != leader.key and (key not in known or known[key].turn <= member.turn):
                known[key] = member
    leader.order = "follow"
    keep_in_touch(world, world.party_of())
    tell(world, leader, "leads", name=leader.name)
