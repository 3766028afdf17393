"""The declaration of every sense. Whatever treats all senses alike is derived from `SENSES`.

This module is below every layer, so it names systems, icons and colours instead of importing them.
The names of senses and channels are plain strings, which events, data files and saves contain.
docs/architecture.md has the recipe for adding a sense.
"""

from dataclasses import dataclass
from typing import Final, Literal

SIGHT: Final = "sight"
HEARING: Final = "hearing"
SMELL: Final = "smell"
TASTE: Final = "taste"
TOUCH: Final = "touch"

SEEN_ANIMALS: Final = "bodies"
SEEN_THINGS: Final = "things"
TOUCHED_ANIMALS: Final = "touch"
SMELLED_AIR: Final = "air"
SMELLED_TRAILS: Final = "trails"
SMELLED_SIGNS: Final = "scents"
SMELLED_PLANTS: Final = "plants"


@dataclass(frozen=True)
class Channel:
    """A group of current percepts in `Memory.present`, which one system replaces as a whole."""

    name: str
    has_animals: bool = False
    """Whether its percepts may be of animals that are there now, filed by the animals' keys."""
    shared: bool = False
    """Whether companions in earshot pass its percepts on."""
    alerts: Literal["all", "hunters", "nobody"] = "nobody"
    """Whose minds drop their plan and think again when its percepts change."""


@dataclass(frozen=True, kw_only=True)
class Sense:
    """One sense: its systems, its memory, its checks, its words and its drawing."""

    name: str
    """The word in `lacks`, `hunts_by` and events, and the key of its line of narration."""
    systems: tuple[str, ...] = ()
    """Its processors, as `module:Class`, in the order in which they run."""
    run_order: int = 0
    """A sense with a lower number runs first, and its percepts come first in a view."""
    channels: tuple[Channel, ...] = ()
    checks: tuple[str, ...] = ()
    """The `rule` of each check that it rolls. `[[expect]]` accepts these, and the terms below."""
    bonus_terms: tuple[str, ...] = ()
    difficulty_terms: tuple[str, ...] = ()
    clue_rank: int | None = None
    """Its place in the hunter's story, lowest first. None if no hunter can find prey by it."""
    momentary: bool = False
    """Whether its percepts end at once, so that their absence does not mean the prey is lost."""
    past_participle: str
    """The word on a tile's card, as in `heard 2 turns ago`."""
    icon: str
    """The file in `sprites/icons/` for its badges and its lines in the log."""
    drawn_as: Literal["figure", "ripple", "glow"] = "figure"
    """How the map shows a percept: as the animal itself, or as a badge on rings or on a glow."""
    colour: str = "GOLD"
    """The name in the screen's palette of the colour of the rings or glow. A threat's are red."""


_DECLARED = (
    Sense(
        name=SIGHT,
        systems=("game.systems.sight:SightSystem", "game.systems.ground_sight:GroundSightSystem"),
        # The other senses ask what is already seen.
        run_order=10,
        channels=(
            Channel(SEEN_ANIMALS, has_animals=True, shared=True, alerts="all"),
            Channel(SEEN_THINGS),
        ),
        checks=("blind", "secret", "slip"),
        bonus_terms=("agility", "wit"),
        difficulty_terms=("concealment", "darkness", "gap"),
        clue_rank=10,
        past_participle="seen",
        icon="eye",
    ),
    Sense(
        name=HEARING,
        systems=("game.systems.noises:NoiseSystem", "game.systems.hearing:HearingSystem"),
        run_order=30,
        # It has no channel: sounds are kept for a few turns, in `Memory.sounds`.
        checks=("creep", "hear"),
        bonus_terms=(
            *("agility", "asleep", "deafness", "distracted", "hearing", "moving", "perception"),
        ),
        difficulty_terms=(
            *("background", "creep", "distance", "ground", "load", "noisy ground"),
            *("opposed roll", "sneak", "sound", "step"),
        ),
        clue_rank=40,
        momentary=True,
        past_participle="heard",
        icon="ear",
        drawn_as="ripple",
        colour="WHITE",
    ),
    Sense(
        name=SMELL,
        systems=(
            "game.systems.smell:SmellSystem",
            "game.systems.trails:TrailSystem",
            "game.systems.signs:SignReadingSystem",
            "game.systems.food:PlantSmellSystem",
        ),
        run_order=40,
        channels=(
            Channel(SMELLED_AIR, has_animals=True, shared=True, alerts="all"),
            Channel(SMELLED_TRAILS, shared=True, alerts="hunters"),
            Channel(SMELLED_SIGNS),
            Channel(SMELLED_PLANTS),
        ),
        checks=(
            *("food", "herb", "herb.qualities", "smell", "smell.identify", "spoor"),
            *("trail.find", "trail.follow"),
        ),
        bonus_terms=(
            "distracted",
            "known scent",
            "perception",
            "skilled",
            "smelling",
            "SML rating",
        ),
        difficulty_terms=(
            *("age", "at least 0", "company", "days", "distance", "fouled", "high wind", "masked"),
            *("odour", "other odours", "rarity", "spoor", "trail", "water", "weather", "wind"),
        ),
        clue_rank=30,
        past_participle="smelled",
        icon="nose",
        drawn_as="glow",
    ),
    # Taste has no system: it works only when something is eaten.
    Sense(name=TASTE, past_participle="tasted", icon="hunger"),
    Sense(
        name=TOUCH,
        systems=("game.systems.touch:TouchSystem",),
        run_order=20,
        channels=(Channel(TOUCHED_ANIMALS, has_animals=True, shared=True, alerts="all"),),
        clue_rank=20,
        past_participle="felt",
        icon="paw",
    ),
)

SENSES = {sense.name: sense for sense in _DECLARED}
"""Every sense by name, in the order in which messages and docs list them."""
HUNTING_SENSES = tuple(sense.name for sense in _DECLARED if sense.clue_rank is not None)

_IN_RUN_ORDER = sorted(_DECLARED, key=lambda sense: sense.run_order)
SENSE_SYSTEMS = tuple(system for sense in _IN_RUN_ORDER for system in sense.systems)

_CHANNELS = [channel for sense in _IN_RUN_ORDER for channel in sense.channels]
CHANNELS = tuple(channel.name for channel in _CHANNELS)
ANIMAL_CHANNELS = tuple(channel.name for channel in _CHANNELS if channel.has_animals)
SHARED_CHANNELS = tuple(channel.name for channel in _CHANNELS if channel.shared)


def _channels_that_alert(whom: str) -> tuple[str, ...]:
    channels = (channel for sense in _DECLARED for channel in sense.channels)
    return tuple(channel.name for channel in channels if channel.alerts == whom)


ALERT_CHANNELS = _channels_that_alert("all")
HUNTER_ALERT_CHANNELS = ALERT_CHANNELS + _channels_that_alert("hunters")
