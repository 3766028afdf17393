"""The schemas of a map file, and of what it places."""

from collections.abc import Callable, Sequence
from typing import Annotated, Any, Literal

from pydantic import Field, model_validator

from game.basics.grid import LAYERS, Place
from game.basics.lines import line_tiles
from game.content.din import Din
from game.content.expectations import Expectation
from game.content.field_types import (
    ActionText,
    Direction,
    Flag,
    Label,
    Layer,
    Message,
    Name,
    Normalised,
    Percent,
    Period,
    Point,
    Positive,
    Schema,
    Span,
    Story,
    Text,
    TimeOfDay,
)
from game.content.kinds import Sign
from game.content.stories.blocks import Areas, Choices, Objectives, Triggers
from game.content.stories.forks import Forks

MAX_PLACED, MAX_PATH_POINTS = 5000, 2000
Tables = Annotated[tuple[dict[str, Any], ...], Field(max_length=MAX_PLACED)]


class Wind(Schema):
    origin: Annotated[Direction, Field(alias="from")] = "w"
    """The direction that it blows from."""
    speed: Annotated[Literal["calm", "breeze", "high"], Normalised] = "calm"
    """High wind is background noise, and scatters trails."""


class Goal(Schema):
    at: Point | None = None
    """The tile that one of the party must reach."""
    corner: Annotated[Point | None, Field(alias="from")] = None
    """In place of `at`: one corner of a rectangle, any tile of which will do."""
    to: Point | None = None
    """The opposite corner. Both corners are included."""
    layer: Layer = "surface"
    """The layer of the tile or rectangle."""
    hunger: Percent = 100
    """The most hunger with which an animal may arrive."""
    survive: Period | None = None
    """In place of `at`: the turns to stay alive for."""
    text: Text = ""
    """The goal, in the words that the player is shown."""

    @model_validator(mode="after")
    def _check_one_aim(self) -> "Goal":
        if (self.corner is None) != (self.to is None):
            raise ValueError("give both `from` and `to` for a rectangle, or `at` for one tile")
        if sum(aim is not None for aim in (self.at, self.corner, self.survive)) != 1:
            raise ValueError("give either `at` or `survive`, or else `from` and `to`")
        return self

    @property
    def place(self) -> Place | None:
        return Place(*self.at, LAYERS.index(self.layer)) if self.at else None

    @property
    def corners(self) -> tuple[Place, Place] | None:
        """The top left and bottom right tiles, which are the same for `at`."""
        first, last = self.at or self.corner, self.at or self.to
        if not first or not last:
            return None
        (left, right), (top, bottom) = map(sorted, zip(first, last, strict=True))
        layer = LAYERS.index(self.layer)
        return Place(left, top, layer), Place(right, bottom, layer)

    def covers(self, place: Place) -> bool:
        """Return whether the place is one of the goal's tiles."""
        if not (corners := self.corners):
            return False
        return all(low <= part <= high for part, low, high in zip(place, *corners, strict=True))


class Exit(Schema):
    at: Point
    """A tile of the surface. The map is won when the leader stands on it."""
    to: Name
    """The region that it leads to."""


class MapFile(Schema):
    name: Label = "Somewhere"
    """The name that is shown on the screen."""
    story: Story = ""
    """The text that is shown at the start."""
    time: TimeOfDay = 12 * 60
    """The time of day at the start, such as `"18:30"`; noon unless given."""
    weather: Name = "clear"
    """One of the `[weather]` tables."""
    wind: Wind = Wind()
    """A table of `from` and `speed`."""
    changeable: Flag = False
    """The wind and the weather change during play, with warning signs beforehand."""
    din: Din | None = None
    """A noise that deafens the whole map, on a timetable."""
    goal: Goal | None = None
    """How the map is won."""
    start: Point | None = None
    """Where a party on a journey arrives."""
    exit: Annotated[tuple[Exit, ...], Field(max_length=MAX_PLACED)] = ()
    """The exits to other regions."""
    surface: str
    """The grid of signs above ground."""
    burrow: str | None = None
    """The grid below, of the same size. Without it each mouth leads to a hole of one tile."""
    legend: dict[Sign, Name] = Field(default_factory=dict)
    """More signs, or other meanings for them, such as `"x" = "bramble"`."""
    creature: Tables = ()
    item: Tables = ()
    noise: Tables = ()
    odour: Tables = ()
    trail: Tables = ()
    mark: Tables = ()
    spoor: Tables = ()
    spawn: Tables = ()
    area: Areas = ()
    """Named rectangles for the story, each written as an `[[area]]` block."""
    objective: Objectives = ()
    """What the player must do, each written as an `[[objective]]` block."""
    trigger: Triggers = ()
    """What happens and when, each written as a `[[trigger]]` block."""
    choice: Choices = Field(default_factory=dict)
    """The questions that triggers ask, each written as a `[choice.NAME]` table."""
    fork: Forks = ()
    """Places where the player picks a way on, each written as a `[[fork]]` block."""
    expect: Annotated[tuple[Expectation, ...], Field(max_length=MAX_PLACED)] = ()
    """The map's own tests, each written as an `[[expect]]` block."""


