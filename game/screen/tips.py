"""Shows each idea of a journey once, in a card, when it first matters.

A tip is a line of narration named `tip_` and then a situation below, or a command that the hint
bar has just begun to offer.
"""

from collections.abc import Callable, Iterator
from functools import partial

from game.animal.view import View
from game.basics.grid import BURROW
from game.content.catalogue import Content
from game.screen.drawing import palette
from game.screen.drawing.card import Card
from game.screen.drawing.context import UiContext
from game.screen.hints import is_hunted, useful_commands
from game.screen.key_lines import line_with_keys
from game.screen.panels.pursuit import NEAR_TURNS
from game.screen.play_renderer import Banner
from game.screen.shown_contacts import attackers

SHOWN_COMMANDS, GAP_TURNS = 2, 12
"""A tip stays for so many commands, and the next waits so many turns unless it is urgent."""

_URGENT: dict[str, Callable[[View], object]] = {
    "held": lambda view: view.me.condition.held,
    "striking": lambda view: any(
        each.stance == "striking" and view.me.place in each.reach for each in view.contacts
    ),
    "chased": lambda view: attackers(view) and view.me.place.layer != BURROW,
    "pursuer_near": lambda view: view.pursuit and view.pursuit.estimate <= NEAR_TURNS,
}
_CALM: dict[str, Callable[[View], object]] = {
    "hunter_seen": lambda view: any(each.threat and each.seen for each in view.contacts),
    "hunter_unseen": lambda view: any(each.threat and not each.seen for each in view.contacts),
    "lead_spent": lambda view: (
        view.pursuit and 3 * view.pursuit.estimate < 2 * view.pursuit.head_start
    ),
}


def due_tips(view: View, content: Content, only_urgent: bool) -> Iterator[str]:
    """Yield the names of the tips that suit a view, the most pressing first."""
    yield from (name for name, holds in _URGENT.items() if holds(view))
    if only_urgent or attackers(view):
        return
    commands = [command for command, _ in useful_commands(view, content)]
    yield from ["follow"] * ("follow" in commands)
    yield from (name for name, holds in _CALM.items() if holds(view))
    yield from () if is_hunted(view, content) else commands


class TipPicker:
    """Keeps the tip on show. The settings remember which have been seen."""

    def __init__(self, ui: UiContext) -> None:
        self._ui = ui
        self.banner: Banner | None = None
        self._view: View | None = None
        self._commands_left, self._shown_on = 0, -GAP_TURNS

    def update(self, view: View) -> None:
        """Take in the view at which the player is next to give a command."""
        ui, is_new, self._view = self._ui, view is not self._view, view
        if not is_new:
            return
        self._commands_left -= 1
        if self._commands_left <= 0 or not ui.settings.tips:
            self.banner = None
        if not (ui.settings.tips and ui.settings_store.is_persistent):
            return
        is_busy = bool(self.banner) or view.turn < self._shown_on + GAP_TURNS
        for name in due_tips(view, ui.content, is_busy):
            if f"tip_{name}" in ui.content.narration and name not in ui.settings.tips_seen:
                ui.settings_store.change(tips_seen=[*ui.settings.tips_seen, name])
                pursuer = view.pursuit.name if view.pursuit else "the pursuer"
                self.banner = partial(_tip_card, ui, f"tip_{name}", pursuer)
                self._commands_left, self._shown_on = SHOWN_COMMANDS, view.turn
                return


def _tip_card(ui: UiContext, line: str, pursuer: str, width: int) -> Card:
    card = Card(ui, width, 12)
    card.add_text(line_with_keys(ui, line, pursuer=pursuer), 16, palette.DARK_GREEN, "Bold")
    return card
