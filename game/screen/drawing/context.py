"""Holds what every scene shares: content, settings, sprites, fonts and the window's scale."""

from collections.abc import Callable
from typing import TYPE_CHECKING, TypeVarTuple

import pygame
from pygame import Rect, Surface, Vector2

from game.content.catalogue import Content
from game.screen.drawing import palette
from game.screen.drawing.image_caches import ImageCache
from game.screen.drawing.lettering import Lettering
from game.screen.drawing.palette import INK, WHITE, Colour
from game.screen.drawing.shapes import Point, blit_centred, disc
from game.screen.drawing.sprites import SpriteCache, SpriteSpec, icon
from game.screen.keys import Keymap, KeyPress
from game.screen.settings import Settings, SettingsStore

if TYPE_CHECKING:
    # The title screen is drawn before these are loaded.
    from game.play.sandbox import Sandbox
    from game.play.storage.autosaver import Autosaver

DEFAULT_WINDOW_SIZE = (1280, 800)
MIN_WINDOW_SIZE = (800, 560)
_PLAY_LAYOUT_SIZE, _PAGE_LAYOUT_SIZE = (900, 590), (1130, 705)
"""The pixels that the play screen and a full page of text need at a scale of 1."""
BODY_FONT, SMALL_FONT, HEADING_FONT = 16, 14, 21
Args = TypeVarTuple("Args")


