"""The two strips along the bottom: the narration, and the keys that matter now."""

from collections.abc import Sequence

from pygame import Rect, Surface

from game.play.narration import Line
from game.screen.drawing import palette
from game.screen.drawing.kit import TEXT, Kit
from game.screen.drawing.portraits import SENSE_ICONS
from game.screen.drawing.shapes import stamp
from game.screen.drawing.sprites import icon

Hint = tuple[str, str]
"""A key, and what it does."""
MOST_LINES = 7


def draw_narration(
    kit: Kit, surface: Surface, area: Rect, lines: Sequence[Line], fresh: int, refusal: str | None
) -> None:
    """Lines before the index `fresh` are fainter. The strip grows if the rest need the room."""
    left, room = area.left + kit.px(44), area.height - kit.px(10)
    first = max(len(lines) - MOST_LINES, 0)
    told = [(line, index >= fresh) for index, line in enumerate(lines[first:], first)]
    told += [(Line(0, refusal, "refusal"), True)] if refusal else []
    shown: list[tuple[Line, bool, Surface]] = []
    for line, new in reversed(told):
        text = line_image(kit, line, area.width - kit.px(60))
        if text.get_height() > room and not new:
            break
        room -= text.get_height()
        shown.insert(0, (line, new, text))
    area = area.union(area.move(0, min(room, 0)))
    surface.fill(palette.CREAM, area)
    surface.fill(palette.FUR, (area.topleft, (area.width, 2)))
    y = area.top + kit.px(7)
    for line, new, text in shown:
        box = text.get_rect(topleft=(left, y))
        if line.tone == "refusal":
            surface.fill(palette.GOLD, box.inflate(kit.px(10), 0))
        stamp(surface, text, box.center, 1 if new else 0.72)
        name = {"danger": "mark_danger", "refusal": "inedible"}.get(line.tone)
        if name := name or SENSE_ICONS.get(line.sense or ""):
            picture = kit.picture(icon(name), 19)
            stamp(surface, picture, (left - kit.px(19), y + kit.px(10)), 1 if new else 0.5)
        y = box.bottom


def line_image(kit: Kit, line: Line, width: int) -> Surface:
    style = {"danger": "Bold", "lore": "Italic"}.get(line.tone, "Regular")
    return kit.text(line.text, TEXT, palette.TONES.get(line.tone, palette.INK), style, width)


def draw_hints(kit: Kit, surface: Surface, area: Rect, hints: Sequence[Hint]) -> None:
    """As many as fit, most useful first. The last is always shown, on the right."""
    surface.fill(palette.INK, area)
    x, limit = kit.px(14), area.right
    for key, words in (hints[-1], *hints[:-1]):
        cap, text = kit.keycap(key), kit.text(words, 15, palette.CREAM)
        width = cap.get_width() + text.get_width() + kit.px(22)
        if limit == area.right:
            start = limit = limit - width
        elif x + width <= limit:
            start, x = x, x + width
        else:
            break
        surface.blit(cap, cap.get_rect(midleft=(start, area.centery)))
        words_at = (start + cap.get_width() + kit.px(6), area.centery)
        surface.blit(text, text.get_rect(midleft=words_at))


def hint_area(kit: Kit, window: Rect) -> Rect:
    return Rect(0, window.bottom - kit.px(34), window.width, kit.px(34))
