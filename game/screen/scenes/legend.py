"""Draws the help page that explains each marker, with the code that draws it on the map."""

import math
from collections.abc import Callable

import pygame
from pygame import Rect, Surface, Vector2

from game.animal.percepts import Percept
from game.basics.grid import Place
from game.basics.senses import SIGHT, SMELL
from game.screen.drawing import palette
from game.screen.drawing.context import SMALL_FONT, UiContext
from game.screen.drawing.shapes import blit_centred, disc, draw_sector, glow, ring
from game.screen.drawing.sprites import SpriteSpec, icon
from game.screen.land.air import draw_dotted_ring
from game.screen.land.ground_objects import footprint_image, object_image
from game.screen.land.senses import draw_ripple
from game.screen.scenes.page import split_columns

_NOWHERE = Place(0, 0)
_FOX, _RABBIT = SpriteSpec(("creatures/fox",)), SpriteSpec(("creatures/rabbit",))
_SWATCH_COLOUR = (126, 160, 84)
_COLUMNS = 3


Entry = tuple[str, str, Callable[[Surface], None]]
"""A marker's title, its explanation, and the function that draws its sample."""


def draw_legend(ui: UiContext, surface: Surface, room: Rect) -> None:
    draw_entries(ui, surface, room, _MarkerSamples(ui).entries())


