"""Seeing the ground, and the things that lie on it."""

import numpy as np
from numpy.typing import NDArray

from game.animal.memory import Percepts
from game.animal.percepts import Percept
from game.basics.chart import Patch
from game.basics.grid import Place, distance
from game.basics.senses import SEEN_THINGS, SIGHT
from game.systems.food import item_percept
from game.systems.gaze import Gaze
from game.systems.perceiving import replace_percepts
from game.systems.recognition import is_hidden_from
from game.world.components import Animal, Eyes, ItemStack, Sign, Thing
from game.world.queries import System, get_component, query
from game.world.world import World


class GroundSightSystem(System):
    def process(self, world: World) -> None:
        light, reach = world.light, _thing_sight_range(world)
        for animal, eyes in query(Animal, Eyes):
            near = animal.changes
            # Things do not hide behind animals, so one that passes by changes nothing.
            if near.metres_to_thing_change <= reach or not near.metres_to_change:
                gaze = Gaze(world, animal, light)
                if (
                    near.metres_to_thing_change <= reach
                    or _viewpoint_key(gaze) != eyes.last_viewpoint
                ):
                    see_ground(gaze, eyes)


def see_ground(gaze: Gaze, eyes: Eyes) -> None:
    """Update the items and spoor that an animal sees, and for the party, its chart too."""
    world, animal = gaze.world, gaze.animal
    reach = min(_thing_sight_range(world), gaze.reach)
    memory = animal.memory
    # A wild animal does not look again at what it remembers. The party must, for the screen,
    # and so must a reader, since a sign is seen before it is near enough to read.
    known = () if memory.journal or animal.traits.literate else memory.remembered
    before, eyes.last_viewpoint = eyes.last_viewpoint, _viewpoint_key(gaze)
    # The party charts all the tiles in sight anyway, and that is quicker than a line to each thing.
    tiles = gaze.tiles() if memory.journal and reach >= 0 else None
    is_in_sight = tiles.holds if tiles and not animal.traits.soars else None
    fresh: Percepts = {}
    for thing, metres in (
        world.positions.visible_near(animal.place, reach, known) if reach >= 0 else ()
    ):
        # The face of an opaque tile is charted more readily than what lies in it is seen.
        if is_in_sight and not world.ground.at(thing.place).opaque:
            is_seen = is_in_sight(thing.place)
        else:
            is_seen = gaze.reaches(thing.place, metres)
        if is_seen and not is_hidden_from(thing, animal):
            fresh[thing.key] = _see_thing(world, animal, thing, metres)
    replace_percepts(world, animal, SEEN_THINGS, fresh)
    if eyes.removed_unseen:
        _forget_missing_things(gaze, eyes, reach)
    if tiles and before != eyes.last_viewpoint:
        chart_tiles(world, animal, tiles.corner, tiles.array())


def _viewpoint_key(gaze: Gaze) -> tuple[Place, str, int, int]:
    """Return all that decides which tiles are in sight, to compare with `Eyes.last_viewpoint`."""
    animal = gaze.animal
    facing = animal.activity.facing if animal.traits.view_angle < 360 else ""
    return animal.place, facing, gaze.reach, gaze.world.ground.version


def _thing_sight_range(world: World) -> int:
    """Return the metres within which a thing is noticed, which are those for a still animal."""
    return world.rules.metres(world.rules.sight.still)


def chart_tiles(world: World, animal: Animal, corner: Place, mask: NDArray[np.bool_]) -> None:
    """Copy the masked tiles into the animal's chart, as the ones that it sees or feels now."""
    memory, (height, width) = animal.memory, mask.shape
    window = (corner.layer, slice(corner.y, corner.y + height), slice(corner.x, corner.x + width))
    known, truth = memory.chart.array(), world.ground.chart.array()[window]
    if (mask & (known[window] != truth)).any():
        known = known.copy()
        np.copyto(known[window], truth, where=mask)
        memory.chart = memory.chart._replace(tiles=known.tobytes())
    if memory.journal:
        memory.journal.in_sight = Patch(corner, width, mask.tobytes())


def _forget_missing_things(gaze: Gaze, eyes: Eyes, reach: int) -> None:
    """Forget each removed thing whose tile the animal can now see."""
    memory, here = gaze.animal.memory, gaze.animal.place
    for key, place in list(eyes.removed_unseen.items()):
        remembered, metres = memory.remembered.get(key), distance(here, place)
        back = key in gaze.world.things and gaze.world.things[key].place == place
        if not remembered or remembered.at != place or back:
            del eyes.removed_unseen[key]
        elif metres <= reach and gaze.reaches(place, metres):
            del eyes.removed_unseen[key]
            memory.forget(key)


def _see_thing(world: World, animal: Animal, thing: Thing, metres: int) -> Percept:
    """Return the percept of a seen item or spoor, and remember it."""
    if stack := get_component(thing, ItemStack):
        percept = item_percept(world, animal, thing, stack, SIGHT, metres)
        animal.memory.remember(thing.key, percept)
        return percept
    sign = get_component(thing, Sign)
    assert sign
    percept = Percept(
        SIGHT, "spoor", animal.name, world.turn, animal.place, at=thing.place, look=sign.form
    )
    if thing.key not in animal.memory.remembered:
        animal.memory.remember(thing.key, percept)
    return percept
