"""Hashes of the state of a game."""

from hashlib import blake2b
from zlib import crc32

from msgspec import to_builtins
from msgspec.msgpack import encode

from game.play.storage.convert.world import store_world
from game.play.storage.schema.world import CommandMemory, Events
from game.world.components import Needs
from game.world.queries import get_component
from game.world.world import World


def digest_of(world: World) -> str:
    """Return a hash of the seed, the rules, the goal and all that a save stores but its events."""
    state = store_world(world)
    state.events = Events()
    # A long command and the same steps taken one by one leave the same game.
    state.progress.command_memory = CommandMemory()
    goal = world.map_file.goal.model_dump(by_alias=True) if world.map_file.goal else None
    # Plain values, so that no class name reaches the hash.
    digest = blake2b(ascii((world.seed, to_builtins(world.rules), goal)).encode(), digest_size=16)
    digest.update(encode(state))
    return digest.hexdigest()


def turn_hash_of(world: World) -> int:
    """Return a quick checksum of the events so far, the weather and every animal's body."""
    bodies = [
        (animal.place, animal.body.health, animal.body.stamina, needs and needs.hunger)
        for animal in world.animals.values()
        for needs in [get_component(animal, Needs)]
    ]
    return crc32(ascii((world.air, bodies)).encode(), world.event_log.checksum)
