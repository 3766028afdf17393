"""The two strips along the bottom: the narration, and the keys that matter now."""

from collections.abc import Sequence

import pygame
from pygame import Rect, Surface

from game.play.narration import Line
from game.screen.drawing import palette
from game.screen.drawing.context import TEXT, UiContext
from game.screen.drawing.portraits import SENSE_ICONS
from game.screen.drawing.shapes import stamp
from game.screen.drawing.sprites import icon
from game.screen.keys import KeyHint

MOST_LINES = 6
_SIGNS = {"danger": "mark_danger", "refusal": "alert"}


def narration_strip(
    kit: UiContext,
    size: tuple[int, int],
    spare: int,
    lines: Sequence[Line],
    fresh: int,
    refusal: str | None,
) -> Surface:
    """Older lines are fainter. It grows if new ones need the room, and leaves `spare` clear."""
    width, height = size
    left, room = kit.px(44), height - kit.px(10)
    first = max(len(lines) - MOST_LINES, 0)
    told = [(line, index >= fresh) for index, line in enumerate(lines[first:], first)]
    if refusal:
        # A failed attempt is in the narration too, and is shown only once.
        told = [(line, new) for line, new in told if not (new and line.text == refusal)]
        told.append((Line(0, refusal, "refusal"), True))
    shown: list[tuple[Line, bool, Surface]] = []
    for line, new in reversed(told):
        text = line_image(kit, line, width - spare - kit.px(56))
        if text.get_height() > room and (not new or room < -height // 2):
            break
        room -= text.get_height()
        shown.insert(0, (line, new, text))
    strip = Surface((width, height - min(room, 0)))
    strip.fill(palette.CREAM)
    strip.fill(palette.FUR, (0, 0, width, 2))
    y = kit.px(7)
    for line, new, text in shown:
        box = text.get_rect(topleft=(left, y))
        if line.tone == "refusal":
            strip.fill(palette.GOLD, box.inflate(kit.px(10), 0))
        stamp(strip, text, box.center, 1 if new else 0.78)
        if name := _SIGNS.get(line.tone) or SENSE_ICONS.get(line.sense or ""):
            picture = kit.picture(icon(name), 19)
            stamp(strip, picture, (left - kit.px(21), y + kit.px(10)), 1 if new else 0.5)
        y = box.bottom
    return strip


def line_image(kit: UiContext, line: Line, width: int) -> Surface:
    style = {"danger": "Bold", "lore": "Italic"}.get(line.tone, "Regular")
    return kit.text(line.text, TEXT, palette.TONES.get(line.tone, palette.INK), style, width)


def draw_hints(kit: UiContext, surface: Surface, area: Rect, hints: Sequence[KeyHint]) -> None:
    """As many as fit, most useful first. The last is always shown, on the right."""
    surface.fill(palette.INK, area)
    x, limit, gap = kit.px(6), area.right - kit.px(6), kit.px(7)
    for index, (name, words, key) in enumerate((hints[-1], *hints[:-1])):
        pictures = [kit.keycap(name)] * bool(name) + [kit.text(words, 15, palette.CREAM)]
        width = sum(picture.get_width() + gap for picture in pictures) + gap
        if not index:
            start = limit = limit - width
        elif x + width <= limit:
            start, x = x, x + width + kit.px(4)
        else:
            continue
        if key:
            box = Rect(start, area.top, width, area.height)
            fill = palette.FUR if kit.button(box, key) else palette.BARK
            pygame.draw.rect(surface, fill, box.inflate(0, -kit.px(6)), 0, kit.px(7))
        for picture in pictures:
            start = surface.blit(
                picture, picture.get_rect(midleft=(start + gap, area.centery))
            ).right


def hint_area(kit: UiContext, window: Rect) -> Rect:
    return Rect(0, window.bottom - kit.px(36), window.width, kit.px(36))
