"""Seeing the ground, and the things that lie on it."""

import numpy as np
from numpy.typing import NDArray

from game.animal.memory import Percepts
from game.animal.percepts import Percept
from game.basics.chart import Patch
from game.basics.grid import Place, distance
from game.basics.senses import SEEN_THINGS, SIGHT
from game.systems.food import describe_item
from game.systems.gaze import Gaze
from game.systems.perceiving import is_hidden_from, perceive
from game.world.components import Animal, Eyes, ItemStack, Sign, Thing
from game.world.queries import System, get_component, query
from game.world.world import World


class Surveying(System):
    def process(self, world: World) -> None:
        light, reach = world.light, _reach(world)
        for animal, eyes in query(Animal, Eyes):
            # Things do not hide behind animals, so one that passes by changes nothing.
            if (
                animal.changes.metres_to_thing_change <= reach
                or not animal.changes.metres_to_change
            ):
                gaze = Gaze(world, animal, light)
                if (
                    animal.changes.metres_to_thing_change <= reach
                    or _outlook(gaze) != eyes.last_viewpoint
                ):
                    survey(gaze, eyes)


def survey(gaze: Gaze, eyes: Eyes) -> None:
    world, animal = gaze.world, gaze.animal
    reach = min(_reach(world), gaze.reach)
    memory = animal.memory
    # A wild animal does not look again at what it remembers. The party must, for the screen,
    # and so must a reader, since a sign is seen before it is near enough to read.
    known = () if memory.journal or animal.traits.literate else memory.remembered
    fresh: Percepts = {}
    for thing, metres in (
        world.positions.visible_near(animal.place, reach, known) if reach >= 0 else ()
    ):
        if gaze.reaches(thing.place, metres) and not is_hidden_from(thing, animal):
            fresh[thing.key] = _see(world, animal, thing, metres)
    perceive(world, animal, SEEN_THINGS, fresh)
    if eyes.removed_unseen:
        _miss_what_is_gone(gaze, eyes, reach)
    before, eyes.last_viewpoint = eyes.last_viewpoint, _outlook(gaze)
    if memory.journal and before != eyes.last_viewpoint:
        _chart(gaze)


def _outlook(gaze: Gaze) -> tuple[Place, str, int, int]:
    animal = gaze.animal
    facing = animal.activity.facing if animal.traits.view_angle < 360 else ""
    return animal.place, facing, gaze.reach, gaze.world.ground.version


def _reach(world: World) -> int:
    """Things keep still, and so are noticed only as a still animal is."""
    return world.rules.metres(world.rules.sight.still)


def chart_patch(world: World, animal: Animal, corner: Place, mask: NDArray[np.bool_]) -> None:
    """Copies these tiles of the truth into its chart, as the ones that it sees or feels now."""
    memory, (height, width) = animal.memory, mask.shape
    window = (corner.layer, slice(corner.y, corner.y + height), slice(corner.x, corner.x + width))
    known, truth = memory.chart.array(), world.ground.chart.array()[window]
    if (mask & (known[window] != truth)).any():
        known = known.copy()
        np.copyto(known[window], truth, where=mask)
        memory.chart = memory.chart._replace(tiles=known.tobytes())
    if memory.journal:
        memory.journal.in_sight = Patch(corner, width, mask.tobytes())


def _miss_what_is_gone(gaze: Gaze, eyes: Eyes, reach: int) -> None:
    memory, here = gaze.animal.memory, gaze.animal.place
    for key, place in list(eyes.removed_unseen.items()):
        note, metres = memory.remembered.get(key), distance(here, place)
        back = key in gaze.world.things and gaze.world.things[key].place == place
        if not note or note.at != place or back:
            del eyes.removed_unseen[key]
        elif metres <= reach and gaze.reaches(place, metres):
            del eyes.removed_unseen[key]
            memory.forget(key)


def _see(world: World, animal: Animal, thing: Thing, metres: int) -> Percept:
    if stack := get_component(thing, ItemStack):
        percept = describe_item(world, animal, thing, stack, SIGHT, metres)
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


def _chart(gaze: Gaze) -> None:
    if gaze.reach >= 0:
        seen = gaze.tiles()
        chart_patch(gaze.world, gaze.animal, seen.corner, seen.array())
