"""The state of an animal's senses."""

from game.play.storage.schema.common import Key, Point, Sound, Stored


class Survey(Stored):
    place: Point
    facing: str
    range: int


class Eyes(Stored):
    last_survey: Survey | None = None
    """None if the ground has changed since."""
    unnoticed_removals: dict[Key, Point] = {}


class Ears(Stored):
    missed: list[Sound] = []
    last_heard: dict[Key, int] = {}
    practice: int = 0
    in_loud_noise: bool = False
    ringing_until: int = -1
    temporary_loss_until: int = -1
    permanent_loss: int = 0
    safe_until: int = -1


class OdourRoll(Stored):
    roll: int
    turn: int
    success: bool | None = None
    identified: bool = False
    direction_until: int = -1


class TrailRoll(OdourRoll):
    step: int = 0
    dated: bool = False
    oriented: bool = False
    lost_at: Point | None = None


class Nose(Stored):
    odour_rolls: dict[Key, OdourRoll] = {}
    trail_rolls: dict[Key, TrailRoll] = {}
    plants_tried: dict[str, int] = {}
    last_odours: list[Key] = []
    last_trails: list[Key] = []
    last_rival_risks: tuple[int, int] | None = None
    sniffed_until: int = -1
    next_trail_check: int = 0


class Tracking(Stored):
    trail: Key
    step: int
    heading: int
    conditions: tuple[str, ...] = ()
    steps_followed: int = 0
