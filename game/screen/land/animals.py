"""Draws the party, and the animals that it sees or feels."""

import math
from collections import Counter
from collections.abc import Iterator
from typing import NamedTuple

import pygame
from pygame import SRCALPHA, Rect, Surface, Vector2

from game.animal.classifying import is_threat
from game.animal.contacts import Contact
from game.animal.view import View
from game.basics.grid import Place, distance
from game.basics.senses import SENSES
from game.screen.drawing import palette
from game.screen.drawing.context import UiContext
from game.screen.drawing.palette import Colour
from game.screen.drawing.portraits import POSES_BY_ACTIVITY, activity_to_draw, creature_picture
from game.screen.drawing.shapes import blit_centred, glow, ring, unit_vector
from game.screen.land.camera import Camera
from game.screen.notices import is_animal, is_in_touch

MAX_SLIDE_METRES = 8
SPREAD_TILES = 0.75
MIN_TILE_PIXELS = 24
"""Animals are never drawn smaller than they are at this tile size."""
# For a creature with no picture of its own for a pose: stretch along, stretch up, and tilt.
_POSE_DISTORTIONS = {
    "graze": (1, 0.94, -16),
    "track": (1.03, 0.9, -11),
    "dig": (1, 0.94, -20),
    "alert": (0.96, 1.07, 9),
    "run": (1.16, 0.88, -5),
    "creep": (1.08, 0.8, 0),
    "hide": (1.04, 0.72, 0),
    "rest": (1.02, 0.78, 0),
}


class AnimalFigure(NamedTuple):
    """One animal, as it is to be drawn."""

    place: Place
    kind: str
    doing: str | None
    facing: str | None
    opacity: float = 1
    """Less than 1 for a companion that is out of touch."""
    threat: bool = False
    name: str | None = None
    in_party: bool = False
    came_from: Place | None = None
    """Its tile in the previous view, if its move is to be animated."""
    contact: Contact | None = None
    character: str | None = None
    aside: float = 0
    """The tiles by which it is drawn to the right, to be clear of others at the same place."""


def is_drawn_as_figure(contact: Contact) -> bool:
    """Return whether a contact is seen or felt now, and so is drawn as itself and not a badge."""
    exact = bool(contact.at and contact.kind) and not contact.doubt
    return exact and any(SENSES[sense].drawn_as == "figure" for sense in contact.sensed_now)


def _outsiders(ui: UiContext, view: View) -> Iterator[AnimalFigure]:
    """Yield a figure for each animal outside the party that is seen or felt."""
    contacts = [contact for contact in view.contacts if is_drawn_as_figure(contact)]
    for contact in contacts:
        assert contact.at and contact.kind
        pose = (contact.at, contact.kind, contact.doing, contact.facing)
        yield AnimalFigure(*pose, threat=contact.threat, contact=contact)
    # A wild animal has contacts only for kinds that matter to it, and the whole truth has none.
    fused = {contact.kind for contact in contacts}
    drawn = set[tuple[Place, str]]()
    party = {member.name for member in view.party} | {view.me.name}
    for percept in view.percepts:
        at, kind = percept.at, percept.kind
        if not (at and kind and is_animal(percept) and SENSES[percept.sense].drawn_as == "figure"):
            continue
        if (at, kind) not in drawn and kind not in fused and percept.name not in party:
            drawn.add((at, kind))
            threat = is_threat(percept, view.me.traits, ui.content)
            yield AnimalFigure(at, kind, percept.doing, percept.facing, threat=threat)


def animal_figures(ui: UiContext, view: View) -> list[AnimalFigure]:
    """Return the party and the animals that it sees or feels as figures, in drawing order."""
    found = list(_outsiders(ui, view))
    for member in view.party or (view.me,):
        leads = member.name == view.me.name
        if member.kind and (member.alive or leads):
            doing = activity_to_draw(member)
            opacity, name = 1 if is_in_touch(view, member) else 0.5, None if leads else member.name
            found.append(
                AnimalFigure(
                    member.place,
                    member.kind,
                    doing,
                    member.facing,
                    opacity,
                    False,
                    name,
                    True,
                    character=member.traits.character,
                )
            )
    return sorted(
        _spread_out(found),
        key=lambda figure: (figure.opacity == 1, figure.place.y, figure.in_party, not figure.name),
    )


