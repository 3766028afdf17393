"""An entity and its components."""

from game.play.storage.schema.common import Action, Definition, Key, Point, Scent, Stored
from game.play.storage.schema.knowledge import BodyLanguage, Memory
from game.play.storage.schema.minds import Mind
from game.play.storage.schema.senses import Ears, Eyes, Nose, Tracking


class Body(Stored):
    traits: Definition
    profession: Definition
    scent: Scent
    health: int
    stamina: int
    poison: int = 0
    bleeding: int = 0
    distracted: bool = False


class Affiliation(Stored):
    party: str
    home: Point
    order: str
    kin: str | None = None
    order_at: Point | None = None
    ordered: int | None = None
    behaviour: str = ""


class Stride(Stored):
    place: Point
    gait: str
    airborne: bool = False


class Activity(Stored):
    facing: str
    doing: str
    run_up: list[Point]
    ticks_spent: int = 0
    verbs_done: list[str] = []
    strides: list[Stride] = []
    held_by: Key | None = None
    holding: Key | None = None
    stance: str | None = None
    """None for `unaware`."""
    target: Key | None = None
    body_language: BodyLanguage | None = None
    misses: int = 0
    last_miss: int = 0


class Pose(Stored):
    facing: str
    doing: str
    distracted: bool = False
    moved: bool = False


class Animal(Stored):
    body: Body
    affiliation: Affiliation
    activity: Activity
    memory: Memory
    last_pose: Pose | None = None
    """Its pose when the senses last ran, or None if they must run again."""
    scents_changed: bool = False
    """Whether it moved, or something changed on its tile, when the senses last ran."""


class Needs(Stored):
    hunger: int = 0
    thirst: int = 0
    tiredness: int = 0
    cold: int = 0
    stress: int = 0
    restless_until: int = -1


class Script(Stored):
    actions: list[Action] = []
    repeat: bool = False
    position: int = 0


class Task(Stored):
    action: Action
    until: int


class Strike(Stored):
    verb: str
    aim: Point
    announced: int
    due: int
    target: Key | None = None


class KnackTimers(Stored):
    ready_on: dict[str, int] = {}
    lent_until: dict[str, int] = {}


class Growth(Stored):
    points: int = 0
    checks_passed: dict[str, int] = {}
    counts_again_from: dict[str, int] = {}
    checks_counted: dict[str, int] = {}


class Sighting(Stored):
    kind: str
    turn: int
    place: Point | None = None


class Voice(Stored):
    lines_said: dict[str, int] = {}
    last_said: dict[str, int] = {}
    news: Sighting | None = None
    noticed_since: int | None = None
    last_noticed: int = 0


class OdourSource(Stored):
    key: Key
    kind: str
    odour: Definition
    source: str


class Mask(Stored):
    odour: OdourSource
    until: int


class BorrowedScent(Stored):
    groups: tuple[str, ...]
    until: int


class ItemStack(Stored):
    item: Definition
    portions: int
    remedy: bool = False


class CarriedItem(Stored):
    key: Key
    kind: str
    stack: ItemStack


class Sign(Stored):
    scent: Scent
    made: int
    form: str
    message: str | None = None
    direction: str | None = None
    tried_by: list[str] = []


class Secret(Stored):
    concealment: int | None
    tried_by: list[str] = []
    found_by: list[str] = []


class NoiseSource(Stored):
    noise: Definition
    schedule: Definition


class Spawner(Stored):
    traits: Definition
    schedule: Definition
    spawned: list[Key] = []


class Entity(Stored):
    """After `place`, each field is a component, and its default means that it is absent."""

    key: Key
    kind: str
    place: Point

    animal: Animal | None = None
    eyes: Eyes | None = None
    ears: Ears | None = None
    nose: Nose | None = None
    tracking: Tracking | None = None
    companions_in_earshot: list[Key] | None = None
    mind: Mind | None = None
    script: Script | None = None
    task: Task | None = None
    strike: Strike | None = None
    cooldowns: dict[str, int] | None = None
    needs: Needs | None = None
    knack_timers: KnackTimers | None = None
    growth: Growth | None = None
    voice: Voice | None = None
    carried: CarriedItem | None = None
    mask: Mask | None = None
    borrowed_scent: BorrowedScent | None = None

    odour: OdourSource | None = None
    stack: ItemStack | None = None
    sign: Sign | None = None
    secret: Secret | None = None
    visible: bool = False
    expires_after: int | None = None
    noise: NoiseSource | None = None
    spawner: Spawner | None = None
