"""Draws the map of the whole journey: the way so far, the ways on, and its end."""

from collections.abc import Sequence
from itertools import pairwise
from math import sin
from typing import NamedTuple

import pygame
from pygame import SRCALPHA, Color, Rect, Surface, Vector2

from game.animal.view import View
from game.animal.ways_on import WayOn
from game.basics.dice import stable_hash
from game.content.journeys import Journey
from game.screen.drawing import palette
from game.screen.drawing.context import UiContext
from game.screen.drawing.palette import Colour
from game.screen.drawing.portraits import (
    member_picture,
    pursuer_picture,
    terrain_picture,
)
from game.screen.drawing.region_pictures import HEIGHT_RATIO, blob, region_picture
from game.screen.drawing.shapes import blit_centred, disc, glow
from game.screen.drawing.sprites import SpriteSpec, icon

MAX_BEHIND, MAX_UNKNOWN = 4, 2
"""The most regions that are drawn behind the party, and between the ways on and the end."""
PAPER, FIELD = (232, 220, 178), (214, 214, 158)
SCENERY_SPRITES, DOT_SPACING = 70, 11
_SCENERY = ("tree", "tree", "long_grass", "pine", "long_grass", "birch")


class MapLayout(NamedTuple):
    """The middle of each place on the map, and the width of a region's picture."""

    warren: Vector2
    behind: list[Vector2]
    ways: list[Vector2]
    unknown: list[Vector2]
    end: Vector2
    width: int

    def way_area(self, index: int) -> Rect:
        return Rect(0, 0, self.width, self.width * HEIGHT_RATIO).move_to(center=self.ways[index])


def lay_out(size: tuple[int, int], behind: int, ways: int, ahead: int) -> MapLayout:
    """Return the places in a row. `ahead` counts the stages after the one that the ways lead to."""
    behind, unknown = min(behind, MAX_BEHIND), min(max(ahead - 1, 0), MAX_UNKNOWN)
    # The fork needs more room than the rest, and what is small needs less.
    gaps = [0.4, 0.85, *[1] * (behind - 1), 1.45, *[1.15, *[0.7] * unknown][: unknown + 1], 0.62]
    gaps[-2] = max(gaps[-2], 0.9)
    unit, (width, height) = size[0] / sum(gaps), size
    xs = [unit * sum(gaps[: index + 1]) for index in range(len(gaps) - 1)]
    row = [Vector2(x, height * (0.5 + 0.13 * sin(2.1 * index + 4))) for index, x in enumerate(xs)]
    picture = round(min(unit * 0.92, height / max(ways, 2) / HEIGHT_RATIO * 0.88, width / 6))
    forks = [Vector2(xs[behind + 1], height * (index + 0.47) / ways) for index in range(ways)]
    row[behind].y = height / 2
    return MapLayout(row[0], row[1 : behind + 1], forks, row[behind + 2 : -1], row[-1], picture)


