"""Describes a map's goal and its known exits, for the player's view."""

from functools import lru_cache

import numpy as np

from game.animal.cost_map import step_costs
from game.animal.view import Aim, Way
from game.basics.chart import UNKNOWN, Patch
from game.basics.grid import Place
from game.content.field_types import display_name
from game.world.components import Animal
from game.world.quest import ENDING, Quest
from game.world.world import World


def known_exits(world: World, animal: Animal) -> tuple[Way, ...]:
    """Return the exits that are on the animal's chart."""
    regions, chart = world.content.region, animal.memory.chart
    return tuple(
        Way(place, regions[to].name if to in regions else display_name(to))
        for place, to in world.progress.exits.items()
        if chart.code(place) != UNKNOWN
    )


def goal_for(world: World, animal: Animal) -> Aim | None:
    """Return the map's goal as far as the animal knows it, or None if there is no goal."""
    if world.progress.quest:
        return _quest_goal(world, world.progress.quest)
    if not (goal := world.map_file.goal):
        return None
    if goal.corner and goal.corners:
        nearest, area = known_tiles(world, animal, *goal.corners)
        return Aim(goal.text, nearest, goal.hunger, None, area=area)
    found = goal.place and animal.memory.chart.code(goal.place) != UNKNOWN
    return Aim(goal.text, goal.place if found else None, goal.hunger, goal.survive)


def known_tiles(
    world: World, animal: Animal, first: Place, last: Place, middle: bool = False
) -> tuple[Place | None, Patch | None]:
    """Return the nearest known tile of a rectangle that the animal can stand on, and all such.

    With `middle`, the one tile is the nearest to the middle of them all.
    """
    codes = animal.memory.chart.between(first, last)
    costs = step_costs(world.content, animal.traits)[first.layer]
    centre = None if middle else animal.place
    return _tiles_that_fit(codes.tobytes(), codes.shape, costs.tobytes(), first, centre)


@lru_cache(maxsize=64)
def _tiles_that_fit(
    codes: bytes, shape: tuple[int, ...], costs: bytes, first: Place, centre: Place | None
) -> tuple[Place | None, Patch | None]:
    """Do the work of `known_tiles`, whose answer seldom changes from one view to the next."""
    fits = np.frombuffer(costs, np.uint8) > 0
    fits[UNKNOWN] = False
    mask = fits[np.frombuffer(codes, np.uint8).reshape(shape)]
    rows, columns = mask.nonzero()
    if not rows.size:
        return None, None
    xs, ys = columns + first.x, rows + first.y
    x, y = centre[:2] if centre else (xs.mean(), ys.mean())
    index = np.argmin((xs - x) ** 2 + (ys - y) ** 2)
    # Cropped to what is known, so that the view does not show how far the goal extends.
    mask = mask[rows.min() : rows.max() + 1, columns.min() : columns.max() + 1]
    area = Patch(Place(int(xs.min()), int(ys.min()), first.layer), mask.shape[1], mask.tobytes())
    return Place(int(xs[index]), int(ys[index]), first.layer), area


def _quest_goal(world: World, quest: Quest) -> Aim | None:
    """Return the goal of crossing a region. In the last one, the story gives the goal."""
    if quest.stage == ENDING:
        return None
    text = world.content.say(f"aim_{quest.stage}", name=quest.journey.scout)
    return Aim(text, None, quest.max_hunger(world.turn), None, quest.stage)
