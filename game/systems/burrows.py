"""Burrow tracking: whiskers in the dark, and scents that last a week and need no check.

`is_plain` is what smell, trails and marks each ask before they roll.
"""

import numpy as np

from game.animal.memory import Percepts
from game.animal.percepts import Percept
from game.basics.grid import BURROW, Place
from game.basics.senses import TOUCH, TOUCHED_ANIMALS
from game.rules.movement import is_burrower_below
from game.rules.reach import in_reach
from game.rules.sight import NO_SIGHT
from game.systems.gaze import reach_of
from game.systems.perceiving import is_familiar, name_if_met, perceive
from game.systems.surveying import chart_patch
from game.world.components import Animal
from game.world.queries import System
from game.world.world import World


class Burrows(System):
    def process(self, world: World) -> None:
        for animal in world.animals.values():
            if animal.changes.metres_to_scent_change <= 1:
                feel(world, animal)


def needs_no_check(place: Place) -> bool:
    """With no wind or weather, a scent below ground needs no check."""
    return place.layer == BURROW


def feel(world: World, animal: Animal) -> None:
    """The ground underfoot, whatever has hold of it, and what a burrower's whiskers reach."""
    here, memory = animal.place, animal.memory
    whiskers = is_burrower_below(animal.traits, here.layer)
    if not (whiskers or animal.body.held_by or memory.journal or memory.present[TOUCHED_ANIMALS]):
        return
    numb = TOUCH in animal.traits.lacks
    radius = int(whiskers and not numb)
    moved = animal.activity.strides or not animal.changes.metres_to_scent_change
    unsure = memory.journal or (whiskers and moved and _is_new_to(world, animal))
    if unsure and reach_of(world, animal, world.light) == NO_SIGHT:
        rows, columns = memory.chart.window(here, radius)
        mask = np.ones((rows.stop - rows.start, columns.stop - columns.start), np.bool_)
        chart_patch(world, animal, Place(columns.start, rows.start, here.layer), mask)
    chart = world.ground.chart
    others = [
        other
        for other in (*world.positions.animals_near(here, radius), *_bumped(world, animal))
        if in_reach(world.content, chart, animal.traits, here, other.place)
    ]
    if animal.body.held_by in world.animals:
        others.append(world.animals[animal.body.held_by])
    fresh: Percepts = {
        other.key: touched(world, animal, other)
        for other in others
        if other is not animal and not numb and not other.traits.soars
    }
    perceive(world, animal, TOUCHED_ANIMALS, fresh)


def _bumped(world: World, animal: Animal) -> list[Animal]:
    """Return the animals that it has walked into in this turn, and that are still there."""
    if animal.activity.strides or not animal.activity.verbs_done:
        return []
    bumped = [
        other
        for key, percept in animal.memory.present[TOUCHED_ANIMALS].items()
        if percept.turn == world.turn
        and (other := world.animals.get(key))
        and other.place == percept.at
    ]
    if bumped:
        # The feeling ends next turn, even if nothing moves.
        animal.changes.last_pose = None
    return bumped


def _is_new_to(world: World, animal: Animal) -> bool:
    known, truth = animal.memory.chart, world.ground.chart
    if known.tiles is truth.tiles:
        return False
    return any(known.code(place) != truth.code(place) for place in animal.place.around())


def touched(world: World, animal: Animal, other: Animal) -> Percept:
    here, known = animal.place, other.kind in animal.memory.met
    return Percept(
        TOUCH, "body", animal.name, world.turn, here, other.kind if known else None,
        name_if_met(animal, other.scent), here.towards(other.place),
        int(here != other.place), other.place,
        familiar=is_familiar(animal, other.scent.groups),
    )  # fmt: skip
