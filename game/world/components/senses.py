"""The state of an animal's sense organs. An animal that lacks a sense lacks its component."""

from dataclasses import dataclass, field

from game.basics.dice import Key
from game.basics.grid import Place
from game.world.components.sounds import Sound


@dataclass(slots=True)
class Eyes:
    last_viewpoint: tuple[Place, str, int, int] | None = field(default=None, repr=False)
    """The place, facing, range and ground version with which it last looked at the ground."""
    removed_unseen: dict[Key, Place] = field(default_factory=dict)
    """Things that it remembers, and has yet to see are gone."""


@dataclass(slots=True)
class Ears:
    missed_sounds: list[Sound] = field(default_factory=list)
    """The last turn's sounds that it failed to hear, which `listen` checks again."""
    last_heard: dict[Key, int] = field(default_factory=dict)
    """The turn on which it last heard each animal that it could not see."""
    practice: int = 0
    """Its learnt skill at guessing how far away a sound is."""
    in_loud_noise: bool = False
    ringing_until: int = -1
    temporary_deafness_until: int = -1
    permanent_deafness: int = 0
    immune_until: int = -1
    """The turn before which it can take no more permanent damage."""


@dataclass(slots=True)
class Earshot:
    """The companions that this animal can hear, and so gets news from."""

    speakers: tuple[Key, ...] = ()


@dataclass(slots=True)
class OdourRoll:
    """A die that is rolled once for an odour, and reused as the difficulty changes."""

    roll: int
    turn: int
    """The turn on which the source was last in range."""
    success: bool | None = None
    identified: bool = False
    """Whether the margin has ever been enough to tell what it is."""
    direction_until: int = -1
    """The last turn on which a sniff still gives its direction."""


@dataclass(slots=True)
class TrailRoll(OdourRoll):
    """The reused roll for a trail, with what the animal has learnt of that trail."""

    step: int = 0
    """The number of the step that it last smelled."""
    age_known: bool = False
    direction_known: bool = False
    lost_at: Place | None = None


@dataclass(slots=True)
class Nose:
    odour_rolls: dict[Key, OdourRoll] = field(default_factory=dict)
    trail_rolls: dict[Key, TrailRoll] = field(default_factory=dict)
    plant_retry_turns: dict[str, int] = field(default_factory=dict)
    """The turn from which it may try again to identify a plant, by the plant's look and smell."""
    odours_in_range: list[Key] = field(default_factory=list)
    """The odours that were in range when it last checked them."""
    rival_risks: tuple[int, int] = (0, 0)
    """What the strongest two of those odours add to the risk of the rest."""
    trails_in_range: list[Key] = field(default_factory=list)
    """The trails that were in range when it last checked them."""
    sniffed_until: int = -1
    """The turn on which the last direction that it sniffed out is lost."""
    recheck_trails_at: int = 0
    """The next turn on which the age of a trail in range makes a difference."""


@dataclass(slots=True)
class Tracking:
    """The trail that an animal is following, and its position on it."""

    trail: Key
    step: int
    heading: int
    """1 for the way that the trail's maker went, and -1 for the opposite way."""
    conditions: tuple[str, ...]
    """The difficulties at the current step. Each new one needs another check."""
    steps_followed: int = 0
