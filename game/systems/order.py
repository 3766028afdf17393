"""The order in which the systems run, once everyone has acted."""

from pkgutil import resolve_name

from game.basics.senses import SENSE_SYSTEMS
from game.systems.burrows import feel
from game.systems.change_tracking import ChangeTracking
from game.systems.end_of_turn import EndOfTurn
from game.systems.fading import Fading
from game.systems.founding import Founding
from game.systems.gaze import Gaze
from game.systems.growing import Growing
from game.systems.leaving import Leaving
from game.systems.masking import Masking
from game.systems.needs import Bodies
from game.systems.party_sharing import PartySharing
from game.systems.secrets import Secrets
from game.systems.sight import glance_at_animals
from game.systems.spawning import Spawning
from game.systems.surveying import survey
from game.systems.weather import Weather
from game.world.components import Animal, Eyes
from game.world.queries import System, add_systems, get_component
from game.world.world import World

# First the world changes, then it is sensed, and then companions share what they sensed.
SYSTEMS: tuple[type[System], ...] = (
    Weather,
    Spawning,
    Founding,
    Bodies,
    Fading,
    Masking,
    ChangeTracking,
    Secrets,
    *map(resolve_name, SENSE_SYSTEMS),
    PartySharing,
    Growing,
    Leaving,
    EndOfTurn,
)


def install_systems() -> None:
    add_systems(system() for system in SYSTEMS)


def glance(world: World, animal: Animal) -> None:
    """After a quick step, sight and whiskers do not wait for the end of the turn."""
    animal.changes.last_pose = None
    if eyes := get_component(animal, Eyes):
        gaze = Gaze(world, animal, world.light)
        glance_at_animals(gaze)
        if animal.memory.journal:
            survey(gaze, eyes)
    feel(world, animal)
