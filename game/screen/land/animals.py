"""Draws the party, the animals that it sees or feels, and those that it remembers seeing."""

import math
from typing import NamedTuple

from pygame import Rect, Surface, Vector2

from game.animal.view import View
from game.basics.grid import Place, distance
from game.basics.senses import SENSES
from game.screen.drawing import palette
from game.screen.drawing.context import UiContext
from game.screen.drawing.portraits import POSES_BY_ACTIVITY, activity_to_draw, creature_picture
from game.screen.drawing.shapes import Canvas, PlacedImage, blit_centred, glow, ring, unit_vector
from game.screen.land.camera import Camera
from game.screen.notices import Notice, is_animal, is_in_touch

ACTIVITY_ICONS = {
    "grazing": "grazing",
    "alert": "alert",
    "tracking": "tracking",
    "running": "chasing",
    "creeping": "eye",
    "digging": "searching",
    "sleeping": "sleeping",
    "hidden": "hidden",
    "fighting": "wound",
}
MAX_SLIDE_METRES = 8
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
    """Less than 1 for an animal that is only remembered."""
    threat: bool = False
    name: str | None = None
    in_party: bool = False
    came_from: Place | None = None
    """Its tile in the previous view, if its move is to be animated."""


def animal_figures(ui: UiContext, view: View, notices: list[Notice]) -> list[AnimalFigure]:
    """Return the party and the noticed animals as figures, in drawing order."""
    found = []
    for percept, threat, age, _ in notices:
        if (
            is_animal(percept)
            and percept.at
            and percept.kind
            and SENSES[percept.sense].drawn_as == "figure"
        ):
            opacity = 0.6 - 0.35 * age / max(ui.content.rules.knowledge.glimpse_turns, 1)
            pose = (percept.at, percept.kind, percept.doing, percept.facing)
            found.append(AnimalFigure(*pose, opacity if age else 1, threat))
    for member in view.party or (view.me,):
        leads = member.name == view.me.name
        if member.kind and (member.alive or leads):
            doing = activity_to_draw(member)
            opacity, name = 1 if is_in_touch(view, member) else 0.5, None if leads else member.name
            found.append(
                AnimalFigure(
                    member.place, member.kind, doing, member.facing, opacity, False, name, True
                )
            )
    return sorted(found, key=lambda figure: (figure.opacity == 1, figure.place.y, figure.in_party))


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
        # One that is at a hole sits on top of it, so that the hole still shows.
        lift = 0.5 * ui.content.terrains[view.chart.code(figure.place)].mouth
        if figure.came_from and figure.doing != "creeping":
            lift += 0.14 * math.sin(math.pi * remaining)
        draw_figure(ui, surface, figure, centre - Vector2(0, lift * tile), tile)


def posed_sprite(
    ui: UiContext, kind: str, doing: str | None, size: int, flipped: bool = False
) -> Surface:
    """Return the creature's sprite for an activity, or its plain sprite distorted to suggest it."""
    picture = creature_picture(ui.content, kind, doing)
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
    ui: UiContext, surface: Canvas, figure: AnimalFigure, centre: Vector2, tile: int
) -> None:
    """Draw one animal with its shadow, and an icon for its activity or threat."""
    kind, tile = ui.content.creature[figure.kind], max(tile, ui.px(MIN_TILE_PIXELS))
    size = round(tile * min(0.62 + 0.19 * kind.size, 2.5))
    feet = centre + Vector2(0, tile * 0.36)
    body = feet - Vector2(0, size * 0.375 + (tile * 0.4 if kind.flies else 0))
    blit_centred(surface, glow(round(size * 0.45), palette.INK, 0.32), feet, 0.5 * figure.opacity)
    flipped = figure.facing is not None and unit_vector(figure.facing).x < 0
    blit_centred(
        surface, posed_sprite(ui, figure.kind, figure.doing, size, flipped), body, figure.opacity
    )
    icon_name = "question" if figure.opacity <= 0.6 else ACTIVITY_ICONS.get(figure.doing or "")
    if figure.in_party and icon_name not in ("hidden", "question"):
        icon_name = None
    if icon_name or figure.threat:
        fill = palette.RED if figure.threat else palette.FUR
        marker = ui.icon_dot(icon_name or "mark_danger", max(round(tile * 0.28), 8), fill)
        blit_centred(
            surface, marker, body - Vector2(0, size * 0.42 + tile * 0.15), figure.opacity + 0.3
        )


def draw_names(
    ui: UiContext, canvas: list[PlacedImage], camera: Camera, figures: list[AnimalFigure]
) -> None:
    """Label each companion, below or above it, where that covers no animal or other marker."""
    tile = Vector2(camera.tile)
    taken = [Rect(camera.centre(animal.place) - tile * 0.4, tile * 0.8) for animal in figures]
    taken += [piece.image.get_rect(center=piece.centre) for piece in canvas]
    for figure in figures:
        if figure.name and camera.shows(figure.place):
            pieces: list[PlacedImage] = []
            ui.draw_label(pieces, figure.name, (0, 0))
            plate, centre = pieces[0].image, camera.centre(figure.place)
            spots = (centre + Vector2(0, side * (tile.y * 0.5 + ui.px(10))) for side in (1, -1.25))
            for spot in spots:
                if plate.get_rect(center=spot).collidelist(taken) < 0:
                    taken.append(plate.get_rect(center=spot))
                    ui.draw_label(canvas, figure.name, spot)
                    break
