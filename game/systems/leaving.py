"""The ways out of a map, and what the player is told of its goal."""

import esper

from game.animal.view import Aim, Way
from game.basics.chart import UNKNOWN
from game.basics.grid import distance
from game.content.fields import spoken
from game.systems.perceiving import tell
from game.world.components import Animal, Needs
from game.world.parts import part
from game.world.quest import Quest
from game.world.world import World


class Leaving(esper.Processor):
    def process(self, world: World) -> None:
        leader, quest = world.leader, world.quest
        if not leader or world.outcome or leader.place not in world.exits:
            world.turns_at_exit = 0
            return
        world.turns_at_exit += 1
        needs, first = part(leader, Needs), world.turns_at_exit == 1
        # It goes by what it knows: one that has died out of its sight is waited for too.
        companions = leader.memory.companions.values()
        close = world.rules.metres(world.rules.knowledge.companions)
        missing = [
            one.name
            for one in companions
            if one.alive and (one.turn < world.turn or distance(one.place, leader.place) > close)
        ]
        if quest and needs and needs.hunger > quest.most_hunger(world.turn):
            if first:
                tell(world, leader, "exit_hungry")
        elif quest and missing and world.turns_at_exit <= quest.journey.wait_turns:
            if first:
                tell(world, leader, "exit_waiting", name=", ".join(missing))
        else:
            world.way_out = world.exits[leader.place]


def ways_found(world: World, animal: Animal) -> tuple[Way, ...]:
    regions, chart = world.content.region, animal.memory.chart
    return tuple(
        Way(place, regions[to].name if to in regions else spoken(to))
        for place, to in world.exits.items()
        if chart.code(place) != UNKNOWN
    )


def aim_of(world: World, animal: Animal) -> Aim | None:
    if world.quest:
        return _aim_of_quest(world, world.quest)
    if not (goal := world.file.goal):
        return None
    found = goal.place and animal.memory.chart.code(goal.place) != UNKNOWN
    return Aim(goal.text, goal.place if found else None, goal.hunger, goal.survive)


def _aim_of_quest(world: World, quest: Quest) -> Aim:
    founding = quest.journey.founding
    wanted = {
        "dig": founding.tunnels,
        "door": founding.door_metres,
        "mark": founding.marks,
        "night": world.clock.minutes(quest.since + founding.night_turns - world.turn + 1),
    }
    text = world.content.say(
        f"aim_{quest.stage}",
        name=quest.journey.scout,
        done=quest.done,
        wanted=wanted.get(quest.stage),
        apart=founding.marks_apart,
    )
    return Aim(text, quest.site, quest.most_hunger(world.turn), None, quest.stage)
