"""Seeing the ground, and the things that lie on it."""

from functools import lru_cache

import esper
import numpy as np
from numpy.typing import NDArray

from game.animal.memory import Percepts
from game.animal.percepts import Percept
from game.basics.chart import Patch
from game.basics.directions import in_front
from game.basics.grid import Place, disc, distance, in_reach
from game.systems.food import describe_item
from game.systems.gaze import Gaze, reach_of
from game.systems.perceiving import is_hidden_from, perceive
from game.world.components import Animal, Eyes, Sign, Specimen, Thing, Visible
from game.world.world import World, each, part


class Surveying(esper.Processor):
    def process(self, world: World) -> None:
        survey(world, each(Animal, Eyes))


def survey(world: World, lookers: list[tuple[Animal, Eyes]]) -> None:
    """Only those whose outlook has changed need look again."""
    light, state = world.light, (world.changes, world.ground.version)
    due = []
    for animal, eyes in lookers:
        outlook = (state, animal.place, animal.facing, reach_of(world, animal, light))
        if outlook != eyes.outlook:
            # What a wild animal made of a thing still holds, unless the things have changed.
            as_before = eyes.outlook[:1] == (state,) and not animal.memory.journal
            due.append((Gaze(world, animal, light), eyes, as_before))
            eyes.outlook = outlook
    things = [thing for thing, _ in each(Thing, Visible)] if due else []
    # Things keep still, and so are noticed only as a still animal is.
    reach = world.rules.metres(world.rules.sight.still)
    nearby = in_reach([gaze.animal.place for gaze, *_ in due], [one.place for one in things], reach)
    for (gaze, eyes, as_before), pairs in zip(due, nearby, strict=True):
        animal = gaze.animal
        before = animal.memory.present["things"] if as_before else {}
        fresh: Percepts = {}
        for index, metres in pairs:
            thing = things[index]
            if not gaze.reaches(thing.place, metres):
                continue
            if thing.key in before:
                fresh[thing.key] = before[thing.key]
            elif not is_hidden_from(thing, animal):
                fresh[thing.key] = _see(world, animal, thing, metres)
        perceive(world, animal, "things", fresh)
        if eyes.gone:
            _miss_what_is_gone(gaze, eyes, reach)
        if animal.memory.journal:
            _chart(gaze)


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
    for key, place in list(eyes.gone.items()):
        note, metres = memory.remembered.get(key), distance(here, place)
        if not note or note.at != place or key in memory.present["things"]:
            del eyes.gone[key]
        elif metres <= reach and gaze.reaches(place, metres):
            del eyes.gone[key]
            memory.forget(key)


def _see(world: World, animal: Animal, thing: Thing, metres: int) -> Percept:
    if specimen := part(thing, Specimen):
        percept = describe_item(world, animal, thing, specimen, "sight", metres)
        animal.memory.remember(thing.key, percept)
        return percept
    sign = part(thing, Sign)
    assert sign
    percept = Percept(
        "sight", "spoor", animal.name, world.turn, animal.place, at=thing.place, look=sign.form
    )
    if thing.key not in animal.memory.remembered:
        animal.memory.remember(thing.key, percept)
    return percept


def _chart(gaze: Gaze) -> None:
    world, animal, reach = gaze.world, gaze.animal, gaze.reach
    if reach < 0:
        return
    here, chart = animal.place, world.ground.chart
    rows, columns = chart.window(here, reach)
    seen = np.zeros((chart.height, chart.width), np.bool_)
    near = min(world.rules.metres(world.rules.sight.lean), reach)
    for eye in world.ground.leanings(here):
        seen[chart.window(eye, near + 1)] |= world.ground.field(eye, near + 1)
    seen = seen[rows, columns]
    crop = (
        slice(rows.start - here.y + reach, rows.stop - here.y + reach),
        slice(columns.start - here.x + reach, columns.stop - here.x + reach),
    )
    seen &= _sector(reach, near, "n", 360)[crop]
    seen |= True if animal.traits.soars else world.ground.field(here, reach)
    angle = animal.traits.view_angle
    seen &= _sector(reach, reach, animal.facing if angle < 360 else "n", angle)[crop]
    chart_patch(world, animal, Place(columns.start, rows.start, here.layer), seen)


@lru_cache(maxsize=64)
def _sector(radius: int, metres: int, facing: str, angle: int) -> NDArray[np.bool_]:
    mask = np.zeros((2 * radius + 1, 2 * radius + 1), np.bool_)
    for across, down in disc(metres):
        mask[radius + down, radius + across] = in_front(facing, angle, across, down)
    return mask
