"""The schema of a din: a noise that fills a whole map, on a timetable."""

from pydantic import model_validator

from game.content.field_types import Amount, Label, Picture, Positive, Schema, Text


class Din(Schema):
    name: Label
    """What the screen calls it, such as `Train`."""
    every: Positive
    """Turns from one to the next. It keeps to the same clock as a `patrol`: the first begins on
    turn 0 of the game."""
    lasts: Positive
    """Turns that each goes on for."""
    warning: Amount = 6
    """Turns before each in which it can be felt coming."""
    deafness: Amount = 250
    """Taken from every roll to hear while it lasts, above ground and below."""
    sign: Text = ""
    """The text that tells an animal that it is coming."""
    sprite: Picture | None = None
    """Its picture in `sprites/creatures`."""

    @model_validator(mode="after")
    def _check_has_gaps(self) -> "Din":
        if self.lasts >= self.every:
            raise ValueError("`lasts` should be less than `every`")
        return self
