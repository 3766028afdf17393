"""The schema of a season, which changes the country of a whole journey."""

from collections.abc import Iterator

from pydantic import Field

from game.content.field_types import Amount, Name, Positive, Reference, Text
from game.content.unlocks import Unlockable


class Season(Unlockable):
    text: Text = ""
    """What the player is told when choosing."""
    ground: dict[Name, Name] = Field(default_factory=dict)
    """What each of these terrains becomes, on the surface of every region."""
    weather: dict[Name, Name] = Field(default_factory=dict)
    """What each of these kinds of weather becomes, on arriving."""
    danger: Amount = 100
    """Percent of the difficulty's `danger`."""
    plenty: Amount = 100
    """Percent of the difficulty's `plenty`."""
    hunger: Amount = 0
    """Added to the hunger that is gained at each rest."""
    score: Positive = 100
    """Percent of the usual score."""

    def references(self) -> Iterator[Reference]:
        yield from super().references()
        for field, table in (("ground", "terrain"), ("weather", "weather")):
            for old, new in getattr(self, field).items():
                yield from (((field, old), table, name) for name in (old, new))
