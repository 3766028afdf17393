"""Companions: knowing where they are, and hearing what they know."""

import numpy as np

from game.animal.memory import Memory
from game.animal.percepts import Percept
from game.basics.chart import UNKNOWN
from game.basics.dice import Key
from game.basics.grid import distance
from game.basics.senses import SEEN_ANIMALS
from game.systems.perceiving import is_with, narrate
from game.systems.viewing import as_member
from game.world.components import Animal, Ears, Earshot, Eyes
from game.world.queries import System, attach, get_component
from game.world.world import World


class PartySharing(System):
    _sorted_at = -1

    def process(self, world: World) -> None:
        if self._sorted_at != world.revision:
            parties: dict[str, list[Animal]] = {}
            for animal in world.animals.values():
                parties.setdefault(animal.affiliation.party, []).append(animal)
            self._sorted_at = world.revision
            self._parties = [
                party for party in parties.values() if len(party) > 1 or party[0].memory.companions
            ]
        for party in self._parties:
            keep_in_touch(world, party)


def keep_in_touch(world: World, party: list[Animal]) -> None:
    members = {animal.key: as_member(world, animal) for animal in party}
    links: list[tuple[Animal, Animal, bool]] = []
    for animal in party:
        others = [other for other in party if other is not animal]
        for other in others:
            # They set out together, so each knows where the rest began.
            known = (
                world.turn == world.first_turn or other.key in animal.memory.present[SEEN_ANIMALS]
            )
            if known or is_with(world, animal, other):
                animal.memory.companions[other.key] = members[other.key]
        tellers = [other for other in others if can_hear(world, animal, other)]
        earshot = get_component(animal, Earshot)
        if earshot is None:
            attach(animal, earshot := Earshot())
        if animal is world.leader:
            for other in tellers:
                share(world, other, animal)
        elif animal.memory.journal:
            # The leader hears everyone, so one that hears the leader needs no other source.
            sources = [world.leader] if world.leader in tellers else tellers
            links += [(other, animal, other.key not in earshot.speakers) for other in sources]
        earshot.speakers = tuple(other.key for other in tellers)
    for teller, listener, just_met in links:
        _brief(world, teller, listener, just_met)
    if world.leader in party and (journal := world.leader.memory.journal):
        # A companion that comes back is told all that the leader remembers, and what is gone.
        journal.unshared = {key: None for key, news in journal.unshared.items() if news is None}


def can_hear(world: World, listener: Animal, teller: Animal) -> bool:
    ears, rules = get_component(listener, Ears), world.rules
    if not ears or ears.in_loud_noise or not is_with(world, listener, teller):
        return False
    start, end = teller.place, listener.place
    if start.layer != end.layer:
        return distance(start, end) <= rules.bands.nearby
    reach = rules.metres(rules.knowledge.companions)
    return not world.ground.walls.barriers(start, end) or bool(
        world.ground.walls.sound_path(start, end, reach)
    )


def share(world: World, teller: Animal, listener: Animal) -> None:
    """The listener gets the teller's news, and each gets the other's chart and plants."""
    told, heard = teller.memory, listener.memory
    if not told.journal or not heard.journal:
        return
    for key, percept in told.journal.unshared.items():
        if percept is None:
            heard.forget(key)
        elif _take_in(teller, listener, key, percept):
            heard.journal.unshared[key] = percept
    told.journal.unshared.clear()
    heard.journal.prints |= told.journal.prints
    heard.journal.notes |= told.journal.notes
    told.journal.prints.clear()
    told.journal.notes.clear()
    _pool_plants(told, heard)
    _pool_charts(world, told, heard)


def _brief(world: World, teller: Animal, companion: Animal, just_met: bool) -> None:
    """Tells a companion where items are, and pools their charts and plants."""
    told, heard = teller.memory, companion.memory
    if not told.journal:
        return
    for key, percept in (
        told.journal.unshared | told.remembered if just_met else told.journal.unshared
    ).items():
        if percept is None:
            heard.remembered.pop(key, None)
        elif percept.source in ("item", "secret"):
            _take_in(teller, companion, key, percept)
    _pool_plants(told, heard)
    _pool_charts(world, told, heard)


def _take_in(teller: Animal, listener: Animal, key: Key, percept: Percept) -> bool:
    """Stores a told percept if it adds to what the listener knows, and returns whether it did."""
    old = listener.memory.remembered.get(key)
    if old and len(percept.facts) <= len(old.facts) and (old.kind or not percept.kind):
        return False
    listener.memory.remembered[key] = percept
    # If the thing has gone unseen, the listener too must be able to find that out by looking.
    theirs, eyes = get_component(teller, Eyes), get_component(listener, Eyes)
    if theirs and eyes and key in theirs.removed_unseen:
        eyes.removed_unseen[key] = theirs.removed_unseen[key]
    return True


def _pool_plants(first: Memory, second: Memory) -> None:
    if first.plants != second.plants:
        for kind in first.plants | second.plants:
            facts = max(first.plants.get(kind, ()), second.plants.get(kind, ()), key=len)
            first.plants[kind] = second.plants[kind] = facts


def _pool_charts(world: World, told: Memory, heard: Memory) -> None:
    """Gives both the same chart. Where they disagree, the one that is up to date is believed."""
    if told.chart.tiles != heard.chart.tiles:
        news, known = told.chart.array(), heard.chart.array()
        tiles = np.where((known == UNKNOWN) | (news == world.ground.chart.array()), news, known)
        told.chart = heard.chart = heard.chart._replace(tiles=tiles.tobytes())


def hand_over(world: World, leader: Animal) -> None:
    """The player goes on as another animal, and keeps all that the last one knew."""
    old, world.leader = world.leader, leader
    if old and old.memory.journal:
        old.memory.journal.unshared |= old.memory.remembered
        share(world, old, leader)
        known = leader.memory.companions
        for key, member in (old.memory.companions | {old.key: as_member(world, old)}).items():
            if key != leader.key and (key not in known or known[key].turn <= member.turn):
                known[key] = member
    leader.affiliation.order = "follow"
    keep_in_touch(world, world.party_of())
    narrate(world, leader, "leads", name=leader.name)
