"""The base of the small immutable records that every turn makes and reads by the hundred."""

from typing import Self

from msgspec import Struct, structs


class Value(Struct, frozen=True, array_like=True, gc=False):
    """Like a named tuple, and saved like one, but five times as quick to make and to read.

    It cannot be unpacked or indexed. The collector does not see it, so it must be in no cycle.
    """

    def _replace(self, **changes: object) -> Self:
        return structs.replace(self, **changes)