class Placement(Schema):
    kind: Name
    """What it is; for a trail, a mark or spoor, what its maker is."""
    name: Label | None = None
    """What events call it. The default is its kind."""
    layer: Layer = "surface"
    """Whether it is above ground or below."""


class PointPlacement(Placement):
    at: Point
    """`[x, y]` from the top left, counted from 0."""

    @property
    def place(self) -> Place:
        return Place(*self.at, LAYERS.index(self.layer))


class CreaturePlacement(PointPlacement):
    player: Flag = False
    """It is in the player's party."""
    party: Name | None = None
    """Others with the same word here are its party."""
    kin: Name | None = None
    """Others with the same word here are its kin: they know its smell, and share its ground."""
    home: Point | None = None
    """Where it rests and runs to. The default is where it starts."""
    carries: Name | None = None
    """An item that it carries, which counts as a load."""
    hidden: Flag = False
    """It starts in hiding, if it is in cover."""
    script: tuple[ActionText, ...] | None = None
    """Actions that it takes in place of its behaviours; then it waits. A refused one counts as a
    wait."""
    repeat: Flag = False
    """The script loops."""


class NoisePlacement(PointPlacement):
    every: Period = 1
    """Turns from one sounding to the next."""
    first: Period = 1
    """The turn on which it first sounds."""
    lasts: Positive = 1
    """Turns that each sounding goes on for."""
    drift: Point = (0, 0)
    """Tiles that it moves in each of those turns, as a jet does."""


# The fields shared by what a creature leaves behind: trails, marks and spoor.
class TracePlacement(Placement):
    name: Label | None = None
    """The same as `by`, except that it never stands for a creature on the map."""
    by: Label | None = None
    """Its maker, who need not be on the map."""
    minutes_old: Span = 0
    """Its age at turn 0."""
    best_trait: Name | None = None
    """The best trait that its scent shows, in place of the one worked out from its maker."""
    kin: Name | None = None
    """Its maker's kin, if the maker is not on the map."""


class TrailPlacement(TracePlacement):
    path: Annotated[tuple[Point, ...], Field(min_length=1, max_length=MAX_PATH_POINTS)]
    """Laid straight from point to point. The same burrow mouth twice running changes layer."""


def trail_places(
    path: Sequence[Point], layer: int, is_mouth: Callable[[Place], object]
) -> list[Place]:
    """Return every tile of a trail, from the points of its `path` and the layer it starts on."""
    places = [Place(*path[0], layer)]
    for x, y in path[1:]:
        last = places[-1]
        if (x, y) == last[:2] and is_mouth(last):
            places.append(last.flipped())
        places += line_tiles(last, Place(x, y))
    return places


class MarkPlacement(TracePlacement, PointPlacement):
    message: Message | None = None
    """`mine`, `danger`, `food`, `this way` or `seeking a mate`."""
    direction: Direction | None = None
    """Where the message points."""


class SpoorPlacement(TracePlacement, PointPlacement):
    form: Annotated[Literal["droppings", "fur", "blood"], Normalised] = "droppings"
    """What was left."""


class SpawnPlacement(PointPlacement):
    name: Label | None = None
    """Not used: those who arrive are called by their kind, as `fox`, `fox 2` and so on."""
    every: Period
    """Turns between arrivals."""
    most: Positive = 1
    """No more arrive while this many from this spawn are alive."""
    kin: Name | None = None
    """The kin of those who arrive."""
