"""The buttons beside the narration, for the views and pages that take no time."""

import pygame
from pygame import Rect, Surface

from game.screen.drawing import palette
from game.screen.drawing.context import UiContext
from game.screen.drawing.shapes import stamp
from game.screen.drawing.sprites import icon
from game.screen.keys import KeyPress

_TOOLS = (
    ("nose", "nose", "Nose"),
    ("ears", "ear", "Ears"),
    ("map", "map", "Map"),
    ("guide", "book", "Guide"),
    ("checks", "die", "Odds"),
    ("history", "note", "Past"),
    ("help", "question", "Help"),
    ("pause", "menu", "Menu"),
)
_COLUMNS, _WIDTH, _HEIGHT = 4, 54, 43


def tools_width(kit: UiContext) -> int:
    return _COLUMNS * kit.px(_WIDTH) + kit.px(8)


def draw_tools(kit: UiContext, surface: Surface, strip: Rect, lens: str | None) -> None:
    width, height = kit.px(_WIDTH), kit.px(_HEIGHT)
    for index, (word, picture, label) in enumerate(_TOOLS):
        row, column = divmod(index, _COLUMNS)
        left, top = strip.right - tools_width(kit), strip.top + kit.px(5)
        area = Rect(left + column * width, top + row * height, width, height)
        over = kit.button(area, KeyPress(word=word))
        fill = palette.GOLD if word == lens else palette.WHITE if over else palette.PARCHMENT
        box = area.inflate(-kit.px(4), -kit.px(3))
        pygame.draw.rect(surface, fill, box, 0, kit.px(8))
        if over or word == lens:
            pygame.draw.rect(surface, palette.INK, box, 1, kit.px(8))
        stamp(surface, kit.picture(icon(picture), 21), (box.centerx, box.top + kit.px(13)))
        # Under the mouse, a button teaches its key.
        words = (kit.keys.cap(word) or ("Esc" if word == "pause" else label)) if over else label
        stamp(surface, kit.text(words, 13), (box.centerx, box.bottom - kit.px(9)))
