"""The schema of what a player must have done before the window offers an option."""

from collections.abc import Iterator

from game.content.field_types import Amount, Flag, Name, Reference, Schema, Span, Text


class Unlock(Schema):
    text: Text
    """What the player is told to do, as in "Win a journey"."""
    runs: Amount = 1
    """How many finished journeys must meet the other fields."""
    regions: Amount = 0
    """A journey counts only if it came to this many regions."""
    won: Flag = False
    """A journey counts only if it was won."""
    season: Name | None = None
    """A journey counts only if it was made in this season."""
    score: Span = 0
    """A journey counts only with this score or more."""

    def references(self) -> Iterator[Reference]:
        yield ("season",), "season", self.season or ""


class Unlockable(Schema):
    unlock: Unlock | None = None
    """What the window asks before it offers this. Python and the command line ask nothing."""

    def references(self) -> Iterator[Reference]:
        for location, table, name in self.unlock.references() if self.unlock else ():
            yield ("unlock", *location), table, name
