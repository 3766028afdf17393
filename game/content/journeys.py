"""The schemas of a journey, of whom the player starts as, and of how hard it is."""

from game.content.fields import Record, Text


class Journey(Record):
    story: Text = ""
    """Told at the start."""


class Origin(Record):
    text: Text = ""
    """What the player is told when choosing."""


class Difficulty(Record):
    text: Text = ""
    """What the player is told when choosing."""
