"""What hurts an animal that steps on it: a snare, a creature that stings, or a humming nest."""

from game.content.field_types import display_name
from game.systems.noises import make_noise
from game.systems.perceiving import narrate
from game.systems.recognition import is_hidden_from
from game.systems.secrets import reveal
from game.systems.staggering import stagger
from game.systems.wounds import lose_health
from game.world.components import Animal, ItemStack, NoiseSource, Secret
from game.world.queries import get_component
from game.world.world import World


def tread(world: World, animal: Animal) -> None:
    """Apply whatever is on the tile that an animal has just stepped on. None of it kills."""
    if animal.traits.size <= world.rules.chase.underfoot:
        return
    for other in list(world.positions.animals_at(animal.place)):
        if other.traits.stings:
            narrate(world, animal, "bitten_underfoot", thing=display_name(other.kind))
            _sting(world, animal, other.traits.stings, other.kind)
            # It makes off, or it would bite each follower in turn.
            world.remove(other)
    if not world.positions.things_beside(animal.place):
        return
    for thing, source in world.things_on_tile(animal.place, NoiseSource):
        if source.noise.stings:
            narrate(world, animal, "stung", thing=display_name(thing.kind))
            _sting(world, animal, source.noise.stings, thing.kind)
    if animal.traits.size <= world.rules.sight.small:
        _spring_snares(world, animal)


def _sting(world: World, animal: Animal, health: int, cause: str) -> None:
    """Wound an animal. A hunter also cries out, and loses turns."""
    _wound_short_of_death(world, animal, health, cause)
    if animal.traits.hunts:
        # One of them is the time of the step itself, which has yet to be counted.
        stagger(world, animal, max(world.rules.chase.stung_turns - 1, 0), "hunter_stung")
        if animal.traits.voice:
            make_noise(world, animal, animal.traits.voice)


def _spring_snares(world: World, animal: Animal) -> None:
    for thing, stack in world.things_on_tile(animal.place, ItemStack):
        secret = get_component(thing, Secret)
        if stack.item.snare and secret and is_hidden_from(thing, animal):
            animal.body.held_by = thing.key
            narrate(world, animal, "snared")
            _wound_short_of_death(world, animal, stack.item.cuts, "snare")
            make_noise(world, animal, "squeal")
            reveal(world, animal, thing, secret)


def _wound_short_of_death(world: World, animal: Animal, health: int, cause: str) -> None:
    if lost := min(health, animal.body.health - 1):
        lose_health(world, animal, lost, cause)
