"""The esper components. They refer to other entities by key, never by id or object."""

from game.world.components.animal_extras import (
    CarriedItem,
    Cooldowns,
    Growth,
    KnackTimers,
    Needs,
    Script,
    Sighting,
    Strike,
    Task,
    Voice,
)
from game.world.components.animals import (
    PLAYER_PARTY,
    Activity,
    Affiliation,
    Animal,
    Body,
    NearbyChanges,
    Stride,
)
from game.world.components.odours import BorrowedScent, Mask, OdourSource, Scent, Sign
from game.world.components.senses import Ears, Earshot, Eyes, Nose, OdourRoll, Tracking, TrailRoll
from game.world.components.sounds import NoiseSource, Sound
from game.world.components.things import ItemStack, Perishable, Secret, Spawner, Thing, Visible

__all__ = [
    "PLAYER_PARTY",
    "Activity",
    "Affiliation",
    "Animal",
    "Body",
    "BorrowedScent",
    "CarriedItem",
    "Cooldowns",
    "Ears",
    "Earshot",
    "Eyes",
    "Growth",
    "ItemStack",
    "KnackTimers",
    "Mask",
    "NearbyChanges",
    "Needs",
    "NoiseSource",
    "Nose",
    "OdourRoll",
    "OdourSource",
    "Perishable",
    "Scent",
    "Script",
    "Secret",
    "Sighting",
    "Sign",
    "Sound",
    "Spawner",
    "Stride",
    "Strike",
    "Task",
    "Thing",
    "Tracking",
    "TrailRoll",
    "Visible",
    "Voice",
]
