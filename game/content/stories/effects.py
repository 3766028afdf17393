"""The schema of an effect. `systems/story/effects.py` has what each one does."""

from collections.abc import Mapping
from typing import Annotated, Any, ClassVar, Literal

from pydantic import Field, model_validator

from game.basics.grid import LAYERS, Place
from game.content.field_types import (
    ActionText,
    Amount,
    Direction,
    Flag,
    Layer,
    Message,
    Name,
    Normalised,
    Point,
    Score,
    Span,
    Text,
    TimeOfDay,
)
from game.content.stories.conditions import BodyLevel
from game.content.stories.parts import MAX_ENTRIES, ShownName, StoryPart

MOUTHS = ("first_mouth", "newest_mouth")
"""The words that `to` takes in place of an animal."""
TEACHABLE = "plant or creature"
"""The sort of name that `teach` takes."""
FIXED_TRAITS = ("extends", "family", "size", "flies", "lacks", "diet")
"""The fields of a creature that the `traits` effect cannot change."""
_WHERE = ("at", "layer", "in_area")
# For each effect: the fields that it must have beside it, and those that it may have.
EFFECT_FIELDS: dict[str, tuple[tuple[str, ...], tuple[str, ...]]] = {
    "say": ((), ("who",)),
    "narrate": ((), ()),
    "ask": ((), ()),
    "ask_one_of": ((), ()),
    "set": ((), ()),
    "set_one_of": ((), ()),
    "clear": ((), ()),
    "add": ((), ("by",)),
    "reveal": ((), ()),
    "hide": ((), ()),
    "show": ((), ()),
    "set_area": (("to",), ()),
    "crossing": ((), ()),
    "join": ((), ()),
    "dismiss": ((), ()),
    "leave": ((), ()),
    "head_start": ((), ()),
    "remember": ((), ()),
    "teach": ((), ("who",)),
    "chart": ((), ()),
    "give": ((), ("who",)),
    "take": ((), ("who",)),
    "learn": ((), ("who",)),
    "change": (("by",), ("who",)),
    "script": (("who",), ("repeat",)),
    "traits": ((), ("who",)),
    "spawn": ((), ()),
    "place": (("at",), ("layer", "lookalike")),
    "mark": ((), ()),
    "trail": ((), ()),
    "remove": ((), _WHERE),
    "terrain": ((), _WHERE),
    "wind": ((), ()),
    "weather": ((), ()),
    "time": ((), ("in_turns",)),
    "end": ((), ("text",)),
}


class WindChange(StoryPart):
    NAMES: ClassVar[Mapping[str, str]] = {"from_area": "area", "to_area": "area"}

    origin: Annotated[Direction | None, Field(alias="from")] = None
    """The direction that it blows from; as before unless given."""
    from_area: Name | None = None
    """In place of `from`: it blows from this area towards the leader."""
    to_area: Name | None = None
    """In place of `from`: it blows from the leader towards this area."""
    speed: Annotated[Literal["calm", "breeze", "high"], Normalised] | None = None
    """Its speed; as before unless given."""
    coming: Flag = False
    """It does not change yet, but shows the signs that it is about to."""

    @model_validator(mode="after")
    def _check_one_direction(self) -> "WindChange":
        if sum(map(bool, (self.origin, self.from_area, self.to_area))) > 1:
            raise ValueError("give only one of `from`, `from_area` and `to_area`")
        return self


class Newcomer(StoryPart):
    NAMES: ClassVar[Mapping[str, str]] = {
        **dict.fromkeys(("kind", "kinds"), "creature"),
        "carries": "item",
        "in_area": "area",
        "mate_for": "animal",
    }

    kind: Name | None = None
    """The kind of creature."""
    kinds: tuple[Name, ...] | None = None
    """In place of `kind`: each spawn takes the next of these, from one that the seed picks."""
    at: Point | None = None
    """Where it appears, or on the nearest free tile."""
    in_area: Name | None = None
    """In place of `at` and `layer`: it appears as near as it can to the middle of this area."""
    away: Amount = 0
    """It appears this many metres from `in_area`, in any direction, and has its home there."""
    layer: Layer = "surface"
    """Whether it is above ground or below."""
    name: ShownName | None = None
    """What it is called. The default is its kind. A name that is taken gets a number."""
    names: tuple[ShownName, ...] = ()
    """In place of `name`: it takes the first of these that is free."""
    player: Flag = False
    """It joins the player's party."""
    party: Name | None = None
    """Others with the same word here are its party."""
    kin: Name | None = None
    """Others with the same word here are its kin."""
    home: Point | None = None
    """Where it rests and runs to. The default is where it appears."""
    carries: Name | None = None
    """An item that it carries."""
    hidden: Flag = False
    """It starts in hiding, if it is in cover."""
    script: tuple[ActionText, ...] | None = None
    """Actions that it takes in place of its behaviours; then it waits."""
    repeat: Flag = False
    """The script loops."""
    mate_for: ShownName | None = None
    """It is ready to breed, and of the other sex than this animal."""
    without: tuple[Name, ...] = ()
    """Behaviours of its kind that it does not have."""
    traits: dict[str, Any] = Field(default_factory=dict)
    """Any fields of a creature, such as `hunger` or `lacks`."""

    @model_validator(mode="after")
    def _check_one_place(self) -> "Newcomer":
        if bool(self.at) == bool(self.in_area):
            raise ValueError("give either `at` or `in_area`")
        if (self.kind is None) == (self.kinds is None):
            raise ValueError("give either `kind` or `kinds`")
        if self.away and not self.in_area:
            raise ValueError("`away` needs `in_area` beside it")
        return self


