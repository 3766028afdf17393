"""Draws the two strips along the bottom: the narration and the hint bar."""

from collections.abc import Iterator, Sequence
from itertools import groupby
from string import ascii_letters

import pygame
from pygame import Rect, Surface

from game.basics.senses import SENSES
from game.play.narration.lines import Line
from game.screen.drawing import palette
from game.screen.drawing.context import BODY_FONT, UiContext
from game.screen.drawing.placement import place_dialog
from game.screen.drawing.shapes import blit_centred
from game.screen.drawing.sprites import icon
from game.screen.keys import KeyHint

MAX_LINES = 6
HINT_FONT, MIN_HINT_FONT = 15, 10
_TONE_ICONS = {"danger": "mark_danger", "refusal": "alert", "triumph": "star"}
_TONE_BANDS = {"refusal": palette.GOLD, "triumph": palette.PALE_GREEN}


def narration_strip(
    ui: UiContext,
    size: tuple[int, int],
    reserved_width: int,
    lines: Sequence[Line],
    first_new_line: int,
    refusal: str | None,
) -> Surface:
    """Return an image of the latest narration, with the lines before `first_new_line` fainter.

    It grows taller if the new lines need the room. `reserved_width` is left clear on the right.
    """
    width, height = size
    left, room = ui.px(44), height - ui.px(10)
    first = max(len(lines) - MAX_LINES, 0)
    candidates = [
        (line, index >= first_new_line) for index, line in enumerate(lines[first:], first)
    ]
    if refusal:
        # A failed attempt is in the narration too, and is shown only once.
        candidates = [(line, new) for line, new in candidates if not (new and line.text == refusal)]
        candidates.append((Line(0, refusal, "refusal"), True))
    candidates = list(_without_repeats(candidates))
    shown: list[tuple[Line, bool, Surface]] = []
    for line, new in reversed(candidates):
        text = line_image(ui, line, width - reserved_width - ui.px(56))
        if text.get_height() > room and (not new or room < -height // 2):
            break
        room -= text.get_height()
        shown.insert(0, (line, new, text))
    strip = Surface((width, height - min(room, 0)))
    strip.fill(palette.CREAM)
    strip.fill(palette.FUR, (0, 0, width, 2))
    y = ui.px(7)
    for line, new, text in shown:
        box = text.get_rect(topleft=(left, y))
        if new and line.tone in _TONE_BANDS:
            strip.fill(_TONE_BANDS[line.tone], box.inflate(ui.px(10), 0))
        blit_centred(strip, text, box.center, 1 if new else 0.78)
        sense = SENSES.get(line.sense or "")
        if name := _TONE_ICONS.get(line.tone) or (sense and sense.icon):
            picture = ui.sprite(icon(name), 19)
            blit_centred(strip, picture, (left - ui.px(21), y + ui.px(10)), 1 if new else 0.5)
        y = box.bottom
    return strip


def _without_repeats(lines: list[tuple[Line, bool]]) -> Iterator[tuple[Line, bool]]:
    """Yield the lines, each with whether it is new, and only the last of a run of equal ones."""
    for _, run in groupby(lines, lambda entry: entry[0].text):
        *earlier, (line, new) = run
        yield line._replace(text=f"{line.text} (again)") if earlier else line, new


def load_narration_fonts(ui: UiContext) -> None:
    """Render each style once, or its first line would hold up the key that brings a hunter."""
    for tone in ("danger", "lore"):
        line_image(ui, Line(0, ascii_letters, tone), 0)


def line_image(ui: UiContext, line: Line, width: int) -> Surface:
    """Render a line of narration in the colour and style of its tone."""
    style = {"danger": "Bold", "triumph": "Bold", "lore": "Italic"}.get(line.tone, "Regular")
    return ui.text(
        line.text, BODY_FONT, palette.TONE_COLOURS.get(line.tone, palette.INK), style, width
    )


def draw_hints(ui: UiContext, surface: Surface, area: Rect, hints: Sequence[KeyHint]) -> None:
    """Draw as many hints as fit, in order. The last is always drawn, on the right.

    Urgent hints must all be seen, so their text shrinks until they fit.
    """
    urgent, gap, font = any(hint.urgent for hint in hints), ui.px(7), HINT_FONT
    surface.fill(palette.DARK_RED if urgent else palette.INK, area)

    def width_of(hint: KeyHint) -> int:
        return sum(part.get_width() + gap for part in _hint_images(ui, hint, font)) + gap

    x, limit = ui.px(6), area.right - ui.px(6)
    while (
        urgent and font > MIN_HINT_FONT and x + sum(width_of(hint) + gap for hint in hints) > limit
    ):
        font -= 1
    for index, hint in enumerate((hints[-1], *hints[:-1])):
        width = width_of(hint)
        if not index:
            start = limit = limit - width
        elif x + width <= limit:
            start, x = x, x + width + ui.px(4)
        else:
            continue
        if hint.key:
            box = Rect(start, area.top, width, area.height)
            fill = palette.FUR if ui.add_button(box, hint.key) else palette.BARK
            fill = palette.INK if hint.urgent and fill == palette.BARK else fill
            pygame.draw.rect(surface, fill, box.inflate(0, -ui.px(6)), 0, ui.px(7))
        for part in _hint_images(ui, hint, font):
            start = surface.blit(part, part.get_rect(midleft=(start + gap, area.centery))).right


def _hint_images(ui: UiContext, hint: KeyHint, font: int) -> list[Surface]:
    images = [ui.keycap(hint.key_label)] if hint.key_label else []
    images.append(ui.text(hint.label, font, palette.CREAM, "Bold" if hint.urgent else "Regular"))
    return images + ([ui.text(hint.note, font - 1, palette.PARCHMENT)] if hint.note else [])


def dialog_area(ui: UiContext, wanted: Rect, window: Rect) -> Rect:
    """Return the area nearest to `wanted` that is clear of the party, hunters and hint bar."""
    bounds = Rect(0, 0, window.width, hint_area(ui, window).top).inflate(-ui.px(8), -ui.px(8))
    return place_dialog(wanted, bounds, ui.keep_clear).clamp(window)


def hint_area(ui: UiContext, window: Rect) -> Rect:
    return Rect(0, window.bottom - ui.px(36), window.width, ui.px(36))
