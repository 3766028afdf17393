"""Tries an action on a copy of the world."""

from msgspec.msgpack import decode, encode

from game.basics.actions import WAIT, Action
from game.content.maps import Level
from game.play.storage.convert.world import load_world, store_world
from game.play.storage.schema.world import World as StoredWorld
from game.systems.actions.perform import perform
from game.world.world import World


def would_take_time(world: World, level: Level, action: Action) -> bool:
    """Return whether the leader's action would take time, and not be free or refused.

    Only an action's own code knows that, so it is run on a copy. This is slow, and is needed only
    while a choice is open.
    """
    if action == WAIT or action.verb == "choose":
        return action == WAIT
    state = decode(encode(store_world(world)), type=StoredWorld)
    copy = load_world(state, level, world.content, world.seed)
    leader = copy.leader
    assert leader
    verbs_before = len(leader.activity.verbs_done)
    perform(copy, leader, action)
    world.enter()
    return len(leader.activity.verbs_done) > verbs_before