class NewMark(StoryPart):
    NAMES: ClassVar[Mapping[str, str]] = {"kind": "creature"}

    kind: Name
    """The kind of creature that left it."""
    at: Point
    """Its tile."""
    layer: Layer = "surface"
    """Whether it is above ground or below."""
    by: ShownName | None = None
    """Its maker, who need not be on the map."""
    minutes_old: Span = 0
    """Its age when it appears."""
    message: Message | None = None
    """What it says."""
    direction: Direction | None = None
    """Where the message points."""
    traits: dict[str, Any] = Field(default_factory=dict)
    """Any fields of its maker that a scent shows, such as `sex` or `profession`."""


class NewTrail(StoryPart):
    NAMES: ClassVar[Mapping[str, str]] = {"kind": "creature"}

    kind: Name
    """The kind of creature that left it."""
    path: Annotated[tuple[Point, ...], Field(min_length=1, max_length=MAX_ENTRIES)]
    """Laid on the surface, straight from point to point. It leaves out solid tiles."""
    by: ShownName | None = None
    """Its maker, who need not be on the map."""
    minutes_old: Span = 0
    """Its age when it appears."""
    traits: dict[str, Any] = Field(default_factory=dict)
    """Any fields of its maker that a scent shows, such as `sex` or `odour_risk`."""


