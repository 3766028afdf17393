"""What loudness does to an animal, from spoilt sleep to lasting deafness."""

from game.rules import loudness
from game.systems.din import din_deafness
from game.systems.perceiving import narrate
from game.world.components import Animal, Ears, Needs
from game.world.queries import get_component
from game.world.world import World


def deafness_of(world: World, ears: Ears) -> int:
    """Return the current penalty to hearing from a din, and from each kind of deafness."""
    ringing = world.turn <= ears.ringing_until
    temporary = world.turn <= ears.temporary_deafness_until
    if not (ringing or temporary or ears.permanent_deafness or world.map_file.din):
        return 0
    own = loudness.deafness_penalty(world.rules, ringing, temporary, ears.permanent_deafness)
    return own + din_deafness(world)


def apply_loudness(world: World, animal: Animal, ears: Ears, decibels: float) -> None:
    """Wake, stress or deafen an animal, according to the loudness at its ear."""
    numbers, needs = world.rules.loudness, get_component(animal, Needs)
    if decibels >= numbers.wakes:
        if animal.activity.doing == "sleeping":
            animal.activity.doing = "alert"
            narrate(world, animal, "woken")
        if needs:
            needs.restless_until = world.turn_after(numbers.wakes_minutes)
    if needs and (stress := loudness.stress_points(world.rules, decibels)):
        needs.stress = min(needs.stress + stress, 100)
    if (
        decibels >= numbers.ringing
        or decibels >= numbers.temporary
        or decibels >= numbers.permanent
    ):
        _deafen(world, animal, ears, decibels)


def _deafen(world: World, animal: Animal, ears: Ears, decibels: float) -> None:
    numbers, before = world.rules.loudness, deafness_of(world, ears)
    if decibels >= numbers.ringing:
        ears.ringing_until = world.turn_after(numbers.ringing_minutes)
    if decibels >= numbers.temporary:
        ears.temporary_deafness_until = world.turn_after(numbers.temporary_minutes)
    if decibels >= numbers.permanent and world.turn >= ears.immune_until:
        ears.permanent_deafness = min(
            ears.permanent_deafness + numbers.permanent_loss, numbers.permanent_most
        )
        ears.immune_until = world.turn_after(numbers.permanent_minutes)
    if deafness_of(world, ears) > before:
        narrate(world, animal, "deafened" if decibels >= numbers.temporary else "ringing")
