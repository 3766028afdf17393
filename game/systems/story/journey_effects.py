"""The effects that change the head start, what the party knows, and who is in it."""

import numpy as np

from game.content.stories.effects import Effect
from game.content.stories.parts import PARTY
from game.systems.story.subjects import animals_called
from game.world.components import PLAYER_PARTY
from game.world.progress import PARTED, Fate
from game.world.world import World

MAX_MEMORIES = 100


def head_start(world: World, effect: Effect) -> None:
    """Change when the pursuer comes in. If it has come, change the next region's head start."""
    if not (pursuit := world.progress.pursuit):
        return
    turns, elapsed = effect.head_start or 0, world.turn - world.first_turn
    if elapsed >= pursuit.head_start:
        pursuit.next_bonus += turns
        return
    turns = max(turns, elapsed + 1 - pursuit.head_start)
    pursuit.head_start += turns
    pursuit.estimate = max(pursuit.estimate + turns, 0)


def remember(world: World, effect: Effect) -> None:
    memories = world.story.memories
    if len(memories) < MAX_MEMORIES and all(text != effect.remember for _, text in memories):
        memories.append((world.turn, effect.remember or ""))


def teach(world: World, effect: Effect) -> None:
    """Make an animal know a kind of plant or creature. A name in both tables counts as both."""
    for animal in animals_called(world, effect.who or PARTY):
        for kind in effect.teach or ():
            if kind in world.content.item:
                animal.memory.plants.setdefault(kind, ())
            if kind in world.content.creature:
                animal.memory.met[kind] = None
    world.changes.world_revision += 1


def chart(world: World, effect: Effect) -> None:
    """Add the ground round the leader, on its layer, to the party's chart."""
    if not world.leader:
        return
    truth, (x, y, layer) = world.ground.chart, world.leader.place
    rows, columns = np.ogrid[: truth.height, : truth.width]
    in_range = np.hypot(columns - x, rows - y) <= (effect.chart or 0)
    for member in world.party_of():
        known = member.memory.chart.array().copy()
        np.copyto(known[layer], truth.array()[layer], where=in_range)
        member.memory.chart = member.memory.chart._replace(tiles=known.tobytes())


def leave(world: World, effect: Effect) -> None:
    """Take a companion off the map, alive. The leader stays."""
    for animal in animals_called(world, effect.leave or ""):
        if animal.affiliation.party == PLAYER_PARTY and animal is not world.leader:
            world.remove(animal)
            world.progress.fates.append(Fate(animal.name, PARTED, world.turn))
            for member in world.party_of():
                member.memory.companions.pop(animal.key, None)
