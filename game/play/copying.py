"""Copies a world by way of its stored form, which is known to hold all of its state."""

from msgspec.msgpack import decode, encode

from game.content.maps import Level
from game.play.storage.convert.world import load_world, store_world
from game.play.storage.schema.world import World as StoredWorld
from game.world.world import World


def copy_world(world: World, level: Level) -> World:
    """Return an independent world in the same state, and make it the active one."""
    state = decode(encode(store_world(world)), type=StoredWorld)
    return load_world(state, level, world.content, world.seed)
