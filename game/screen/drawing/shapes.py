"""Draws and caches anti-aliased discs, rings, glows and sectors."""

import math

import numpy as np
import pygame
from numpy.typing import NDArray
from pygame import Surface, Vector2

from game.basics.directions import OFFSETS
from game.screen.drawing.image_caches import ImageCache, image_cache
from game.screen.drawing.palette import Colour

Point = Vector2 | tuple[float, float]
_SECTOR_SAMPLES, _WIDE_SECTOR_PIXELS = 96, 400


def unit_vector(direction: str) -> Vector2:
    return Vector2(OFFSETS[direction]).normalize()


def rotation_degrees(vector: Vector2) -> int:
    """Return the angle that turns a right-pointing image to point along this vector."""
    return round(math.degrees(math.atan2(-vector.y, vector.x)))


def blit_centred(surface: Surface, image: Surface, centre: Point, opacity: float = 1) -> None:
    area = image.get_rect(center=(round(centre[0]), round(centre[1])))
    if opacity >= 1:
        surface.blit(image, area)
    else:
        image.set_alpha(round(255 * max(opacity, 0)))
        surface.blit(image, area)
        image.set_alpha(255)


@image_cache(256)
def disc(radius: int, fill: Colour, edge: Colour | None = None, width: float = 1.5) -> Surface:
    """Return a filled circle, with an outline `width` pixels wide if `edge` is given."""
    distances = _distance_grid(radius + 1)
    image = _image_from_alpha(edge or fill, radius + 0.5 - distances)
    image.blit(_image_from_alpha(fill, radius + 0.5 - width - distances))
    return image


@image_cache(8)
def ring(radius: int, colour: Colour, width: float) -> Surface:
    """Return an image of a circle's outline, `width` pixels wide."""
    distances = _distance_grid(radius + math.ceil(width))
    return _image_from_alpha(colour, width / 2 + 0.5 - abs(distances - radius))


@image_cache(20)
def glow(radius: int, colour: Colour, height_ratio: float = 1) -> Surface:
    """Return a spot that fades towards its rim. `height_ratio` below 1 flattens it."""
    image = _image_from_alpha(colour, 1.6 * (1 - _distance_grid(32) / 32))
    return pygame.transform.smoothscale(
        image, (2 * radius, max(round(2 * radius * height_ratio), 1))
    )


def draw_sector(
    surface: Surface,
    apex: Vector2,
    radius: int,
    direction: str,
    angle: int,
    colour: Colour,
    opacity: float,
    wispy: bool = False,
) -> None:
    """Draw a sector `angle` degrees wide, which fades towards its rim and its sides.

    A `wispy` one is made of wavy strands, and leaves more of the ground's colour between them.
    """
    make = _wide_sector_image if radius > _WIDE_SECTOR_PIXELS else _narrow_sector_image
    image, offset = make(radius, direction, angle, colour, opacity, wispy)
    blit_centred(surface, image, apex + offset)


def _sector_image(
    radius: int, direction: str, angle: int, colour: Colour, opacity: float, wispy: bool
) -> tuple[Surface, Vector2]:
    """Return a cropped image of a sector, and the offset from its apex to the image's centre."""
    image = _image_from_alpha(colour, _sector_alpha(direction, angle, wispy) * opacity)
    used, factor = image.get_bounding_rect(), radius / _SECTOR_SAMPLES
    offset = (
        Vector2(used.topleft) + Vector2(used.size) / 2 - Vector2(_SECTOR_SAMPLES + 0.5)
    ) * factor
    return pygame.transform.smoothscale_by(image.subsurface(used), factor), offset


@image_cache(12)
def _sector_alpha(direction: str, angle: int, wispy: bool) -> NDArray[np.floating]:
    span = np.arange(-_SECTOR_SAMPLES, _SECTOR_SAMPLES + 1, dtype=np.float32)
    (x, y), distances = unit_vector(direction), _distance_grid(_SECTOR_SAMPLES)
    alpha: NDArray[np.floating] = (1.15 * (1 - distances / _SECTOR_SAMPLES)).clip(0, 1)
    bearing = np.arctan2(span[:, None] * y - span * x, span[:, None] * x + span * y)
    if angle < 360:
        alpha *= ((angle / 2 - np.degrees(abs(bearing))) / 9 + 0.5).clip(0, 1)
    if wispy:
        waves = np.sin(26 * bearing + 1.3 * np.sin(distances / 3.5 + 5 * bearing)).clip(0)
        alpha *= 0.22 + 0.78 * waves * waves * waves
    return alpha


_narrow_sector_image = ImageCache(5, _sector_image)
# One of these can take 25 MB.
_wide_sector_image = ImageCache(1, _sector_image)


def _distance_grid(radius: int) -> NDArray[np.floating]:
    """Return a square grid of each pixel's distance from the centre."""
    squares = np.arange(-radius, radius + 1, dtype=np.float32) ** 2
    distances: NDArray[np.floating] = np.sqrt(squares[:, None] + squares)
    return distances


def _image_from_alpha(colour: Colour, alpha: NDArray[np.floating]) -> Surface:
    """Return an image of one colour, whose opacity at each pixel is `alpha`, from 0 to 1."""
    image = Surface(alpha.shape, pygame.SRCALPHA)
    image.fill(colour)
    pygame.surfarray.pixels_alpha(image)[:] = np.clip(alpha, 0, 1) * 255
    return image
