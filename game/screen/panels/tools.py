"""Draws the buttons beside the narration, which open views and pages that take no game time."""

from collections.abc import Container

import pygame
from pygame import Rect, Surface

from game.screen.drawing import palette
from game.screen.drawing.context import UiContext
from game.screen.drawing.shapes import blit_centred
from game.screen.drawing.sprites import icon
from game.screen.keys import KeyPress

_TOOLBAR_BUTTONS = (
    ("nose", "nose", "Nose"),
    ("ears", "ear", "Ears"),
    ("map", "map", "Map"),
    ("guide", "book", "Guide"),
    ("checks", "die", "Odds"),
    ("history", "note", "Past"),
    ("help", "question", "Help"),
    ("pause", "menu", "Menu"),
)
"""Each button's command, icon and label."""
_COLUMNS, _WIDTH, _HEIGHT = 4, 54, 43


def toolbar_width(ui: UiContext) -> int:
    return _COLUMNS * ui.px(_WIDTH) + ui.px(8)


def draw_toolbar(
    ui: UiContext, surface: Surface, strip: Rect, lens: str | None, unusable: Container[str]
) -> None:
    """Draw the buttons, but for the `unusable` commands."""
    width, height = ui.px(_WIDTH), ui.px(_HEIGHT)
    for index, (command_id, picture, label) in enumerate(_TOOLBAR_BUTTONS):
        if command_id in unusable:
            continue
        row, column = divmod(index, _COLUMNS)
        left, top = strip.right - toolbar_width(ui), strip.top + ui.px(5)
        area = Rect(left + column * width, top + row * height, width, height)
        over = ui.add_button(area, KeyPress(command_id=command_id))
        fill = palette.GOLD if command_id == lens else palette.WHITE if over else palette.PARCHMENT
        box = area.inflate(-ui.px(4), -ui.px(3))
        pygame.draw.rect(surface, fill, box, 0, ui.px(8))
        if over or command_id == lens:
            pygame.draw.rect(surface, palette.INK, box, 1, ui.px(8))
        blit_centred(surface, ui.sprite(icon(picture), 21), (box.centerx, box.top + ui.px(13)))
        # Under the mouse, a button teaches its key.
        text = (
            (ui.keys.key_label(command_id) or ("Esc" if command_id == "pause" else label))
            if over
            else label
        )
        blit_centred(surface, ui.text(text, 13), (box.centerx, box.bottom - ui.px(9)))
