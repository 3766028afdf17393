"""Shows the logs of past narration and of the checks that were rolled."""

import pygame
from pygame import Rect, Surface

from game.animal import wording
from game.animal.action_odds import action_odds
from game.animal.percepts import Attempt
from game.animal.wording import upper_first
from game.content.field_types import display_name
from game.screen.drawing import palette
from game.screen.drawing.card import Card
from game.screen.drawing.context import SMALL_FONT, UiContext
from game.screen.keys import BACK_HINT, KeyHint, KeyPress
from game.screen.panels.strips import line_image
from game.screen.play_state import PlayState
from game.screen.scenes.page import draw_page
from game.screen.scenes.scene import Scene

_SCROLL_STEPS = {"n": -1, "s": 1, "ne": -10, "se": 10}
_PAGING_HINTS = (
    KeyHint("PgUp", "up", KeyPress(command_id="ne")),
    KeyHint("PgDn", "down", KeyPress(command_id="se")),
    BACK_HINT,
)


class ListScene(Scene):
    """A base for lists that are scrolled with the arrows or the page keys."""

    def __init__(self, ui: UiContext, back: Scene, count: int, start: int) -> None:
        self.ui, self._back = ui, back
        self._count, self.chosen = count, start

    def press(self, key: KeyPress) -> Scene:
        """Scroll, select the clicked row whose index is `key.argument`, or go back."""
        moved = int(key.argument or self.chosen) + _SCROLL_STEPS.get(key.direction or "", 0)
        self.chosen = max(min(moved, self._count - 1), 0)
        leaves = key.name in ("escape", "return") or key.command_id in ("checks", "history")
        return self._back if leaves else self


class MessageLogScene(ListScene):
    caption = "Past messages"

    def __init__(self, ui: UiContext, play_state: PlayState, back: Scene) -> None:
        self.play_state, count = play_state, len(play_state.session.lines)
        super().__init__(ui, back, count, count - 1)

    def draw(self, surface: Surface, seconds: float) -> None:
        ui = self.ui
        room = draw_page(ui, surface, self.caption, [KeyHint("Arrows", "scroll"), *_PAGING_HINTS])
        shown: list[tuple[int, Surface]] = []
        left = room.height
        for line in reversed(self.play_state.session.lines[: self.chosen + 1]):
            text = line_image(ui, line, room.width - ui.px(80))
            if (left := left - text.get_height() - ui.px(3)) < 0:
                break
            shown.insert(0, (line.turn, text))
        for turn, text in shown:
            surface.blit(ui.text(f"turn {turn}", SMALL_FONT, palette.FAINT_INK), room.move(0, 2))
            surface.blit(text, room.move(ui.px(80), 0))
            room.y += text.get_height() + ui.px(3)


class CheckLogScene(ListScene):
    caption = "Checks and odds"

    def __init__(self, ui: UiContext, play_state: PlayState, back: Scene) -> None:
        self.play_state, self._attempts = play_state, play_state.view.attempts[::-1]
        super().__init__(ui, back, len(self._attempts), 0)

    def draw(self, surface: Surface, seconds: float) -> None:
        ui, view = self.ui, self.play_state.view
        room = draw_page(
            ui, surface, self.caption, [KeyHint("Arrows", "open a check"), *_PAGING_HINTS]
        )
        card = Card(ui, ui.px(350), 16)
        card.add_heading("The odds, now")
        for label, check in action_odds(view, ui.content)[:8]:
            _add_amount_row(card, label, wording.describe_chance(check))
        if self._attempts:
            card.add_divider()
            self._add_attempt_details(card, self._attempts[self.chosen])
        image = card.render()
        surface.blit(image, image.get_rect(topright=(room.right, room.top - ui.px(36))))
        room.width -= image.get_width() + ui.px(16)
        rule = "The die and the bonus together must beat the difficulty. Newest first."
        text = rule if self._attempts else "Nothing has been rolled yet."
        surface.blit(ui.text(text, SMALL_FONT, palette.FAINT_INK, "Italic"), room)
        self._draw_attempt_list(surface, room.move(0, ui.px(26)), room.height // ui.px(27) - 1)

    def _draw_attempt_list(self, surface: Surface, room: Rect, rows: int) -> None:
        ui = self.ui
        first = self.chosen // rows * rows
        for index, attempt in enumerate(self._attempts[first : first + rows], first):
            row = Rect(room.x, room.y + (index - first) * ui.px(27), room.width, ui.px(26))
            ui.add_button(row, KeyPress(argument=str(index)))
            if index == self.chosen:
                pygame.draw.rect(surface, palette.PARCHMENT, row, border_radius=ui.px(7))
            name, fill = ("edible", palette.GREEN) if attempt.success else ("inedible", palette.RED)
            surface.blit(ui.icon_dot(name, ui.px(9), fill), row.move(ui.px(4), ui.px(3)))
            text = ui.text_line(
                wording.describe_attempt(attempt, ui.content), row.width - ui.px(34), 15
            )
            surface.blit(text, row.move(ui.px(30), ui.px(3)))

    def _add_attempt_details(self, card: Card, attempt: Attempt) -> None:
        """Add an attempt's roll, bonuses and difficulties to the card."""
        about = f", about {wording.with_article(attempt.about)}" if attempt.about else ""
        card.add_text(f"{attempt.by}, turn {attempt.turn}{about}", 15, style="Bold")
        card.add_heading("For")
        _add_amount_row(card, f"The roll of a d{attempt.die}", str(attempt.roll))
        for name, value in attempt.bonus:
            _add_amount_row(card, upper_first(display_name(name)), f"{value:+}")
        card.add_heading("Against")
        for name, value in attempt.difficulty:
            _add_amount_row(card, upper_first(display_name(name)), f"{value:+}")
        if attempt.veiled:
            _add_amount_row(card, "What you cannot tell", "?")
        elif not attempt.difficulty:
            _add_amount_row(card, "Nothing", "0")


def _add_amount_row(card: Card, label: str, amount: str) -> None:
    """Add a row with a label on the left and an amount on the right."""
    amount_image = card.ui.text(amount, 15, palette.INK, "Bold")
    card.put(amount_image, card.inner_width - amount_image.get_width())
    card.add_row(
        None, card.ui.text(label, 15, width=card.inner_width - amount_image.get_width() - 8)
    )
