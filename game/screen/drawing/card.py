"""A cream card that is filled from the top down, and is as tall as what is put on it."""

from collections.abc import Sequence

import pygame
from pygame import Rect, Surface

from game.screen.drawing import palette
from game.screen.drawing.context import SMALL, TEXT, UiContext
from game.screen.drawing.palette import FAINT_INK, INK, Colour
from game.screen.keys import KeyPress


class Card:
    def __init__(self, kit: UiContext, width: int, margin: int = 12) -> None:
        self.kit, self.width, self.margin = kit, width, kit.px(margin)
        self.inner = width - 2 * self.margin
        self.y = self.margin
        self._pieces: list[tuple[Surface, tuple[int, int]]] = []
        self.buttons: list[tuple[Rect, KeyPress]] = []
        """Measured from the card's corner."""

    def put(self, image: Surface, x: int = 0, down: int = 0) -> None:
        """At the current line, without moving on."""
        self._pieces.append((image, (self.margin + x, self.y + down)))

    def skip(self, length: float) -> None:
        self.y += self.kit.px(length)

    def write(
        self, words: str, size: int = TEXT, colour: Colour = INK, style: str = "Regular"
    ) -> None:
        self.row(None, self.kit.text(words, size, colour, style, self.inner))

    def heading(self, words: str) -> None:
        self.write(words.upper(), 12, FAINT_INK, "Bold")

    def rule(self) -> None:
        line = Surface((self.inner, 1))
        line.fill(palette.PARCHMENT)
        self.skip(4)
        self.put(line)
        self.skip(7)

    def row(self, picture: Surface | None, *lines: Surface, indent: int = 0) -> None:
        """A picture, with lines stacked beside it from `indent` on."""
        text_height = sum(line.get_height() for line in lines)
        height = max(text_height, picture.get_height() if picture else 0)
        if picture:
            left = max(indent - self.kit.px(6) - picture.get_width(), 0) // 2
            self.put(picture, left, (height - picture.get_height()) // 2)
        down = (height - text_height) // 2
        for line in lines:
            self.put(line, indent, down)
            down += line.get_height()
        self.y += height + self.kit.px(3)

    def entry(
        self, picture: Surface, title: str, detail: str = "", colour: Colour = INK, slot: int = 0
    ) -> None:
        """A picture, a bold line, and a quieter one under it."""
        indent = (self.kit.px(slot) or picture.get_width()) + self.kit.px(6)
        lines = [self.kit.text(title, 15, colour, "Bold", self.inner - indent)]
        if detail:
            lines.append(self.kit.text(detail, SMALL, FAINT_INK, "Regular", self.inner - indent))
        self.row(picture, *lines, indent=indent)

    def pills(self, choices: Sequence[tuple[str, KeyPress, bool]]) -> None:
        """A row of buttons: the words of each, what it presses, and whether it is lit."""
        kit = self.kit
        width = (self.inner + kit.px(4)) // len(choices)
        for index, (words, key, lit) in enumerate(choices):
            pill = Surface((width - kit.px(4), kit.px(24)), pygame.SRCALPHA)
            area = pill.get_rect()
            pygame.draw.rect(pill, palette.GOLD if lit else palette.PARCHMENT, area, 0, kit.px(7))
            if lit:
                pygame.draw.rect(pill, INK, area, 1, kit.px(7))
            text = kit.line(words, area.width, SMALL, INK, "Bold" if lit else "Regular")
            pill.blit(text, text.get_rect(center=area.center))
            self.put(pill, index * width)
            self.buttons.append((area.move(self.margin + index * width, self.y), key))
        self.skip(30)

    def finish(self) -> Surface:
        image = Surface((self.width, self.y + self.margin - self.kit.px(3)), pygame.SRCALPHA)
        paper(self.kit, image, image.get_rect())
        image.blits(self._pieces)
        return image


def paper(kit: UiContext, surface: Surface, area: Rect) -> None:
    pygame.draw.rect(surface, palette.CREAM, area, border_radius=kit.px(12))
    pygame.draw.rect(surface, palette.FUR, area, 2, kit.px(12))


def capital(words: str) -> str:
    return words[:1].upper() + words[1:]
