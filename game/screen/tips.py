"""Shows each idea of a journey once, in a card, when it first matters."""

from functools import partial

from game.animal.view import View
from game.presenting.tips import GAP_TURNS, LIFE_AND_DEATH, due_tips, is_fence_ahead
from game.screen.drawing import palette
from game.screen.drawing.card import Card
from game.screen.drawing.context import UiContext
from game.screen.key_lines import line_with_keys
from game.screen.play_renderer import Banner

SHOWN_COMMANDS = 2
"""A tip stays for so many commands."""


class TipPicker:
    """Keeps the tip on show. The settings remember which have been seen."""

    def __init__(self, ui: UiContext) -> None:
        self._ui = ui
        self.banner: Banner | None = None
        self._name = ""
        self._view: View | None = None
        self._commands_left, self._shown_on = 0, -GAP_TURNS

    def must_interrupt(self, view: View) -> bool:
        """Return whether a long command should stop here, or else a tip would come too late."""
        ui = self._ui
        is_wanted = ui.settings.tips and ui.settings_store.is_persistent
        is_new = "tip_fence" in ui.content.narration and "fence" not in ui.settings.tips_seen
        return is_wanted and is_new and is_fence_ahead(view, ui.content)

    def update(self, view: View) -> None:
        """Take in the view at which the player is next to give a command."""
        ui, is_new, self._view = self._ui, view is not self._view, view
        if not is_new:
            return
        self._commands_left -= 1
        is_over = self._commands_left <= 0
        if self.banner and self._name in LIFE_AND_DEATH:
            is_over = self._name not in due_tips(view, ui.content, only_urgent=True)
            if ui.settings.tips and not is_over:
                return
        if is_over or not ui.settings.tips:
            self.banner = None
        if not (ui.settings.tips and ui.settings_store.is_persistent):
            return
        is_busy = bool(self.banner) or view.turn < self._shown_on + GAP_TURNS
        for name in due_tips(view, ui.content, is_busy):
            if f"tip_{name}" in ui.content.narration and name not in ui.settings.tips_seen:
                ui.settings_store.change(tips_seen=[*ui.settings.tips_seen, name])
                pursuer = view.pursuit.name if view.pursuit else "the pursuer"
                self.banner = partial(_tip_card, ui, f"tip_{name}", pursuer)
                self._name, self._commands_left, self._shown_on = name, SHOWN_COMMANDS, view.turn
                return


def _tip_card(ui: UiContext, line: str, pursuer: str, width: int) -> Card:
    card = Card(ui, width, 12)
    is_grave = line.removeprefix("tip_") in LIFE_AND_DEATH
    size, colour = (20, palette.DARK_RED) if is_grave else (16, palette.DARK_GREEN)
    card.add_text(line_with_keys(ui, line, pursuer=pursuer), size, colour, "Bold")
    return card
