"""The log of game events. It reveals hidden state, so minds and the screen never see it."""

from collections.abc import Iterable
from typing import Any
from zlib import crc32

from msgspec.msgpack import encode

from game.animal.percepts import Percept
from game.rules.checks import Check, nonzero_terms
from game.world.event_matcher import EventMatcher

Event = dict[str, Any]


class EventLog:
    def __init__(self, enabled: bool, events: Iterable[Event] = (), checksum: int = 0) -> None:
        self.keeps_events, self.events = enabled, list(events)
        self.enabled = enabled
        """Whether anything reads events, even if only a trigger. If not, none need be made."""
        self._matcher: EventMatcher | None = None
        self.checksum = checksum
        """Covers every event so far, including those that have been taken."""

    def watch(self, matcher: EventMatcher | None) -> None:
        """Show every later event to a story's triggers, whether or not events are kept."""
        self._matcher, self.enabled = matcher, self.keeps_events or matcher is not None

    def wants(self, type_: str, who: str) -> bool:
        """Return whether anything would read an event of this type by this animal."""
        return self.keeps_events or (self._matcher is not None and self._matcher.wants(type_, who))

    def add(self, turn: int, type_: str, **fields: Any) -> None:
        """Log an event, unless the log is disabled."""
        if self.enabled:
            event = {"turn": turn, "type": type_, **fields}
            if self._matcher:
                self._matcher.count(event)
            if self.keeps_events:
                self.events.append(event)
                self.checksum = crc32(encode(event), self.checksum)

    def take(self) -> list[Event]:
        """Return the events logged since the last call, and clear them."""
        events, self.events = self.events, []
        return events

    def add_check(self, turn: int, who: str, about: str | None, check: Check, roll: int) -> None:
        """Log a dice check, with its terms and its result."""
        if self.enabled and self.wants("check", who):
            terms = {
                "bonus": nonzero_terms(check.bonus_terms),
                "difficulty": nonzero_terms(check.difficulty_terms),
            }
            self.add(
                turn,
                "check",
                rule=check.rule,
                who=who,
                about=about,
                die=check.die,
                roll=roll,
                bonus=check.bonus,
                difficulty=check.difficulty,
                terms=terms,
                success=check.margin(roll) > 0,
            )

    def add_percept(self, turn: int, about: str, percept: Percept) -> None:
        """Log that an animal perceived the thing whose true name is `about`."""
        if self.enabled and self.wants("percept", percept.by):
            self.add(
                turn,
                "percept",
                who=percept.by,
                about=about,
                sense=percept.sense,
                source=percept.source,
                kind=percept.kind,
                name=percept.name,
                direction=percept.direction,
                distance=percept.distance,
                at=[percept.at.x, percept.at.y] if percept.at else None,
                facts=dict(percept.facts) or None,
            )
