"""The schema of a crossing: a small map that a region's way must pass through."""

from collections.abc import Iterator
from typing import Annotated, Literal

from pydantic import Field

from game.content.field_types import (
    Direction,
    Flag,
    Label,
    Light,
    Name,
    Normalised,
    Reference,
    Schema,
)
from game.content.habitats import references_to
from game.content.stories.parts import SHARED_PREFIX
from game.content.stories.rewriting import shortened

SCOUT_PLACEHOLDER = "the_scout"
"""The maker of a sign in a crossing's map, for which a journey puts its own scout."""
MAX_VARIANTS = 20


def met_flag(crossing: str) -> str:
    """Return the journey's flag that is set when the party comes to a crossing."""
    return shortened(f"{SHARED_PREFIX}met_{crossing}")


class Crossing(Schema):
    maps: Annotated[tuple[Label, ...], Field(min_length=1, max_length=MAX_VARIANTS)]
    """Its variants, of which the seed picks one. Each leads from its `player` in the west to its
    `goal` in the east."""
    key: Annotated[
        Literal["hearing", "air", "trails", "marks", "burrows", "food"] | None, Normalised
    ] = None
    """What matters most in it. A region prefers crossings with different keys."""
    winds: tuple[Direction, ...] = ()
    """The winds that suit it, by where they blow from on its own map. The default is any."""
    lights: tuple[Light, ...] = ()
    """The lights that suit it, when the party arrives in the region. The default is any."""
    blends: tuple[Name, ...] = ()
    """The terrains in its map that are replaced by the ground of the surrounding habitat."""

    is_goal: Flag = False
    """Whether its objectives keep the region's exits shut. A region has one such, if it can."""

    def references(self) -> Iterator[Reference]:
        yield from references_to("terrain", blends=self.blends)
