"""Adds a story's lines to the map: bubbles beside their speakers, and captions at the top."""

from collections.abc import Sequence
from itertools import groupby

import pygame
from pygame import SRCALPHA, Rect, Surface

from game.animal.story_view import Speech
from game.animal.view import View
from game.animal.wording import upper_first
from game.basics.grid import Place
from game.screen.drawing import palette
from game.screen.drawing.context import UiContext
from game.screen.drawing.placement import Layout
from game.screen.drawing.shapes import blit_centred, disc
from game.screen.land.camera import Camera
from game.screen.land.markers import Marker, MarkerSet
from game.screen.speech import OPENING_SERIAL

SUBJECT = "speech"
BUBBLE_WIDTH, CAPTION_WIDTH, TAIL_LENGTH = 240, 470, 13
LONG_TEXT_CHARACTERS = 170
"""A bubble with more than this is as wide as a caption."""


def add_speech(
    ui: UiContext,
    markers: MarkerSet,
    view: View,
    camera: Camera,
    lines: Sequence[Speech],
    animals: dict[Place, Rect],
) -> None:
    """Add one box for each run of lines by one speaker. `animals` are the figures, by tile."""
    runs = [list(run) for _, run in groupby(lines, lambda line: (line.who, line.serial < 0))]
    boxes = []
    for number, run in enumerate(runs, 1):
        place = run[0].at
        on_screen = place and camera.shows(place) and markers.is_visible(camera.centre(place))
        anchor = animals.get(place, camera.area(place)) if place and on_screen else None
        # The opening is plainly first, so only what follows it needs numbers.
        has_opening = runs[0][0].serial == OPENING_SERIAL
        boxes.append((run, anchor, number - has_opening if len(runs) - has_opening > 1 else 0))
    # Captions go first, so that they stack in order from the top.
    for run, anchor, number in sorted(boxes, key=lambda box: box[1] is not None):
        is_opening, texts = run[0].serial == OPENING_SERIAL, tuple(line.text for line in run)
        title = view.map_name if is_opening else upper_first(run[0].who or "")
        title += ", out of sight" * bool(run[0].who and not anchor)
        wide = not anchor or sum(map(len, texts)) > LONG_TEXT_CHARACTERS
        images = [
            ui.scaled_image(_box_image, title, texts, number, width, not run[0].who)
            for width in ((CAPTION_WIDTH, 340) if wide else ()) + (BUBBLE_WIDTH,)
        ]
        if not any(_add_box(ui, markers, image, anchor) for image in images):
            _add_over_cards(markers, images[0], list(animals.values()))


def _add_box(ui: UiContext, markers: MarkerSet, image: Surface, anchor: Rect | None) -> bool:
    """Add a box beside its speaker, or at the top, and return whether there was room."""
    if anchor:
        return markers.add_with_tail(SUBJECT, image, anchor, ui.px(TAIL_LENGTH))
    top = (markers.window.centerx - ui.px(18), image.get_height() // 2 + ui.px(6))
    return bool(markers.add_at(SUBJECT, image, [top]))


def _add_over_cards(markers: MarkerSet, image: Surface, animals: list[Rect]) -> None:
    """Add a box that has no free place, where it covers no animal or other line at least."""
    others = [marker.area for marker in markers.markers if marker.subject == SUBJECT]
    layout = Layout(markers.window, animals + others)
    if area := layout.place(image.get_size(), [markers.window.midtop]):
        markers.layout.taken.append(area)
        markers.markers.append(Marker(SUBJECT, image, area))


def _box_image(
    ui: UiContext, title: str, texts: tuple[str, ...], number: int, width: int, narrated: bool
) -> Surface:
    """Return a white bubble, or for the narrator a dark caption. `number` is 0 for none."""
    fill, ink = (palette.DARK_PAPER, palette.CREAM) if narrated else (palette.WHITE, palette.INK)
    margin, indent = ui.px(11), ui.px(25) if number else 0
    room, style = ui.px(width) - 2 * margin - indent, "Italic" if narrated else "Regular"
    parts = [ui.text(text, 16, ink, style, room) for text in texts]
    if title:
        size, colour = (19, palette.GOLD) if narrated else (13, palette.AMBER)
        parts.insert(0, ui.text_line(title, room, size, colour, "Bold"))
    gap, inner = ui.px(2), max(part.get_bounding_rect().right for part in parts)
    height = sum(part.get_height() + gap for part in parts) + ui.px(14)
    # The clear border keeps boxes from touching each other.
    image = Surface((inner + indent + 2 * margin + 4, height + 4), SRCALPHA)
    box = image.get_rect().inflate(-4, -4)
    pygame.draw.rect(image, fill, box, 0, ui.px(12))
    pygame.draw.rect(image, palette.FUR if narrated else palette.INK, box, 2, ui.px(12))
    y = box.top + ui.px(8)
    if number:
        centre = (box.left + margin + ui.px(8), y + ui.px(10))
        blit_centred(image, disc(ui.px(9), palette.GOLD), centre)
        blit_centred(image, ui.text(str(number), 13, palette.INK, "Bold"), centre)
    for part in parts:
        y = image.blit(part, (box.left + margin + indent, y)).bottom + gap
    return image
