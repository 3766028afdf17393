"""The schema of a character: a companion with a name, a gift and a flaw."""

from game.content.field_types import Label, Schema


class Character(Schema):
    name: Label
    """Its name, by which stories refer to it."""
