"""Counts the events that match each trigger's `on`, as they happen."""

from collections.abc import Sequence
from typing import Any

from game.content.expectations import matches
from game.content.field_types import normalise_name
from game.content.stories.blocks import Trigger

_Candidates = dict[tuple[object, ...], list[tuple[int, dict[str, Any]]]]
"""By the values of some plain fields: each trigger, with the rest of its pattern."""


class EventMatcher:
    """Patterns are indexed by type and by their plain values, so an event costs a few look-ups."""

    def __init__(self, triggers: Sequence[Trigger], counts: dict[int, int]) -> None:
        """`counts` receives the number of matching events, by the trigger's position."""
        self._counts = counts
        self._by_type: dict[object, dict[tuple[str, ...], _Candidates]] = {}
        self._subjects: set[tuple[object, object]] = set()
        self._wanted: dict[tuple[str, str], bool] = {}
        for index, trigger in enumerate(triggers):
            if trigger.on:
                self._add_pattern(index, trigger.on)

    def _add_pattern(self, index: int, pattern: dict[str, Any]) -> None:
        plain = {
            key: _comparable(value)
            for key, value in sorted(pattern.items())
            if isinstance(value, str | int)
        }
        rest = {key: value for key, value in pattern.items() if key not in plain}
        type_ = plain.pop("type", None)
        self._subjects.add((type_, plain.get("who")))
        candidates = self._by_type.setdefault(type_, {}).setdefault(tuple(plain), {})
        candidates.setdefault(tuple(plain.values()), []).append((index, rest))

    def wants(self, type_: str, who: str) -> bool:
        """Return whether an event of this type by this animal could match any pattern."""
        if (wanted := self._wanted.get((type_, who))) is None:
            keys = ((kind, name) for kind in (type_, None) for name in (normalise_name(who), None))
            wanted = self._wanted[type_, who] = not self._subjects.isdisjoint(keys)
        return wanted

    def count(self, event: dict[str, Any]) -> None:
        """Add one to the count of every trigger whose pattern the event matches."""
        for type_ in (event["type"], None):
            for fields, candidates in self._by_type.get(type_, {}).items():
                values = tuple([_comparable(event.get(field)) for field in fields])
                for index, rest in candidates.get(values, ()):
                    if not rest or matches(rest, event):
                        self._counts[index] = self._counts.get(index, 0) + 1


def _comparable(value: object) -> object:
    """Return a value in the form in which patterns compare it, or None for a list or a table."""
    if isinstance(value, str):
        return normalise_name(value)
    return value if isinstance(value, int) else None
