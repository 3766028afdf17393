"""The schema of a knack, which changes what an animal can do or perceive."""

from game.content.field_types import Label, Schema, Text


class Knack(Schema):
    name: Label
    """What the player sees it called."""
    text: Text = ""
    """What it does, as the player is told."""
