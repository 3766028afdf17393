"""A hash of the whole state of a game."""

from hashlib import blake2b
from zlib import crc32

import esper

from game.world.components import Needs
from game.world.parts import part
from game.world.world import World


def digest_of(world: World) -> str:
    """State is whole numbers and text in ordered containers, so its `repr` is canonical."""
    digest = blake2b(digest_size=16)
    leader = world.leader.key if world.leader else None
    parts: list[object] = [
        (world.seed, world.turn, world.clock, world.outcome, leader, world.file.goal),
        (world.air, world.coming_air, world.ground.chart, world.sounds, world.keys_given),
        (world.rules, world.quest, world.fates, world.turns_at_exit),
        *world.trails.by_key.values(),
    ]
    for entity in sorted(esper.get_entities()):
        attached: tuple[object, ...] = esper.components_for_entity(entity)
        components = {type(one).__name__: one for one in attached}
        parts += [components[name] for name in sorted(components)]
    for one in parts:
        digest.update(ascii(one).encode())
    return digest.hexdigest()


def turn_hash_of(world: World) -> int:
    bodies = [
        (animal.place, animal.health, animal.stamina, needs and needs.hunger)
        for animal in world.animals.values()
        for needs in [part(animal, Needs)]
    ]
    return crc32(ascii((world.air, bodies)).encode(), world.record.check_sum)