def _spread_out(figures: list[AnimalFigure]) -> Iterator[AnimalFigure]:
    """Yield the figures, with companions on one tile, or over and under it, set side by side."""
    counts = Counter[tuple[int, int]]()
    for figure in sorted(figures, key=lambda figure: bool(figure.name)):
        rank = counts[figure.place[:2]] if figure.name else 0
        counts[figure.place[:2]] += figure.in_party
        yield figure._replace(aside=SPREAD_TILES * ((rank + 1) // 2) * (-1) ** rank)


def with_slide_origins(
    figures: list[AnimalFigure], before: list[AnimalFigure]
) -> list[AnimalFigure]:
    """Return the figures with `came_from` set to the nearest matching figure in `before`."""

    def origin(figure: AnimalFigure) -> Place | None:
        same = (figure.kind, figure.name, figure.in_party, figure.place.layer, figure.opacity)
        places = [
            other.place
            for other in before
            if (other.kind, other.name, other.in_party, other.place.layer, 1) == same
            and other.opacity == 1
        ]
        nearest = min(places, key=lambda place: distance(place, figure.place), default=figure.place)
        return nearest if 0 < distance(nearest, figure.place) <= MAX_SLIDE_METRES else None

    return [figure._replace(came_from=origin(figure)) for figure in figures]


def draw_animals(
    ui: UiContext,
    surface: Surface,
    view: View,
    camera: Camera,
    figures: list[AnimalFigure],
    remaining: float,
) -> None:
    """Draw the figures. `remaining` is the fraction of their slide that is still to go."""
    tile = camera.tile
    for figure in figures:
        if not camera.shows(figure.place):
            continue
        centre = camera.centre(figure.place)
        if figure.came_from:
            centre = centre.lerp(camera.centre(figure.came_from), remaining)
        if figure.in_party and not figure.name:
            blit_centred(surface, glow(round(tile * 0.9), palette.WHITE), centre, 0.4)
            blit_centred(surface, ring(round(tile * 0.56), palette.WHITE, 2), centre, 0.9)
        lift = _lift(ui, view, figure)
        if figure.came_from and figure.doing != "creeping":
            lift += 0.14 * math.sin(math.pi * remaining)
        draw_figure(ui, surface, figure, centre + Vector2(figure.aside, -lift) * tile, tile)


def figure_area(ui: UiContext, view: View, camera: Camera, figure: AnimalFigure) -> Rect:
    """Return the part of the screen that an animal's picture takes up, once it has stopped."""
    centre = (
        camera.centre(figure.place) + Vector2(figure.aside, -_lift(ui, view, figure)) * camera.tile
    )
    image, offset, _ = _picture(ui, figure, camera.tile)
    whole = image.get_rect(center=[round(part) for part in centre + offset])
    return image.get_bounding_rect(32).move(whole.topleft)


def _lift(ui: UiContext, view: View, figure: AnimalFigure) -> float:
    """Return the tiles by which an animal is raised. At a hole, that lets the hole show."""
    return 0.5 * ui.content.terrains[view.chart.code(figure.place)].mouth


def posed_sprite(
    ui: UiContext,
    kind: str,
    doing: str | None,
    size: int,
    flipped: bool = False,
    character: str | None = None,
) -> Surface:
    """Return the creature's sprite for an activity, or its plain sprite distorted to suggest it."""
    picture = creature_picture(ui.content, kind, doing, character)
    traits = ui.content.creature[kind]
    rigid = traits.soars or traits.crushes or not traits.diet
    if (
        doing not in POSES_BY_ACTIVITY
        or rigid
        or ui.sprites.resolved_name(picture) != picture.names[-1]
    ):
        return ui.sprites.get(picture, size, flipped)
    return ui.sprites.get_distorted(
        picture, size, flipped, _POSE_DISTORTIONS[POSES_BY_ACTIVITY[doing][0]]
    )


def draw_figure(
    ui: UiContext, surface: Surface, figure: AnimalFigure, centre: Vector2, tile: int
) -> None:
    """Draw one animal with its shadow."""
    image, offset, size = _picture(ui, figure, tile)
    feet = centre + Vector2(0, max(tile, ui.px(MIN_TILE_PIXELS)) * 0.36)
    blit_centred(surface, glow(round(size * 0.45), palette.INK, 0.32), feet, 0.5 * figure.opacity)
    blit_centred(surface, image, centre + offset, figure.opacity)


def _picture(ui: UiContext, figure: AnimalFigure, tile: int) -> tuple[Surface, Vector2, int]:
    """Return an animal's image, its offset from the middle of the tile, and its nominal size.

    The party and its hunters are outlined, so that they stand out on any ground and at night.
    """
    kind, tile = ui.content.creature[figure.kind], max(tile, ui.px(MIN_TILE_PIXELS))
    size = round(tile * min(0.62 + 0.19 * kind.size, 2.5))
    flipped = figure.facing is not None and unit_vector(figure.facing).x < 0
    image = posed_sprite(ui, figure.kind, figure.doing, size, flipped, figure.character)
    if figure.threat or figure.in_party:
        colours = (palette.WHITE, palette.RED) if figure.threat else (palette.WHITE,)
        for colour in colours:
            image = ui.cached_image(_outlined, image, colour, max(round(tile / 24), 1))
    airborne = kind.flies and figure.doing != "limping"
    return image, Vector2(0, tile * (0.36 - 0.4 * airborne) - size * 0.375), size


def _outlined(ui: UiContext, sprite: Surface, colour: Colour, width: int) -> Surface:
    silhouette = sprite.copy()
    silhouette.fill((0, 0, 0, 255), special_flags=pygame.BLEND_RGBA_MULT)
    silhouette.fill((*colour, 0), special_flags=pygame.BLEND_RGBA_ADD)
    image = Surface(Vector2(sprite.get_size()) + Vector2(2 * width), SRCALPHA)
    for step in range(8):
        offset = Vector2(width, 0).rotate(45 * step)
        image.blit(silhouette, (width + round(offset.x), width + round(offset.y)))
    image.blit(sprite, (width, width))
    return image
