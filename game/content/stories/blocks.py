"""The schemas of areas, objectives, triggers and choices."""

from collections.abc import Iterator, Mapping
from typing import Annotated, ClassVar, Literal, Protocol

from pydantic import Field, model_validator

from game.basics.grid import LAYERS, Place
from game.content.expectations import Pattern
from game.content.field_types import Flag, Layer, Name, Period, Point, Schema, Span, Text
from game.content.source import Location
from game.content.stories.conditions import Condition
from game.content.stories.effects import Effect
from game.content.stories.parts import (
    MAX_ENTRIES,
    MAX_OPTIONS,
    MAX_TRIGGERS,
    ShownName,
    StoryPart,
    parts_in,
)

STORY_BLOCKS = ("area", "objective", "trigger", "choice", "fork")
Effects = Annotated[tuple[Effect, ...], Field(max_length=MAX_ENTRIES)]


class Area(StoryPart):
    DEFINES: ClassVar[str | None] = "area"

    name: Name
    """What conditions, effects and objectives call it."""
    corner: Annotated[Point, Field(alias="from")]
    """One corner of the rectangle."""
    to: Point
    """The opposite corner. Both corners are included."""
    layer: Layer = "surface"
    """Whether it is above ground or below."""

    @property
    def size(self) -> int:
        """The number of its tiles."""
        first, last = self.corners
        return (last.x - first.x + 1) * (last.y - first.y + 1)

    @property
    def corners(self) -> tuple[Place, Place]:
        """The top left and bottom right tiles."""
        (left, right), (top, bottom) = map(sorted, zip(self.corner, self.to, strict=True))
        layer = LAYERS.index(self.layer)
        return Place(left, top, layer), Place(right, bottom, layer)


class Objective(StoryPart):
    NAMES: ClassVar[Mapping[str, str]] = {"area": "area"}
    DEFINES: ClassVar[str | None] = "objective"

    name: Name
    """What conditions and events call it."""
    text: Text = ""
    """The words that the player is shown."""
    numbers: dict[Name, Span | Literal["count", "minutes_left"]] = Field(default_factory=dict)
    """What to put for each `$word` of the text: a number, the `count` so far of the `count` or
    `counter` in `when`, or the `minutes_left` of its `objective` and `for_turns`."""
    when: Condition | None = None
    """It is done once this holds. Without it, it is done if the map is won before it `fails`."""
    fails: Condition | None = None
    """It has failed once this holds. The map is then lost, unless it is `optional`."""
    optional: Flag = False
    """The map can be won without it."""
    hidden: Flag = False
    """It is neither shown nor checked until an effect does `reveal` it."""
    area: Name | None = None
    """The area that it points the player to, once the party has seen it or been shown it."""

    @model_validator(mode="after")
    def _check_can_end(self) -> "Objective":
        if not (self.when or self.fails):
            raise ValueError("give `when`, `fails` or both")
        when, measures = self.when, self.numbers.values()
        if "count" in measures and not (when and (when.count or when.counter)):
            raise ValueError("the number `count` needs `count` or `counter` in `when`")
        if "minutes_left" in measures and not (when and when.objective and when.for_turns):
            raise ValueError("`minutes_left` needs `objective` and `for_turns` in `when`")
        return self


class Trigger(StoryPart):
    NAMES: ClassVar[Mapping[str, str]] = {"during": "objective"}

    name: ShownName | None = None
    """What errors and the sandbox call it. The default is its number, as in `trigger 3`."""
    on: Pattern | None = None
    """An event that must have happened in this turn, matched as in `[[expect]]`. Its `who` and
    `about` may also be `leader`, or `party` or `anyone` for any member."""
    when: Condition | None = None
    """A condition that must hold at the end of the turn."""
    during: Name | None = None
    """In place of `on`: it fires as this objective opens, and then by `every` or `times` for as
    long as that is open."""
    every: Period | None = None
    """With `during`: the turns from one firing to the next."""
    times: Span | None = None
    """With `during`: it fires this many times, evenly spread `over` the first turns."""
    over: Span | None = None
    """The turns over which `times` are spread."""
    do: Effects
    """Its effects, in order."""
    repeat: Flag = False
    """It fires for every event that matches `on`, or without `on` in every turn, not only once."""

    @model_validator(mode="after")
    def _check_has_cause(self) -> "Trigger":
        if not (self.on or self.when or self.during):
            raise ValueError("give `on`, `when` or both")
        timing = {"on", "during", "every", "times", "over"}.intersection(self.given())
        if timing not in (set(), {"on"}, {"during", "every"}, {"during", "times", "over"}):
            raise ValueError("`during` goes with `every`, or with `times` and `over`, and no `on`")
        return self

    def times_due(self, age: int) -> int:
        """Return how often it fires when its `during` objective has been open for `age` turns."""
        if self.every:
            return int(age % self.every == 0)
        times, over = self.times or 0, self.over or 1
        before, after = (min(-(-turns * times // over), times) for turns in (age, age + 1))
        return after - before


class Option(StoryPart):
    name: Name
    """The word that follows `choose`."""
    text: Text = ""
    """The words that the player is shown."""
    gain: Text = ""
    """What it gives, shown under the text."""
    cost: Text = ""
    """What it takes or risks, shown beside that."""
    when: Condition | None = None
    """It is offered only if this holds when the choice opens."""
    do: Effects = ()
    """Its effects, in order."""


class Choice(StoryPart):
    text: Text = ""
    """The question that the player is shown."""
    options: Annotated[tuple[Option, ...], Field(min_length=1, max_length=MAX_OPTIONS)]
    """The answers. An action that takes time picks the first that is offered."""


Areas = Annotated[tuple[Area, ...], Field(max_length=MAX_TRIGGERS)]
Objectives = Annotated[tuple[Objective, ...], Field(max_length=MAX_TRIGGERS)]
Triggers = Annotated[tuple[Trigger, ...], Field(max_length=MAX_TRIGGERS)]
Choices = Annotated[dict[Name, Choice], Field(max_length=MAX_TRIGGERS)]


class Rest(Schema):
    trigger: Triggers = ()
    """Checked as the party arrives in each region after the first. One that does not `repeat`
    fires once in the journey. One with `on` waits for its event throughout the region."""
    choice: Choices = Field(default_factory=dict)
    """The questions that those triggers ask."""


class HasStory(Protocol):
    """A map, a region, a journey's rest or an event at one."""

    @property
    def trigger(self) -> tuple[Trigger, ...]: ...

    @property
    def choice(self) -> dict[str, Choice]: ...


def story_parts(owner: HasStory) -> Iterator[tuple[Location, StoryPart]]:
    """Yield every table of a story at any depth, with its location."""
    if isinstance(owner, StoryPart):
        yield from parts_in(owner)
    for block in STORY_BLOCKS:
        yield from parts_in(getattr(owner, block, ()), (block,))


def trigger_name(owner: HasStory, index: int) -> str:
    """Return a trigger's own name, or else its number in the file, counted from 1."""
    return owner.trigger[index].name or f"trigger {index + 1}"
