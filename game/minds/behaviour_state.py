"""The state that each behaviour keeps between decisions: timers and destinations."""

from msgspec import Struct, field

from game.basics.grid import Place

NEVER = -(10**9)
"""The turn of something that has not happened. It is longer ago than any time limit."""


class MindRecord(Struct, gc=False):
    """A mutable record. The garbage collector skips it, so it must be in no reference cycle."""


class Timer(MindRecord):
    """The turn on which something last happened. `Situation` reads and restarts it."""

    turn: int = NEVER


class SensingState(MindRecord):
    """When it last stopped to sniff or listen. Behaviours share this, so as not to take turns."""

    last_sniffed: Timer = field(default_factory=Timer)
    began_listening: Timer = field(default_factory=Timer)


class RestingState(MindRecord):
    """When hunger last woke the animal, and when it last lay down."""

    last_roused: Timer = field(default_factory=Timer)
    last_rested: Timer = field(default_factory=Timer)


class FeedingState(MindRecord):
    """The routine search for food and water."""

    last_looked_for_food: Timer = field(default_factory=Timer)
    last_looked_for_water: Timer = field(default_factory=Timer)
    water: Place | None = None


class RoamingState(MindRecord):
    """Wandering in the home range, or a car's trips along its road."""

    last_set_off: Timer = field(default_factory=Timer)
    pause_until: int = NEVER
    last_parked: Timer = field(default_factory=Timer)
    destination: Place | None = None
    """Fleeing and giving up a hunt also set this, to lead the animal away."""


class WalkingState(MindRecord):
    """Limits how often a route is searched for again when none was found, and steps back."""

    last_replanned: Timer = field(default_factory=Timer)
    last_stuck: Timer = field(default_factory=Timer)
    """When it last found that it was going back and forth between two tiles."""
    stuck_at: Place | None = None
    leaders_run: Place | None = None
    """The last gap in a fence that it knows the leader to have taken."""


class TemperState(MindRecord):
    """When a companion's flaws last showed."""

    began: dict[str, int] = field(default_factory=dict)
    """The turn on which each behaviour last began."""
    last_active: Timer = field(default_factory=Timer)
    """When it last did anything but keep still."""


class ErrandState(MindRecord):
    """How far a companion has got with being sent to decoy, watch or dig."""

    order: tuple[str, Place | None, int | None] | None = None
    """The order, place and turn that the rest is about."""
    place: Place | None = None
    known: list[int] = field(default_factory=list)
    """The serial numbers of the hunters that were known when it was sent."""
    arrived: Timer = field(default_factory=Timer)
    finished: Timer = field(default_factory=Timer)
    done: list[str] = field(default_factory=list)
    """The verbs that it has tried there, of those that it tries only once."""


class FollowingState(MindRecord):
    """The places that a companion needs in order to obey its order."""

    leader_place: Place | None = None
    """Its best guess, while it cannot perceive the leader."""
    post: Place | None = None
    """Where it goes back to after leaving to eat, drink or shelter."""
    left_road_near: Place | None = None
    """Where the leader was when the companion last stepped off a road."""
    last_queued: Timer = field(default_factory=Timer)
    tunnel: list[Place] = field(default_factory=list)
    """The tiles that it has passed since it last came below."""
    leader_known_at: Place | None = None
    holes: list[Place] = field(default_factory=list)
    """Where the leader has gone down or up and it has yet to, each on the layer that it left."""


class SocialState(MindRecord):
    """Dealings with the animal's own kind."""

    last_kicked_stranger: Timer = field(default_factory=Timer)
    last_growled: Timer = field(default_factory=Timer)
    last_courted: Timer = field(default_factory=Timer)
    last_marked: Timer = field(default_factory=Timer)
    last_called_companions: Timer = field(default_factory=Timer)
    last_heard_call: Timer = field(default_factory=Timer)
    last_cried: Timer = field(default_factory=Timer)


class AlarmState(MindRecord):
    """When the animal last heard an alarm, and last gave one."""

    last_warned: Timer = field(default_factory=Timer)
    last_raised: Timer = field(default_factory=Timer)
    last_thumped: Timer = field(default_factory=Timer)


