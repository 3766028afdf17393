"""What one animal knows. It is filed by the world's keys, which no view ever shows."""

from collections import deque
from dataclasses import dataclass, field

from game.animal.percepts import Attempt, Happening, Percept, Print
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
Alert = tuple[str | None, str | None, Place | None, int]
"""Enough of a percept to tell whether it has changed."""


@dataclass(slots=True)
class Journal:
    """What only the player's party keeps. A wild animal knows its own country already."""

    in_sight: Patch | None = None
    prints: dict[Place, Print] = field(default_factory=dict)
    notes: dict[Place, str] = field(default_factory=dict)
    attempts: deque[tuple[Key | None, Attempt, Attempt]] = field(
        default_factory=lambda: deque(maxlen=JOURNAL_LENGTH)
    )
    """Whom each is about, the check as it may be shown, and the whole of it."""
    happenings: deque[Happening] = field(default_factory=lambda: deque(maxlen=JOURNAL_LENGTH))
    unshared: dict[Key, Percept | None] = field(default_factory=dict)
    """Things found, or found to be gone, that the leader has yet to hear of."""


@dataclass(slots=True)
class Memory:
    chart: Chart
    met: dict[str, None]
    """Species. This and the next are sets that keep their order."""
    known_individuals: dict[str, None]
    """Individuals, by plain name."""
    journal: Journal | None = None
    present: dict[str, Percepts] = field(default_factory=lambda: {name: {} for name in CHANNELS})
    sounds: list[Percept] = field(default_factory=list)
    glimpses: Percepts = field(default_factory=dict)
    remembered: Percepts = field(default_factory=dict)
    plants: dict[str, Facts] = field(default_factory=dict)
    """The kinds of food and herb that it has learnt."""
    examined: dict[Key, Facts] = field(default_factory=dict)
    """The qualities of single herbs; empty where the one try at a herb or spoor is used up."""
    companions: dict[Key, Member] = field(default_factory=dict)
    alert_ranges: dict[str | None, int] = field(default_factory=dict, repr=False)
    """The kinds that its mind would be disturbed by, and from how many metres."""
    may_have_alerts: bool = field(default=True, repr=False)
    """False only if it had no stirrings when last asked, and has perceived none since."""

    def add_sound(self, sound: Percept) -> None:
        self.sounds.append(sound)
        if sound.facts or (sound.distance or 0) <= self.alert_ranges.get(sound.kind, -1):
            self.may_have_alerts = True

    def remember(self, key: Key, percept: Percept) -> None:
        if self.journal:
            self.remembered[key] = self.journal.unshared[key] = percept
        elif not (old := self.remembered.get(key)) or old.learnt != percept.learnt:
            # The first date is kept, or it would depend on how often the senses were skipped.
            self.remembered[key] = percept

    def forget(self, key: Key) -> None:
        self.remembered.pop(key, None)
        if self.journal:
            self.journal.unshared[key] = None

    def alerts(self, since: int) -> list[Alert]:
        """What it perceives that it is alert to, and the late calls that have a meaning.

        Only one that is alert even to the unknown, as a hunter is, is stirred by a trail.
        """
        found: list[Alert] = []
        concerns = self.alert_ranges
        for channel in HUNTER_ALERT_CHANNELS if None in concerns else ALERT_CHANNELS:
            if percepts := self.present[channel]:
                for one in percepts.values():
                    if one.kind in concerns and (one.distance or 0) <= concerns[one.kind]:
                        found.append((one.kind, one.doing or one.direction, one.at, 0))
        for sound in reversed(self.sounds):
            if sound.turn < since:
                break
            if sound.facts or (sound.distance or 0) <= concerns.get(sound.kind, -1):
                found.append((sound.kind, sound.direction, None, sound.turn))
        self.may_have_alerts = bool(found)
        return found

    def has_placed(self, key: Key) -> bool:
        """Whether it knows just where this is, now."""
        smelled = self.present[SMELLED_AIR].get(key)
        return key in self.present[SEEN_ANIMALS] or bool(smelled and smelled.at)

    def reveal_attempts(self, key: Key, since: int) -> None:
        """Once a thing has been placed, the late checks about it have nothing left to hide."""
        if self.journal:
            for index, (about, shown, whole) in enumerate(list(self.journal.attempts)):
                if about == key and shown.turn >= since:
                    self.journal.attempts[index] = (about, whole, whole)
