"""Outlines a story's areas on the sandbox's map."""

from collections.abc import Iterable
from itertools import cycle

import pygame
from pygame import Rect, Surface

from game.basics.grid import Place
from game.screen.drawing import palette
from game.screen.drawing.context import UiContext
from game.screen.drawing.placement import Layout
from game.screen.land.camera import Camera

_COLOURS = (palette.PLUM, palette.BLUE, palette.DARK_RED, palette.AMBER)


def draw_areas(
    ui: UiContext,
    surface: Surface,
    camera: Camera,
    areas: Iterable[tuple[str, Place, Place]],
    keep_clear: list[Rect],
) -> None:
    """Draw each area on the camera's layer, with its name near its top left visible corner."""
    window = Rect((0, 0), camera.size)
    layout, names = Layout(window, keep_clear), []
    for (name, first, last), colour in zip(areas, cycle(_COLOURS)):
        box = camera.area(first).union(camera.area(last))
        if first.layer == camera.layer and box.colliderect(window):
            outline = box.clip(window.inflate(20, 20))
            pygame.draw.rect(surface, palette.WHITE, outline, 5)
            pygame.draw.rect(surface, colour, outline.inflate(-2, -2), 3)
            names.append((name, colour, box.clip(window).inflate(-10, -10)))
    for name, colour, visible in names:
        text = ui.text_line(name, ui.px(160), 13, palette.WHITE, "Bold")
        tag = text.get_rect().inflate(ui.px(10), ui.px(2))
        corners = ("topleft", "topright", "bottomleft", "bottomright", "midtop", "center")
        centres = [tag.move_to(**{corner: getattr(visible, corner)}).center for corner in corners]
        if place := layout.place(tag.size, centres, camera.tile):
            pygame.draw.rect(surface, colour, place, 0, ui.px(5))
            surface.blit(text, text.get_rect(center=place.center))
