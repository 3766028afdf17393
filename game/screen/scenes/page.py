"""Draws the background of a page that fills nearly the whole window."""

from collections.abc import Sequence

from pygame import Rect, Surface

from game.screen.drawing import palette
from game.screen.drawing.card import draw_card_background
from game.screen.drawing.context import UiContext
from game.screen.keys import KeyHint
from game.screen.panels.strips import draw_hints, hint_area


def draw_page(ui: UiContext, surface: Surface, title: str, hints: Sequence[KeyHint]) -> Rect:
    """Draw an empty page with its title and hints, and return the area under the title."""
    window = ui.fit_to_window(surface, page=True)
    hint_bar = hint_area(ui, window)
    surface.fill(palette.DARK_PAPER)
    sheet = Rect(0, 0, min(window.width, ui.px(1200)), min(hint_bar.top, ui.px(760)))
    sheet = sheet.inflate(-ui.px(24), -ui.px(24))
    sheet.center = (window.centerx, hint_bar.top // 2)
    draw_card_background(ui, surface, sheet)
    room = sheet.inflate(-ui.px(52), -ui.px(32))
    surface.blit(ui.text_line(title, room.width, 26, style="Bold"), room)
    draw_hints(ui, surface, hint_bar, hints)
    return Rect(room.left, room.top + ui.px(44), room.width, room.height - ui.px(44))


def split_columns(room: Rect, count: int, gap: int) -> list[Rect]:
    """Split an area into equal columns, `gap` pixels apart."""
    width = (room.width - gap * (count - 1)) // count
    return [Rect(room.x + n * (width + gap), room.y, width, room.height) for n in range(count)]
