"""The schema of a kind of creature. Any field can also be set where one is placed."""

from collections.abc import Iterator
from typing import Annotated, Any, Literal, get_args

from pydantic import BeforeValidator, Field, PlainSerializer

from game.basics.senses import HUNTING_SENSES
from game.content.field_types import (
    Amount,
    Band,
    Direction,
    Flag,
    Light,
    Name,
    Normalised,
    Percent,
    Picture,
    Positive,
    Schema,
    Score,
    SenseName,
    Strength,
    Text,
)

Behaviour = Literal[
    "ambush",
    "cast_about",
    "challenge",
    "chase",
    "court",
    "dig",
    "drink",
    "drive",
    "feed",
    "fight",
    "flee",
    "follow",
    "freeze",
    "go_home",
    "graze",
    "investigate",
    "mark_territory",
    "raise_alarm",
    "rest",
    "roam",
    "shoot",
    "stalk",
    "track",
]
BEHAVIOURS: tuple[str, ...] = get_args(Behaviour)


def _heaviest_first(value: Any) -> Any:
    if not isinstance(value, dict) or any(type(weight) is not int for weight in value.values()):
        raise ValueError("should be a table of whole-number weights, such as { roam = 10 }")
    return sorted((pair for pair in value.items() if pair[1]), key=lambda pair: (-pair[1], pair[0]))


Weights = Annotated[
    tuple[tuple[Annotated[Behaviour, Normalised], Amount], ...],
    BeforeValidator(_heaviest_first),
    PlainSerializer(lambda pairs: dict(pairs)),
]


class Gun(Schema):
    range: Positive
    """Metres."""
    damage: Amount
    """Health lost to a hit."""
    noise: Name
    """The noise of a shot."""
    reload_turns: Positive
    """Turns from one shot to the next."""


class Creature(Schema):
    sprite: Picture | None = None
    """Its picture in `sprites/creatures`, if that is not named after the kind."""
    lore: Text = ""
    """What `recall` tells an animal that has met one."""
    family: Name = "beast"
    """What hunters take it for; see `hunts`."""
    size: Positive = 3
    """A mouse is 1, a rabbit 3, a fox 5, a man 9. Decides who fits, and who hides whom."""

    hearing: Score = 0
    """Percent skill."""
    smelling: Score = 0
    """Percent skill."""
    sneak: Score = 0
    """Percent skill: makes its steps harder to hear."""
    perception: Score = 0
    """Percent skill that adds to hearing and smelling."""
    smell_level: Score = 0
    """With `smell_bonus`, makes its SML rating."""
    smell_bonus: Score = 0
    """With `smell_level`, makes its SML rating."""
    wit: Score = 0
    """Trait: finds secrets, and acts in the dark."""
    agility: Score = 0
    """Trait: creeps, slips, strikes and dodges."""
    strength: Score = 0
    """Trait: holds on, and kicks free."""
    keen_ears: Flag = False
    """Hears one band farther."""
    keen_nose: Flag = False
    """Smells on the wind, beyond an odour's own band."""
    night_eyes: Flag = False
    """Sees one band farther in the dark."""
    eyes: Band = "far"
    """How far it sees in daylight: `extreme` for the tall and the flying."""
    view_angle: Annotated[int, Field(strict=True, ge=0, le=360)] = 240
    """Degrees, centred on the way it faces."""
    facing: Direction | None = None
    """At the start. The default is towards the middle of the map."""
    lacks: tuple[SenseName, ...] = ()
    """Senses that give it nothing at all."""
    odour_risk: Score = 50
    """How hard its body and its trail are to smell."""
    odour_range: Band = "nearby"
    """Within this band any nose may smell it."""
    odour_strength: Strength = "normal"
    """How far its smell carries on the wind."""

    run_speed: Annotated[int, Field(strict=True, ge=2, le=6)] = 2
    """Running steps in a turn."""
    stamina: Amount = 30
    """Running steps before it is spent."""
    tireless: Flag = False
    """Running costs it nothing."""
    burrows: Flag = False
    """Moves through tunnels at a run, and feels its way there."""
    digging: Amount = 0
    """How fast it digs; 0 if it cannot."""
    flies: Flag = False
    """Passes over anything but walls, leaves no trail and cannot go below."""
    soars: Flag = False
    """Sees and is seen over trees and hedges."""
    opens_doors: Flag = False
    """Can walk through a door."""
    footfall: Name | None = None
    """A noise that it makes when it moves, in place of footsteps."""
    voice: Name | None = None
    """The noise of its `call`."""
    thumps: Flag = False
    """Can `thump`."""

    health: Positive = 10
    """It dies when wounds, poison, hunger and cold have taken this much."""
    bite: Amount = 0
    """Health taken by its bite or talons."""
    kick: Amount = 0
    """Health taken by its kick."""
    crushes: Amount = 0
    """Health taken from whatever it runs over."""
    gun: Gun | None = None
    """A table of `range`, `damage`, `noise` and `reload_turns`."""
    hunts: tuple[Name, ...] = ()
    """The families that it preys on. They fear it."""
    diet: tuple[Annotated[Literal["plants", "meat"], Normalised], ...] = ()
    """What it eats. With no diet it has no needs, and leaves no droppings."""
    hunger: Percent = 30
    """At the start; 100 is starving."""
    carcass: Name | None = None
    """The item that it leaves when it dies."""

    sex: Annotated[Literal["female", "male"], Normalised] = "female"
    """A fact in its scent."""
    age: Amount = 12
    """Months; a fact in its scent."""
    breeding: Flag = False
    """Ready to mate; a fact in its scent."""
    profession: Name | None = None
    """One of the `[profession]` tables."""
    knows: tuple[Name, ...] = ()
    """The kinds and individuals that it has met, and the plants that it knows."""
    languages: tuple[Name, ...] = ()
    """Besides the common tongue."""
    literate: Flag = False
    """Reads men's signs, and counts past four."""

    behaviours: Weights = ()
    """Its mind: behaviours and their weights. The heaviest that has something to do acts."""
    hunts_by: tuple[SenseName, ...] = HUNTING_SENSES
    """The senses that can start a hunt. Any sense can carry one on."""
    needs_movement: Flag = False
    """Its eyes pick out only prey that moves."""
    active: tuple[Light, ...] = ("dawn", "day", "dusk", "night")
    """When it is up and about. Hunger keeps it up longer."""
    home_range: Positive = 40
    """Metres that it roams from its home."""
    idle_turns: Positive = 120
    """The longest that it grazes or loiters between strolls, unless it is hunting."""
    patience: Positive = 40
    """Turns for which a belief lasts without fresh signs."""
    trail_minutes: Amount = 40
    """It leaves older trails alone."""
    rush_range: Amount = 6
    """Metres at which it stops stalking and charges."""
    poise_turns: Amount = 0
    """For which it hangs back, in close range and plain sight, before it strikes."""
    setbacks: Positive = 8
    """It gives up a hunt after this many: 1 for finding nothing there, 2 for losing its hold."""
    flight_range: Amount = 10
    """Metres at which it runs from a hunter."""
    daunted_by: Positive = 1000
    """It will not attack this many prey standing together."""
    dig_depth: Amount = 0
    """Metres from a burrow mouth that it will dig after prey."""

    @property
    def smell_rating(self) -> int:
        return self.smell_level + self.smell_bonus

    def references(self) -> Iterator[tuple[tuple[str | int, ...], str, str]]:
        if self.gun:
            yield ("gun", "noise"), "noise", self.gun.noise

    def preys_on(self, other: "Creature") -> bool:
        return other.family in self.hunts
