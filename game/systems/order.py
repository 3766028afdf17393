"""The order in which the systems run, once everyone has acted."""

from game.systems.burrows import Burrows, feel
from game.systems.change_tracking import ChangeTracking
from game.systems.end_of_turn import EndOfTurn
from game.systems.fading import Fading
from game.systems.food import Food
from game.systems.founding import Founding
from game.systems.gaze import Gaze
from game.systems.growing import Growing
from game.systems.hearing import Hearing
from game.systems.leaving import Leaving
from game.systems.marking import Marking
from game.systems.masking import Masking
from game.systems.needs import Bodies
from game.systems.noises import Noises
from game.systems.party_sharing import PartySharing
from game.systems.secrets import Secrets
from game.systems.sight import Sight, glance_at_animals
from game.systems.smell import Smell
from game.systems.spawning import Spawning
from game.systems.surveying import Surveying, survey
from game.systems.trails import Trails
from game.systems.weather import Weather
from game.world.components import Animal, Eyes
from game.world.queries import System, add_systems, get_component
from game.world.world import World

# First the world changes; then it is sensed, sight first, since the other senses ask what is
# already seen; then companions tell what they sensed.
SYSTEMS: tuple[type[System], ...] = (
    Weather,
    Spawning,
    Founding,
    Bodies,
    Fading,
    Masking,
    ChangeTracking,
    Secrets,
    Sight,
    Surveying,
    Burrows,
    Noises,
    Hearing,
    Smell,
    Trails,
    Marking,
    Food,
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