class FleeingState(MindRecord):
    """The current escape from a hunter."""

    last_dived_at: Timer = field(default_factory=Timer)
    last_sought_safety: Timer = field(default_factory=Timer)
    last_fled: Timer = field(default_factory=Timer)
    last_jinked: Timer = field(default_factory=Timer)
    fled_from: Place | None = None
    """Where the threat was when `safety` was chosen."""
    safety: Place | None = None


class ShelteringState(MindRecord):
    """How the careful bot waits for a hunter to leave."""

    last_went_underground: Timer = field(default_factory=Timer)
    wait_until: int = NEVER
    last_sought_burrow: Timer = field(default_factory=Timer)
    began_waiting: Timer = field(default_factory=Timer)
    last_sought_cover: Timer = field(default_factory=Timer)
    last_hid: Timer = field(default_factory=Timer)
    burrow: Place | None = None
    cover: Place | None = None


class HuntingState(MindRecord):
    """The current hunt."""

    last_had_quarry: Timer = field(default_factory=Timer)
    last_heard_of_quarry: Timer = field(default_factory=Timer)
    began: Timer = field(default_factory=Timer)
    last_gave_up: Timer = field(default_factory=Timer)
    last_chased: Timer = field(default_factory=Timer)
    last_fired: Timer = field(default_factory=Timer)
    began_poising: Timer = field(default_factory=Timer)
    began_investigating: Timer = field(default_factory=Timer)
    setbacks: int = 0
    holding: bool = False
    """Whether it held prey at its last decision."""


class AmbushingState(MindRecord):
    """Where a hunter lies in wait."""

    last_chose_place: Timer = field(default_factory=Timer)
    place: Place | None = None


class SurroundingState(MindRecord):
    """A pack hunter's part in a ring round the quarry."""

    began: Timer = field(default_factory=Timer)
    last_active: Timer = field(default_factory=Timer)
    began_closing: Timer = field(default_factory=Timer)
    centre: Place | None = None
    """Where it takes the quarry to be."""


class FeigningState(MindRecord):
    """A parent's attempt to lead a hunter away."""

    began: Timer = field(default_factory=Timer)
    last_feigned: Timer = field(default_factory=Timer)


class DiggingState(MindRecord):
    """Going underground after prey."""

    last_looked_for_burrows: Timer = field(default_factory=Timer)
    last_went_after_prey: Timer = field(default_factory=Timer)
    began: Timer = field(default_factory=Timer)
    burrow: Place | None = None
    """The burrow that it is about to search."""
    entrance: Place | None = None
    """Where it left the surface, from which its depth is measured."""


class TrackingState(MindRecord):
    """Following a scent trail, and casting (circling to find it again)."""

    last_took_up_trail: Timer = field(default_factory=Timer)
    last_checked_trail: Timer = field(default_factory=Timer)
    last_changed_trail: Timer = field(default_factory=Timer)
    last_followed: Timer = field(default_factory=Timer)
    began_casting: Timer = field(default_factory=Timer)
    last_left_trail: Timer = field(default_factory=Timer)
    cast_corners: list[Place] = field(default_factory=list)
    """The waypoints left in the current cast, last first."""
    ignores_trails_up_to: int = NEVER
    """It has given up on trails that were laid on or before this turn."""
    followed: list[Place] = field(default_factory=list)
    """The last tiles of the trail that it followed, oldest first."""
    hurries: bool = False
    """Whether it makes the current cast at a run."""


class HoleWatchingState(MindRecord):
    """Waiting at a hole that prey has gone down."""

    began: Timer = field(default_factory=Timer)
    holes: list[Place] = field(default_factory=list)
    """That hole, and then the others that it checks in turn if it is wary."""
    visits: int = 0
    """How many times it has moved on to the next hole."""
    last_walked: Timer = field(default_factory=Timer)


class InspectingState(MindRecord):
    """A hunter's visit to a smell of prey, or to a sudden noise."""

    set_off: Timer = field(default_factory=Timer)
    arrived: Timer = field(default_factory=Timer)
    place: Place | None = None
    inspected: list[Place] = field(default_factory=list)
    """The last few places that it has finished with, oldest first."""


class TerritoryState(MindRecord):
    """A hunter's dealings with rivals."""

    began_defending: Timer = field(default_factory=Timer)
    last_called: Timer = field(default_factory=Timer)
    began_leaving: Timer = field(default_factory=Timer)