def draw_entries(ui: UiContext, surface: Surface, room: Rect, entries: list[Entry]) -> None:
    """Draw the entries in columns, each with its sample on a patch of grass."""
    rows = math.ceil(len(entries) / _COLUMNS)
    for index, (title, text, paint) in enumerate(entries):
        column = split_columns(room, _COLUMNS, ui.px(18))[index // rows]
        top = column.top + index % rows * (room.height // rows)
        swatch = Surface((ui.px(84), ui.px(84)), pygame.SRCALPHA)
        pygame.draw.rect(swatch, _SWATCH_COLOUR, swatch.get_rect(), border_radius=ui.px(12))
        paint(swatch)
        surface.blit(swatch, (column.left, top))
        left, width = column.left + ui.px(94), column.width - ui.px(94)
        surface.blit(ui.text(title, style="Bold"), (left, top))
        surface.blit(ui.text(text, SMALL_FONT, width=width), (left, top + ui.px(21)))


class _MarkerSamples:
    """Draws a small sample of each marker. A `shift` of -1 is left of centre, and 1 is right."""

    def __init__(self, ui: UiContext) -> None:
        self._ui, self._tile = ui, ui.px(38)
        self._centre = Vector2(ui.px(42))
        self._side_offset = Vector2(ui.px(20), 0)

    def entries(self) -> list[Entry]:
        return [
            (
                "A sound",
                "The ear view shows every sound, about where it came from.",
                self._draw_sound,
            ),
            (
                "A smell, sniffed",
                "It lies along the wedge. The nose view names every smell.",
                self._draw_sniffed_smell,
            ),
            (
                "Your own scent",
                "Any nose in the plume may smell you. Keep hunters upwind.",
                self._draw_own_scent,
            ),
            (
                "Your own noise",
                "The wider the ring, the louder your next step.",
                self._draw_own_noise,
            ),
            (
                "A trail",
                "Prints point both ways until you know. The ring is the next step.",
                self._draw_trail,
            ),
            (
                "A scent mark",
                "A message, read from the next tile. A diamond is a hunter's.",
                self._draw_marks,
            ),
            (
                "Plants",
                "? is strange: identify it before you eat. A cross is poison.",
                self._draw_plants,
            ),
            (
                "Safety",
                "A fox cannot follow you down a hole. The heart is your goal.",
                self._draw_hole_and_goal,
            ),
            (
                "The next step",
                "Eye: a hunter would see you. ?: it may. Blue: it would not.",
                self._draw_step_visibility,
            ),
            (
                "Your way",
                "Point at a tile to see it. Click, and you go until alarmed.",
                self._draw_route,
            ),
            ("The way on", "On a journey, stand here with a full belly to leave.", self._draw_exit),
        ]

    def _draw_sprite(
        self, swatch: Surface, picture: SpriteSpec, shift: int, opacity: float = 1
    ) -> None:
        blit_centred(
            swatch, self._ui.sprite(picture, 42), self._centre + self._side_offset * shift, opacity
        )

    def _draw_badge(
        self, swatch: Surface, picture: SpriteSpec | None, sense: str, at: Vector2
    ) -> None:
        blit_centred(
            swatch, self._ui.badge(picture, self._ui.px(14), sense, picture is not None), at
        )

    def _draw_sector(self, swatch: Surface, angle: int, colour: palette.Colour) -> None:
        draw_sector(
            swatch, self._centre - self._side_offset, self._ui.px(64), "e", angle, colour, 1
        )

    def _draw_object(self, swatch: Surface, shift: int, percept: Percept) -> None:
        image = object_image(self._ui, percept, self._tile)
        blit_centred(swatch, image, self._centre + self._side_offset * shift * 0.9)

    def _draw_sound(self, swatch: Surface) -> None:
        draw_ripple(swatch, self._centre, self._tile, palette.WHITE, 1)
        blit_centred(swatch, self._ui.sprite(icon("ear"), 24), self._centre)

    def _draw_sniffed_smell(self, swatch: Surface) -> None:
        self._draw_sector(swatch, 45, palette.GOLD)
        self._draw_sprite(swatch, _RABBIT, -1)
        self._draw_badge(swatch, _FOX, "nose", self._centre + self._side_offset)

    def _draw_own_scent(self, swatch: Surface) -> None:
        self._draw_sector(swatch, 60, palette.LILAC)
        self._draw_sprite(swatch, _RABBIT, -1)

    def _draw_own_noise(self, swatch: Surface) -> None:
        draw_dotted_ring(swatch, self._centre, self._ui.px(34))
        self._draw_sprite(swatch, _RABBIT, 0)

    def _draw_trail(self, swatch: Surface) -> None:
        for side in (-1, 1):
            image = footprint_image(self._ui, self._tile, "e", side > 0, True, False)
            blit_centred(swatch, image, self._centre + self._side_offset * side)
        blit_centred(
            swatch, ring(self._ui.px(17), palette.GOLD, 3), self._centre + self._side_offset
        )

    def _draw_marks(self, swatch: Surface) -> None:
        mark = Percept(SMELL, "mark", "", 0, _NOWHERE)
        self._draw_object(
            swatch, -1, mark._replace(facts=(("message", "this way"), ("direction", "ne")))
        )
        image = object_image(self._ui, mark, self._tile, "hunter")
        blit_centred(swatch, image, self._centre + self._side_offset * 0.9)

    def _draw_plants(self, swatch: Surface) -> None:
        plant = Percept(SIGHT, "item", "", 0, _NOWHERE)
        self._draw_object(swatch, -1, plant._replace(look="dandelion"))
        self._draw_object(swatch, 1, plant._replace(kind="hemlock", facts=(("edible", False),)))

    def _draw_step_visibility(self, swatch: Surface) -> None:
        ui = self._ui
        blit_centred(
            swatch, ui.icon_dot("eye", ui.px(12), palette.RED), self._centre - self._side_offset
        )
        blit_centred(
            swatch,
            ui.icon_dot("hidden", ui.px(12), palette.DARK_BLUE),
            self._centre + self._side_offset,
        )

    def _draw_route(self, swatch: Surface) -> None:
        dot = disc(self._ui.px(4), palette.GOLD, palette.INK, 1)
        for shift in (-1.5, -0.6):
            blit_centred(swatch, dot, self._centre + self._side_offset * shift)
        blit_centred(
            swatch, ring(self._ui.px(17), palette.GOLD, 3), self._centre + self._side_offset * 0.9
        )

    def _draw_exit(self, swatch: Surface) -> None:
        blit_centred(swatch, glow(self._ui.px(34), palette.GOLD), self._centre)
        self._draw_sprite(swatch, icon("signpost"), 0)

    def _draw_hole_and_goal(self, swatch: Surface) -> None:
        self._draw_sprite(swatch, SpriteSpec(("terrain/burrow_mouth-1",)), -1)
        blit_centred(swatch, glow(self._ui.px(22), palette.GOLD), self._centre + self._side_offset)
        blit_centred(swatch, self._ui.sprite(icon("goal"), 32), self._centre + self._side_offset)
