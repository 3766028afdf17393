"""The pages that look back: the checks that were rolled, and all the narration."""

import pygame
from pygame import Rect, Surface

from game.animal import wording
from game.animal.action_odds import action_odds
from game.animal.percepts import Attempt
from game.content.field_types import display_name
from game.screen.drawing import palette
from game.screen.drawing.card import Card, capital
from game.screen.drawing.context import SMALL, UiContext
from game.screen.keys import BACK, KeyHint, KeyPress
from game.screen.panels.strips import line_image
from game.screen.play_state import PlayState
from game.screen.scenes.page import draw_page
from game.screen.scenes.scene import Scene

_STEPS = {"n": -1, "s": 1, "ne": -10, "se": 10}
_PAGING = (
    KeyHint("PgUp", "up", KeyPress(word="ne")),
    KeyHint("PgDn", "down", KeyPress(word="se")),
    BACK,
)


class ListScene(Scene):
    """A list to move through, with the arrows or the page keys."""

    def __init__(self, kit: UiContext, back: Scene, count: int, start: int) -> None:
        self.kit, self._back = kit, back
        self._count, self.chosen = count, start

    def press(self, key: KeyPress) -> Scene:
        moved = int(key.argument or self.chosen) + _STEPS.get(key.direction or "", 0)
        self.chosen = max(min(moved, self._count - 1), 0)
        leaves = key.name in ("escape", "return") or key.word in ("checks", "history")
        return self._back if leaves else self


class MessageLogScene(ListScene):
    caption = "Past messages"

    def __init__(self, kit: UiContext, play_state: PlayState, back: Scene) -> None:
        self.play_state, count = play_state, len(play_state.session.lines)
        super().__init__(kit, back, count, count - 1)

    def draw(self, surface: Surface, seconds: float) -> None:
        kit = self.kit
        room = draw_page(kit, surface, self.caption, [KeyHint("Arrows", "scroll"), *_PAGING])
        shown: list[tuple[int, Surface]] = []
        left = room.height
        for line in reversed(self.play_state.session.lines[: self.chosen + 1]):
            text = line_image(kit, line, room.width - kit.px(80))
            if (left := left - text.get_height() - kit.px(3)) < 0:
                break
            shown.insert(0, (line.turn, text))
        for turn, text in shown:
            surface.blit(kit.text(f"turn {turn}", SMALL, palette.FAINT_INK), room.move(0, 2))
            surface.blit(text, room.move(kit.px(80), 0))
            room.y += text.get_height() + kit.px(3)


class CheckLogScene(ListScene):
    caption = "Checks and odds"

    def __init__(self, kit: UiContext, play_state: PlayState, back: Scene) -> None:
        self.play_state, self._attempts = play_state, play_state.view.attempts[::-1]
        super().__init__(kit, back, len(self._attempts), 0)

    def draw(self, surface: Surface, seconds: float) -> None:
        kit, view = self.kit, self.play_state.view
        room = draw_page(kit, surface, self.caption, [KeyHint("Arrows", "open a check"), *_PAGING])
        card = Card(kit, kit.px(350), 16)
        card.heading("The odds, now")
        for label, check in action_odds(view, kit.content)[:8]:
            _sum(card, label, wording.describe_chance(check))
        if self._attempts:
            card.rule()
            self._open(card, self._attempts[self.chosen])
        image = card.finish()
        surface.blit(image, image.get_rect(topright=(room.right, room.top - kit.px(36))))
        room.width -= image.get_width() + kit.px(16)
        rule = "The die and the bonus together must beat the difficulty. Newest first."
        words = rule if self._attempts else "Nothing has been rolled yet."
        surface.blit(kit.text(words, SMALL, palette.FAINT_INK, "Italic"), room)
        self._list(surface, room.move(0, kit.px(26)), room.height // kit.px(27) - 1)

    def _list(self, surface: Surface, room: Rect, rows: int) -> None:
        kit = self.kit
        first = self.chosen // rows * rows
        for index, attempt in enumerate(self._attempts[first : first + rows], first):
            row = Rect(room.x, room.y + (index - first) * kit.px(27), room.width, kit.px(26))
            kit.button(row, KeyPress(argument=str(index)))
            if index == self.chosen:
                pygame.draw.rect(surface, palette.PARCHMENT, row, border_radius=kit.px(7))
            name, fill = ("edible", palette.GREEN) if attempt.success else ("inedible", palette.RED)
            surface.blit(kit.pip(name, kit.px(9), fill), row.move(kit.px(4), kit.px(3)))
            text = kit.line(
                wording.describe_attempt(attempt, kit.content), row.width - kit.px(34), 15
            )
            surface.blit(text, row.move(kit.px(30), kit.px(3)))

    def _open(self, card: Card, attempt: Attempt) -> None:
        about = f", about {wording.with_article(attempt.about)}" if attempt.about else ""
        card.write(f"{attempt.by}, turn {attempt.turn}{about}", 15, style="Bold")
        card.heading("For")
        _sum(card, f"The roll of a d{attempt.die}", str(attempt.roll))
        for name, value in attempt.bonus:
            _sum(card, capital(display_name(name)), f"{value:+}")
        card.heading("Against")
        for name, value in attempt.difficulty:
            _sum(card, capital(display_name(name)), f"{value:+}")
        if attempt.veiled:
            _sum(card, "What you cannot tell", "?")
        elif not attempt.difficulty:
            _sum(card, "Nothing", "0")


def _sum(card: Card, label: str, amount: str) -> None:
    figure = card.kit.text(amount, 15, palette.INK, "Bold")
    card.put(figure, card.inner - figure.get_width())
    card.row(None, card.kit.text(label, 15, width=card.inner - figure.get_width() - 8))
