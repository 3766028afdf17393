"""The schemas of the choice of route between two regions, and of the prizes that it promises."""

from collections.abc import Iterator

from pydantic import Field

from game.content.field_types import Amount, Flag, Name, Reference, Schema, Text
from game.content.habitats import Bounds, references_to
from game.content.stories.blocks import Choice, Effects, Trigger
from game.content.stories.conditions import Condition

PRIZE_AREA = "prize"
"""What a prize's effects call the tile on which it lies."""


class Route(Schema):
    prizes: dict[Name, Amount] = Field(default_factory=dict)
    """The prizes that a way on may have, with their weights."""
    detour: Bounds = (0, 0)
    """The turns of head start that each way but the scout's costs, as `[least, most]`."""

    def references(self) -> Iterator[Reference]:
        return references_to("prize", prizes=self.prizes)


class Prize(Schema):
    rumour: Text
    """What the party hears of it before it chooses the way."""
    text: Text = ""
    """The words of its objective. The default is its `rumour`."""
    rich: Flag = False
    """It lies off the scout's way, and the others on hers, as long as there is a choice."""
    when: Condition | None = None
    """It is rumoured only if this holds as the party comes to the way out."""
    items: tuple[Name, ...] = ()
    """What lies there."""
    do: Effects = ()
    """What happens when one of the party gets there. The area `prize` is its tile."""

    def references(self) -> Iterator[Reference]:
        return references_to("item", items=self.items)

    @property
    def trigger(self) -> tuple[Trigger, ...]:
        """Its condition and effects in the shape of a story, to be checked and copied as one."""
        return (Trigger.model_construct(when=self.when, do=self.do),)

    @property
    def choice(self) -> dict[str, Choice]:
        return {}
