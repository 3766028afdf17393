"""The schemas of a journey, of the animal that the player starts as, and of the difficulty."""

from collections.abc import Iterator
from typing import Annotated, Any, Literal

from pydantic import Field, model_validator

from game.content.field_types import (
    Amount,
    Colour,
    Flag,
    Label,
    Name,
    Normalised,
    Percent,
    Period,
    Positive,
    Reference,
    Schema,
    Span,
    Text,
    TimeOfDay,
)
from game.content.habitats import references_to
from game.content.pursuers import HeadStart
from game.content.routes import Route
from game.content.stories.blocks import Rest
from game.content.unlocks import Unlockable

MAX_STAGES, MAX_WAYS = 30, 3
Trait = Annotated[
    Literal["hearing", "smelling", "sneak", "smell_bonus", "wit", "agility", "strength", "stamina"],
    Normalised,
]


class StageFields(Schema):
    regions: Annotated[tuple[Name, ...], Field(min_length=1, max_length=12)]
    """The regions of this stage. With more than one the player chooses, and the scout took only
    one."""
    ways: Annotated[int, Field(strict=True, ge=1, le=MAX_WAYS)] | None = None
    """How many ways lead into it: by default one to each region, up to three. The seed picks the
    regions. With a `route`, a single region can have several."""
    time: TimeOfDay
    """The time of day on arriving."""
    times: dict[Name, TimeOfDay] = Field(default_factory=dict)
    """Another time for any of its regions, as in `{ marsh = "6:00" }`."""
    lead_minutes: Span
    """How many minutes ahead the scout is."""

    @property
    def way_count(self) -> int:
        return self.ways or min(len(set(self.regions)), MAX_WAYS)

    def references(self) -> Iterator[Reference]:
        return references_to("region", regions=self.regions, times=self.times)


class Stage(StageFields):
    name: Name | None = None
    """A name for `before` and `after` to use. The names of its regions serve too."""


class InsertedStage(StageFields):
    before: Name | None = None
    """The stage that it comes just before, by its name or by one of its regions."""
    after: Name | None = None
    """In place of `before`: the stage that it comes just after."""

    @model_validator(mode="after")
    def _check_one_side(self) -> "InsertedStage":
        if (self.before is None) == (self.after is None):
            raise ValueError('give either `before` or `after`, as in after = "wood"')
        return self

    @property
    def side(self) -> str:
        return "before" if self.before else "after"

    @property
    def anchor(self) -> str:
        return self.before or self.after or ""


class FoundingRules(Schema):
    found_metres: Positive = 8
    """The scout comes out when one of the party is this near to where she lies."""
    tunnels: Positive = 5
    """Metres of tunnel that make a warren."""
    door_metres: Amount = 3
    """The least distance from its first mouth to its second."""
    metres: Positive = 12
    """What lies within this of its first mouth belongs to the warren."""
    marks: Positive = 3
    """The number of marks needed to mark out the warren's bounds."""
    marks_apart: Amount = 5
    """The least metres from each of those marks to the others, and to the first mouth."""
    suitor: Name = "rabbit"
    """The kind of stranger that the marks attract."""
    suitor_turns: Period = 100
    """The turns between one such stranger and the next."""
    night_turns: Positive = 200
    """The length in turns of the last night, which ends at dawn."""
    hunters: tuple[Name, ...] = ()
    """The kinds of hunter that may come in the last night."""
    hunter_count: Amount = 2
    """How many hunters come, scaled by the difficulty's `danger`."""
    approach: Positive = 28
    """Metres from the warren at which strangers and hunters arrive."""

    def values(self, danger: int) -> dict[str, object]:
        """Return the values that an ending may use, at a difficulty's `danger`."""
        return self.model_dump(mode="json") | {
            "hunter_count": (self.hunter_count * danger + 50) // 100,
            "half_night_turns": self.night_turns // 2,
        }


class Practice(Schema):
    raises: Trait
    """The trait that improves as this rule's checks are passed."""
    checks: Positive
    """Checks passed for each rise."""
    by: Positive = 1
    """The size of a rise."""


class Foraging(Schema):
    fed_hunger: Percent = 100
    """A leader that leaves a region hungrier than this must forage at the rest. 100 is never."""
    turns_each: Amount = 2
    """The turns of head start that this costs, for each point of hunger over that."""
    most_turns: Amount = 50
    """The most that it can cost."""
    meals: Annotated[int, Field(strict=True, ge=0, le=10)] = 0
    """Patches of good food beside the way in each region, each with a poisonous look-alike."""

    def cost(self, hunger: int) -> int:
        return min(max(hunger - self.fed_hunger, 0) * self.turns_each, self.most_turns)


class Scoring(Schema):
    region: Amount = 100
    """For each region that is crossed."""
    win: Amount = 500
    """For winning."""
    survivor: Amount = 150
    """For each member that is alive when the journey is won."""
    lead: Amount = 50
    """For each hundred turns by which the party left regions ahead of the pursuer."""
    trick: Amount = 200
    """For each hundred turns that the pursuer lost to tricks."""
    plant: Amount = 10
    """For each kind of plant that is learnt."""