class CountryMap:
    def __init__(
        self,
        ui: UiContext,
        view: View,
        journey: Journey,
        visited: Sequence[str],
        ways: Sequence[WayOn],
        stage: int,
    ) -> None:
        """`stage` is the index of the one that the party is leaving."""
        self._ui, self._view, self._journey, self._ways = ui, view, journey, ways
        self._visited, self._ahead = visited[-MAX_BEHIND:], len(journey.stages) - stage - 2

    def render(self, size: tuple[int, int], highlighted: int | None) -> tuple[Surface, MapLayout]:
        ui, image = self._ui, Surface(size, SRCALPHA)
        layout = lay_out(size, len(self._visited), len(self._ways), self._ahead)
        self._draw_paper(image, layout)
        here, onward = layout.behind[-1], [*layout.unknown, layout.end]
        for start, end in pairwise([layout.warren, *layout.behind]):
            self._draw_path(image, start, end, palette.DARK_RED, 3)
        for start, end in (*((way, onward[0]) for way in layout.ways), *pairwise(onward)):
            self._draw_path(image, start, end, (176, 158, 116), 2)
        for index, spot in enumerate(layout.ways):
            is_lit = index == highlighted
            self._draw_path(image, here, spot, palette.INK if is_lit else palette.FUR, 3 + is_lit)
            if is_lit:
                blit_centred(image, glow(round(layout.width * 0.8), palette.GOLD, 0.8), spot)
        ruin = ui.sprites.get(SpriteSpec(("ruined_burrow",)), round(layout.width * 0.55))
        blit_centred(image, ruin, layout.warren)
        self._draw_name(image, "The old warren", layout.warren, layout.width * 0.3)
        for region, spot in zip(self._visited, layout.behind, strict=True):
            self._draw_region(image, region, spot, round(layout.width * 0.85))
        for index, (way, spot) in enumerate(zip(self._ways, layout.ways, strict=True)):
            self._draw_region(image, way.region, spot, layout.width)
            corner = spot - Vector2(layout.width * 0.46, layout.width * 0.16)
            blit_centred(image, number_disc(ui, index + 1), corner)
        for spot in layout.unknown:
            cloud = Vector2(layout.width * 0.5, layout.width * 0.34) // 1
            blit_centred(image, blob(cloud, Color(palette.CREAM), str(spot), outline=False), spot)
            blit_centred(image, ui.text("?", 24, palette.FUR, "Bold"), spot)
        self._draw_end(image, layout)
        self._draw_animals(image, layout)
        return image, layout

    def _draw_paper(self, image: Surface, layout: MapLayout) -> None:
        """Draw the sheet, with pale fields and trees wherever nothing else will be."""
        ui, area = self._ui, image.get_rect()
        pygame.draw.rect(image, PAPER, area, border_radius=ui.px(10))
        places = [layout.warren, *layout.behind, *layout.ways, *layout.unknown, layout.end]
        inside, spots = area.inflate(-ui.px(40), -ui.px(40)), []
        for index in range(SCENERY_SPRITES):
            x, y = (stable_hash(f"{axis} {index}") % 1000 / 1000 for axis in "xy")
            spots.append(Vector2(inside.left + x * inside.width, inside.top + y * inside.height))
        for spot in spots[::6]:
            field = blob(Vector2(ui.px(190), ui.px(80)), Color(FIELD), str(spot), outline=False)
            blit_centred(image, field, field.get_rect(center=spot).clamp(area).center, 0.55)
        for index, spot in enumerate(spots):
            is_off_road = abs(spot.y - area.centery) > area.height * 0.24
            if is_off_road and all(spot.distance_to(at) > layout.width * 0.7 for at in places):
                code = ui.content.terrain_code(_SCENERY[index % len(_SCENERY)])
                sprite = ui.sprite(terrain_picture(ui.content, code, index % 3), 30)
                blit_centred(image, sprite.copy(), spot, 0.5)
        pygame.draw.rect(image, palette.FUR, area, 2, ui.px(10))

    def _draw_path(
        self, image: Surface, start: Vector2, end: Vector2, colour: Colour, radius: int
    ) -> None:
        """Draw a dotted line that leaves and arrives level."""
        count = max(int(start.distance_to(end) / self._ui.px(DOT_SPACING)), 1)
        for step in range(count):
            part = step / count
            y = start.y + (end.y - start.y) * part * part * (3 - 2 * part)
            blit_centred(image, disc(self._ui.px(radius), colour), (start.lerp(end, part).x, y))

    def _draw_region(self, image: Surface, region: str, spot: Vector2, width: int) -> None:
        blit_centred(image, self._ui.cached_image(region_picture, region, width), spot)
        self._draw_name(image, self._ui.content.region[region].name, spot, width * 0.33)

    def _draw_name(self, image: Surface, name: str, spot: Vector2, below: float) -> None:
        label = self._ui.label(name if len(name) <= 24 else f"{name[:23]}…")
        area = label.get_rect(center=spot + Vector2(0, below)).clamp(image.get_rect())
        image.blit(label, area)

    def _draw_end(self, image: Surface, layout: MapLayout) -> None:
        """Draw the last region or, if the ways lead into that, the place for the new warren."""
        ui, width = self._ui, layout.width
        if self._ahead > 0:
            self._draw_region(image, self._journey.stages[-1].regions[0], layout.end, width)
        else:
            hill = Vector2(width * 0.7, width * 0.45) // 1
            blit_centred(image, blob(hill, Color(palette.GREEN), "home"), layout.end)
            self._draw_name(image, "A new warren", layout.end, width * 0.28)
        blit_centred(image, ui.sprites.get(icon("goal"), round(width * 0.28)), layout.end)

    def _draw_animals(self, image: Surface, layout: MapLayout) -> None:
        ui, view, here = self._ui, self._view, layout.behind[-1]
        leader = ui.sprite(member_picture(ui.content, view.me, "alert"), 54)
        blit_centred(image, leader, here + Vector2(layout.width * 0.56, -ui.px(22)))
        if pursuit := view.pursuit:
            spot = here.lerp([layout.warren, *layout.behind][-2], 0.5) - Vector2(0, ui.px(40))
            hunter = ui.sprite(pursuer_picture(ui.content, pursuit), 62)
            blit_centred(image, hunter, spot)
            name = ui.text(pursuit.name, 15, palette.DARK_RED, "Bold")
            blit_centred(image, name, spot - Vector2(0, ui.px(24)))


def number_disc(ui: UiContext, number: int) -> Surface:
    image = disc(ui.px(11), palette.GOLD, palette.INK).copy()
    blit_centred(image, ui.text(str(number), 15, style="Bold"), image.get_rect().center)
    return image
