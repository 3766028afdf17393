"""The ways out of a map, and what the player is told of its goal."""

import numpy as np

from game.animal.view import Aim, Way
from game.basics.chart import UNKNOWN, Patch
from game.basics.grid import Place, distance
from game.content.field_types import display_name
from game.rules.goals import is_fed_enough
from game.rules.movement import can_enter
from game.systems.perceiving import narrate
from game.world.components import Animal, Needs
from game.world.queries import System, get_component
from game.world.quest import Quest
from game.world.world import World


class Leaving(System):
    def process(self, world: World) -> None:
        leader, quest = world.leader, world.progress.quest
        if not leader or world.progress.outcome or leader.place not in world.progress.exits:
            world.progress.turns_at_exit = 0
            return
        needs = get_component(leader, Needs)
        fed = not (quest and needs) or is_fed_enough(needs.hunger, quest.most_hunger(world.turn))
        if leader.body.held_by or not fed:
            # The wait for companions begins only when the leader could go.
            world.progress.turns_at_exit = 0
            if leader.activity.strides and not leader.body.held_by:
                narrate(world, leader, "exit_hungry")
            return
        world.progress.turns_at_exit += 1
        # It goes by what it knows: one that has died out of its sight is waited for too.
        companions = leader.memory.companions.values()
        close = world.rules.metres(world.rules.knowledge.companions)
        missing = [
            member
            for member in companions
            if member.alive
            and (
                member.condition.held
                or member.turn < world.turn
                or distance(member.place, leader.place) > close
            )
        ]
        if quest and missing and world.progress.turns_at_exit <= quest.journey.wait_turns:
            for member in missing if world.progress.turns_at_exit == 1 else ():
                line = "exit_held" if member.condition.held else "exit_waiting"
                narrate(world, leader, line, name=member.name)
        else:
            world.progress.exit_taken = world.progress.exits[leader.place]


def ways_found(world: World, animal: Animal) -> tuple[Way, ...]:
    regions, chart = world.content.region, animal.memory.chart
    return tuple(
        Way(place, regions[to].name if to in regions else display_name(to))
        for place, to in world.progress.exits.items()
        if chart.code(place) != UNKNOWN
    )


def aim_of(world: World, animal: Animal) -> Aim | None:
    if world.progress.quest:
        return _aim_of_quest(world, world.progress.quest)
    if not (goal := world.map_file.goal):
        return None
    if goal.corner and goal.corners:
        nearest, area = _found_tiles(world, animal, *goal.corners)
        return Aim(goal.text, nearest, goal.hunger, None, area=area)
    found = goal.place and animal.memory.chart.code(goal.place) != UNKNOWN
    return Aim(goal.text, goal.place if found else None, goal.hunger, goal.survive)


def _found_tiles(
    world: World, animal: Animal, first: Place, last: Place
) -> tuple[Place | None, Patch | None]:
    """The nearest known tile of a rectangle that the animal can stand on, and all such tiles."""
    fits = np.array(
        [can_enter(kind, first.layer, animal.traits) for kind in world.content.terrains]
    )
    fits[UNKNOWN] = False
    mask = fits[animal.memory.chart.between(first, last)]
    rows, columns = mask.nonzero()
    if not rows.size:
        return None, None
    xs, ys = columns + first.x, rows + first.y
    index = np.argmin((xs - animal.place.x) ** 2 + (ys - animal.place.y) ** 2)
    # Cropped to what is known, so that the view does not show how far the goal extends.
    mask = mask[rows.min() : rows.max() + 1, columns.min() : columns.max() + 1]
    area = Patch(Place(int(xs.min()), int(ys.min()), first.layer), mask.shape[1], mask.tobytes())
    return Place(int(xs[index]), int(ys[index]), first.layer), area


def _aim_of_quest(world: World, quest: Quest) -> Aim:
    founding = quest.journey.founding
    wanted = {
        "dig": founding.tunnels,
        "door": founding.door_metres,
        "mark": founding.marks,
        "night": world.clock.minutes(quest.stage_began + founding.night_turns - world.turn + 1),
    }
    text = world.content.say(
        f"aim_{quest.stage}",
        name=quest.journey.scout,
        done=quest.stage_progress,
        wanted=wanted.get(quest.stage),
        apart=founding.marks_apart,
    )
    return Aim(text, quest.warren_site, quest.most_hunger(world.turn), None, quest.stage)
