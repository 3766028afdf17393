"""Turns the game's own dataclasses and tuples into MessagePack, and back, checking every type."""

from collections import deque
from typing import Any, TypeVar, get_args, get_origin

import msgspec

from game.animal.memory import RECENT
from game.content.fields import Record

Wanted = TypeVar("Wanted")


class Codec:
    """Kinds, such as an animal's traits, are much shared. Each is kept once, and goes by number."""

    def __init__(self, kinds: list[bytes]) -> None:
        self.kinds = kinds
        """Grows as more are encoded."""
        self._numbers = {kind: number for number, kind in enumerate(kinds)}
        self._seen: dict[int, tuple[Record, int]] = {}
        self._made: dict[tuple[type[Record], int], Record] = {}

    def encode(self, value: object) -> bytes:
        return msgspec.msgpack.encode(value, enc_hook=self._plain)

    def decode(self, data: bytes, wanted: type[Wanted]) -> Wanted:
        return msgspec.msgpack.decode(data, type=wanted, dec_hook=self._typed)

    def _plain(self, value: object) -> object:
        if isinstance(value, deque):
            return list(value)
        if not isinstance(value, Record):
            raise TypeError(f"a {type(value).__name__} cannot be kept")
        if id(value) not in self._seen:
            kind = msgspec.msgpack.encode(value.model_dump(by_alias=True))
            if kind not in self._numbers:
                self._numbers[kind] = len(self.kinds)
                self.kinds.append(kind)
            # Holding the record keeps its id from being used again.
            self._seen[id(value)] = value, self._numbers[kind]
        return self._seen[id(value)][1]

    def _typed(self, wanted: Any, value: Any) -> object:
        if get_origin(wanted) is deque:
            return deque(msgspec.convert(value, list[get_args(wanted)[0]]), RECENT)  # type: ignore[misc]
        if (wanted, value) not in self._made:
            fields = msgspec.msgpack.decode(self.kinds[value])
            self._made[wanted, value] = wanted.model_validate(fields)
        return self._made[wanted, value]
