"""A sheet of paper over nearly the whole window."""

from collections.abc import Sequence

from pygame import Rect, Surface

from game.screen.drawing import palette
from game.screen.drawing.card import paper
from game.screen.drawing.context import UiContext
from game.screen.keys import KeyHint
from game.screen.panels.strips import draw_hints, hint_area


def draw_page(kit: UiContext, surface: Surface, title: str, hints: Sequence[KeyHint]) -> Rect:
    """Returns the room that is left under the title."""
    window = kit.fit(surface, page=True)
    keys = hint_area(kit, window)
    surface.fill(palette.DARK_PAPER)
    sheet = Rect(0, 0, min(window.width, kit.px(1200)), min(keys.top, kit.px(760)))
    sheet = sheet.inflate(-kit.px(24), -kit.px(24))
    sheet.center = (window.centerx, keys.top // 2)
    paper(kit, surface, sheet)
    room = sheet.inflate(-kit.px(52), -kit.px(32))
    surface.blit(kit.line(title, room.width, 26, style="Bold"), room)
    draw_hints(kit, surface, keys, hints)
    return Rect(room.left, room.top + kit.px(44), room.width, room.height - kit.px(44))


def columns(room: Rect, count: int, gap: int) -> list[Rect]:
    width = (room.width - gap * (count - 1)) // count
    return [Rect(room.x + n * (width + gap), room.y, width, room.height) for n in range(count)]
