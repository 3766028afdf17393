"""The sprites and lettering that every scene shares, at the window's scale."""

from collections.abc import Callable
from functools import lru_cache
from typing import TypeVarTuple

import fontpkg_atkinson_hyperlegible  # type: ignore[import-untyped]
import pygame
from pygame import Rect, Surface, Vector2

from game.content.catalogue import Content
from game.play.sandbox import Sandbox
from game.play.storage.autosaver import Autosaver
from game.screen.drawing import palette
from game.screen.drawing.palette import INK, WHITE, Colour
from game.screen.drawing.shapes import Canvas, Point, disc, stamp
from game.screen.drawing.sprites import SpriteCache, SpriteSpec, icon
from game.screen.keys import Keymap, KeyPress
from game.screen.settings import Settings, SettingsStore

USUAL_SIZE = (1280, 800)
SMALLEST_SIZE = (800, 560)
_LEAST_ROOM, _PAGE_ROOM = (900, 590), (1130, 705)
"""What the map with its cards needs at a scale of 1, and what a full page of text needs."""
TEXT, SMALL, HEADING = 16, 14, 21
Given = TypeVarTuple("Given")


class UiContext:
    def __init__(self, content: Content, preferences: SettingsStore | None = None) -> None:
        self.content, self.preferences = content, preferences or SettingsStore()
        self.sprites = SpriteCache(content)
        self.autosaver: Autosaver | None = None
        """Of the run in hand."""
        self.sandbox: Sandbox | None = None
        """The map that is being edited."""
        self.scale = self.map_scale = 1.0
        self.mouse: tuple[int, int] | None = None
        self.buttons: list[tuple[Rect, KeyPress]] = []
        """What can be clicked in the last frame, from back to front."""
        self.next_frame: float | None = None
        """Seconds until the last frame is out of date; None if it never will be."""
        self._font = lru_cache(maxsize=64)(_open_font)
        self._render = lru_cache(maxsize=1024)(self._make_text)
        self._kept = lru_cache(maxsize=512)(lambda make, *given: make(self, *given))

    def use(self, content: Content) -> None:
        """A saved run, a recording and the sandbox each have content of their own."""
        if content is not self.content:
            self.content, self.sprites = content, SpriteCache(content)
            self._kept.cache_clear()

    def kept(self, make: Callable[["UiContext", *Given], Surface], *given: *Given) -> Surface:
        """A picture that is made once for this content. It must not depend on the scale."""
        image: Surface = self._kept(make, *given)
        return image

    @property
    def settings(self) -> Settings:
        return self.preferences.settings

    @property
    def keys(self) -> Keymap:
        return self.preferences.keys

    def fit(self, surface: Surface, page: bool = False) -> Rect:
        """Sets the scale for this window, and returns the area to lay out."""
        width, height = map(max, surface.get_size(), SMALLEST_SIZE)
        self.map_scale = max(round(min(width / USUAL_SIZE[0], height / USUAL_SIZE[1]), 1), 0.9)
        room = _PAGE_ROOM if page else _LEAST_ROOM
        wanted = self.map_scale * self.settings.text_size / 100
        self.scale = min(wanted, width / room[0], height / room[1])
        return Rect(0, 0, width, height)

    def button(self, area: Rect, key: KeyPress) -> bool:
        """Makes an area stand for a key. Returns whether the mouse is over it."""
        self.buttons.append((area, key))
        return self.mouse is not None and area.collidepoint(self.mouse)

    def draw_again(self, seconds: float) -> None:
        self.next_frame = min(seconds, self.next_frame or seconds)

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

    def line(
        self, words: str, width: int, size: int = TEXT, colour: Colour = INK, style: str = "Regular"
    ) -> Surface:
        """One line, cut short with an ellipsis if it is too wide."""
        image = self.text(words, size, colour, style)
        while image.get_width() > width and words:
            words = words[: min(len(words) - 1, len(words) * width // image.get_width())]
            image = self.text(f"{words.rstrip()}…", size, colour, style)
        return image

    def picture(self, picture: SpriteSpec, size: float) -> Surface:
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
        self,
        picture: SpriteSpec | None,
        radius: int,
        sense: str | None = None,
        threat: bool = False,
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

    def label(self, surface: Canvas, words: str, centre: Point, colour: Colour = WHITE) -> None:
        """Small lettering that can be read over any ground."""
        letters = self.text(words, 13, colour, "Bold")
        plate = Surface(Vector2(letters.get_size()) + Vector2(self.px(10), 2), pygame.SRCALPHA)
        pygame.draw.rect(plate, (*INK, 205), plate.get_rect(), border_radius=self.px(8))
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
