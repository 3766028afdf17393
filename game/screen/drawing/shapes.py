"""Smooth discs, rings and soft fans, made once and kept."""

import math
from functools import lru_cache
from typing import NamedTuple

import numpy as np
import pygame
from numpy.typing import NDArray
from pygame import Surface, Vector2

from game.basics.directions import OFFSETS
from game.screen.drawing.palette import Colour

Point = Vector2 | tuple[float, float]
_FAN_SAMPLES = 96


class PlacedImage(NamedTuple):
    image: Surface
    centre: Vector2
    strength: float


Canvas = Surface | list[PlacedImage]
"""A list keeps what is stamped on it, to be pasted in many frames."""


def heading(direction: str) -> Vector2:
    return Vector2(OFFSETS[direction]).normalize()


def degrees_of(way: Vector2) -> int:
    """How far to turn a picture that points right."""
    return round(math.degrees(math.atan2(-way.y, way.x)))


def stamp(surface: Canvas, image: Surface, centre: Point, strength: float = 1) -> None:
    if isinstance(surface, list):
        surface.append(PlacedImage(image, Vector2(centre), strength))
        return
    image.set_alpha(round(255 * min(max(strength, 0), 1)))
    surface.blit(image, image.get_rect(center=(round(centre[0]), round(centre[1]))))
    image.set_alpha(255)


def paste(surface: Surface, pieces: list[PlacedImage], shift: Point = (0, 0)) -> None:
    for image, centre, strength in pieces:
        stamp(surface, image, centre + shift, strength)


@lru_cache(maxsize=256)
def disc(radius: int, fill: Colour, edge: Colour | None = None, width: float = 1.5) -> Surface:
    away = _distances(radius + 1)
    image = _painted(edge or fill, radius + 0.5 - away)
    image.blit(_painted(fill, radius + 0.5 - width - away))
    return image


@lru_cache(maxsize=128)
def ring(radius: int, colour: Colour, width: float) -> Surface:
    away = _distances(radius + math.ceil(width))
    return _painted(colour, width / 2 + 0.5 - abs(away - radius))


@lru_cache(maxsize=64)
def glow(radius: int, colour: Colour, squash: float = 1) -> Surface:
    image = _painted(colour, 1.6 * (1 - _distances(32) / 32))
    return pygame.transform.smoothscale(image, (2 * radius, max(round(2 * radius * squash), 1)))


def fan(
    surface: Surface,
    apex: Vector2,
    radius: int,
    direction: str,
    angle: int,
    colour: Colour,
    strength: float,
) -> None:
    """A sector that fades towards its rim and its sides."""
    image, offset = _fan(radius, direction, angle, colour)
    stamp(surface, image, apex + offset, strength)


@lru_cache(maxsize=24)
def _fan(radius: int, direction: str, angle: int, colour: Colour) -> tuple[Surface, Vector2]:
    span = np.arange(-_FAN_SAMPLES, _FAN_SAMPLES + 1)
    way, away = heading(direction), _distances(_FAN_SAMPLES)
    cosine = (span[:, None] * way.x + span * way.y) / np.maximum(away, 1)
    aside = np.degrees(np.arccos(np.clip(cosine, -1, 1)))
    inside = np.clip((angle / 2 - aside) / 9 + 0.5, 0, 1) if angle < 360 else 1
    image = _painted(colour, inside * np.clip(1.15 * (1 - away / _FAN_SAMPLES), 0, 1))
    used, factor = image.get_bounding_rect(), radius / _FAN_SAMPLES
    offset = (Vector2(used.topleft) + Vector2(used.size) / 2 - Vector2(_FAN_SAMPLES + 0.5)) * factor
    return pygame.transform.smoothscale_by(image.subsurface(used), factor), offset


def _distances(radius: int) -> NDArray[np.floating]:
    squares = np.arange(-radius, radius + 1, dtype=np.float32) ** 2
    distances: NDArray[np.floating] = np.sqrt(squares[:, None] + squares)
    return distances


def _painted(colour: Colour, cover: NDArray[np.floating]) -> Surface:
    image = Surface(cover.shape, pygame.SRCALPHA)
    image.fill(colour)
    pygame.surfarray.pixels_alpha(image)[:] = np.clip(cover, 0, 1) * 255
    return image
