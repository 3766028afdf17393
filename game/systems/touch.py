"""Touch: the ground underfoot, whatever is bumped into, and a burrower's whiskers in the dark."""

import numpy as np

from game.animal.memory import Percepts
from game.animal.percepts import Percept
from game.basics.grid import Place
from game.basics.senses import TOUCH, TOUCHED_ANIMALS
from game.rules.movement import is_burrower_below
from game.rules.reach import in_reach
from game.rules.sight import NO_SIGHT
from game.systems.body_language import body_language_for
from game.systems.gaze import current_sight_range
from game.systems.ground_sight import chart_tiles
from game.systems.perceiving import replace_percepts
from game.systems.recognition import is_familiar, name_if_met
from game.world.components import Animal
from game.world.queries import System
from game.world.world import World


class TouchSystem(System):
    def process(self, world: World) -> None:
        for animal in world.animals.values():
            if animal.changes.metres_to_scent_change <= 1:
                update_touch(world, animal)


def update_touch(world: World, animal: Animal) -> None:
    """Feel the ground underfoot, any holder, and whatever a burrower's whiskers reach."""
    here, memory = animal.place, animal.memory
    whiskers = is_burrower_below(animal.traits, here.layer)
    if not (whiskers or animal.body.held_by or memory.journal or memory.present[TOUCHED_ANIMALS]):
        return
    numb = TOUCH in animal.traits.lacks
    radius = int(whiskers and not numb)
    moved = animal.activity.strides or not animal.changes.metres_to_scent_change
    may_chart = memory.journal or (
        whiskers and moved and _has_uncharted_tiles_nearby(world, animal)
    )
    if may_chart and current_sight_range(world, animal, world.light) == NO_SIGHT:
        rows, columns = memory.chart.window(here, radius)
        mask = np.ones((rows.stop - rows.start, columns.stop - columns.start), np.bool_)
        chart_tiles(world, animal, Place(columns.start, rows.start, here.layer), mask)
    chart = world.ground.chart
    others = [
        other
        for other in (*world.positions.animals_near(here, radius), *_bumped_animals(world, animal))
        if other is not animal and in_reach(world.content, chart, animal.traits, here, other.place)
    ]
    if animal.body.held_by in world.animals:
        others.append(world.animals[animal.body.held_by])
    fresh: Percepts = {
        other.key: touch_percept(world, animal, other)
        for other in others
        if not numb and not other.traits.soars
    }
    replace_percepts(world, animal, TOUCHED_ANIMALS, fresh)


def _bumped_animals(world: World, animal: Animal) -> list[Animal]:
    """Return the animals that it has walked into in this turn, and that are still there.

    If there are any, make its senses run again next turn, so that the percepts expire.
    """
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


def _has_uncharted_tiles_nearby(world: World, animal: Animal) -> bool:
    """Return whether the animal's chart is blank or wrong for its tile or one beside it."""
    known, truth = animal.memory.chart, world.ground.chart
    if known.tiles is truth.tiles:
        return False
    return any(known.code(place) != truth.code(place) for place in animal.place.around())


def touch_percept(world: World, animal: Animal, other: Animal) -> Percept:
    """Return the percept that the animal gets from touching another."""
    here, known = animal.place, other.kind in animal.memory.met
    shown = body_language_for(animal, other)
    attacking = shown and (shown.strike or shown.holding)
    return Percept(
        TOUCH, "body", animal.name, world.turn, here, other.kind if known else None,
        name_if_met(animal, other.scent), here.towards(other.place),
        int(here != other.place), other.place,
        familiar=is_familiar(animal, other.scent.groups),
        doing="fighting" if attacking else None, body_language=shown if attacking else None,
    )  # fmt: skip
