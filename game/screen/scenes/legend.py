"""The page of help that shows each marker, drawn by the code that draws it on the map."""

from collections.abc import Callable

import pygame
from pygame import Rect, Surface, Vector2

from game.animal.percepts import Percept
from game.basics.grid import Place
from game.basics.senses import SIGHT, SMELL
from game.screen.drawing import palette
from game.screen.drawing.context import SMALL, UiContext
from game.screen.drawing.shapes import disc, fan, glow, ring, stamp
from game.screen.drawing.sprites import SpriteSpec, icon
from game.screen.land.air import dotted_ring
from game.screen.land.ground_objects import footprint, thing_image
from game.screen.land.senses import ripple
from game.screen.scenes.page import columns

_NOWHERE = Place(0, 0)
_FOX, _RABBIT = SpriteSpec(("creatures/fox",)), SpriteSpec(("creatures/rabbit",))
_MEADOW = (126, 160, 84)
_COLUMNS = 3


def draw_legend(kit: UiContext, surface: Surface, room: Rect) -> None:
    entries = _MarkerSamples(kit).entries()
    rows = len(entries) // _COLUMNS
    for index, (title, words, paint) in enumerate(entries):
        column = columns(room, _COLUMNS, kit.px(18))[index // rows]
        top = column.top + index % rows * (room.height // rows)
        swatch = Surface((kit.px(84), kit.px(84)), pygame.SRCALPHA)
        pygame.draw.rect(swatch, _MEADOW, swatch.get_rect(), border_radius=kit.px(12))
        paint(swatch)
        surface.blit(swatch, (column.left, top))
        left, width = column.left + kit.px(94), column.width - kit.px(94)
        surface.blit(kit.text(title, style="Bold"), (left, top))
        surface.blit(kit.text(words, SMALL, width=width), (left, top + kit.px(21)))


class _MarkerSamples:
    def __init__(self, kit: UiContext) -> None:
        self._kit, self._tile = kit, kit.px(38)
        self._centre = Vector2(kit.px(42))
        self._aside = Vector2(kit.px(20), 0)

    def entries(self) -> list[tuple[str, str, Callable[[Surface], None]]]:
        return [
            (
                "An animal in sight",
                "The cone is where it looks. The sign is what it does.",
                self._seen,
            ),
            ("Where it last was", "A ghost is a memory. Faded ground is one too.", self._ghost),
            (
                "A sound",
                "It is about here, or up to twice as far. ? is a sound you cannot name.",
                self._sound,
            ),
            (
                "Out of the picture",
                "A threat beyond the edge, and how far. Red with ! is danger.",
                self._edge,
            ),
            ("A smell", "Something is about, but where? Sniff to learn which way.", self._wisp),
            (
                "A smell, sniffed",
                "It lies along the wedge. Within 2 m, its tile glows.",
                self._wedge,
            ),
            (
                "Your own scent",
                "Any nose in the plume may smell you. Keep hunters upwind.",
                self._plume,
            ),
            ("Your own noise", "The wider the ring, the louder your next step.", self._noise),
            (
                "A trail",
                "Prints point both ways until you know. The ring is the next step.",
                self._trail,
            ),
            (
                "A scent mark",
                "A message, read from the next tile: this way, danger, food.",
                self._marks,
            ),
            (
                "Plants",
                "? is strange: identify it before you eat. A cross is poison.",
                self._plants,
            ),
            ("Safety", "A fox cannot follow you down a hole. The heart is your goal.", self._home),
            (
                "The next step",
                "A hunter would see an eye, may see a ?, and not a blue.",
                self._eyes,
            ),
            ("Your way", "Point at a tile to see it. Click, and you go until alarmed.", self._way),
            ("The way on", "On a journey, stand here with a full belly to leave.", self._exit),
        ]

    def _picture(
        self, swatch: Surface, picture: SpriteSpec, shift: int, strength: float = 1
    ) -> None:
        stamp(swatch, self._kit.picture(picture, 42), self._centre + self._aside * shift, strength)

    def _badge(self, swatch: Surface, picture: SpriteSpec | None, sense: str, at: Vector2) -> None:
        stamp(swatch, self._kit.badge(picture, self._kit.px(14), sense, picture is not None), at)

    def _sign(self, swatch: Surface, name: str, shift: int) -> None:
        above = self._centre + self._aside * shift - Vector2(0, self._kit.px(26))
        stamp(swatch, self._kit.pip(name, self._kit.px(10), palette.RED), above)

    def _fan(self, swatch: Surface, angle: int, colour: palette.Colour) -> None:
        fan(swatch, self._centre - self._aside, self._kit.px(64), "e", angle, colour, 1)

    def _thing(self, swatch: Surface, shift: int, percept: Percept) -> None:
        image = thing_image(self._kit, percept, self._tile)
        stamp(swatch, image, self._centre + self._aside * shift * 0.9)

    def _seen(self, swatch: Surface) -> None:
        self._fan(swatch, 90, palette.EMBER)
        self._picture(swatch, _FOX, -1)
        self._sign(swatch, "tracking", -1)

    def _ghost(self, swatch: Surface) -> None:
        self._picture(swatch, _FOX, 0, 0.5)
        self._sign(swatch, "question", 0)

    def _sound(self, swatch: Surface) -> None:
        ripple(swatch, self._centre, self._tile, palette.WHITE, 1)
        self._badge(swatch, None, "ear", self._centre)

    def _edge(self, swatch: Surface) -> None:
        stamp(
            swatch, self._kit.picture(icon("mark_this_way"), 22), self._centre + self._aside * 1.2
        )
        self._badge(swatch, _FOX, "eye", self._centre - self._aside * 0.3)
        self._kit.label(swatch, "24 m", self._centre + Vector2(-6, self._kit.px(28)))

    def _wisp(self, swatch: Surface) -> None:
        self._picture(swatch, _RABBIT, -1)
        stamp(swatch, self._kit.picture(icon("wisp"), 22), self._centre + self._aside * 0.3)
        self._badge(swatch, None, "nose", self._centre + self._aside.rotate(-45) * 1.4)

    def _wedge(self, swatch: Surface) -> None:
        self._fan(swatch, 45, palette.GOLD)
        self._picture(swatch, _RABBIT, -1)
        self._badge(swatch, _FOX, "nose", self._centre + self._aside)

    def _plume(self, swatch: Surface) -> None:
        self._fan(swatch, 60, palette.LILAC)
        self._picture(swatch, _RABBIT, -1)

    def _noise(self, swatch: Surface) -> None:
        dotted_ring(swatch, self._centre, self._kit.px(34))
        self._picture(swatch, _RABBIT, 0)

    def _trail(self, swatch: Surface) -> None:
        for side in (-1, 1):
            image = footprint(self._kit, self._tile, "e", side > 0, True, False)
            stamp(swatch, image, self._centre + self._aside * side)
        stamp(swatch, ring(self._kit.px(17), palette.GOLD, 3), self._centre + self._aside)

    def _marks(self, swatch: Surface) -> None:
        mark = Percept(SMELL, "mark", "", 0, _NOWHERE)
        self._thing(swatch, -1, mark._replace(facts=(("message", "this way"), ("direction", "ne"))))
        self._thing(swatch, 1, mark._replace(facts=(("message", "danger"),)))

    def _plants(self, swatch: Surface) -> None:
        plant = Percept(SIGHT, "item", "", 0, _NOWHERE)
        self._thing(swatch, -1, plant._replace(look="dandelion"))
        self._thing(swatch, 1, plant._replace(kind="hemlock", facts=(("edible", False),)))

    def _eyes(self, swatch: Surface) -> None:
        kit = self._kit
        stamp(swatch, kit.pip("eye", kit.px(12), palette.RED), self._centre - self._aside)
        stamp(swatch, kit.pip("hidden", kit.px(12), palette.DARK_BLUE), self._centre + self._aside)

    def _way(self, swatch: Surface) -> None:
        dot = disc(self._kit.px(4), palette.GOLD, palette.INK, 1)
        for shift in (-1.5, -0.6):
            stamp(swatch, dot, self._centre + self._aside * shift)
        stamp(swatch, ring(self._kit.px(17), palette.GOLD, 3), self._centre + self._aside * 0.9)

    def _exit(self, swatch: Surface) -> None:
        stamp(swatch, glow(self._kit.px(34), palette.GOLD), self._centre)
        self._picture(swatch, icon("signpost"), 0)

    def _home(self, swatch: Surface) -> None:
        self._picture(swatch, SpriteSpec(("terrain/burrow_mouth-1",)), -1)
        stamp(swatch, glow(self._kit.px(22), palette.GOLD), self._centre + self._aside)
        stamp(swatch, self._kit.picture(icon("goal"), 32), self._centre + self._aside)
