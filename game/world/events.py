"""The referee's record. It tells the truth, so minds and the screen never see it."""

from typing import Any

from game.animal.percepts import Percept
from game.rules.checks import Check, telling

Event = dict[str, Any]


class Record:
    def __init__(self, wanted: bool) -> None:
        self.wanted = wanted
        self._events: list[Event] = []

    def add(self, turn: int, type_: str, **fields: Any) -> None:
        if self.wanted:
            self._events.append({"turn": turn, "type": type_, **fields})

    def take(self) -> list[Event]:
        events, self._events = self._events, []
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
