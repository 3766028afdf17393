"""What loudness does to an animal, from spoilt sleep to lasting deafness."""

from game.rules import loudness
from game.systems.perceiving import narrate
from game.world.components import Animal, Ears, Needs
from game.world.queries import get_component
from game.world.world import World


def deafness_of(world: World, ears: Ears) -> int:
    ringing, temporary = (
        world.turn <= ears.ringing_until,
        world.turn <= ears.temporary_deafness_until,
    )
    return loudness.deafness_penalty(world.rules, ringing, temporary, ears.permanent_deafness)


def suffer(world: World, animal: Animal, ears: Ears, level: float) -> None:
    numbers, needs = world.rules.loudness, get_component(animal, Needs)
    if level >= numbers.wakes:
        if animal.activity.doing == "sleeping":
            animal.activity.doing = "alert"
            narrate(world, animal, "woken")
        if needs:
            needs.restless_until = world.turn_after(numbers.wakes_minutes)
    if needs and (stress := loudness.stress_points(world.rules, level)):
        needs.stress = min(needs.stress + stress, 100)
    if level >= numbers.ringing or level >= numbers.temporary or level >= numbers.permanent:
        _deafen(world, animal, ears, level)


def _deafen(world: World, animal: Animal, ears: Ears, level: float) -> None:
    numbers, before = world.rules.loudness, deafness_of(world, ears)
    if level >= numbers.ringing:
        ears.ringing_until = world.turn_after(numbers.ringing_minutes)
    if level >= numbers.temporary:
        ears.temporary_deafness_until = world.turn_after(numbers.temporary_minutes)
    if level >= numbers.permanent and world.turn >= ears.immune_until:
        ears.permanent_deafness = min(
            ears.permanent_deafness + numbers.permanent_loss, numbers.permanent_most
        )
        ears.immune_until = world.turn_after(numbers.permanent_minutes)
    if deafness_of(world, ears) > before:
        narrate(world, animal, "deafened" if level >= numbers.temporary else "ringing")
