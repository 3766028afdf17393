"""Picks the tips that suit a view.

A tip is a line of narration named `tip_` and then a situation below, or a useful command.
"""

from collections.abc import Callable, Iterator

from game.animal.leaving import is_building
from game.animal.snare_runs import runs_near
from game.animal.view import View
from game.basics.grid import BURROW
from game.content.catalogue import Content
from game.presenting.dodges import offered_dodges
from game.presenting.shown_contacts import attackers
from game.presenting.sky_wording import NEAR_TURNS
from game.presenting.useful_commands import is_hunted, useful_commands
from game.presenting.wounds import wound_herb

GAP_TURNS = 12
"""A tip that is not urgent waits so many turns after the last."""
FENCE_METRES = 4
LIFE_AND_DEATH = ("held", "striking")
"""These tips are shown for exactly as long as they hold."""
_URGENT: dict[str, Callable[[View, Content], object]] = {
    "held": lambda view, _: view.me.condition.held,
    "striking": lambda view, content: not view.me.condition.held and offered_dodges(view, content),
    "chased": lambda view, _: attackers(view) and view.me.place.layer != BURROW,
    "wounded": lambda view, content: not attackers(view) and wound_herb(view, content),
    "pursuer_near": lambda view, _: (
        view.pursuit and view.pursuit.estimate <= NEAR_TURNS and not is_building(view)
    ),
}
_CALM: dict[str, Callable[[View, Content], object]] = {
    "hunter_seen": lambda view, _: any(each.threat and each.seen for each in view.contacts),
    "hunter_unseen": lambda view, _: any(each.threat and not each.seen for each in view.contacts),
    "lead_spent": lambda view, _: (
        view.pursuit and 3 * view.pursuit.estimate < 2 * view.pursuit.head_start
    ),
}


def is_fence_ahead(view: View, content: Content) -> bool:
    """Return whether a travelling party is close to a known gap in a fence."""
    is_on_journey = view.goal and view.goal.stage
    if not is_on_journey or attackers(view) or is_building(view) or view.me.place.layer == BURROW:
        return False
    return bool(runs_near(view, content, FENCE_METRES))


def due_tips(view: View, content: Content, only_urgent: bool) -> Iterator[str]:
    """Yield the names of the tips that suit a view, the most pressing first."""
    yield from (name for name, holds in _URGENT.items() if holds(view, content))
    # This one cannot wait its turn, since it is of no use beyond the fence.
    yield from ["fence"] * is_fence_ahead(view, content)
    # The calm tips are about travelling.
    if only_urgent or attackers(view) or is_building(view):
        return
    commands = [command for command, _ in useful_commands(view, content)]
    yield from ["follow"] * ("follow" in commands)
    yield from (name for name, holds in _CALM.items() if holds(view, content))
    yield from () if is_hunted(view, content) else commands
