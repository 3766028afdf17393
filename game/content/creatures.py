"""The schema of a kind of creature. Any field can also be set where one is placed."""

from collections.abc import Iterator
from typing import Annotated, Any, Literal, get_args

from pydantic import BeforeValidator, Field, PlainSerializer

from game.basics.senses import HUNTING_SENSES
from game.content.field_types import (
    ActionText,
    Amount,
    Band,
    Direction,
    Flag,
    Label,
    Light,
    Name,
    Normalised,
    Percent,
    Picture,
    Positive,
    Reference,
    Schema,
    Score,
    SenseName,
    Strength,
    Text,
)
from game.content.tempers import Temper

Behaviour = Literal[
    "ambush",
    "cast_about",
    "challenge",
    "chase",
    "court",
    "defend_territory",
    "dig",
    "dig_out",
    "drink",
    "drive",
    "feed",
    "feign_injury",
    "fight",
    "flee",
    "flush",
    "follow",
    "freeze",
    "go_home",
    "graze",
    "inspect_noise",
    "inspect_scent",
    "investigate",
    "leave_territory",
    "listen",
    "lie_up",
    "mark_territory",
    "pursue",
    "raise_alarm",
    "rest",
    "roam",
    "shoot",
    "stalk",
    "surround",
    "track",
    "watch_hole",
]
BEHAVIOURS: tuple[str, ...] = get_args(Behaviour)


def _sort_by_weight(value: Any) -> Any:
    """Return a table's (name, weight) pairs, highest weight first, without those of weight 0."""
    if not isinstance(value, dict) or any(type(weight) is not int for weight in value.values()):
        raise ValueError("should be a table of whole-number weights, such as { roam = 10 }")
    return sorted((pair for pair in value.items() if pair[1]), key=lambda pair: (-pair[1], pair[0]))


Weights = Annotated[
    tuple[tuple[Annotated[Behaviour, Normalised], Amount], ...],
    BeforeValidator(_sort_by_weight),
    PlainSerializer(lambda pairs: dict(pairs)),
]


class Gun(Schema):
    range: Positive
    """How far it shoots, in metres."""
    damage: Amount
    """Health lost to a hit."""
    noise: Name
    """The noise of a shot."""
    reload_turns: Positive
    """Turns from one shot to the next."""


class PatrolStop(Schema):
    offset: tuple[Score, Score] = (0, 0)
    """Metres east and south of its home."""
    turns: Positive
    """How long it takes over this stop, with the walk there."""
    action: ActionText = "wait"
    """What it does there, such as `rest`, `hide`, `listen`, `call` or `face w`."""


class Wariness(Schema):
    learning: Score = 70
    """What a setback adds to its chance, in percent, of reacting well to the next of its kind."""
    double_back: Score = 0
    """Its chance at first, in percent, at a dead end. Below 0, it is slow to learn."""
    water: Score = 0
    """The same, for a trail that is lost in water."""
    flock: Score = 0
    """The same, for a trail that is fouled by a flock."""
    holes: Score = 0
    """The same, for prey that goes down a hole."""
    decoy: Score = 0
    """The same, for a smell of prey with no prey there."""
    noise: Score = 0
    """The same, for a noise elsewhere."""
    dog: Score = 0
    """The same, for being led to a dog."""
    road: Score = 0
    """The same, for being led to a road."""
    rival: Score = 0
    """The same, for being led into a rival's territory."""


