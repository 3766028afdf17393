"""Lays out a card: a panel that is filled from the top down and is as tall as its content."""

from collections.abc import Sequence

import pygame
from pygame import Rect, Surface

from game.screen.drawing import palette
from game.screen.drawing.context import BODY_FONT, SMALL_FONT, UiContext
from game.screen.drawing.palette import FAINT_INK, INK, Colour
from game.screen.keys import KeyPress


class Card:
    """A panel under construction. Add content from the top down, and then call `render`."""

    def __init__(self, ui: UiContext, width: int, margin: int = 12) -> None:
        self.ui, self.width, self.margin = ui, width, ui.px(margin)
        self.inner_width = width - 2 * self.margin
        self.y = self.margin
        self._images: list[tuple[Surface, tuple[int, int]]] = []
        self.buttons: list[tuple[Rect, KeyPress]] = []
        """The clickable areas, relative to the card's top left corner."""

    def put(self, image: Surface, x: int = 0, down: int = 0) -> None:
        """Place an image at the current line, without moving down."""
        self._images.append((image, (self.margin + x, self.y + down)))

    def add_space(self, length: float) -> None:
        """Move down by `length` unscaled pixels."""
        self.y += self.ui.px(length)

    def add_text(
        self, text: str, size: int = BODY_FONT, colour: Colour = INK, style: str = "Regular"
    ) -> None:
        """Add a paragraph, wrapped to the card's width."""
        self.add_row(None, self.ui.text(text, size, colour, style, self.inner_width))

    def add_heading(self, text: str) -> None:
        self.add_text(text.upper(), 12, FAINT_INK, "Bold")

    def add_divider(self) -> None:
        line = Surface((self.inner_width, 1))
        line.fill(palette.PARCHMENT)
        self.add_space(4)
        self.put(line)
        self.add_space(7)

    def add_row(self, picture: Surface | None, *lines: Surface, indent: int = 0) -> None:
        """Add a picture, with the lines stacked beside it from `indent` pixels on."""
        text_height = sum(line.get_height() for line in lines)
        height = max(text_height, picture.get_height() if picture else 0)
        if picture:
            left = max(indent - self.ui.px(6) - picture.get_width(), 0) // 2
            self.put(picture, left, (height - picture.get_height()) // 2)
        down = (height - text_height) // 2
        for line in lines:
            self.put(line, indent, down)
            down += line.get_height()
        self.y += height + self.ui.px(3)

    def add_entry(
        self, picture: Surface, title: str, detail: str = "", colour: Colour = INK, slot: int = 0
    ) -> None:
        """Add a picture with a bold title and a faint detail. `slot` is the picture's width."""
        indent = (self.ui.px(slot) or picture.get_width()) + self.ui.px(6)
        lines = [self.ui.text(title, 15, colour, "Bold", self.inner_width - indent)]
        if detail:
            lines.append(
                self.ui.text(detail, SMALL_FONT, FAINT_INK, "Regular", self.inner_width - indent)
            )
        self.add_row(picture, *lines, indent=indent)

    def add_buttons(self, choices: Sequence[tuple[str, KeyPress, bool]]) -> None:
        """Add a row of buttons, each given as its label, its key and whether it is highlighted."""
        ui = self.ui
        width = (self.inner_width + ui.px(4)) // len(choices)
        for index, (label, key, highlighted) in enumerate(choices):
            button = Surface((width - ui.px(4), ui.px(24)), pygame.SRCALPHA)
            area = button.get_rect()
            pygame.draw.rect(
                button, palette.GOLD if highlighted else palette.PARCHMENT, area, 0, ui.px(7)
            )
            if highlighted:
                pygame.draw.rect(button, INK, area, 1, ui.px(7))
            text = ui.text_line(
                label, area.width, SMALL_FONT, INK, "Bold" if highlighted else "Regular"
            )
            button.blit(text, text.get_rect(center=area.center))
            self.put(button, index * width)
            self.buttons.append((area.move(self.margin + index * width, self.y), key))
        self.add_space(30)

    def render(self) -> Surface:
        """Return the finished card as an image."""
        image = Surface((self.width, self.y + self.margin - self.ui.px(3)), pygame.SRCALPHA)
        draw_card_background(self.ui, image, image.get_rect())
        image.blits(self._images)
        return image


def draw_card_background(ui: UiContext, surface: Surface, area: Rect) -> None:
    pygame.draw.rect(surface, palette.CREAM, area, border_radius=ui.px(12))
    pygame.draw.rect(surface, palette.FUR, area, 2, ui.px(12))
