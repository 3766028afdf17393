"""Leaves a region's keepsakes where it is dangerous to fetch them."""

from game.basics.dice import stable_hash
from game.basics.grid import SURFACE, Place
from game.content.creatures import Creature
from game.play.journey_setup import seeded_shuffle
from game.rules.movement import can_step
from game.world.factories import spawn_item
from game.world.world import World

STEPS_FROM_HUNTER = 6
LOOKALIKE_ONE_IN = 3
"""One in this many herbs among the keepsakes is a poisonous double."""


def place_keepsakes(world: World, count: int) -> None:
    """Leave a keepsake near each of some hunters. The first suits the leader's profession."""
    if not world.leader or not count:
        return
    content, leader, purpose = (
        world.content,
        world.leader.traits,
        f"keepsakes {world.map_file.name}",
    )
    kinds = [kind for kind, item in content.item.items() if item.keepsake]
    own = seeded_shuffle(
        set(content.profession_of(leader).keepsakes) & set(kinds), world.seed, purpose
    )
    kinds = list(dict.fromkeys((*own[:1], *seeded_shuffle(kinds, world.seed, purpose))))
    hunters = {
        animal.name: animal.place._replace(layer=SURFACE)
        for animal in world.animals.values()
        if animal.traits.preys_on(leader) and not animal.traits.flies
    }
    spots = [
        min(tiles, key=lambda tile: stable_hash(f"{world.seed} {tile}"))
        for name in seeded_shuffle(hunters, world.seed, purpose)
        if (tiles := _tiles_a_walk_from(world, hunters[name], leader))
    ]
    for kind, place in zip(kinds[:count], spots, strict=False):
        item = content.item[kind]
        if item.category == "herb" and not stable_hash(f"{world.seed} {place}") % LOOKALIKE_ONE_IN:
            item = item.model_copy(update={"lookalike": True})
        spawn_item(world, kind, place, item)


def _tiles_a_walk_from(world: World, start: Place, walker: Creature) -> list[Place]:
    """Return the open, dry tiles whose shortest walk from a place is `STEPS_FROM_HUNTER` steps."""
    reached, edge, chart = {start}, {start}, world.ground.chart
    for _ in range(STEPS_FROM_HUNTER):
        edge = {
            tile
            for place in edge
            for tile in place.around()
            if tile not in reached and can_step(world.content, chart, walker, place, tile)
        }
        reached |= edge
    grounds = {tile: world.ground.at(tile) for tile in sorted(edge)}
    return [
        tile
        for tile, ground in grounds.items()
        if not (ground.water or ground.opaque or ground.road)
    ]
