"""The referee's record. It tells the truth, so minds and the screen never see it."""

from collections.abc import Iterable
from typing import Any
from zlib import crc32

from msgspec.msgpack import encode

from game.animal.percepts import Percept
from game.rules.checks import Check, telling

Event = dict[str, Any]


class EventLog:
    def __init__(self, wanted: bool, events: Iterable[Event] = (), check_sum: int = 0) -> None:
        self.wanted, self.events = wanted, list(events)
        self.check_sum = check_sum
        """Of every event that there has been."""

    def add(self, turn: int, type_: str, **fields: Any) -> None:
        if self.wanted:
            event = {"turn": turn, "type": type_, **fields}
            self.events.append(event)
            self.check_sum = crc32(encode(event), self.check_sum)

    def take(self) -> list[Event]:
        events, self.events = self.events, []
        return events

    def check(self, turn: int, who: str, about: str | None, check: Check, roll: int) -> None:
        if self.wanted:
            terms = {
                "bonus": telling(check.bonus_terms),
                "difficulty": telling(check.difficulty_terms),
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

    def percept(self, turn: int, about: str, percept: Percept) -> None:
        if self.wanted:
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
