"""The view: all that an animal or a party knows. It is immutable, and comparable with `==`."""

from operator import index

from game.animal.contacts import Contact
from game.animal.percepts import Attempt, Happening, Note, Percept, Print
from game.animal.pursuit_view import KnownPursuit
from game.animal.story_view import Choice, Fork, Objective, Speech
from game.basics.chart import UNKNOWN, Chart, Patch
from game.basics.grid import BURROW, SURFACE, Place
from game.basics.values import Value
from game.content.creatures import Creature
from game.rules.scents import Facts


class Condition(Value, frozen=True):
    """The state of a body. The needs, from `hunger` to `stress`, run from 0 (well) to 100."""

    health: int
    stamina: int
    hunger: int = 0
    thirst: int = 0
    tiredness: int = 0
    cold: int = 0
    stress: int = 0
    poisoned: bool = False
    bleeding: bool = False
    held: bool = False
    deafness: int = 0
    restless: bool = False
    """Whether recent loud noise still keeps it from sleeping."""


class Member(Value, frozen=True):
    """A member of the party, as it was when the viewer last knew its state."""

    name: str
    kind: str
    traits: Creature
    place: Place
    facing: str
    doing: str
    condition: Condition
    turn: int
    """The turn on which this was true."""
    order: str = "follow"
    carries: str | None = None
    """The item's kind, or its look if that is not known."""
    mask: str | None = None
    """The odour that it has rolled in."""
    alive: bool = True
    points: int = 0
    """The points that it can spend with `improve`."""
    leapt: bool = False
    """Whether it has leapt in this turn, in the direction that it faces."""
    cooldowns: tuple[tuple[str, int], ...] = ()
    """Each knack that cannot be used yet, with the turns to wait."""
    loans: tuple[tuple[str, int], ...] = ()
    """Each knack that it has for a while, with the turns that are left."""
    order_at: Place | None = None
    """The place that its order sent it to."""
    ordered: int | None = None
    """The turn on which its order was given."""
    behaviour: str = ""
    """For a companion, what chose its last action: `obey`, or such as `survive` or `tremble`."""
    killer: str | None = None
    """For a dead one, the kind that killed it, if that is known."""


class Track(Value, frozen=True):
    """The trail that an animal is following."""

    kind: str | None
    name: str | None
    ahead: Place | None
    """The next tile; None where the trail ends."""
    oriented: bool
    """Whether it knows which way the trail's maker went."""
    made: int = 0
    """The turn on which this part of it was laid."""


class KnownDin(Value, frozen=True):
    """A noise that deafens the whole map on a timetable, as of the viewer's next action."""

    name: str
    sprite: str | None
    sign: str
    """The warning that it is coming, or empty while it is far off."""
    deafness: int
    every: int
    lasts: int
    turns_left: int
    """How long it will go on. It is 0 between one and the next."""
    turns_until: int | None
    """How long it is until the next begins, or None if that has yet to be learnt."""


class Sky(Value, frozen=True):
    """The time and the weather. Below ground the light is `dark`, with no wind or weather."""

    minute: int
    """The minutes since midnight."""
    light: str
    weather: str | None = None
    wind_from: str | None = None
    """None in calm air."""
    wind_speed: str = "calm"
    coming_weather: str | None = None
    coming_wind: str | None = None
    din: KnownDin | None = None


class Aim(Value, frozen=True):
    """The map's goal."""

    text: str
    at: Place | None
    """None until the tile has been found. Of a rectangle, the nearest tile found so far."""
    hunger: int
    """The most hunger with which the goal can be finished."""
    survive: int | None
    stage: str | None = None
    """On a journey: `follow` or `leave`, and at its end the name of the open objective and then
    `won`. The warren's are `find`, `site`, `dig`, `door`, `mark`, `mate`, `night` and `return`,
    and `at` is then its first mouth."""
    area: Patch | None = None
    """The tiles of a rectangular goal that have been found and can be stood on."""


class Way(Value, frozen=True):
    """An exit: a tile by which the map can be left."""

    at: Place
    to: str
    """The name of where it leads, as it is shown."""


class View(Value, frozen=True):
    """All that one animal knows on one turn. Minds, bots and the screen decide from this alone."""

    turn: int
    sky: Sky
    me: Member
    home: Place
    chart: Chart
    percepts: tuple[Percept, ...]
    """What it perceives now, apart from sounds, and what companions in earshot pass on."""
    sounds: tuple[Percept, ...]
    """The sounds of the last few turns, oldest first."""
    glimpses: tuple[Percept, ...]
    """Animals that were seen recently, and are now out of sight."""
    remembered: tuple[Percept, ...]
    """Items, marks, spoor and found secrets, in sight or not."""
    track: Track | None
    lost_trail: bool
    """Whether it has lost a trail here, and must `search` before it may try again."""
    holding: Place | None
    """Where the prey in its jaws is."""
    mid_turn: bool
    """Whether it has taken a quick step, and acts again before the others do."""
    party: tuple[Member, ...] = ()
    """Every member, including `me`, in a fixed order."""
    leader: str | None = None
    # The remaining fields are filled in only for the player's party. The game's own bots are given
    # no `notes`, `plants`, `met`, `attempts`, `happenings`, `speech` or `fork`, and no contact's
    # `reach`.
    in_sight: tuple[Patch, ...] = ()
    """The tiles that are seen or felt now."""
    prints: tuple[Print, ...] = ()
    notes: tuple[Note, ...] = ()
    plants: tuple[tuple[str, Facts], ...] = ()
    met: tuple[str, ...] = ()
    """The species that it knows."""
    attempts: tuple[Attempt, ...] = ()
    happenings: tuple[Happening, ...] = ()
    map_name: str = ""
    goal: Aim | None = None
    outcome: str | None = None
    exits: tuple[Way, ...] = ()
    """The exits that have been found."""
    objectives: tuple[Objective, ...] = ()
    """In the order of the map, without those that are still hidden."""
    choice: Choice | None = None
    speech: tuple[Speech, ...] = ()
    """The story's lines of the last few turns, oldest first."""
    pursuit: KnownPursuit | None = None
    """What follows the party, on a journey."""
    ending: str | None = None
    """The story's own words for how the game has ended."""
    contacts: tuple[Contact, ...] = ()
    """The animals outside the party that are believed to be about: threats first, then prey, each
    with the nearest first. A wild mind gets only those that it senses now and is alert to."""
    terrain_names: tuple[str, ...] = ()
    """The kind of terrain for each code of `chart`."""
    fork: Fork | None = None

    def terrain(self, x: int, y: int, layer: int = SURFACE) -> str | None:
        """Return the kind of a tile as the party knows it, or None if it knows of no such tile."""
        place = Place(index(x), index(y), index(layer))
        code = self.chart.code(place) if layer in (SURFACE, BURROW) else UNKNOWN
        return None if code == UNKNOWN else self.terrain_names[code]
