"""The schema of a map's `[[expect]]` blocks, and the fields of the events that they name."""

from collections.abc import Mapping
from typing import Annotated, Any, Literal

from pydantic import Field, model_validator

from game.content.field_types import Flag, Name, Normalised, Percent, Schema, Span, normalise_name

MAX_RUNS = 10_000
DEFAULT_TURNS = 500
EVENT_FIELDS = {
    "check": ("rule", "who", "about", "die", "roll", "bonus", "difficulty", "terms", "success"),
    "percept": (
        *("who", "about", "sense", "source", "kind", "name"),
        *("direction", "distance", "at", "facts"),
    ),
    "action": ("who", "action", "verb", "at", "layer"),
    "refused": ("who", "action", "why"),
    "stopped": ("who", "why", "text"),
    "kill": ("who", "about", "kind", "at", "layer"),
    "cache": ("who", "kind", "at", "layer"),
    "death": ("who", "cause"),
    "region": ("name", "pursuer", "head_start"),
    "crossing": ("name",),
    "say": ("who", "text"),
    "objective": ("name", "state"),
    "choice": ("name", "option"),
    "end": ("seed", "outcome", "digest", "text"),
}
Pattern = Annotated[dict[str, Any], Field(min_length=1)]


class Expectation(Schema):
    event: Pattern
    """The fields that an event must have. Inner tables match in the same way."""
    by_turn: Span | None = None
    """The last turn that counts; 500 unless given."""
    from_turn: Span = 0
    """The first turn that counts."""
    never: Flag = False
    """No such event may happen."""
    count: Span | None = None
    """Exactly this many must happen."""
    at_least: Span | None = None
    """This many or more must happen; 1 if no other number is given."""
    at_most: Span | None = None
    """This many or fewer must happen."""
    after: Pattern | None = None
    """Another event, which must happen. Only what comes after the first of them counts."""
    before: Pattern | None = None
    """Another event, which must happen. Only what comes before the first of them counts."""
    runs: Annotated[int, Field(strict=True, ge=1, le=MAX_RUNS)] = 1
    """Games to play, each with the next seed."""
    percent: Annotated[tuple[Percent, ...], Field(min_length=2, max_length=2)] = (100, 100)
    """The least and the greatest percentage of the runs in which the block must hold."""
    bot: Annotated[Literal["idle", "random", "careful", "reckless"], Normalised] = "careful"
    """The bot that plays the `player` creatures that have no script."""
    answers: dict[Name, Name] = Field(default_factory=dict)
    """The option that is taken at each choice named here. At any other it is the first."""

    @model_validator(mode="after")
    def _check_consistent(self) -> "Expectation":
        bounded = self.at_least is not None or self.at_most is not None
        if self.never + (self.count is not None) + bounded > 1:
            raise ValueError("give only one of `never`, `count`, or `at_least` and `at_most`")
        if self.most is not None and self.least > self.most:
            raise ValueError("`at_least` is over `at_most`; swap them")
        if self.percent[0] > self.percent[1]:
            raise ValueError("write `percent` with the least first, as in [60, 80]")
        return self

    @property
    def last_turn(self) -> int:
        return DEFAULT_TURNS if self.by_turn is None else self.by_turn

    @property
    def least(self) -> int:
        """The fewest matching events that the block allows."""
        stated = self.at_least if self.count is None else self.count
        return int(self.most is None) if stated is None else stated

    @property
    def most(self) -> int | None:
        """The most matching events that the block allows, or None for no limit."""
        return 0 if self.never else self.at_most if self.count is None else self.count


def matches(wanted: Any, found: Any) -> bool:
    """Return whether a value fits a pattern. Extra keys and letter case are ignored."""
    if isinstance(wanted, Mapping) and isinstance(found, Mapping):
        normalised = {normalise_name(key): value for key, value in found.items()}
        return all(
            matches(value, normalised.get(normalise_name(key))) for key, value in wanted.items()
        )
    if isinstance(wanted, str) and isinstance(found, str):
        return normalise_name(wanted) == normalise_name(found)
    return bool(wanted == found)
