"""The party, the animals that it sees or feels, and the ghosts of those that it saw."""

import math
from typing import NamedTuple

from pygame import Rect, Surface, Vector2

from game.animal.view import View
from game.basics.grid import Place, distance
from game.basics.senses import SENSES
from game.screen.drawing import palette
from game.screen.drawing.context import UiContext
from game.screen.drawing.portraits import POSES, creature_picture, pose_of
from game.screen.drawing.shapes import Canvas, PlacedImage, glow, heading, ring, stamp
from game.screen.land.camera import Camera
from game.screen.notices import Notice, is_animal, is_in_touch

SIGNS = {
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
LONGEST_SLIDE = 8
SMALLEST_TILE = 24
"""Zoomed farther out than this, animals shrink no more."""
# For a creature with no picture of its own for a pose: stretch along, stretch up, and tilt.
_BENDS = {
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
    place: Place
    kind: str
    doing: str | None
    facing: str | None
    strength: float = 1
    """Under 1 for one that is only remembered."""
    threat: bool = False
    name: str | None = None
    ours: bool = False
    came_from: Place | None = None
    """Where it was in the picture before, if it is to be seen moving."""


def figures(kit: UiContext, view: View, noticed: list[Notice]) -> list[AnimalFigure]:
    found = []
    for percept, threat, age, _ in noticed:
        if (
            is_animal(percept)
            and percept.at
            and percept.kind
            and SENSES[percept.sense].drawn_as == "figure"
        ):
            strength = 0.6 - 0.35 * age / max(kit.content.rules.knowledge.glimpse_turns, 1)
            pose = (percept.at, percept.kind, percept.doing, percept.facing)
            found.append(AnimalFigure(*pose, strength if age else 1, threat))
    for member in view.party or (view.me,):
        leads = member.name == view.me.name
        if member.kind and (member.alive or leads):
            doing = pose_of(member)
            strength, name = 1 if is_in_touch(view, member) else 0.5, None if leads else member.name
            found.append(
                AnimalFigure(
                    member.place, member.kind, doing, member.facing, strength, False, name, True
                )
            )
    return sorted(found, key=lambda one: (one.strength == 1, one.place.y, one.ours))


def set_going(cast: list[AnimalFigure], before: list[AnimalFigure]) -> list[AnimalFigure]:
    """Each starts from the nearest figure of the last picture that could have been it."""

    def origin(figure: AnimalFigure) -> Place | None:
        same = (figure.kind, figure.name, figure.ours, figure.place.layer, figure.strength)
        places = [
            one.place
            for one in before
            if (one.kind, one.name, one.ours, one.place.layer, 1) == same and one.strength == 1
        ]
        nearest = min(places, key=lambda place: distance(place, figure.place), default=figure.place)
        return nearest if 0 < distance(nearest, figure.place) <= LONGEST_SLIDE else None

    return [figure._replace(came_from=origin(figure)) for figure in cast]


def draw_animals(
    kit: UiContext,
    surface: Surface,
    view: View,
    camera: Camera,
    cast: list[AnimalFigure],
    left: float,
) -> None:
    """`left` is the share of their last steps that they have still to go."""
    tile = camera.tile
    for figure in cast:
        if not camera.shows(figure.place):
            continue
        centre = camera.centre(figure.place)
        if figure.came_from:
            centre = centre.lerp(camera.centre(figure.came_from), left)
        if figure.ours and not figure.name:
            stamp(surface, glow(round(tile * 0.9), palette.WHITE), centre, 0.4)
            stamp(surface, ring(round(tile * 0.56), palette.WHITE, 2), centre, 0.9)
        # One that is at a hole sits on top of it, so that the hole still shows.
        lift = 0.5 * kit.content.terrains[view.chart.code(figure.place)].mouth
        if figure.came_from and figure.doing != "creeping":
            lift += 0.14 * math.sin(math.pi * left)
        draw_figure(kit, surface, figure, centre - Vector2(0, lift * tile), tile)


def posed(
    kit: UiContext, kind: str, doing: str | None, size: int, flipped: bool = False
) -> Surface:
    """Its own picture for what it is doing, or else its plain one, bent to suggest it."""
    picture = creature_picture(kit.content, kind, doing)
    traits = kit.content.creature[kind]
    rigid = traits.soars or traits.crushes or not traits.diet
    if doing not in POSES or rigid or kit.sprites.name_found(picture) != picture.names[-1]:
        return kit.sprites.get(picture, size, flipped)
    return kit.sprites.bent(picture, size, flipped, _BENDS[POSES[doing][0]])


def draw_figure(
    kit: UiContext, surface: Canvas, figure: AnimalFigure, centre: Vector2, tile: int
) -> None:
    kind, tile = kit.content.creature[figure.kind], max(tile, kit.px(SMALLEST_TILE))
    size = round(tile * min(0.62 + 0.19 * kind.size, 2.5))
    feet = centre + Vector2(0, tile * 0.36)
    body = feet - Vector2(0, size * 0.375 + (tile * 0.4 if kind.flies else 0))
    stamp(surface, glow(round(size * 0.45), palette.INK, 0.32), feet, 0.5 * figure.strength)
    flipped = figure.facing is not None and heading(figure.facing).x < 0
    stamp(surface, posed(kit, figure.kind, figure.doing, size, flipped), body, figure.strength)
    sign = "question" if figure.strength <= 0.6 else SIGNS.get(figure.doing or "")
    if figure.ours and sign not in ("hidden", "question"):
        sign = None
    if sign or figure.threat:
        fill = palette.RED if figure.threat else palette.FUR
        pip = kit.pip(sign or "mark_danger", max(round(tile * 0.28), 8), fill)
        stamp(surface, pip, body - Vector2(0, size * 0.42 + tile * 0.15), figure.strength + 0.3)


def draw_names(
    kit: UiContext, canvas: list[PlacedImage], camera: Camera, cast: list[AnimalFigure]
) -> None:
    """Under or over each companion, where that hides no animal and no other marker."""
    tile = Vector2(camera.tile)
    taken = [Rect(camera.centre(one.place) - tile * 0.4, tile * 0.8) for one in cast]
    taken += [piece.image.get_rect(center=piece.centre) for piece in canvas]
    for figure in cast:
        if figure.name and camera.shows(figure.place):
            pieces: list[PlacedImage] = []
            kit.label(pieces, figure.name, (0, 0))
            plate, centre = pieces[0].image, camera.centre(figure.place)
            spots = (centre + Vector2(0, side * (tile.y * 0.5 + kit.px(10))) for side in (1, -1.25))
            for spot in spots:
                if plate.get_rect(center=spot).collidelist(taken) < 0:
                    taken.append(plate.get_rect(center=spot))
                    kit.label(canvas, figure.name, spot)
                    break
