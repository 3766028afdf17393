"""The timers and destinations of each behaviour. Every number is a turn, and None is never."""

from msgspec import field

from game.play.storage.schema.common import Point, Stored


class Sensing(Stored):
    last_sniffed: int | None = None
    began_listening: int | None = None


class Resting(Stored):
    last_roused: int | None = None
    last_rested: int | None = None


class Feeding(Stored):
    last_looked_for_food: int | None = None
    last_looked_for_water: int | None = None
    water: Point | None = None


class SelfCare(Stored):
    last_desperate_from_hunger: int | None = None
    last_desperate_from_thirst: int | None = None
    last_desperate_from_cold: int | None = None
    last_found_no_food: int | None = None
    last_found_no_water: int | None = None
    last_found_no_shelter: int | None = None
    last_found_no_way_up: int | None = None
    last_looked_above: int | None = None
    food: Point | None = None
    water: Point | None = None
    shelter: Point | None = None
    way_up: Point | None = None


class Roaming(Stored):
    last_set_off: int | None = None
    pause_until: int | None = None
    last_parked: int | None = None
    destination: Point | None = None


class Walking(Stored):
    last_replanned: int | None = None
    last_stuck: int | None = None
    stuck_at: Point | None = None
    leaders_run: Point | None = None


class Following(Stored):
    leader_place: Point | None = None
    post: Point | None = None
    left_road_near: Point | None = None
    last_queued: int | None = None
    tunnel: list[Point] = []
    leader_known_at: Point | None = None
    holes: list[Point] = []


class Temper(Stored):
    began: dict[str, int] = {}
    last_active: int | None = None


class Errand(Stored):
    order: tuple[str, Point | None, int | None] | None = None
    place: Point | None = None
    arrived: int | None = None
    finished: int | None = None
    done: list[str] = []
    known: list[int] = []


class Social(Stored):
    last_kicked_stranger: int | None = None
    last_growled: int | None = None
    last_courted: int | None = None
    last_marked: int | None = None
    last_called_companions: int | None = None
    last_heard_call: int | None = None
    last_cried: int | None = None


class Alarm(Stored):
    last_warned: int | None = None
    last_raised: int | None = None
    last_thumped: int | None = None


class Fleeing(Stored):
    last_dived_at: int | None = None
    last_sought_safety: int | None = None
    last_fled: int | None = None
    last_jinked: int | None = None
    fled_from: Point | None = None
    safety: Point | None = None


class Sheltering(Stored):
    last_went_underground: int | None = None
    wait_until: int | None = None
    last_sought_burrow: int | None = None
    began_waiting: int | None = None
    last_sought_cover: int | None = None
    last_hid: int | None = None
    burrow: Point | None = None
    cover: Point | None = None


class Hunting(Stored):
    last_had_quarry: int | None = None
    last_heard_of_quarry: int | None = None
    began: int | None = None
    last_gave_up: int | None = None
    last_chased: int | None = None
    last_fired: int | None = None
    began_poising: int | None = None
    began_investigating: int | None = None


class Ambushing(Stored):
    last_chose_place: int | None = None
    place: Point | None = None


class Surrounding(Stored):
    began: int | None = None
    last_active: int | None = None
    began_closing: int | None = None
    centre: Point | None = None


class Feigning(Stored):
    began: int | None = None
    last_feigned: int | None = None


class Digging(Stored):
    last_looked_for_burrows: int | None = None
    last_went_after_prey: int | None = None
    began: int | None = None
    burrow: Point | None = None
    entrance: Point | None = None


class Tracking(Stored):
    last_took_up_trail: int | None = None
    last_checked_trail: int | None = None
    last_lost_trail: int | None = None
    last_searched: int | None = None
    """This and the one before it come only from format 1, and are not used."""
    last_changed_trail: int | None = None
    began_casting: int | None = None
    last_left_trail: int | None = None
    last_followed: int | None = None
    followed: list[Point] = []
    hurries: bool = False


class HoleWatching(Stored):
    began: int | None = None
    holes: list[Point] = []
    visits: int = 0
    last_walked: int | None = None


class Inspecting(Stored):
    set_off: int | None = None
    arrived: int | None = None
    place: Point | None = None
    inspected: list[Point] = []


class Territory(Stored):
    began_defending: int | None = None
    last_called: int | None = None
    began_leaving: int | None = None


class Hazards(Stored):
    began_balking: int | None = None
    last_balked: int | None = None


class Flushing(Stored):
    landing: Point | None = None


class Tricking(Stored):
    began: int | None = None
    trick: str | None = None
    last_trick: str | None = None
    waypoints: list[Point] = []
    leap_from: Point | None = None
    path: list[Point] = []


class Exploring(Stored):
    last_read_mark: int | None = None
    last_misled: int | None = None
    last_explored: int | None = None
    likely_way: Point | None = None
    destination: Point | None = None


class Founding(Stored):
    last_invited: int | None = None
    last_chinned: int | None = None
    last_decoy: int | None = None
    site: Point | None = None


class Behaviours(Stored):
    sensing: Sensing = field(default_factory=Sensing)
    resting: Resting = field(default_factory=Resting)
    feeding: Feeding = field(default_factory=Feeding)
    self_care: SelfCare = field(default_factory=SelfCare)
    roaming: Roaming = field(default_factory=Roaming)
    walking: Walking = field(default_factory=Walking)
    following: Following = field(default_factory=Following)
    temper: Temper = field(default_factory=Temper)
    errand: Errand = field(default_factory=Errand)
    social: Social = field(default_factory=Social)
    alarm: Alarm = field(default_factory=Alarm)
    fleeing: Fleeing = field(default_factory=Fleeing)
    sheltering: Sheltering = field(default_factory=Sheltering)
    hunting: Hunting = field(default_factory=Hunting)
    ambushing: Ambushing = field(default_factory=Ambushing)
    surrounding: Surrounding = field(default_factory=Surrounding)
    feigning: Feigning = field(default_factory=Feigning)
    digging: Digging = field(default_factory=Digging)
    tracking: Tracking = field(default_factory=Tracking)
    tricks_met: dict[str, int] = {}
    hole_watching: HoleWatching = field(default_factory=HoleWatching)
    scent: Inspecting = field(default_factory=Inspecting)
    noise: Inspecting = field(default_factory=Inspecting)
    territory: Territory = field(default_factory=Territory)
    hazards: Hazards = field(default_factory=Hazards)
    flushing: Flushing = field(default_factory=Flushing)
    tricking: Tricking = field(default_factory=Tricking)
    exploring: Exploring = field(default_factory=Exploring)
    founding: Founding = field(default_factory=Founding)
