"""Tries an action on a copy of the world."""

from game.basics.actions import WAIT, Action
from game.content.maps import Level
from game.play.copying import copy_world
from game.systems.actions.perform import perform
from game.world.world import World


def would_take_time(world: World, level: Level, action: Action) -> bool:
    """Return whether the leader's action would take time, and not be free or refused.

    Only an action's own code knows that, so it is run on a copy. This is slow, and is needed only
    while a choice is open.
    """
    if action == WAIT or action.verb == "choose":
        return action == WAIT
    copy = copy_world(world, level)
    leader = copy.leader
    assert leader
    verbs_before = len(leader.activity.verbs_done)
    perform(copy, leader, action)
    world.enter()
    return len(leader.activity.verbs_done) > verbs_before
