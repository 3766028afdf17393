"""The schema of a condition. `systems/story/conditions.py` has what each one tests."""

from collections.abc import Mapping
from typing import Annotated, ClassVar, Literal

from pydantic import Field, model_validator

from game.content.field_types import (
    Amount,
    Coordinate,
    Direction,
    Flag,
    Light,
    Name,
    Normalised,
    Span,
)
from game.content.stories.parts import MAX_ENTRIES, ShownName, StoryPart

BodyLevel = Annotated[
    Literal["health", "stamina", "poison", "hunger", "thirst", "tiredness", "cold", "stress"],
    Normalised,
]
Doing = Annotated[
    Literal[
        "still", "walking", "running", "creeping", "grazing", "alert", "tracking", "digging",
        "sleeping", "hidden", "fighting", "casting", "waiting",
    ],
    Normalised,
]  # fmt: skip
Made = Annotated[
    Literal["tunnels", "mouths", "first_mouth", "newest_mouth", "marks", "members"], Normalised
]
ObjectiveState = Annotated[Literal["open", "done", "failed"], Normalised]

_ABOUT_AN_ANIMAL = (
    "alive", "carries", "near", "smells", "level", "doing", "on_terrain", "in_party", "burrows",
    "knack",
)  # fmt: skip
# Each of these fields means nothing without one of the others.
_NEEDS_ONE_OF: dict[str, tuple[str, ...]] = {
    **dict.fromkeys(_ABOUT_AN_ANIMAL, ("who",)),
    "who": ("in_area", *_ABOUT_AN_ANIMAL),
    "in_area": ("who", "item", "count"),
    "item": ("in_area",),
    "lookalike": ("carries",),
    "within": ("near", "in_area"),
    "apart": ("count",),
    "for_turns": ("flag", "objective"),
    "state": ("objective",),
    **dict.fromkeys(("counter", "level", "count"), ("at_least", "at_most")),
    **dict.fromkeys(("at_least", "at_most"), ("counter", "level", "count")),
}


class Condition(StoryPart):
    NAMES: ClassVar[Mapping[str, str]] = {
        "who": "animal",
        "near": "animal",
        "smells": "animal",
        "in_area": "area",
        "carries": "item",
        "item": "item",
        "knack": "knack",
        "on_terrain": "terrain",
        "flag": "flag",
        "counter": "counter",
        "objective": "objective",
        "weather": "weather",
    }

    who: ShownName | None = None
    """An animal's name, `leader`, `party` for every living member, or `anyone` for any member."""
    in_area: Name | None = None
    """`who`, the `item` or what is counted is in this area."""
    carries: Name | None = None
    """`who` carries this kind of item."""
    lookalike: Flag | None = None
    """The herb that it `carries` is, or is not, a poisonous double."""
    alive: Flag | None = None
    """`who` is alive, or has died. One that has yet to be spawned is neither."""
    near: ShownName | None = None
    """`who` is near this animal, on the same layer. `party` and `anyone` mean any member."""
    within: Amount | None = None
    """The metres that count as `near`; 1 unless given. Without `near`: the metres from `in_area`,
    on either layer, that count as in it."""
    smells: ShownName | None = None
    """`who` smells this animal on the air now. `party` and `anyone` mean any member."""
    level: BodyLevel | None = None
    """This level of `who` is `at_least` or `at_most` a number. Needs run from 0 (well) to 100."""
    doing: Doing | None = None
    """`who` is doing this."""
    on_terrain: Name | None = None
    """`who` stands on this terrain."""
    in_party: Flag | None = None
    """`who` is, or is not, in the player's party."""
    burrows: Flag | None = None
    """`who` is, or is not, of a kind that lives in burrows."""
    knack: Name | None = None
    """`who` has learnt this knack."""
    item: Name | None = None
    """An item of this kind lies `in_area`."""
    count: Made | None = None
    """The number of these that the party has dug or left is `at_least` or `at_most` a number.
    `tunnels` are in metres, and only `marks` above ground count. `members` counts the party."""
    apart: Amount | None = None
    """To be counted, each must be this many metres from the others and from the area's middle."""
    has_mate: Flag | None = None
    """The party has both sexes, and a member that is ready to breed. While an objective waits for
    this, a full party can still court a mate with `invite`."""
    flag: Name | None = None
    """This flag is set."""
    for_turns: Span | None = None
    """The `flag` was set, or else the `objective` was opened, at least this many turns ago."""
    counter: Name | None = None
    """This counter is `at_least` or `at_most` a number. Counters start at 0."""
    at_least: Coordinate | None = None
    """The least value of the `counter`, `level` or `count`."""
    at_most: Coordinate | None = None
    """The greatest value of the `counter`, `level` or `count`."""
    objective: Name | None = None
    """This objective is done."""
    state: ObjectiveState | None = None
    """The state that the `objective` must have, in place of `done`."""
    turn_at_least: Span | None = None
    """This turn has come. In a region, turns count from the party's arrival."""
    turn_at_most: Span | None = None
    """This turn has not passed."""
    head_start_over: Flag | None = None
    """The head start on a journey's pursuer has run out in this region, so that it has come in."""
    light: Light | None = None
    """The light above ground."""
    weather: Name | None = None
    """The weather."""
    wind_from: Direction | None = None
    """The wind blows from this direction, and is not calm."""
    all: Annotated[tuple["Condition", ...] | None, Field(max_length=MAX_ENTRIES)] = None
    """Every one of these holds."""
    any: Annotated[tuple["Condition", ...] | None, Field(max_length=MAX_ENTRIES)] = None
    """At least one of these holds."""
    not_: Annotated["Condition | None", Field(alias="not")] = None
    """This does not hold."""

    @model_validator(mode="after")
    def _check_complete(self) -> "Condition":
        given = self.given()
        if not given:
            raise ValueError('this condition is empty; write one such as { flag = "found" }')
        if self.level and not self.who:
            raise ValueError("`level` needs `who` beside it")
        for field in given:
            if (others := _NEEDS_ONE_OF.get(field)) and not set(others) & set(given):
                wanted = " or ".join(f"`{other}`" for other in others)
                raise ValueError(f"`{field}` needs {wanted} beside it")
        if self.item and self.within is not None:
            raise ValueError("`within` does not go with `item`")
        clashes = [("count", other) for other in ("counter", "who", "item")]
        for first, second in (("counter", "level"), ("who", "item"), *clashes):
            if first in given and second in given:
                raise ValueError(f"put `{first}` and `{second}` in two tables, inside `all`")
        return self

    def allows(self, number: int) -> bool:
        """Return whether a number is within `at_least` and `at_most`."""
        return (self.at_least is None or number >= self.at_least) and (
            self.at_most is None or number <= self.at_most
        )