class Journey(Schema):
    story: Text = ""
    """The text that is shown at the start."""
    scout: Label
    """The scout's name."""
    scout_kind: Name = "rabbit"
    """The scout's kind of creature."""
    coats: dict[Name, Colour] = Field(default_factory=dict)
    """The colour of the fur of any who are not characters, such as the scout, by name."""
    names: Annotated[tuple[Label, ...], Field(min_length=8)]
    """Names for the party, and for strangers who might join it."""
    characters: Flag = False
    """Companions and strangers are drawn from the `[character]` tables, while those last. A mod
    that sets `names` turns this off, unless it sets this too."""
    stages: Annotated[tuple[Stage, ...], Field(min_length=1, max_length=MAX_STAGES)]
    """The stages in order. The `ending` is played in the last."""
    insert: dict[Name, InsertedStage] = Field(default_factory=dict)
    """Stages to add to `stages`, by name, as in `[journey.main.insert.NAME]`."""
    route: Route | None = None
    """With this, each region has one way out, where the player [chooses](route.md) the way on.
    Without it, a region has an exit to each of the next."""
    pursuers: tuple[Name, ...] = ()
    """What may follow the party. The seed picks one."""
    pursuer_traits: dict[str, Any] = Field(default_factory=dict)
    """Any fields of a creature, which each pursuer has unless its own `traits` say otherwise."""
    head_start: HeadStart = HeadStart()
    """How far behind the pursuer is."""
    hunger: Percent = 15
    """The most hunger with which the leader can set out for the next region. 100 is no limit."""
    relent_turns: Period = 60
    """The `hunger` limit rises by 1 in this many turns, so that grass is enough in the end."""
    travel_hunger: Percent = 45
    """The hunger that is gained between one region and the next."""
    first_hunger: Percent | None = None
    """The party's hunger at the start. The default is `hunger` plus `travel_hunger`."""
    foraging: Foraging = Foraging()
    """What it costs to come to a rest hungry. The party leaves it no hungrier than `fed_hunger`
    plus `travel_hunger`."""
    rest_health: Amount = 4
    """The health that is regained between one region and the next."""
    wait_turns: Amount = 20
    """The turns for which the leader waits at an exit for a missing companion."""
    winter: Period = 15_000
    """The turn on which a journey that is still going on is lost."""
    smells: tuple[Text, ...] = ()
    """Smells that each seed assigns anew to the plants that must be identified."""
    practice: dict[str, Practice] = Field(default_factory=dict)
    """How passing checks improves an animal, by the name of the rule."""
    practice_turns: Amount = 6
    """Checks of one rule count only once in this many turns."""
    practice_dangers: Amount = 4
    """Checks of one rule about one kind of danger that count in each region. About any other kind
    of thing, only the first of the journey counts."""
    improvements: dict[Trait, Positive] = Field(default_factory=dict)
    """How much one point from a rest adds to each trait."""
    knack_options: Annotated[int, Field(strict=True, ge=0, le=5)] = 0
    """How many knacks each rest offers. At 0, professions give none either."""
    keepsakes: Annotated[int, Field(strict=True, ge=0, le=20)] = 0
    """How many keepsakes lie near the hunters of each region."""
    ending: Name = "warren"
    """The story that is told in the last stage, and that wins the journey."""
    founding: FoundingRules = FoundingRules()
    """Values for the ending to use, such as `"$tunnels"`."""
    rests: dict[Name, Rest] = Field(default_factory=dict)
    """What may happen between regions, each under a name of its own, so that mods can add more."""
    rest_events: Flag = False
    """One of the `[rest_event]` tables happens at each rest."""
    score: Scoring = Scoring()
    """The points that its ending gives."""

    def references(self) -> Iterator[Reference]:
        yield ("scout_kind",), "creature", self.scout_kind
        yield from ((("pursuers",), "pursuer", name) for name in self.pursuers)
        yield ("ending",), "ending", self.ending
        for location, table, name in self.route.references() if self.route else ():
            yield ("route", *location), table, name
        yield ("founding", "suitor"), "creature", self.founding.suitor
        for kind in self.founding.hunters:
            yield ("founding", "hunters"), "creature", kind
        for index, stage in enumerate(self.stages):
            for location, table, name in stage.references():
                yield ("stages", index, *location), table, name
        for key, inserted in self.insert.items():
            for location, table, name in inserted.references():
                yield ("insert", key, *location), table, name


class PlayerOrigin(Unlockable):
    text: Text = ""
    """What the player is told when choosing."""
    kind: Name
    """The creature that the player starts as."""
    companions: tuple[Name, ...] = ()
    """The kinds of companion that may set out with the player. The difficulty says how many do."""

    def references(self) -> Iterator[Reference]:
        yield from super().references()
        yield ("kind",), "creature", self.kind
        yield from ((("companions",), "creature", kind) for kind in self.companions)


class Difficulty(Schema):
    text: Text = ""
    """What the player is told when choosing."""
    danger: Amount = 100
    """Percent of the usual hunters, and below 100 of the crossings. At 0 there is no pursuer."""
    plenty: Amount = 100
    """Percent of the usual food."""
    lead: Amount = 100
    """Percent of the usual age of the scout's signs."""
    head_start: Annotated[int, Field(strict=True, ge=1, le=1000)] = 100
    """Percent of the usual head start on the pursuer."""
    companions: Annotated[int, Field(strict=True, ge=0, le=5)] = 2
    """The most companions that set out with the player."""
    score: Amount = 100
    """Percent of the usual score."""
