"""What one animal knows. It is indexed by the world's entity keys, which no view ever shows."""

from collections import deque
from dataclasses import dataclass, field

from game.animal.contacts import ContactLog
from game.animal.percepts import Attempt, Happening, Percept, Print, TrickSite
from game.animal.view import Member
from game.basics.chart import Chart, Patch
from game.basics.dice import Key
from game.basics.grid import Place
from game.basics.senses import (
    ALERT_CHANNELS,
    CHANNELS,
    HUNTER_ALERT_CHANNELS,
    SEEN_ANIMALS,
    SMELLED_AIR,
)
from game.rules.scents import Facts

Percepts = dict[Key, Percept]
JOURNAL_LENGTH = 30
"""How many of the latest attempts, and of the latest happenings, a journal keeps."""
Alert = tuple[str | None, str | None, Place | None, int]
"""Enough of a percept to tell if it has changed: kind, activity or direction, place and turn."""


@dataclass(slots=True)
class Journal:
    """The extra records of a member of the player's party. Wild animals have none."""

    in_sight: Patch | None = None
    prints: dict[Place, Print] = field(default_factory=dict)
    """The tiles of the trails that it has found."""
    notes: dict[Place, str] = field(default_factory=dict)
    attempts: deque[tuple[Key | None, Attempt, Attempt]] = field(
        default_factory=lambda: deque(maxlen=JOURNAL_LENGTH)
    )
    """For each recent check: its subject, the version that may be shown, and the full one."""
    happenings: deque[Happening] = field(default_factory=lambda: deque(maxlen=JOURNAL_LENGTH))
    unshared: dict[Key, Percept | None] = field(default_factory=dict)
    """Things found, or with None found to be gone, that the leader has not been told of."""
    path: list[Place] = field(default_factory=list)
    """The last tiles that it has stood on as the leader, oldest first."""
    trick_sites: list[TrickSite] = field(default_factory=list)


@dataclass(slots=True)
class Memory:
    """All that one animal perceives now and remembers."""

    chart: Chart
    met: dict[str, None]
    """The species that it knows. This and the next are used as ordered sets."""
    known_individuals: dict[str, None]
    """The normalised names of the animals that it knows."""
    journal: Journal | None = None
    present: dict[str, Percepts] = field(default_factory=lambda: {name: {} for name in CHANNELS})
    """What it perceives now, by channel. `basics/senses.py` declares the channels."""
    sounds: list[Percept] = field(default_factory=list)
    """What it has heard in the last few turns, oldest first."""
    glimpses: Percepts = field(default_factory=dict)
    """The animals that have recently gone out of sight."""
    remembered: Percepts = field(default_factory=dict)
    """The things that stay in place: items, marks, spoor and found secrets."""
    plants: dict[str, Facts] = field(default_factory=dict)
    """The kinds of food and herb that it has learnt."""
    examined: dict[Key, Facts] = field(default_factory=dict)
    """The qualities of individual herbs. Empty if the one try at a herb or spoor is used up."""
    companions: dict[Key, Member] = field(default_factory=dict)
    """The last known state of each other member of its party."""
    contacts: ContactLog | None = None
    """Kept by the party and by wild hunters. None in a save that was stored without contacts."""
    alert_ranges: dict[str | None, int] = field(default_factory=dict, repr=False)
    """The kinds that interrupt its mind's plan, and within how many metres."""
    may_have_alerts: bool = field(default=True, repr=False)
    """False only if `alerts` last found none, and nothing that alerts it has come since."""

    def add_sound(self, sound: Percept) -> None:
        """Store a heard sound, and note whether it may be an alert."""
        self.sounds.append(sound)
        if sound.facts or (sound.distance or 0) <= self.alert_ranges.get(sound.kind, -1):
            self.may_have_alerts = True

    def remember(self, key: Key, percept: Percept) -> None:
        """Store the percept of a thing that stays in place. A party member will also share it."""
        if self.journal:
            self.remembered[key] = self.journal.unshared[key] = percept
        elif not (old := self.remembered.get(key)) or old.learnt != percept.learnt:
            # The first date is kept, or it would depend on how often the senses were skipped.
            self.remembered[key] = percept

    def forget(self, key: Key) -> None:
        """Remove a remembered thing. A party member will also share that it is gone."""
        self.remembered.pop(key, None)
        if self.journal:
            self.journal.unshared[key] = None

    def alerts(self, since: int) -> list[Alert]:
        """Return the current percepts, and the sounds from turn `since`, that alert its mind.

        A call that has a meaning always counts. Trails count only for an animal that is alert even
        to unknown kinds, as a hunter is. This also updates `may_have_alerts`.
        """
        found: list[Alert] = []
        ranges = self.alert_ranges
        for channel in HUNTER_ALERT_CHANNELS if None in ranges else ALERT_CHANNELS:
            if percepts := self.present[channel]:
                for percept in percepts.values():
                    if percept.kind in ranges and (percept.distance or 0) <= ranges[percept.kind]:
                        found.append(
                            (percept.kind, percept.doing or percept.direction, percept.at, 0)
                        )
        for sound in reversed(self.sounds):
            if sound.turn < since:
                break
            if sound.facts or (sound.distance or 0) <= ranges.get(sound.kind, -1):
                found.append((sound.kind, sound.direction, None, sound.turn))
        self.may_have_alerts = bool(found)
        return found

    def has_placed(self, key: Key) -> bool:
        """Return whether it knows the exact tile of this entity now, by sight or by smell."""
        smelled = self.present[SMELLED_AIR].get(key)
        return key in self.present[SEEN_ANIMALS] or bool(smelled and smelled.at)

    def reveal_attempts(self, key: Key, since: int) -> None:
        """Show the hidden terms of the checks about an entity, from turn `since`.

        Call this when the entity has been located, so that the terms give nothing away.
        """
        if self.journal:
            for index, (about, shown, full) in enumerate(list(self.journal.attempts)):
                if about == key and shown.turn >= since:
                    self.journal.attempts[index] = (about, full, full)
