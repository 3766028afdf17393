"""The base class of the small immutable records that every turn makes and reads by the hundred."""

from typing import TYPE_CHECKING, Self

from msgspec import Struct


class Value(Struct, frozen=True, array_like=True, gc=False):
    """An immutable record like a named tuple, but five times as quick to make and to read.

    It is encoded as an array, but cannot be unpacked or indexed. The garbage collector does not
    track it, so it must not be part of a reference cycle.
    """

    if TYPE_CHECKING:

        def _replace(self, **changes: object) -> Self:
            """Return a copy with some fields changed."""

    else:
        _replace = Struct.__replace__
