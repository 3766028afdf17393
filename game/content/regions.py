"""The schemas of a kind of country, and of the set pieces that are mixed into it."""

from game.content.fields import Label, Record, Text


class Region(Record):
    name: Label
    """Shown on the screen."""
    story: Text = ""
    """Told on arriving."""


class SetPiece(Record):
    map: Label
    """The small map that is stamped into the country."""