class HazardState(MindRecord):
    """A hunter's wait at a road."""

    began_balking: Timer = field(default_factory=Timer)
    last_balked: Timer = field(default_factory=Timer)


class FlushingState(MindRecord):
    """Where a flushed bird is flying to."""

    landing: Place | None = None


class TrickingState(MindRecord):
    """A bot's trick on a hunter that is following it."""

    began: Timer = field(default_factory=Timer)
    trick: str | None = None
    last_trick: str | None = None
    waypoints: list[Place] = field(default_factory=list)
    """Last first."""
    leap_from: Place | None = None
    path: list[Place] = field(default_factory=list)
    """The last tiles that it has been on, oldest first."""


class ExploringState(MindRecord):
    """A bot's search for the way on."""

    last_read_mark: Timer = field(default_factory=Timer)
    last_misled: Timer = field(default_factory=Timer)
    last_explored: Timer = field(default_factory=Timer)
    likely_way: Place | None = None
    """Where the scout's last mark or trail pointed."""
    destination: Place | None = None


class FoundingState(MindRecord):
    """A bot's work on a new warren, and on recruiting for it."""

    last_invited: Timer = field(default_factory=Timer)
    last_chinned: Timer = field(default_factory=Timer)
    last_decoy: Timer = field(default_factory=Timer)
    site: Place | None = None


class TerrainSearch(MindRecord):
    """A companion's search of its chart for one kind of ground."""

    last_failed: Timer = field(default_factory=Timer)
    destination: Place | None = None


class NeedState(MindRecord):
    """A companion's effort to relieve one need."""

    last_desperate: Timer = field(default_factory=Timer)
    """Reset to `NEVER` once the need is no longer pressing."""
    search: TerrainSearch = field(default_factory=TerrainSearch)


class SelfCareState(MindRecord):
    """A companion's searches for food, water, shelter and a way out of a burrow."""

    hunger: NeedState = field(default_factory=NeedState)
    thirst: NeedState = field(default_factory=NeedState)
    cold: NeedState = field(default_factory=NeedState)
    way_up: TerrainSearch = field(default_factory=TerrainSearch)
    last_looked_above: Timer = field(default_factory=Timer)


class BehaviourStates(MindRecord):
    """The state of all the behaviours of one mind. Related behaviours share a record."""

    sensing: SensingState = field(default_factory=SensingState)
    resting: RestingState = field(default_factory=RestingState)
    feeding: FeedingState = field(default_factory=FeedingState)
    roaming: RoamingState = field(default_factory=RoamingState)
    walking: WalkingState = field(default_factory=WalkingState)
    following: FollowingState = field(default_factory=FollowingState)
    temper: TemperState = field(default_factory=TemperState)
    errand: ErrandState = field(default_factory=ErrandState)
    social: SocialState = field(default_factory=SocialState)
    alarm: AlarmState = field(default_factory=AlarmState)
    fleeing: FleeingState = field(default_factory=FleeingState)
    sheltering: ShelteringState = field(default_factory=ShelteringState)
    hunting: HuntingState = field(default_factory=HuntingState)
    ambushing: AmbushingState = field(default_factory=AmbushingState)
    surrounding: SurroundingState = field(default_factory=SurroundingState)
    feigning: FeigningState = field(default_factory=FeigningState)
    digging: DiggingState = field(default_factory=DiggingState)
    tracking: TrackingState = field(default_factory=TrackingState)
    hole_watching: HoleWatchingState = field(default_factory=HoleWatchingState)
    scent: InspectingState = field(default_factory=InspectingState)
    noise: InspectingState = field(default_factory=InspectingState)
    territory: TerritoryState = field(default_factory=TerritoryState)
    hazards: HazardState = field(default_factory=HazardState)
    flushing: FlushingState = field(default_factory=FlushingState)
    tricking: TrickingState = field(default_factory=TrickingState)
    exploring: ExploringState = field(default_factory=ExploringState)
    founding: FoundingState = field(default_factory=FoundingState)
    self_care: SelfCareState = field(default_factory=SelfCareState)
    tricks_met: dict[str, int] = field(default_factory=dict)
    """How many setbacks of each kind it has had. See `wariness.py`."""
