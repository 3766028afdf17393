"""The schema of a temper: how an animal differs from others of its kind as a companion."""

from typing import Annotated, Any

from pydantic import BeforeValidator, Field, PlainSerializer, WithJsonSchema

from game.content.field_types import Amount, Flag, Name, Percent, Schema


def _as_pairs(value: Any) -> Any:
    """Return a table's entries as pairs, since a creature must be hashable."""
    if not isinstance(value, dict):
        raise ValueError("should be a table of whole numbers, such as { fox = 20 }")
    return [pair for pair in value.items() if pair[1] != 0]


Bonuses = Annotated[
    tuple[tuple[Name, Amount], ...],
    BeforeValidator(_as_pairs),
    PlainSerializer(lambda pairs: dict(pairs)),
    WithJsonSchema({"type": "object", "additionalProperties": {"type": "integer", "minimum": 0}}),
]


class Temper(Schema):
    rescue_metres: Amount = 6
    """How far it goes to kick at what holds a friend."""
    fearless: Flag = False
    """It goes to a friend's rescue even when it has lost half its health."""
    known_scents: Bonuses = ()
    """For each family, a bonus to smelling one of it on the air. It then knows the kind at once."""
    appetite: Annotated[int, Field(strict=True, ge=100, le=1000)] = 100
    """How fast it grows hungry, in percent."""
    snack_hunger: Percent = 0
    """The hunger from which it stops to eat while the leader goes on; 0 for never."""
    panic_metres: Amount = 0
    """It trembles, and then bolts, when it places a waking hunter this near; 0 for never."""
    freeze_turns: Amount = 0
    """The turns for which it cannot move when a hunter comes for the party."""
    fidget_turns: Amount = 0
    """It starts to hop about when it has kept still for this many turns; 0 for never."""
    tell_turns: Amount = 0
    """The turns for which it keeps a hunter to itself, unless it is on watch. If this is over 0, it
    passes on no other animal or smell."""
    false_alarm_turns: Amount = 0
    """In poor light it takes a shadow for a hunter about once in this many turns, and will thump
    at it; 0 for never."""
    balk_turns: Amount = 0
    """The turns for which it stops before it follows into water, unless it is hunted."""
    clings: Flag = False
    """It follows at the leader's side, and cannot be sent anywhere."""
