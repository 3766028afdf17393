"""Describes a map's goal and its known exits, for the player's view."""

import numpy as np

from game.animal.view import Aim, Way
from game.basics.chart import UNKNOWN, Patch
from game.basics.grid import Place
from game.content.field_types import display_name
from game.rules.movement import can_enter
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
    fits = np.array(
        [can_enter(kind, first.layer, animal.traits) for kind in world.content.terrains]
    )
    fits[UNKNOWN] = False
    mask = fits[animal.memory.chart.between(first, last)]
    rows, columns = mask.nonzero()
    if not rows.size:
        return None, None
    xs, ys = columns + first.x, rows + first.y
    x, y = (xs.mean(), ys.mean()) if middle else animal.place[:2]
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
