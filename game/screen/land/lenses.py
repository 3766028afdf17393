"""The nose view and the ear view: the ground goes grey, and one sense is drawn in full."""

from collections.abc import Iterator
from itertools import pairwise

import numpy as np
import pygame
from pygame import Rect, Surface, Vector2

from game.animal import wording
from game.animal.detection_preview import DetectionPreview
from game.animal.view import View
from game.basics.clock import Clock
from game.basics.grid import SURFACE
from game.basics.senses import HEARING, SMELL
from game.rules import smell
from game.rules.footsteps import Listener, step_ranges
from game.screen.drawing import palette
from game.screen.drawing.card import capital
from game.screen.drawing.context import UiContext
from game.screen.drawing.shapes import Canvas, PlacedImage, glow, heading, stamp
from game.screen.land.air import scent_range
from game.screen.land.camera import Camera
from game.screen.land.light import LightTint, shine
from game.screen.land.smoothing import cut
from game.screen.notices import Notice, place_of, things
from game.screen.step_risks import in_words

SENSES = {"nose": SMELL, "ears": HEARING}
_GREYS = {
    "nose": LightTint((150, 134, 168), (14, 8, 22)),
    "ears": LightTint((124, 148, 170), (6, 14, 22)),
}
_SPOKES = 120


def greyed(image: Surface, lens: str) -> Surface:
    grey = pygame.transform.grayscale(image)
    shine(grey, _GREYS[lens])
    return grey


def draw_lens(
    kit: UiContext, surface: Surface, view: View, camera: Camera, lens: str, gait: str
) -> None:
    """What goes on the ground."""
    centre = camera.centre(view.me.place)
    if lens == "ears":
        tiles = camera.tiles()
        noisy = np.array([ground.noisy > 0 for ground in kit.content.terrains])
        for x, y in np.argwhere(noisy[cut(view.chart.array()[camera.layer], tiles)]).tolist():
            spot = Vector2(tiles.x + x + 0.5, tiles.y + y + 0.5) * camera.tile - camera.corner
            stamp(surface, glow(round(camera.tile * 1.25), palette.GOLD), spot, 0.2)
    for metres, colour, dashed, _ in _contours(kit, view, lens, gait):
        points = [centre + _spoke(index) * metres[index] * camera.tile for index in range(_SPOKES)]
        for index, (start, end) in enumerate(pairwise([*points, points[0]])):
            if not dashed or index % 2:
                pygame.draw.aaline(surface, colour, start, end, kit.px(2))


def label_lens(
    kit: UiContext,
    canvas: Canvas,
    view: View,
    camera: Camera,
    noticed: list[Notice],
    choice: tuple[str, str],
    covered: list[Rect],
) -> None:
    """Names each thing of that sense, where there is room. `choice` is the lens and the gait."""
    taken, centre = list(covered), camera.centre(view.me.place)
    taken.append(Rect(centre - Vector2(camera.tile), Vector2(2 * camera.tile)))

    def place(words: str, spots: list[Vector2], colour: palette.Colour = palette.WHITE) -> None:
        pieces: list[PlacedImage] = []
        kit.label(pieces, capital(words), (0, 0))
        for spot in spots:
            area = pieces[0].image.get_rect(center=spot)
            if Rect((0, 0), camera.size).contains(area) and area.collidelist(taken) < 0:
                taken.append(area)
                kit.label(canvas, capital(words), spot, colour)
                return

    for words, spot in _named(kit, view, camera, noticed, choice[0]):
        place(words, [spot + Vector2(0, kit.px(down)) for down in (30, -30, 50, -50)])
    for metres, colour, _, words in _contours(kit, view, *choice):
        # From the top and the bottom outwards, where a label lies along its line.
        order = sorted(range(_SPOKES), key=lambda index: abs(_spoke(index).x))
        place(
            words, [centre + _spoke(index) * metres[index] * camera.tile for index in order], colour
        )


def _contours(
    kit: UiContext, view: View, lens: str, gait: str
) -> Iterator[tuple[list[float], palette.Colour, bool, str]]:
    """Closed lines round the leader: metres at each spoke, colour, whether dashed, and meaning."""
    content, me, rules = kit.content, view.me, kit.content.rules
    if lens == "ears":
        dull, keen = step_ranges(content, me.traits, gait)
        exposure, own = DetectionPreview(view, content), keen if me.traits.keen_ears else dull
        for metres in dict.fromkeys((dull // 2, dull, keen)):
            listener = Listener(me.traits, metres, high_wind=view.sky.wind_speed == "high")
            odds = in_words(exposure.chance_heard(listener, me.place, gait))
            words = f"ears like yours hear your {gait} at {metres} m: {odds}"
            words = words if metres <= own else f"keen ears may hear your {gait} this far"
            words += f"; keen ears reach {keen} m" * (metres == dull < keen)
            yield [metres] * _SPOKES, palette.WHITE, metres != dull, words
    elif me.place.layer == SURFACE:
        wind = heading(view.sky.wind_from) if view.sky.wind_from else Vector2()
        upwind = [_spoke(index).dot(wind) for index in range(_SPOKES)]
        body = smell.body_odour(me.traits)
        mine = [smell.odour_range(rules, body, me.traits.keen_nose, one) for one in upwind]
        if SMELL not in me.traits.lacks:
            yield mine, palette.GOLD, False, "you may smell an animal this far"
        theirs = [scent_range(content, me, -cosine) for cosine in upwind]
        yield theirs, palette.LILAC, True, "a keen nose may smell you this far"


def _named(
    kit: UiContext, view: View, camera: Camera, noticed: list[Notice], lens: str
) -> Iterator[tuple[str, Vector2]]:
    content, clock = kit.content, Clock(0, kit.content.rules.time.turn_seconds)
    for notice in noticed:
        percept, spot = notice.percept, place_of(notice.percept)
        if percept.sense == SENSES[lens] and spot:
            ago = f", {notice.age} turn{'s' * (notice.age > 1)} ago" * bool(notice.age)
            yield wording.describe_percept(percept, content) + ago, camera.centre(spot)
        elif percept.sense == SENSES[lens]:
            away = heading(percept.direction) * 3.2 if percept.direction else Vector2(0, -1)
            yield (
                wording.describe_percept(percept, content),
                camera.centre(percept.origin) + away * camera.tile,
            )
    if lens == "nose":
        trails = [one for one in view.percepts if one.source == "trail"]
        for one in (*trails, *(one for one in things(view) if one.source in ("mark", "spoor"))):
            if one.at and camera.shows(one.at):
                age = (
                    f", {wording.describe_duration(clock.minutes(view.turn - (one.made or 0)))} old"
                )
                words = wording.describe_percept(one, content) + age * (one.made is not None)
                yield words, camera.centre(one.at)


def _spoke(index: int) -> Vector2:
    return Vector2(1, 0).rotate(360 * index / _SPOKES)
