"""The log of game events. It reveals hidden state, so minds and the screen never see it."""

from collections.abc import Iterable
from typing import Any
from zlib import crc32

from msgspec.msgpack import encode

from game.animal.percepts import Percept
from game.rules.checks import Check, nonzero_terms

Event = dict[str, Any]


class EventLog:
    def __init__(self, enabled: bool, events: Iterable[Event] = (), checksum: int = 0) -> None:
        self.enabled, self.events = enabled, list(events)
        self.checksum = checksum
        """Covers every event so far, including those that have been taken."""

    def add(self, turn: int, type_: str, **fields: Any) -> None:
        """Log an event, unless the log is disabled."""
        if self.enabled:
            event = {"turn": turn, "type": type_, **fields}
            self.events.append(event)
            self.checksum = crc32(encode(event), self.checksum)

    def take(self) -> list[Event]:
        """Return the events logged since the last call, and clear them."""
        events, self.events = self.events, []
        return events

    def add_check(self, turn: int, who: str, about: str | None, check: Check, roll: int) -> None:
        """Log a dice check, with its terms and its result."""
        if self.enabled:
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
        if self.enabled:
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
