"""Draws the help page that explains how hunters are shown, with the code that draws the map."""

from fractions import Fraction
from functools import partial

from pygame import Rect, Surface, Vector2

from game.basics.grid import SURFACE, Place
from game.screen.drawing import palette
from game.screen.drawing.context import UiContext
from game.screen.drawing.shapes import blit_centred, draw_sector
from game.screen.drawing.sprites import SpriteSpec
from game.screen.drawing.tags import stacked, tag
from game.screen.land.camera import Camera
from game.screen.land.dodges import landing_image
from game.screen.land.edge_markers import edge_marker_image
from game.screen.land.threat_zones import draw_arrow, draw_doubt_ring, draw_zone
from game.screen.scenes.legend import Entry, draw_entries

_FOX, _RABBIT = SpriteSpec(("creatures/fox",)), SpriteSpec(("creatures/rabbit",))


def draw_hunter_legend(ui: UiContext, surface: Surface, room: Rect) -> None:
    heard, rabbit = ui.badge(_FOX, ui.px(14), "ear", True), ui.sprite(_RABBIT, 48)
    entries: list[Entry] = [
        (
            "Unaware, or suspicious",
            "The tag says what it knows. The cone is where it looks.",
            partial(_draw_watcher, ui),
        ),
        (
            "Hunting",
            "The arrowheads lead to the one that it wants.",
            partial(_draw_pursuit, ui),
        ),
        (
            "Its reach",
            "It could strike any striped tile next turn.",
            partial(_draw_tiles, ui, "hunting"),
        ),
        (
            "A strike",
            "It lands on a solid red tile, just after your next move.",
            partial(_draw_tiles, ui, "striking"),
        ),
        (
            "A dodge",
            "Press its number to land there. The odds are of getting clear.",
            partial(_draw_centred, landing_image(ui, "1", Fraction(5, 6), ui.px(48))),
        ),
        (
            "Held",
            "Kick, go limp or squeal. The bottom line has the odds and prices.",
            partial(_draw_centred, stacked(ui, rabbit, tag(ui, "wanted", "Held"))),
        ),
        (
            "Unseen",
            "It is somewhere in the ring, which grows until there is news.",
            partial(_draw_unseen, ui, stacked(ui, heard, ui.label("±4 m"))),
        ),
        (
            "Only smelled",
            "It is about, but where? Sniff to learn which way.",
            partial(_draw_centred, stacked(ui, tag(ui, "smelled", "A fox"), rabbit)),
        ),
        (
            "Out of the picture",
            "Beyond the edge, and how far. Red with ! is danger.",
            partial(_draw_centred, edge_marker_image(ui, heard, "24 m", 0)),
        ),
    ]
    draw_entries(ui, surface, room.move_to(height=room.height * 3 // 4), entries)


def _draw_centred(image: Surface, swatch: Surface) -> None:
    blit_centred(swatch, image, swatch.get_rect().center)


def _draw_watcher(ui: UiContext, swatch: Surface) -> None:
    eye = Vector2(ui.px(24), ui.px(54))
    draw_sector(swatch, eye, ui.px(58), "e", 70, palette.EMBER, 1)
    blit_centred(swatch, ui.sprite(_FOX, 42), eye)
    blit_centred(swatch, tag(ui, "unaware", "Unaware"), (ui.px(42), ui.px(18)))


def _draw_pursuit(ui: UiContext, swatch: Surface) -> None:
    start, end = Vector2(ui.px(20), ui.px(66)), Vector2(ui.px(66), ui.px(18))
    draw_arrow(swatch, start, end, ui.px(30))
    blit_centred(swatch, ui.sprite(_FOX, 36), start)
    blit_centred(swatch, ui.sprite(_RABBIT, 28), end)


def _draw_tiles(ui: UiContext, style: str, swatch: Surface) -> None:
    camera = Camera(swatch.get_size(), (-ui.px(10), -ui.px(10)), ui.px(32), SURFACE)
    draw_zone(ui, swatch, camera, {Place(x, y) for x in (0, 1) for y in (0, 1)}, style)
    blit_centred(swatch, ui.sprite(_FOX, 36), camera.centre(Place(0, 0)))


def _draw_unseen(ui: UiContext, badge: Surface, swatch: Surface) -> None:
    draw_doubt_ring(ui, swatch, Vector2(swatch.get_rect().center), ui.px(38), palette.EMBER)
    _draw_centred(badge, swatch)
