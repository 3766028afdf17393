"""Takes the party off the map when its leader stands on an exit."""

from game.animal.leaving import missing_companions
from game.rules.goals import is_fed_enough
from game.systems.perceiving import narrate
from game.systems.story.objectives import has_unfinished_objectives, settle_outcome
from game.world.components import Needs
from game.world.queries import System, get_component
from game.world.world import World


class ExitSystem(System):
    """Lets a leader that is free and fed leave, after a wait for any missing companions."""

    def process(self, world: World) -> None:
        progress = world.progress
        leader, quest = world.leader, progress.quest
        if not leader or progress.outcome or leader.place not in progress.exits:
            progress.turns_at_exit = 0
            return
        if has_unfinished_objectives(world):
            if leader.activity.strides:
                narrate(world, leader, "exit_unfinished")
            return
        needs = get_component(leader, Needs)
        fed = not (quest and needs) or is_fed_enough(needs.hunger, quest.max_hunger(world.turn))
        if leader.body.held_by or not fed:
            # The wait for companions begins only when the leader could go.
            progress.turns_at_exit = 0
            if leader.activity.strides and not leader.body.held_by:
                narrate(world, leader, "exit_hungry")
            return
        progress.turns_at_exit += 1
        companions = leader.memory.companions.values()
        missing = missing_companions(companions, leader.place, world.turn, world.rules)
        if quest and missing and progress.turns_at_exit <= quest.journey.wait_turns:
            for member in missing if progress.turns_at_exit == 1 else ():
                line = "exit_held" if member.condition.held else "exit_waiting"
                narrate(world, leader, line, name=member.name)
        else:
            progress.exit_taken = progress.exits[leader.place]
            settle_outcome(world)
