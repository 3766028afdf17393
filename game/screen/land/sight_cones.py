"""Draws the cones that show where animals are looking, cut off by whatever blocks sight."""

import numpy as np
import pygame
from numpy.typing import NDArray
from pygame import Rect, Surface, Vector2

from game.animal.sight_preview import sight_ranges
from game.animal.view import View
from game.basics.grid import SURFACE
from game.content.catalogue import Content
from game.presenting.shown_contacts import ATTACKING_STANCES
from game.rules.sightlines import SightLines
from game.rules.viewpoint import Viewpoint
from game.screen.drawing import palette
from game.screen.drawing.context import UiContext
from game.screen.drawing.shapes import blit_centred, draw_sector
from game.screen.land.animals import AnimalFigure
from game.screen.land.camera import Camera
from game.screen.land.smoothing import crop_grid

THREAT_CONE_TILES, OTHER_CONE_TILES = 5, 2
"""These are the longest cones. They only show a direction: most animals see much farther."""


def draw_sight_cones(
    ui: UiContext, surface: Surface, view: View, camera: Camera, figures: list[AnimalFigure]
) -> None:
    for figure in figures:
        # The arrow and the reach of a hunter that is attacking say more than its cone would.
        contact = figure.contact
        if contact and (
            contact.stance in ATTACKING_STANCES or not (contact.threat or contact.prey)
        ):
            continue
        angle = ui.content.creature[figure.kind].view_angle
        awake = figure.opacity == 1 and figure.doing != "sleeping" and camera.shows(figure.place)
        if not (figure.facing and awake and not figure.in_party and 0 < angle < 360):
            continue
        visible = visible_tiles_around(view, ui.content, figure)
        if not (reach := len(visible) // 2 * camera.tile):
            continue
        colour, opacity = (palette.EMBER, 0.5) if figure.threat else (palette.WHITE, 0.3)
        centre = camera.centre(figure.place)
        if visible.all():
            draw_sector(surface, centre, reach, figure.facing, angle, colour, opacity)
        else:
            cone = _visibility_mask(visible, camera.tile)
            whole = Surface(cone.get_size(), pygame.SRCALPHA)
            draw_sector(
                whole, Vector2(whole.get_rect().center), reach, figure.facing, angle, colour, 1
            )
            cone.blit(whole, special_flags=pygame.BLEND_RGBA_MULT)
            blit_centred(surface, cone, centre, opacity)


def visible_tiles_around(view: View, content: Content, figure: AnimalFigure) -> NDArray[np.bool_]:
    """Return, by `[x, y]`, the tiles within cone range that the animal could turn and see."""
    traits, here = content.creature[figure.kind], figure.place
    reach = sight_ranges(content, view.sky, traits)[1] if here.layer == SURFACE else 0
    radius = max(min(reach, THREAT_CONE_TILES if figure.threat else OTHER_CONE_TILES), 0)
    eyes = Viewpoint(content.rules, SightLines(view.chart, content), traits, here, None, radius)
    patch, square = eyes.tiles(), Rect(here.x - radius, here.y - radius, *[2 * radius + 1] * 2)
    hidden = crop_grid(~patch.array(), square.move(-patch.corner.x, -patch.corner.y))
    # Beyond the range the cone has faded out, and cutting it there would leave a rough rim.
    across, down = np.indices(square.size) - radius
    visible: NDArray[np.bool_] = (hidden == 0) | (np.hypot(across, down) > radius)
    return visible


def _visibility_mask(visible: NDArray[np.bool_], tile: int) -> Surface:
    """Return a white square that is transparent over the hidden tiles, with soft edges."""
    alpha = visible.repeat(3, 0).repeat(3, 1) * 255
    small = Surface(alpha.shape, pygame.SRCALPHA)
    small.fill((255, 255, 255))
    pygame.surfarray.pixels_alpha(small)[:] = alpha
    return pygame.transform.smoothscale(small, (len(visible) * tile,) * 2)
