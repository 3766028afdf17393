"""Finds, loads and caches the SVG sprites. A mod's sprites override the base game's."""

import re
from collections.abc import Mapping
from functools import lru_cache
from io import BytesIO
from pathlib import Path
from typing import NamedTuple

import pygame
from pygame import Surface

from game.content.catalogue import Content, base_pictures
from game.content.files import picture_files
from game.screen.drawing.image_caches import ImageCache
from game.screen.drawing.palette import Colour

_FUR_SHADES = {
    b"#6b4a30": -0.45,
    b"#8c6844": -0.25,
    b"#b58d62": 0,
    b"#c6a173": 0.15,
    b"#d9bb8e": 0.4,
}
"""How much lighter than the coat each brown is."""


class SpriteSpec(NamedTuple):
    """Names a sprite, with the alternatives to try if it is missing."""

    names: tuple[str, ...]
    """Paths in `sprites/`, without the suffix. The first that can be loaded is used."""
    fallback: str | None = "icons/question"
    """The sprite to use if none of them loads. None draws nothing."""
    coat: str | None = None
    """A colour such as `#e3b865`, whose shades take the place of the palette's browns."""
    ears: tuple[int, int] | None = None
    """The degrees by which to turn the groups `near-ear` and `far-ear`, if it has them."""


def icon(name: str) -> SpriteSpec:
    """Return the spec of the sprite `icons/<name>`."""
    return SpriteSpec((f"icons/{name}",))


def _with_coat(svg: bytes, coat: str) -> bytes:
    """Return an SVG with each shade of brown fur changed to the same shade of a coat."""

    def shade(found: re.Match[bytes]) -> bytes:
        lightness = _FUR_SHADES[found[0]]
        colour = pygame.Color(coat).lerp("white" if lightness > 0 else "black", abs(lightness))
        return b"#%02x%02x%02x" % (colour.r, colour.g, colour.b)

    return re.sub(b"|".join(_FUR_SHADES), shade, svg)


def _with_ears(svg: bytes, degrees: tuple[int, int]) -> bytes:
    """Return an SVG with its ears turned."""
    for side, angle in zip((b"near", b"far"), degrees, strict=True):
        group = b'id="%s-ear" transform="rotate(' % side
        svg = svg.replace(group + b"0 ", group + b"%d " % angle)
    return svg


class SpriteCache:
    def __init__(self, content: Content) -> None:
        self._folders: list[Mapping[str, Path | bytes]] = [
            *map(picture_files, reversed(content.mods)),
            content.pictures,
            base_pictures(),
        ]
        self.get = ImageCache(768, self._load_transformed)
        self.get_distorted = ImageCache(256, self._distort)
        self._resolved = lru_cache(maxsize=1024)(self._resolve_name)

    def load(self, picture: SpriteSpec, size: tuple[int, int]) -> Surface:
        """Return the sprite at this size, uncached, or a blank image if it cannot be loaded."""
        found = self._load_first(picture, size)
        return found[1] if found else Surface(size, pygame.SRCALPHA)

    def is_from_mod(self, picture: SpriteSpec) -> bool:
        """Return whether a mod has any of the spec's sprites."""
        return any(name in folder for folder in self._folders[:-1] for name in picture.names)

    def resolved_name(self, picture: SpriteSpec) -> str | None:
        """Return which of the spec's names would be drawn, or None if none loads."""
        return self._resolved(picture.names, picture.fallback)

    def _resolve_name(self, names: tuple[str, ...], fallback: str | None) -> str | None:
        found = self._load_first(SpriteSpec(names, fallback), (8, 8))
        return found[0] if found else None

    def _load_first(self, picture: SpriteSpec, size: tuple[int, int]) -> tuple[str, Surface] | None:
        """Return the name and image of the first of the spec's sprites that loads."""
        # Folder by folder, so that a mod's plain fox is not mixed with the base game's poses.
        tries = [(folder, name) for folder in self._folders for name in picture.names]
        tries += [(folder, picture.fallback) for folder in self._folders if picture.fallback]
        for folder, name in tries:
            try:
                if found := folder.get(name):
                    file = BytesIO(found) if isinstance(found, bytes) else found
                    if picture.coat or picture.ears:
                        svg = found if isinstance(found, bytes) else found.read_bytes()
                        svg = _with_coat(svg, picture.coat) if picture.coat else svg
                        file = BytesIO(_with_ears(svg, picture.ears) if picture.ears else svg)
                    image = pygame.image.load_sized_svg(file, size)
                    if all(image.get_size()):
                        return name, image.convert_alpha()
            except (pygame.error, OSError, RuntimeError):
                continue
        return None

    def _distort(
        self, picture: SpriteSpec, size: int, flipped: bool, distortion: tuple[float, float, float]
    ) -> Surface:
        """Return the sprite stretched and tilted, with its feet still on the ground."""
        x_scale, y_scale, degrees = distortion
        large = self.get(picture, 2 * size)
        image = pygame.transform.smoothscale_by(large, (x_scale, y_scale))
        image = pygame.transform.rotozoom(image, degrees, 0.5)
        drop = large.get_bounding_rect(64).bottom // 2 - image.get_bounding_rect(64).bottom
        whole = Surface((2 * size, 2 * size), pygame.SRCALPHA)
        whole.blit(image, (size - image.get_width() // 2, size // 2 + drop))
        return pygame.transform.flip(whole, flipped, False)

    def _load_transformed(
        self,
        picture: SpriteSpec,
        size: int,
        flipped: bool = False,
        degrees: float = 0,
        tint: Colour | None = None,
    ) -> Surface:
        image = pygame.transform.flip(self.load(picture, (size, size)), flipped, False)
        if tint:
            image.fill(tint, special_flags=pygame.BLEND_RGB_MULT)
        return pygame.transform.rotozoom(image, degrees, 1) if degrees else image
