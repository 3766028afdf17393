"""Converts an animal's memory."""

from collections import deque

from game.animal.memory import JOURNAL_LENGTH, Journal, Memory, Percepts
from game.animal.percepts import Attempt, TrickSite
from game.basics.chart import Chart
from game.basics.dice import Key
from game.basics.senses import CHANNELS
from game.play.storage.convert.common import (
    TableReader,
    TableWriter,
    load_key,
    load_patch,
    load_place,
    load_places,
    store_key,
    store_patch,
)
from game.play.storage.convert.contacts import load_contact_log, store_contact_log
from game.play.storage.convert.knowledge import (
    load_attempt,
    load_happening,
    load_member,
    load_percept,
    load_print,
    store_attempt,
    store_happening,
    store_member,
    store_percept,
    store_print,
)
from game.play.storage.schema import knowledge as stored
from game.play.storage.schema.common import Key as StoredKey


def store_memory(memory: Memory, tables: TableWriter) -> stored.Memory:
    return stored.Memory(
        chart=tables.chart(memory.chart.tiles),
        known_species=list(memory.met),
        known_individuals=list(memory.known_individuals),
        journal=_store_journal(memory.journal) if memory.journal else None,
        percepts={
            channel: _store_percepts(percepts)
            for channel, percepts in memory.present.items()
            if percepts
        },
        sounds=[store_percept(sound) for sound in memory.sounds],
        glimpses=_store_percepts(memory.glimpses),
        remembered=_store_percepts(memory.remembered),
        known_plants=memory.plants,
        examined={store_key(key): facts for key, facts in memory.examined.items()},
        companions={
            store_key(key): store_member(member, tables)
            for key, member in memory.companions.items()
        },
        contacts=store_contact_log(memory.contacts) if memory.contacts else None,
    )


def load_memory(memory: stored.Memory, tables: TableReader, ground: Chart) -> Memory:
    """Return the memory. Its chart has the same size as `ground`."""
    if unknown := memory.percepts.keys() - CHANNELS:
        raise ValueError(f"there is no channel of percepts called {min(unknown)!r}")
    return Memory(
        chart=Chart(width=ground.width, height=ground.height, tiles=tables.charts[memory.chart]),
        met=dict.fromkeys(memory.known_species),
        known_individuals=dict.fromkeys(memory.known_individuals),
        journal=_load_journal(memory.journal) if memory.journal else None,
        present={channel: _load_percepts(memory.percepts.get(channel, {})) for channel in CHANNELS},
        sounds=[load_percept(sound) for sound in memory.sounds],
        glimpses=_load_percepts(memory.glimpses),
        remembered=_load_percepts(memory.remembered),
        plants=memory.known_plants,
        examined={load_key(key): facts for key, facts in memory.examined.items()},
        companions={
            load_key(key): load_member(member, tables) for key, member in memory.companions.items()
        },
        contacts=load_contact_log(memory.contacts) if memory.contacts else None,
    )


def _store_percepts(percepts: Percepts) -> dict[StoredKey, stored.Percept]:
    return {store_key(key): store_percept(percept) for key, percept in percepts.items()}


def _load_percepts(percepts: dict[StoredKey, stored.Percept]) -> Percepts:
    return {load_key(key): load_percept(percept) for key, percept in percepts.items()}


def _store_journal(journal: Journal) -> stored.Journal:
    return stored.Journal(
        in_sight=store_patch(journal.in_sight) if journal.in_sight else None,
        prints={place: store_print(found) for place, found in journal.prints.items()},
        notes=dict(journal.notes.items()),
        path=list(journal.path),
        trick_sites=[_store_trick_site(site) for site in journal.trick_sites],
        attempts=[_store_logged_attempt(*entry) for entry in journal.attempts],
        happenings=[store_happening(happening) for happening in journal.happenings],
        unshared={
            store_key(key): store_percept(percept) if percept else None
            for key, percept in journal.unshared.items()
        },
    )


def _load_journal(journal: stored.Journal) -> Journal:
    return Journal(
        in_sight=load_patch(journal.in_sight) if journal.in_sight else None,
        prints={load_place(point): load_print(found) for point, found in journal.prints.items()},
        notes={load_place(point): text for point, text in journal.notes.items()},
        path=load_places(journal.path),
        trick_sites=[_load_trick_site(site) for site in journal.trick_sites],
        attempts=deque(map(_load_logged_attempt, journal.attempts), JOURNAL_LENGTH),
        happenings=deque(map(load_happening, journal.happenings), JOURNAL_LENGTH),
        unshared={
            load_key(key): load_percept(percept) if percept else None
            for key, percept in journal.unshared.items()
        },
    )


def _store_trick_site(site: TrickSite) -> stored.TrickSite:
    return stored.TrickSite(
        trick=site.trick,
        place=site.place,
        turn=site.turn,
        kind=site.kind,
        reached=site.reached,
        told=site.told,
    )


def _load_trick_site(site: stored.TrickSite) -> TrickSite:
    return TrickSite(
        trick=site.trick,
        place=load_place(site.place),
        turn=site.turn,
        kind=site.kind,
        reached=site.reached,
        told=site.told,
    )


def _store_logged_attempt(about: Key | None, shown: Attempt, full: Attempt) -> stored.LoggedAttempt:
    return stored.LoggedAttempt(
        about=store_key(about) if about else None,
        shown=store_attempt(shown),
        full=None if full == shown else store_attempt(full),
    )


def _load_logged_attempt(entry: stored.LoggedAttempt) -> tuple[Key | None, Attempt, Attempt]:
    about, shown = load_key(entry.about) if entry.about else None, load_attempt(entry.shown)
    return about, shown, load_attempt(entry.full) if entry.full else shown
