"""Makes the long command that an action's words name."""

from game.animal.command_memory import CommandMemory
from game.animal.corridor import is_corridor
from game.animal.view import View
from game.basics.actions import Action
from game.basics.chart import UNKNOWN
from game.basics.grid import BURROW, Place
from game.content.catalogue import Content
from game.play.long_commands.base import LongCommand
from game.play.long_commands.exploring import Explore
from game.play.long_commands.following import Follow
from game.play.long_commands.following_chain import FollowChain
from game.play.long_commands.grazing import Graze
from game.play.long_commands.travelling import Travel
from game.play.long_commands.waiting import LieLow

_WITHOUT_ARGUMENTS: dict[str, type[LongCommand]] = {
    "explore": Explore,
    "graze": Graze,
    "lie low": LieLow,
}


def long_command_for(
    action: Action, view: View, content: Content, memory: CommandMemory, gait: str = "walk"
) -> LongCommand:
    """Return the command for an action whose verb is in `LONG_USAGE`."""
    if action.target:
        return Travel(content, gait, _destination(view, content, *action.target), memory)
    if action.verb in ("follow", "way"):
        return (FollowChain if is_corridor(view) else Follow)(content, gait, memory, action.text)
    return _WITHOUT_ARGUMENTS[action.verb](content, gait, memory)


def _destination(view: View, content: Content, x: int, y: int) -> Place:
    """Return the tile on the surface, unless the leader is below and knows of a tunnel there."""
    below = Place(x, y, BURROW)
    if view.me.place.layer != BURROW or not view.chart.holds(below):
        return Place(x, y)
    code = view.chart.code(below)
    return Place(x, y) if code == UNKNOWN or content.terrains[code].solid else below
