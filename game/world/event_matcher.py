"""Counts the events that match each trigger's `on`, as they happen."""

from collections.abc import Callable, Sequence
from typing import Any, NamedTuple

from game.content.expectations import matches
from game.content.field_types import normalise_name
from game.content.stories.blocks import Trigger
from game.content.stories.parts import GROUPS, PARTY


class _Waiting(NamedTuple):
    """A trigger's position, and the parts of its pattern that the index does not cover."""

    trigger: int
    groups: dict[str, str]
    """The fields that must name the leader or a member of the party."""
    rest: dict[str, Any]


class EventMatcher:
    """Patterns are indexed by type and by their plain values, so an event costs a few look-ups."""

    def __init__(
        self,
        triggers: Sequence[Trigger],
        counts: dict[int, int],
        is_in_group: Callable[[object, str], bool],
    ) -> None:
        """Add to `counts` for each matching event, by the trigger's position.

        `is_in_group` takes an animal's name, and `leader`, `party` or `anyone`.
        """
        self._counts, self._is_in_group = counts, is_in_group
        self._index: dict[object, dict[tuple[str, ...], dict[object, list[_Waiting]]]] = {}
        """By type, then by the names of the plain fields, and then by their values."""
        self._subjects: set[tuple[object, object]] = set()
        self._party_types: set[object] = set()
        self._wanted: dict[tuple[str, str], bool] = {}
        for position, trigger in enumerate(triggers):
            if trigger.on:
                self._add_pattern(position, trigger.on)

    def _add_pattern(self, position: int, pattern: dict[str, Any]) -> None:
        plain = {
            key: _comparable(value)
            for key, value in sorted(pattern.items())
            if isinstance(value, str | int)
        }
        rest = {key: value for key, value in pattern.items() if key not in plain}
        groups = {key: str(plain.pop(key)) for key in ("who", "about") if plain.get(key) in GROUPS}
        type_ = plain.pop("type", None)
        if "who" in groups:
            self._party_types.add(type_)
        else:
            self._subjects.add((type_, plain.get("who")))
        by_values = self._index.setdefault(type_, {}).setdefault(tuple(plain), {})
        by_values.setdefault(tuple(plain.values()), []).append(_Waiting(position, groups, rest))

    def wants(self, type_: str, who: str) -> bool:
        """Return whether an event of this type by this animal could match any pattern."""
        if (wanted := self._wanted.get((type_, who))) is None:
            keys = ((kind, name) for kind in (type_, None) for name in (normalise_name(who), None))
            wanted = self._wanted[type_, who] = not self._subjects.isdisjoint(keys)
        types = self._party_types
        return wanted or ((type_ in types or None in types) and self._is_in_group(who, PARTY))

    def count(self, event: dict[str, Any]) -> None:
        """Add one to the count of every trigger whose pattern the event matches."""
        for type_ in (event["type"], None):
            for fields, by_values in self._index.get(type_, {}).items():
                values = tuple([_comparable(event.get(field)) for field in fields])
                for position, groups, rest in by_values.get(values, ()):
                    if (not rest or matches(rest, event)) and (
                        not groups
                        or all(self._is_in_group(event.get(key), groups[key]) for key in groups)
                    ):
                        self._counts[position] = self._counts.get(position, 0) + 1


def _comparable(value: object) -> object:
    """Return a value in the form in which patterns compare it, or None for a list or a table."""
    if isinstance(value, str):
        return normalise_name(value)
    return value if isinstance(value, int) else None
