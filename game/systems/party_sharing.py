"""Keeps the members of a party informed of where the others are, and of what they know."""

import numpy as np

from game.animal.contact_fusion import inherited_log
from game.animal.contacts import ContactLog
from game.animal.memory import Memory
from game.animal.percepts import Percept
from game.basics.chart import UNKNOWN
from game.basics.dice import Key
from game.basics.grid import distance
from game.basics.senses import SEEN_ANIMALS
from game.systems.perceiving import narrate
from game.systems.recognition import is_close_companion
from game.systems.views import as_member, update_contacts
from game.world.components import Animal, Ears, Earshot, Eyes
from game.world.queries import System, attach, get_component
from game.world.world import World


class PartySharingSystem(System):
    _grouped_at_revision = -1

    def process(self, world: World) -> None:
        if self._grouped_at_revision != world.revision:
            parties: dict[str, list[Animal]] = {}
            for animal in world.animals.values():
                parties.setdefault(animal.affiliation.party, []).append(animal)
            self._grouped_at_revision = world.revision
            self._parties = [
                party for party in parties.values() if len(party) > 1 or party[0].memory.companions
            ]
        for party in self._parties:
            update_party(world, party)


def update_party(world: World, party: list[Animal]) -> None:
    """Update what each member knows of the others, and share news between those in earshot."""
    members = {animal.key: as_member(world, animal) for animal in party}
    links: list[tuple[Animal, Animal, bool]] = []
    for animal in party:
        others = [other for other in party if other is not animal]
        for other in others:
            # They set out together, so each knows where the rest began.
            known = (
                world.turn == world.first_turn or other.key in animal.memory.present[SEEN_ANIMALS]
            )
            if known or is_close_companion(world, animal, other):
                animal.memory.companions[other.key] = members[other.key]
        speakers = [other for other in others if can_hear(world, animal, other)]
        earshot = get_component(animal, Earshot)
        if earshot is None:
            attach(animal, earshot := Earshot())
        if animal is world.leader:
            for other in speakers:
                _share_news(world, other, animal)
        elif animal.memory.journal:
            # The leader hears everyone, so one that hears the leader needs no other source.
            sources = [world.leader] if world.leader in speakers else speakers
            links += [(other, animal, other.key not in earshot.speakers) for other in sources]
        earshot.speakers = tuple(other.key for other in speakers)
    for speaker, listener, just_met in links:
        _brief_companion(world, speaker, listener, just_met)
    if world.leader in party and (journal := world.leader.memory.journal):
        # A companion that comes back is told all that the leader remembers, and what is gone.
        journal.unshared = {key: None for key, news in journal.unshared.items() if news is None}


def can_hear(world: World, listener: Animal, speaker: Animal) -> bool:
    """Return whether a companion is near enough to hear, with no loud noise or wall in the way."""
    ears, rules = get_component(listener, Ears), world.rules
    if not ears or ears.in_loud_noise or not is_close_companion(world, listener, speaker):
        return False
    start, end = speaker.place, listener.place
    if start.layer != end.layer:
        return distance(start, end) <= rules.bands.nearby
    reach = rules.metres(rules.knowledge.companions)
    return not world.ground.walls.barriers(start, end) or bool(
        world.ground.walls.sound_path(start, end, reach)
    )


def _share_news(world: World, speaker: Animal, listener: Animal) -> None:
    """Give the listener the speaker's news, and give each the other's chart and plants."""
    speaker_memory, listener_memory = speaker.memory, listener.memory
    if not speaker_memory.journal or not listener_memory.journal:
        return
    for key, percept in speaker_memory.journal.unshared.items():
        if percept is None:
            listener_memory.forget(key)
        elif _store_if_new(speaker, listener, key, percept):
            listener_memory.journal.unshared[key] = percept
    speaker_memory.journal.unshared.clear()
    listener_memory.journal.prints |= speaker_memory.journal.prints
    listener_memory.journal.notes |= speaker_memory.journal.notes
    speaker_memory.journal.prints.clear()
    speaker_memory.journal.notes.clear()
    _merge_plant_knowledge(speaker_memory, listener_memory)
    _merge_charts(world, speaker_memory, listener_memory)


def _brief_companion(world: World, speaker: Animal, companion: Animal, just_met: bool) -> None:
    """Tell a companion where items are, and merge the two animals' charts and plants."""
    speaker_memory, companion_memory = speaker.memory, companion.memory
    if not speaker_memory.journal:
        return
    for key, percept in (
        speaker_memory.journal.unshared | speaker_memory.remembered
        if just_met
        else speaker_memory.journal.unshared
    ).items():
        if percept is None:
            companion_memory.remembered.pop(key, None)
        elif percept.source in ("item", "secret"):
            _store_if_new(speaker, companion, key, percept)
    _merge_plant_knowledge(speaker_memory, companion_memory)
    _merge_charts(world, speaker_memory, companion_memory)


def _store_if_new(speaker: Animal, listener: Animal, key: Key, percept: Percept) -> bool:
    """Store a shared percept if it adds to what the listener knows, and return whether it did."""
    old = listener.memory.remembered.get(key)
    if old and len(percept.facts) <= len(old.facts) and (old.kind or not percept.kind):
        return False
    listener.memory.remembered[key] = percept
    # If the thing has gone unseen, the listener too must be able to find that out by looking.
    speaker_eyes, eyes = get_component(speaker, Eyes), get_component(listener, Eyes)
    if speaker_eyes and eyes and key in speaker_eyes.removed_unseen:
        eyes.removed_unseen[key] = speaker_eyes.removed_unseen[key]
    return True


def _merge_plant_knowledge(first: Memory, second: Memory) -> None:
    if first.plants != second.plants:
        for kind in first.plants | second.plants:
            facts = max(first.plants.get(kind, ()), second.plants.get(kind, ()), key=len)
            first.plants[kind] = second.plants[kind] = facts


def _merge_charts(world: World, speaker: Memory, listener: Memory) -> None:
    """Give both the same chart. Where they disagree, the one that is up to date is believed."""
    if speaker.chart.tiles != listener.chart.tiles:
        news, known = speaker.chart.array(), listener.chart.array()
        tiles = np.where((known == UNKNOWN) | (news == world.ground.chart.array()), news, known)
        speaker.chart = listener.chart = listener.chart._replace(tiles=tiles.tobytes())


def change_leader(world: World, leader: Animal) -> None:
    """Make this animal the player's leader, and give it all that the last leader knew."""
    old, world.leader = world.leader, leader
    if old and old.memory.journal:
        old.memory.journal.unshared |= old.memory.remembered
        _share_news(world, old, leader)
        if journal := leader.memory.journal:
            journal.path, journal.trick_sites = [], list(old.memory.journal.trick_sites)
        known = leader.memory.companions
        for key, member in (old.memory.companions | {old.key: as_member(world, old)}).items():
            if key != leader.key and (key not in known or known[key].turn <= member.turn):
                known[key] = member
    leader.affiliation.order, leader.affiliation.order_at = "follow", None
    leader.affiliation.behaviour = ""
    update_party(world, world.party_of())
    if old and (log := old.memory.contacts) and leader.memory.journal:
        # The serial numbers pass on too, so that the player's contacts stay the same ones.
        own = leader.memory.contacts or ContactLog(log.turn)
        leader.memory.contacts = inherited_log(log, own, world.content)
        update_contacts(world, leader, log.turn)
    narrate(world, leader, "leads", name=leader.name)
