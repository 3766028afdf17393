"""Draws the lenses (the nose view and the ear view), which grey the map and detail one sense."""

from collections.abc import Iterator
from itertools import pairwise

import numpy as np
import pygame
from pygame import Surface, Vector2

from game.animal import wording
from game.animal.detection_preview import DetectionPreview
from game.animal.view import View
from game.animal.wording import upper_first
from game.basics.clock import Clock
from game.basics.grid import SURFACE
from game.basics.senses import HEARING, SMELL
from game.presenting.notices import Notice, known_objects, place_of
from game.presenting.step_risks import format_chance
from game.rules import smell
from game.rules.footsteps import Listener, step_ranges
from game.screen.drawing import palette
from game.screen.drawing.context import UiContext
from game.screen.drawing.shapes import blit_centred, glow, unit_vector
from game.screen.land.air import scent_range
from game.screen.land.camera import Camera
from game.screen.land.light import LightTint, apply_tint
from game.screen.land.markers import MarkerSet
from game.screen.land.smoothing import crop_grid

SENSE_BY_LENS = {"nose": SMELL, "ears": HEARING}
_LENS_TINTS = {
    "nose": LightTint((150, 134, 168), (14, 8, 22)),
    "ears": LightTint((124, 148, 170), (6, 14, 22)),
}
_CONTOUR_POINTS = 120


def greyscale_for_lens(image: Surface, lens: str) -> Surface:
    grey = pygame.transform.grayscale(image)
    apply_tint(grey, _LENS_TINTS[lens])
    return grey


def draw_lens(
    ui: UiContext, surface: Surface, view: View, camera: Camera, lens: str, gait: str
) -> None:
    """Draw the lens's range lines round the leader, and highlight noisy ground in the ear view."""
    centre = camera.centre(view.me.place)
    if lens == "ears":
        tiles = camera.visible_tiles()
        noisy = np.array([ground.noisy > 0 for ground in ui.content.terrains])
        for x, y in np.argwhere(noisy[crop_grid(view.chart.array()[camera.layer], tiles)]).tolist():
            spot = Vector2(tiles.x + x + 0.5, tiles.y + y + 0.5) * camera.tile - camera.corner
            blit_centred(surface, glow(round(camera.tile * 1.25), palette.GOLD), spot, 0.2)
    for metres, colour, dashed, _ in _range_contours(ui, view, lens, gait):
        points = [
            centre + _contour_direction(index) * metres[index] * camera.tile
            for index in range(_CONTOUR_POINTS)
        ]
        for index, (start, end) in enumerate(pairwise([*points, points[0]])):
            if not dashed or index % 2:
                pygame.draw.aaline(surface, colour, start, end, ui.px(2))


def add_lens_labels(
    ui: UiContext,
    markers: MarkerSet,
    view: View,
    camera: Camera,
    notices: list[Notice],
    lens_and_gait: tuple[str, str],
) -> None:
    """Label the lens's percepts and range lines, wherever there is room."""
    centre = camera.centre(view.me.place)

    def place_label(
        text: str, spots: list[Vector2], colour: palette.Colour = palette.WHITE
    ) -> None:
        markers.add_at("lens", ui.label(upper_first(text), colour), spots, ui.px(40))

    for text, spot in _percept_labels(ui, view, camera, notices, lens_and_gait[0]):
        if markers.is_visible(spot):
            place_label(text, [spot + Vector2(0, ui.px(down)) for down in (30, -30, 50, -50)])
    for metres, colour, _, text in _range_contours(ui, view, *lens_and_gait):
        # From the top and the bottom outwards, where a label lies along its line.
        order = sorted(range(_CONTOUR_POINTS), key=lambda index: abs(_contour_direction(index).x))
        place_label(
            text,
            [centre + _contour_direction(index) * metres[index] * camera.tile for index in order],
            colour,
        )


def _range_contours(
    ui: UiContext, view: View, lens: str, gait: str
) -> Iterator[tuple[list[float], palette.Colour, bool, str]]:
    """Yield each range line as its radius in metres at each point, colour, dashing and label."""
    content, me, rules = ui.content, view.me, ui.content.rules
    if lens == "ears":
        dull, keen = step_ranges(content, me.traits, gait)
        exposure, own = DetectionPreview(view, content), keen if me.traits.keen_ears else dull
        for metres in dict.fromkeys((dull // 2, dull, keen)):
            listener = Listener(me.traits, metres, high_wind=view.sky.wind_speed == "high")
            odds = format_chance(exposure.chance_heard(listener, me.place, gait))
            text = f"ears like yours hear your {gait} at {metres} m: {odds}"
            text = text if metres <= own else f"keen ears may hear your {gait} this far"
            text += f"; keen ears reach {keen} m" * (metres == dull < keen)
            yield [metres] * _CONTOUR_POINTS, palette.WHITE, metres != dull, text
    elif me.place.layer == SURFACE:
        wind = unit_vector(view.sky.wind_from) if view.sky.wind_from else Vector2()
        upwind = [_contour_direction(index).dot(wind) for index in range(_CONTOUR_POINTS)]
        body = smell.body_odour(me.traits)
        mine = [smell.odour_range(rules, body, me.traits.keen_nose, cosine) for cosine in upwind]
        if SMELL not in me.traits.lacks:
            yield mine, palette.GOLD, False, "you may smell an animal this far"
        theirs = [scent_range(content, me, -cosine) for cosine in upwind]
        yield theirs, palette.LILAC, True, "a keen nose may smell you this far"


def _percept_labels(
    ui: UiContext, view: View, camera: Camera, notices: list[Notice], lens: str
) -> Iterator[tuple[str, Vector2]]:
    """Yield a label and a screen position for each percept of the lens's sense."""
    content, clock = ui.content, Clock(0, ui.content.rules.time.turn_seconds)
    for notice in notices:
        percept, spot = notice.percept, place_of(notice.percept)
        if percept.sense == SENSE_BY_LENS[lens] and spot:
            ago = f", {notice.age} turn{'s' * (notice.age > 1)} ago" * bool(notice.age)
            yield wording.describe_percept(percept, content) + ago, camera.centre(spot)
        elif percept.sense == SENSE_BY_LENS[lens]:
            away = unit_vector(percept.direction) * 3.2 if percept.direction else Vector2(0, -1)
            yield (
                wording.describe_percept(percept, content),
                camera.centre(percept.origin) + away * camera.tile,
            )
    if lens == "nose":
        trails = [sign for sign in view.percepts if sign.source == "trail"]
        for sign in (
            *trails,
            *(sign for sign in known_objects(view) if sign.source in ("mark", "spoor")),
        ):
            if sign.at and camera.shows(sign.at):
                minutes = clock.minutes(view.turn - (sign.made or 0))
                age = f", {wording.describe_duration(minutes)} old"
                text = wording.describe_percept(sign, content) + age * (sign.made is not None)
                yield text, camera.centre(sign.at)


def _contour_direction(index: int) -> Vector2:
    """Return the unit vector from the leader to a contour's point."""
    return Vector2(1, 0).rotate(360 * index / _CONTOUR_POINTS)
