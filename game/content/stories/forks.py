"""The schemas of forks: places where the player is told of several ways on, and picks one."""

from collections.abc import Mapping
from typing import Annotated, ClassVar, Literal

from pydantic import AfterValidator, Field

from game.content.field_types import Amount, Name, Normalised, Point, Story, Text
from game.content.stories.parts import MAX_ENTRIES, ShownName, StoryPart

MAX_WAYS, MAX_WAY_TEXT = 4, 160


def _not_a_number(name: str) -> str:
    if name.isdecimal():
        raise ValueError("should have a word in it, because ways are also chosen by number")
    return name


def _fits_the_page(text: str) -> str:
    if len(text) > MAX_WAY_TEXT:
        raise ValueError(f"is over the limit of {MAX_WAY_TEXT} characters")
    return text


class Waypoint(StoryPart):
    at: Point
    """The tile to go to, above ground; or a neighbouring tile, if it cannot be stood on."""
    gait: Annotated[Literal["walk", "creep", "run"], Normalised] | None = None
    """How to get there. The default is the player's usual gait."""
    pause: Text = ""
    """`follow` stops on arriving, with these words, so that the player can look or wait."""


class ForkWay(StoryPart):
    name: Annotated[ShownName, AfterValidator(_not_a_number)]
    """What the player is shown, and what may come after `way`."""
    text: Annotated[Text, AfterValidator(_fits_the_page)] = ""
    """What it offers and what it costs, in up to 160 characters."""
    points: Annotated[tuple[Waypoint, ...], Field(min_length=1, max_length=MAX_ENTRIES)]
    """The places that it goes through, in order."""


class Fork(StoryPart):
    NAMES: ClassVar[Mapping[str, str]] = {"area": "area"}

    name: ShownName | None = None
    """Its title, which no other fork of the map may have. The default is the map's `name`."""
    text: Story | None = None
    """What the player is told there. The default is the map's `story`."""
    area: Name | None = None
    """It is offered while the leader is here. The default is the whole map or set piece, or the
    five columns at a crossing's west edge."""
    within: Amount | None = None
    """It is also offered this many metres from the `area`. For a crossing, the default is 4 to 8,
    by how far its hunters range."""
    way: Annotated[tuple[ForkWay, ...], Field(min_length=1, max_length=MAX_WAYS)]
    """The ways, each written as a `[[fork.way]]` block."""


Forks = Annotated[tuple[Fork, ...], Field(max_length=MAX_ENTRIES)]
