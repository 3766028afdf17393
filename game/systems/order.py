"""The order in which the systems run, once everyone has acted."""

from pkgutil import resolve_name

from game.basics.senses import SENSE_SYSTEMS
from game.systems.actions.striking import StrikeSystem
from game.systems.body_language import BodyLanguageSystem
from game.systems.change_tracking import ChangeTrackingSystem
from game.systems.contacts import ContactSystem
from game.systems.detecting import ThingDetectionSystem
from game.systems.end_of_turn import EndOfTurnSystem
from game.systems.exits import ExitSystem
from game.systems.expiry import ExpirySystem
from game.systems.fresh_digging import FreshDiggingSystem
from game.systems.gap_memory import GapMemorySystem
from game.systems.gaze import Gaze
from game.systems.grief import GriefSystem
from game.systems.ground_sight import see_ground
from game.systems.growth import GrowthSystem
from game.systems.knack_timers import KnackTimerSystem, TrapSystem
from game.systems.masking import MaskingSystem
from game.systems.needs import NeedsSystem
from game.systems.party_sharing import PartySharingSystem
from game.systems.pursuit import LeadEstimateSystem
from game.systems.remarks import RemarkSystem
from game.systems.secrets import SecretSystem
from game.systems.sight import see_animals_mid_turn
from game.systems.spawning import SpawningSystem
from game.systems.story.system import StorySystem
from game.systems.touch import update_touch
from game.systems.trick_reports import TrickReportSystem
from game.systems.views import update_contacts
from game.systems.weather import WeatherSystem
from game.world.components import Animal, Eyes
from game.world.queries import System, add_systems, get_component
from game.world.world import World

# First the world changes, then it is sensed, and then companions share what they sensed.
SYSTEMS: tuple[type[System], ...] = (
    StrikeSystem,
    TrapSystem,
    WeatherSystem,
    SpawningSystem,
    NeedsSystem,
    ExpirySystem,
    MaskingSystem,
    BodyLanguageSystem,
    ChangeTrackingSystem,
    FreshDiggingSystem,
    SecretSystem,
    *map(resolve_name, SENSE_SYSTEMS),
    ThingDetectionSystem,
    KnackTimerSystem,
    GapMemorySystem,
    PartySharingSystem,
    ContactSystem,
    TrickReportSystem,
    GrowthSystem,
    GriefSystem,
    StorySystem,
    RemarkSystem,
    LeadEstimateSystem,
    ExitSystem,
    EndOfTurnSystem,
)


def install_systems() -> None:
    """Register every system with the active world."""
    add_systems(system() for system in SYSTEMS)


def sense_mid_turn(world: World, animal: Animal) -> None:
    """Update an animal's sight and touch after a quick action, before the turn has ended."""
    animal.changes.last_pose = None
    if eyes := get_component(animal, Eyes):
        gaze = Gaze(world, animal, world.light)
        see_animals_mid_turn(gaze)
        if animal.memory.journal:
            see_ground(gaze, eyes)
    update_touch(world, animal)
    if animal.memory.journal:
        update_contacts(world, animal, world.turn - 1)