class Effect(StoryPart):
    NAMES: ClassVar[Mapping[str, str]] = {
        **dict.fromkeys(("who", "join", "dismiss", "leave", "to"), "animal"),
        **dict.fromkeys(("ask", "ask_one_of"), "choice"),
        **dict.fromkeys(("set", "set_one_of", "clear"), "flag"),
        **dict.fromkeys(("give", "take", "place", "remove"), "item"),
        **dict.fromkeys(("in_area", "show", "set_area"), "area"),
        **dict.fromkeys(("reveal", "hide"), "objective"),
        "teach": TEACHABLE,
        "add": "counter",
        "learn": "knack",
        "terrain": "terrain",
        "weather": "weather",
    }

    say: Text | None = None
    """A line that `who` says, or the narrator if there is no `who`."""
    narrate: Name | None = None
    """Tells the leader this line of `[narration]`. On a journey, `$name` in it is the scout."""
    ask: Name | None = None
    """Opens this choice, after any that are already waiting."""
    ask_one_of: Annotated[tuple[Name, ...] | None, Field(max_length=MAX_ENTRIES)] = None
    """Opens one of these choices, picked by the seed from those that have not been asked yet."""
    set: Name | None = None
    """Sets this flag."""
    set_one_of: Annotated[tuple[Name, ...] | None, Field(max_length=MAX_ENTRIES)] = None
    """Sets one of these flags, picked by the seed from those that are not set yet."""
    clear: Name | None = None
    """Clears this flag."""
    add: Name | None = None
    """Adds 1, or `by`, to this counter."""
    reveal: Name | None = None
    """Opens this hidden objective."""
    hide: Name | None = None
    """Hides this objective, done or not. If it is revealed again, it starts afresh."""
    set_area: Name | None = None
    """Makes or moves this area, to be the one tile of `to`. A condition can add `within`."""
    show: Name | None = None
    """Tells the party where this area is, for the objectives that point at it."""
    crossing: Name | None = None
    """Reports the `crossing` event with this name. A region adds it to each of its crossings."""
    join: ShownName | None = None
    """This animal joins the party."""
    dismiss: ShownName | None = None
    """This animal leaves the map, unless it is in the party. Conditions then take it for dead."""
    leave: ShownName | None = None
    """This companion leaves the party and the map, alive. Conditions then take it for dead."""
    head_start: Score | None = None
    """Adds these turns, or takes them away, from the head start on the pursuer. Once that has come
    in, they count for the next region."""
    remember: Text | None = None
    """A sentence for the story that a journey's ending tells."""
    teach: Annotated[tuple[Name, ...] | None, Field(max_length=MAX_ENTRIES)] = None
    """`who`, or else the whole party, comes to know these kinds of plant or creature."""
    chart: Amount | None = None
    """The party learns the ground within this many metres of the leader, on the leader's layer."""
    give: Name | None = None
    """`who` is given this item to carry."""
    take: Name | None = None
    """`who` loses this item, if it carries one."""
    learn: Name | None = None
    """`who` learns this knack, unless it has it or its body does not suit it."""
    change: BodyLevel | None = None
    """Adds `by` to this level of `who`. Health stays above 0."""
    script: tuple[ActionText, ...] | None = None
    """`who` takes these actions and then waits. An empty list gives it back its own behaviours."""
    traits: dict[str, Any] | None = None
    """`who` gains these fields of a creature. It keeps its `family`, `size`, `flies`, `lacks` and
    `diet`."""
    spawn: Newcomer | None = None
    """A new animal appears."""
    place: Name | None = None
    """An item of this kind appears `at` a tile."""
    mark: NewMark | None = None
    """A scent mark appears."""
    trail: NewTrail | None = None
    """A scent trail appears."""
    remove: Name | None = None
    """Items of this kind vanish from the tile `at`, from `in_area`, or else from the whole map."""
    terrain: Name | None = None
    """The tile `at`, or every tile `in_area`, becomes this terrain."""
    wind: WindChange | None = None
    """The wind changes."""
    weather: Name | None = None
    """The weather changes to this."""
    time: TimeOfDay | None = None
    """Sets the clock to this time of day."""
    end: Annotated[Literal["won", "lost"], Normalised] | None = None
    """The game ends."""
    who: ShownName | None = None
    """An animal's name, `leader`, `party` for every living member, or `anyone` for the first that
    the effect can apply to. Except for `say`, the default is `leader`."""
    at: Point | None = None
    """The tile for `place`, `remove` or `terrain`."""
    layer: Layer | None = None
    """The layer of `at`; the surface unless given."""
    in_area: Name | None = None
    """The area for `remove` or `terrain`."""
    to: ShownName | None = None
    """For `set_area`: an animal, or the party's `first_mouth` or `newest_mouth`."""
    in_turns: Span | None = None
    """The clock is set so that the `time` comes after this many turns."""
    by: Score | None = None
    """The amount for `add` or `change`. It may be below 0."""
    repeat: Flag | None = None
    """The `script` loops."""
    lookalike: Flag | None = None
    """The herb that `place` adds is a poisonous double."""
    text: Text | None = None
    """The words that the game ends with, for `end`."""

    @model_validator(mode="after")
    def _check_one_effect(self) -> "Effect":
        given = self.given()
        verbs = [field for field in given if field in EFFECT_FIELDS]
        if not verbs:
            raise ValueError(f"this does nothing; give one of {', '.join(EFFECT_FIELDS)}")
        if len(verbs) > 1:
            raise ValueError(f"`{verbs[0]}` and `{verbs[1]}` are two effects; write two tables")
        required, optional = EFFECT_FIELDS[verbs[0]]
        for field in (*required, *given):
            if field not in given:
                raise ValueError(f"`{verbs[0]}` needs `{field}` beside it")
            if field not in (*verbs, *required, *optional):
                raise ValueError(f"`{field}` does not go with `{verbs[0]}`")
        if (self.at and self.in_area) or (self.terrain and not (self.at or self.in_area)):
            raise ValueError(f"`{verbs[0]}` needs either `at` or `in_area` beside it")
        for field in set(FIXED_TRAITS).intersection(self.traits or ()):
            raise ValueError(f"`{field}` cannot change once an animal is on the map")
        if self.layer and not self.at:
            raise ValueError("`layer` needs `at` beside it; an area has its own layer")
        return self

    @property
    def verb(self) -> str:
        """The name of the field that says which effect this is."""
        return next(field for field in EFFECT_FIELDS if getattr(self, field) is not None)

    @property
    def tile(self) -> Place | None:
        return Place(*self.at, LAYERS.index(self.layer or "surface")) if self.at else None
