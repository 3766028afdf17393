"""The schemas of a pursuer, and of the head start that a journey gives on it."""

from collections.abc import Iterator
from typing import Annotated, Any

from pydantic import Field, model_validator

from game.content.field_types import Label, Name, Percent, Positive, Reference, Schema, Text
from game.content.habitats import nested_references
from game.content.unlocks import Unlockable

MAX_FOLLOWERS = 5


class PursuingAnimal(Schema):
    name: Label
    """What it is called, in events too."""
    kind: Name
    """The kind of creature."""
    traits: dict[str, Any] = Field(default_factory=dict)
    """Any fields of a creature, such as `wariness`."""

    def references(self) -> Iterator[Reference]:
        yield ("kind",), "creature", self.kind


class Pursuer(PursuingAnimal, Unlockable):
    story: Text = ""
    """How it destroyed the warren, as the opening tells it."""
    advice: Text = ""
    """Its signs, and which tricks work on it."""
    followers: Annotated[tuple[PursuingAnimal, ...], Field(max_length=MAX_FOLLOWERS)] = ()
    """Kin that come with it."""

    def references(self) -> Iterator[Reference]:
        yield from PursuingAnimal.references(self)
        yield from Unlockable.references(self)
        yield from nested_references(self, "followers")


class HeadStart(Schema):
    usual: Positive = 100
    """Turns from the party's arrival in the first region to the pursuer's."""
    carried: Percent = 50
    """The share of the time gained or lost on `usual` that carries into the next region."""
    least: Positive = 60
    """The shortest head start in any region."""
    most: Annotated[int, Field(strict=True, ge=1, le=1000)] = 160
    """The longest."""
    floor: Positive = 1
    """A detour and foraging bring it no lower than this."""

    @model_validator(mode="after")
    def _check_order(self) -> "HeadStart":
        if not self.least <= self.usual <= self.most:
            raise ValueError("`usual` must lie between `least` and `most`")
        return self

    @property
    def longest_useful_lead(self) -> int:
        """The lead beyond which the next head start grows no more."""
        extra = (self.most - self.usual) * 100 // self.carried if self.carried else 0
        return min(self.usual + extra, 2 * self.most)

    def less(self, head_start: int, spent: int) -> int:
        """Return what is left of a head start after a detour and foraging."""
        return max(head_start - spent, min(head_start, self.floor))

    def after(self, lead: int) -> int:
        """Return the next head start, for a party that left this many turns before its pursuer."""
        carried = (lead - self.usual) * self.carried // 100
        return min(max(self.usual + carried, self.least), self.most)