class UiContext:
    """The state and drawing helpers that all scenes share.

    Variables of this type are named `ui`.
    """

    def __init__(self, content: Content, settings_store: SettingsStore | None = None) -> None:
        self.content, self.settings_store = content, settings_store or SettingsStore()
        self.sprites = SpriteCache(content)
        self.autosaver: Autosaver | None = None
        """The autosaver of the run that is being played."""
        self.sandbox: Sandbox | None = None
        """The map that is being edited."""
        self.scale = self.map_scale = 1.0
        self.mouse: tuple[int, int] | None = None
        self.buttons: list[tuple[Rect, KeyPress]] = []
        """The clickable areas of the last frame, from back to front."""
        self.keep_clear: list[Rect] = []
        """Where the last frame showed the party and its hunters, the most important first."""
        self.next_frame: float | None = None
        """The seconds until the last frame is out of date, or None if it never will be."""
        self._lettering = Lettering(content)
        self._scaled_cache = ImageCache(128, lambda _, make, *args: make(self, *args))
        self._image_cache = ImageCache(256, lambda make, *args: make(self, *args))

    def set_content(self, content: Content) -> None:
        """Switch to the content of a save, a recording or the sandbox, and drop cached images."""
        if content is not self.content:
            self.content, self.sprites = content, SpriteCache(content)
            self._lettering = Lettering(content)
            self._image_cache.clear()
            self._scaled_cache.clear()

    def cached_image(self, make: Callable[["UiContext", *Args], Surface], *args: *Args) -> Surface:
        """Return `make(self, *args)`, cached for this content. It must not depend on the scale."""
        image: Surface = self._image_cache(make, *args)
        return image

    def scaled_image(self, make: Callable[["UiContext", *Args], Surface], *args: *Args) -> Surface:
        """Return `make(self, *args)`, cached for this content and the current scale."""
        image: Surface = self._scaled_cache(self.scale, make, *args)
        return image

    @property
    def settings(self) -> Settings:
        return self.settings_store.settings

    @property
    def keys(self) -> Keymap:
        return self.settings_store.keys

    def fit_to_window(self, surface: Surface, page: bool = False) -> Rect:
        """Set the scale for this surface, and return the area to lay out."""
        width, height = map(max, surface.get_size(), MIN_WINDOW_SIZE)
        self.map_scale = max(
            round(min(width / DEFAULT_WINDOW_SIZE[0], height / DEFAULT_WINDOW_SIZE[1]), 1), 0.9
        )
        room = _PAGE_LAYOUT_SIZE if page else _PLAY_LAYOUT_SIZE
        wanted = self.map_scale * self.settings.text_size / 100
        self.scale = min(wanted, width / room[0], height / room[1])
        return Rect(0, 0, width, height)

    def add_button(self, area: Rect, key: KeyPress) -> bool:
        """Make a click in this area send a key, and return whether the mouse is over it."""
        self.buttons.append((area, key))
        return self.mouse is not None and area.collidepoint(self.mouse)

    def request_frame(self, seconds: float) -> None:
        """Ask for another frame within this many seconds. 0 says that this one is unfinished."""
        self.next_frame = seconds if self.next_frame is None else min(seconds, self.next_frame)

    def px(self, length: float) -> int:
        """Convert a length to pixels at the current scale."""
        return round(length * self.scale)

    def text(
        self,
        text: str,
        size: int = BODY_FONT,
        colour: Colour = INK,
        style: str = "Regular",
        width: int = 0,
    ) -> Surface:
        """Render text, wrapped if a width in pixels is given."""
        return self._lettering.render(text, self.px(size), colour, style, width)

    def text_line(
        self,
        text: str,
        width: int,
        size: int = BODY_FONT,
        colour: Colour = INK,
        style: str = "Regular",
    ) -> Surface:
        """Render one line of text, cut short with an ellipsis if it is too wide."""
        image = self.text(text, size, colour, style)
        while image.get_width() > width and text:
            text = text[: min(len(text) - 1, len(text) * width // image.get_width())]
            image = self.text(f"{text.rstrip()}…", size, colour, style)
        return image

    def sprite(self, picture: SpriteSpec, size: float) -> Surface:
        """Return a sprite whose size is `size` at the current scale."""
        return self.sprites.get(picture, self.px(size))

    def keycap(self, name: str) -> Surface:
        """Return an image of a keyboard key with this label."""
        return self.scaled_image(UiContext._make_keycap, name)

    def _make_keycap(self, name: str) -> Surface:
        letters = self.text(name, SMALL_FONT, INK, "Bold")
        size = (max(letters.get_width() + self.px(12), self.px(21)), self.px(21))
        cap = Surface(size, pygame.SRCALPHA)
        pygame.draw.rect(cap, palette.WHITE, cap.get_rect(), border_radius=self.px(5))
        pygame.draw.rect(cap, palette.FAINT_INK, cap.get_rect(), 1, self.px(5))
        blit_centred(cap, letters, cap.get_rect().center)
        return cap

    def badge(
        self,
        picture: SpriteSpec | None,
        radius: int,
        sense: str | None = None,
        threat: bool = False,
    ) -> Surface:
        """Return a round badge with a picture, an icon for the sense, and a `!` for a threat."""
        return self.cached_image(UiContext._make_badge, picture, radius, sense, threat)

    def _make_badge(
        self, picture: SpriteSpec | None, radius: int, sense: str | None, threat: bool
    ) -> Surface:
        image = Surface((3 * radius, 3 * radius), pygame.SRCALPHA)
        centre = Vector2(image.get_rect().center)
        edge, width = (palette.RED, 3) if threat else (INK, 1.5)
        blit_centred(
            image, disc(radius, palette.CREAM if picture else palette.GOLD, edge, width), centre
        )
        blit_centred(
            image, self.sprites.get(picture or icon("question"), round(radius * 1.5)), centre
        )
        if sense:
            blit_centred(
                image, self.sprites.get(icon(sense), radius), centre + Vector2(radius * 0.8)
            )
        if threat:
            corner = centre + Vector2(radius * 0.85, -radius * 0.8)
            blit_centred(image, self.icon_dot("alert", round(radius * 0.5), palette.RED), corner)
        return image

    def icon_dot(self, name: str, radius: int, fill: Colour) -> Surface:
        """Return an icon on a coloured dot."""
        return self.cached_image(UiContext._make_icon_dot, name, radius, fill)

    def _make_icon_dot(self, name: str, radius: int, fill: Colour) -> Surface:
        image = disc(radius, fill, INK, 1).copy()
        blit_centred(
            image, self.sprites.get(icon(name), round(radius * 1.6)), image.get_rect().center
        )
        return image

    def draw_label(
        self, surface: Surface, text: str, centre: Point, colour: Colour = WHITE
    ) -> None:
        blit_centred(surface, self.label(text, colour), centre)

    def label(self, text: str, colour: Colour = WHITE) -> Surface:
        """Return small text on a dark plate, so that it can be read over any ground."""
        return self.scaled_image(UiContext._make_label, text, colour)

    def _make_label(self, text: str, colour: Colour) -> Surface:
        letters = self.text(text, 13, colour, "Bold")
        plate = Surface(Vector2(letters.get_size()) + Vector2(self.px(10), 2), pygame.SRCALPHA)
        pygame.draw.rect(plate, (*INK, 205), plate.get_rect(), border_radius=self.px(8))
        blit_centred(plate, letters, plate.get_rect().center)
        return plate
