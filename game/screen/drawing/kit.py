"""The sprites and lettering that every scene shares, at the window's scale."""

from functools import lru_cache

import fontpkg_atkinson_hyperlegible  # type: ignore[import-untyped]
import pygame
from pygame import Rect, Surface, Vector2

from game.content.catalogue import Content
from game.screen.drawing import palette
from game.screen.drawing.palette import INK, Colour
from game.screen.drawing.shapes import Point, disc, stamp
from game.screen.drawing.sprites import Picture, Sprites, icon

USUAL_SIZE = (1280, 800)
SMALLEST_SIZE = (800, 560)
TEXT, SMALL, HEADING = 16, 14, 21


class Kit:
    def __init__(self, content: Content) -> None:
        self.content = content
        self.sprites = Sprites(content.mods)
        self.scale = 1.0
        self._font = lru_cache(maxsize=64)(_open_font)
        self._render = lru_cache(maxsize=1024)(self._make_text)

    def fit(self, surface: Surface) -> Rect:
        """Sets the scale for this window, and returns the area to lay out."""
        width, height = map(max, surface.get_size(), SMALLEST_SIZE)
        self.scale = max(round(min(width / USUAL_SIZE[0], height / USUAL_SIZE[1]), 1), 0.9)
        return Rect(0, 0, width, height)

    def px(self, length: float) -> int:
        return round(length * self.scale)

    def text(
        self,
        words: str,
        size: int = TEXT,
        colour: Colour = INK,
        style: str = "Regular",
        width: int = 0,
    ) -> Surface:
        """Wrapped, if a width in pixels is given."""
        return self._render(words, self.px(size), colour, style, width)

    def picture(self, picture: Picture, size: float) -> Surface:
        return self.sprites.get(picture, self.px(size))

    def keycap(self, name: str) -> Surface:
        letters = self.text(name, SMALL, INK, "Bold")
        size = (max(letters.get_width() + self.px(12), self.px(21)), self.px(21))
        cap = Surface(size, pygame.SRCALPHA)
        pygame.draw.rect(cap, palette.WHITE, cap.get_rect(), border_radius=self.px(5))
        pygame.draw.rect(cap, palette.FAINT_INK, cap.get_rect(), 1, self.px(5))
        stamp(cap, letters, cap.get_rect().center)
        return cap

    def badge(
        self, picture: Picture | None, radius: int, sense: str | None = None, threat: bool = False
    ) -> Surface:
        """A picture in a roundel, with the sense that told of it. A threat wears a `!`."""
        image = Surface((3 * radius, 3 * radius), pygame.SRCALPHA)
        centre = Vector2(image.get_rect().center)
        edge, width = (palette.RED, 3) if threat else (INK, 1.5)
        stamp(image, disc(radius, palette.CREAM if picture else palette.GOLD, edge, width), centre)
        stamp(image, self.sprites.get(picture or icon("question"), round(radius * 1.5)), centre)
        if sense:
            stamp(image, self.sprites.get(icon(sense), radius), centre + Vector2(radius * 0.8))
        if threat:
            corner = centre + Vector2(radius * 0.85, -radius * 0.8)
            stamp(image, self.pip("alert", round(radius * 0.5), palette.RED), corner)
        return image

    def pip(self, name: str, radius: int, fill: Colour) -> Surface:
        """An icon on a coloured dot."""
        image = disc(radius, fill, INK, 1).copy()
        stamp(image, self.sprites.get(icon(name), round(radius * 1.6)), image.get_rect().center)
        return image

    def label(self, surface: Surface, words: str, centre: Point) -> None:
        """Small lettering that can be read over any ground."""
        letters = self.text(words, 13, palette.WHITE, "Bold")
        plate = Surface(Vector2(letters.get_size()) + Vector2(10, 2), pygame.SRCALPHA)
        pygame.draw.rect(plate, (*INK, 205), plate.get_rect(), border_radius=8)
        stamp(surface, plate, centre)
        stamp(surface, letters, centre)

    def _make_text(self, words: str, size: int, colour: Colour, style: str, width: int) -> Surface:
        printable = "".join(letter if _is_drawn(letter) else " " for letter in words)
        font = self._font(size, style)
        # SDL refuses text that has no width, such as a lone combining accent.
        printable = printable if font.size(printable)[0] else " "
        return font.render(printable, True, colour, wraplength=width)


def _is_drawn(letter: str) -> bool:
    return letter.isprintable() or letter == "\N{NO-BREAK SPACE}"


def _open_font(size: int, style: str) -> pygame.font.Font:
    folder = fontpkg_atkinson_hyperlegible.ROOT / "files"
    return pygame.font.Font(str(folder / f"AtkinsonHyperlegible-{style}.ttf"), size)
