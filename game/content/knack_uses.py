"""The schema of what happens when a knack is used, or a keepsake is dropped."""

from collections.abc import Iterator
from typing import Annotated, Literal

from pydantic import Field, model_validator

from game.content.field_types import (
    Amount,
    Flag,
    Name,
    Normalised,
    Percent,
    Positive,
    Reference,
    Schema,
    Text,
)

Metres = Annotated[int, Field(strict=True, ge=0, le=60)]
Food = Annotated[Literal["herb", "poisonous", "wholesome"], Normalised]
"""A plant that has had to be identified, and is a herb, a poisonous food or a good one."""
Purpose = Annotated[Literal["escape", "distraction", "pursuit", "wounds"], Normalised]
_EFFECTS = (
    "noise", "mark_as", "decoy_minutes", "false_trail", "tunnel", "places", "staggers", "heals",
    "lends",
)  # fmt: skip


class Use(Schema):
    text: Text = ""
    """What the player is told when it is done."""
    good_for: Purpose | None = None
    """When hints and bots suggest it: with a hunter close behind, a hunter in the way, a pursuer
    on the trail, or a wound."""
    range: Metres = 0
    """Above 0 it takes a direction, and its effects land up to this many metres that way."""
    needs: Annotated[Literal["surface", "soft_ground", "held"], Normalised] | None = None
    """Its user must be on dry land above ground; on ground that can be dug; or held by a hunter."""
    spends: Food | None = None
    """It uses up the carried plant, which must be of this sort and identified."""
    stamina: Amount = 0
    """The stamina that it costs."""
    thirst: Percent = 0
    """The thirst that it adds."""
    cooldown: Amount = 0
    """The turns until any of the party can use it again."""

    noise: Name | None = None
    """A noise that it makes."""
    noise_as: Name | None = None
    """The kind of creature that seems to make the noise, if not its user."""
    delay: Amount = 0
    """Above 0, the noise is left where it lands, and sounds after each wait of this many turns."""
    times: Positive = 1
    """How many times a noise with a `delay` sounds."""
    mark_as: Name | None = None
    """It leaves a mark that says `mine`, in the scent of this kind of creature."""
    decoy_minutes: Amount = 0
    """It leaves a strong smell for this long: of `mark_as`, or else of its user."""
    false_trail: Flag = False
    """The trails of its user and of companions near by seem to run on to where it lands, and
    end there."""
    tunnel: Annotated[Literal["blind", "through"], Normalised] | None = None
    """It digs a hole and a run of `range` metres, and its user goes down. With `through`, the run
    has a second hole at its far end."""
    places: Name | None = None
    """An item that it leaves, such as one that `stuns`."""
    radius: Metres = 2
    """Metres round where it lands within which it `staggers` and `heals`."""
    staggers: Amount = 0
    """Hunters in the radius let go, drop any strike, and lose this many turns."""
    heals: Amount = 0
    """Members of the party in the radius gain this much health, and stop bleeding."""
    lends: Name | None = None
    """A knack that its user, and companions near by, have for `turns`."""
    turns: Positive = 20
    """How long the knack that it `lends` lasts."""

    @model_validator(mode="after")
    def _check_complete(self) -> "Use":
        if not any(getattr(self, effect) for effect in _EFFECTS):
            raise ValueError(f"this does nothing; give one of {', '.join(_EFFECTS)}")
        if (self.tunnel or self.false_trail) and not self.range:
            raise ValueError(f"`{'tunnel' if self.tunnel else 'false_trail'}` needs a `range`")
        if (self.noise_as or self.delay) and not self.noise:
            raise ValueError(f"`{'noise_as' if self.noise_as else 'delay'}` needs a `noise`")
        if self.noise_as and self.delay:
            raise ValueError("`noise_as` does not go with `delay`")
        return self

    def references(self) -> Iterator[Reference]:
        tables = {
            "noise": "noise",
            "noise_as": "creature",
            "mark_as": "creature",
            "places": "item",
            "lends": "knack",
        }
        return (((field,), table, getattr(self, field) or "") for field, table in tables.items())
