"""The base class and the small types that the whole schema uses."""

from typing import Annotated

from msgspec import Meta, Struct

Point = tuple[int, int, int]
"""x, y and layer."""
Key = tuple[str, int]
"""An entity's name and its unique number."""
Facts = tuple[tuple[str, str | int | bool], ...]
Index = Annotated[int, Meta(ge=0)]
Definition = Index
"""An index into `definitions`, each of which is a MessagePack table as in docs/fields.md."""


class Stored(Struct, omit_defaults=True, forbid_unknown_fields=True):
    """A record that is stored by field name, without the fields that have their default."""


class Patch(Stored):
    corner: Point
    width: int
    mask: bytes


class Action(Stored):
    verb: str
    direction: str | None = None
    word: str | None = None
    text: str | None = None
    target: tuple[int, int] | None = None


class Scent(Stored):
    maker: Key
    kind: str
    risk: int
    facts: Facts = ()
    groups: tuple[str, ...] = ()


class Sound(Stored):
    maker: Key
    maker_kind: str
    noise_kind: str
    noise: Definition
    place: Point
    risk: dict[str, int] = {}
    footstep: bool = False
    party: str | None = None