class Creature(Schema):
    sprite: Picture | None = None
    """Its picture in `sprites/creatures`, if that is not named after the kind."""
    lore: Text = ""
    """The text that `recall` shows to an animal that has met this kind."""
    family: Name = "beast"
    """The group, such as `rabbit`, by which hunters name it in `hunts`."""
    size: Positive = 3
    """A mouse is 1, a rabbit 3, a fox 5, a man 9. Decides where it fits, and whom it can hide."""

    hearing: Score = 0
    """Its skill at hearing, in percent."""
    smelling: Score = 0
    """Its skill at smelling, in percent."""
    sneak: Score = 0
    """Its skill, in percent, at making its steps hard to hear."""
    perception: Score = 0
    """A skill, in percent, that is added to hearing and smelling."""
    smell_level: Score = 0
    """Its SML rating is this plus `smell_bonus`."""
    smell_bonus: Score = 0
    """Its SML rating is this plus `smell_level`."""
    wit: Score = 0
    """The trait for finding secrets, and for acting in the dark."""
    agility: Score = 0
    """The trait for creeping, slipping away, striking and dodging."""
    strength: Score = 0
    """The trait for holding on, and for kicking free."""
    keen_ears: Flag = False
    """Hears one band farther."""
    keen_nose: Flag = False
    """Smells on the wind, beyond an odour's own band."""
    night_eyes: Flag = False
    """Sees one band farther in the dark."""
    eyes: Band = "far"
    """How far it sees in daylight: `extreme` for the tall and the flying."""
    view_angle: Annotated[int, Field(strict=True, ge=0, le=360)] = 240
    """Its field of view in degrees, centred on the way it faces."""
    facing: Direction | None = None
    """The way it faces at the start. The default is towards the middle of the map."""
    lacks: tuple[SenseName, ...] = ()
    """The senses that it does not have at all."""
    odour_risk: Score = 50
    """How hard its body and its trail are to smell."""
    odour_range: Band = "nearby"
    """Within this band any nose may smell it."""
    odour_strength: Strength = "normal"
    """How far its smell carries on the wind."""

    pace: Annotated[int, Field(strict=True, ge=100, le=200)] = 100
    """Walking steps in a hundred turns."""
    run_speed: Annotated[int, Field(strict=True, ge=2, le=6)] = 2
    """Running steps in a turn."""
    stamina: Amount = 30
    """The running steps that it can take before it is exhausted."""
    tireless: Flag = False
    """Running costs it no stamina."""
    burrows: Flag = False
    """Moves through tunnels at a run, and feels its way there."""
    digging: Amount = 0
    """How fast it digs; 0 if it cannot."""
    caching: Amount = 0
    """The concealment of what it buries with `cache`; 0 if it cannot."""
    flies: Flag = False
    """Passes over anything but walls, leaves no trail and cannot go below."""
    soars: Flag = False
    """Sees and is seen over trees and hedges. Hunters on foot ignore it while it is in flight."""
    opens_doors: Flag = False
    """Can walk through a door."""
    footfall: Name | None = None
    """A noise that it makes when it moves, in place of footsteps."""
    run_noise: Name | None = None
    """A noise that it makes when it runs or flies fast, in place of footsteps."""
    voice: Name | None = None
    """The noise of its `call`."""
    thumps: Flag = False
    """Can `thump`."""

    health: Positive = 10
    """It dies when wounds, poison, hunger and cold have taken this much."""
    lame_health: Amount = 0
    """With this much health or less, it is seen to limp when it walks. If this is over 0, it can
    also `hobble` when it is sound."""
    bite: Amount = 0
    """Health taken by its bite or talons."""
    kick: Amount = 0
    """Health taken by its kick."""
    crushes: Amount = 0
    """Health taken from whatever it runs over."""
    stings: Amount = 0
    """Health taken from whatever treads on it, but never the last point. It then leaves the map."""
    gun: Gun | None = None
    """A table of `range`, `damage`, `noise` and `reload_turns`."""
    hunts: tuple[Name, ...] = ()
    """The families that it preys on. They fear it."""
    diet: tuple[Annotated[Literal["plants", "meat"], Normalised], ...] = ()
    """What it eats. With no diet it has no needs, and leaves no droppings."""
    hunger: Percent = 30
    """Its hunger at the start; 100 is starving."""
    carcass: Name | None = None
    """The item that it leaves when it dies."""

    sex: Annotated[Literal["female", "male"], Normalised] = "female"
    """Its sex, which can be read in its scent."""
    age: Amount = 12
    """Its age in months, which can be read in its scent."""
    breeding: Flag = False
    """Whether it is ready to mate, which can be read in its scent."""
    profession: Name | None = None
    """One of the `[profession]` tables."""
    knacks: tuple[Name, ...] = ()
    """The `[knack]` tables that it has learnt."""
    lent_knacks: tuple[Name, ...] = ()
    """The knacks that it has for now, from a keepsake or a meal. The game sets this each turn."""
    character: Name | None = None
    """One of the `[character]` tables, which gives it a sex, a gift, a flaw and a default name."""
    temper: Temper = Temper()
    """A table of how it behaves as a [companion](companions.md)."""
    mourns: tuple[Label, ...] = ()
    """The companions that it knows to have died, in order. The first death changed it."""
    knows: tuple[Name, ...] = ()
    """The kinds and individuals that it has met, and the plants that it knows."""
    languages: tuple[Name, ...] = ()
    """The languages that it understands besides the common one."""
    literate: Flag = False
    """Reads men's signs, and counts past four."""

    behaviours: Weights = ()
    """Its behaviours and their weights. Of those with something to do, the highest weight acts."""
    hunts_by: tuple[SenseName, ...] = HUNTING_SENSES
    """The senses that can start a hunt. Any sense can carry one on."""
    needs_movement: Flag = False
    """Its eyes pick out only prey that moves."""
    active: tuple[Light, ...] = ("dawn", "day", "dusk", "night")
    """The times of day at which it is awake. Hunger keeps it awake longer."""
    home_range: Positive = 40
    """Metres that it roams from its home."""
    relentless: Flag = False
    """It hunts whether or not it is hungry, and only pauses after a kill or a failed hunt."""
    pause_percent: Percent = 100
    """How much of the usual pause it takes after a kill or a failed hunt."""
    patrol: Annotated[tuple[PatrolStop, ...], Field(max_length=50)] = ()
    """The stops of a round that it walks again and again, in place of roaming at random."""
    keeps_within: Positive | None = None
    """It goes no farther than this many metres from its home, even after prey."""
    heeds_within: Positive | None = None
    """It ignores prey that seems to be farther than this many metres from its home."""
    territory: Amount = 0
    """Metres round its home that it defends against others of its family."""
    idle_turns: Positive = 120
    """The longest that it grazes or loiters between strolls, unless it is hunting."""
    patience: Positive = 40
    """The turns for which it goes on believing something without fresh signs."""
    trail_minutes: Amount = 40
    """It ignores trails that are older than this many minutes."""
    rush_range: Amount = 6
    """Metres at which it stops stalking and charges."""
    poise_turns: Amount = 0
    """The turns for which it waits, in close range and plain sight, before it strikes."""
    setbacks: Positive = 8
    """It gives up after this many setbacks: a vain search or shot is 1, and losing its hold 2."""
    flight_range: Amount = 10
    """Metres at which it runs from a hunter."""
    daunted_by: Positive = 1000
    """It will not attack this many prey standing together."""
    dig_depth: Amount = 0
    """Metres from a burrow mouth that it will dig after prey."""
    wariness: Wariness = Wariness()
    """A table of how hard it is to fool with each trick, and of how fast it learns."""
    easy_prey_range: Amount = 20
    """Within this many metres, it goes for prey that it sees limping rather than any other."""
    pack_size: Positive = 3
    """For `surround`: how many hunters it waits for, counting itself."""
    surround_range: Positive = 15
    """For `surround`: the metres from the quarry at which the pack spreads out."""
    surround_turns: Amount = 60
    """For `surround`: the most turns that it waits for the pack to be in place."""
    listen_turns: Positive = 12
    """For `listen`: the turns for which it listens, and then for which it moves on."""
    guard_range: Amount = 20
    """For `feign_injury`: it starts when a hunter is within this many metres of its home."""
    lure_range: Amount = 35
    """For `feign_injury`: it escapes once the hunter is this many metres from its home."""
    feign_turns: Amount = 60
    """For `feign_injury`: the most turns for which it leads a hunter on beyond `guard_range`."""
    feign_gap: Positive = 8
    """For `feign_injury`: the metres that it keeps between itself and the hunter."""

    @property
    def smell_rating(self) -> int:
        return self.smell_level + self.smell_bonus

    @property
    def has_knacks(self) -> bool:
        return bool(self.knacks or self.lent_knacks)

    def references(self) -> Iterator[Reference]:
        if self.gun:
            yield ("gun", "noise"), "noise", self.gun.noise

    def preys_on(self, other: "Creature") -> bool:
        """Return whether this creature hunts the other's family."""
        return other.family in self.hunts
