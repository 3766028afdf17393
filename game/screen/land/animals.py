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
from game.presenting.notices import is_animal, is_in_touch
from game.screen.drawing import palette
from game.screen.drawing.context import UiContext
from game.screen.drawing.palette import Colour
from game.screen.drawing.portraits import activity_to_draw, creature_picture
from game.screen.drawing.poses import (
    DISTORTIONS,
    END_VIEWS,
    POSES_BY_ACTIVITY,
    Ears,
    ears_of,
    faces_left,
    hunter_activity,
)
from game.screen.drawing.shapes import blit_centred, glow, ring
from game.screen.land.camera import Camera

MAX_SLIDE_METRES = 8
HOP_TILES, TROT_TILES, POUNCE_TILES = 0.3, 0.05, 0.7
"""How high an animal rises in the middle of a move."""
TROTTING_ACTIVITIES = ("walking", "running", "chasing", "leaving")
IDLE_CYCLE_SECONDS = 1.3
TWITCH_CYCLES, TWITCHED_EARS = 3, (-16, 8)
SPREAD_TILES = 0.75
STRANGER_COAT = "#55504c"
MIN_TILE_PIXELS = 24
"""Animals are never drawn smaller than they are at this tile size."""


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
    pose: str | None = None
    """The activity to draw it in, if that is not `doing`."""
    ears: Ears | None = None
    pounced: bool = False
    """Whether it was about to strike in the previous view."""
    second_frame: bool = False
    is_stranger: bool = False
    """Whether it is of the party's own family, but not of the party."""
    known_as: str | None = None
    """Its name, if that is known, which may give it a look of its own."""

    @property
    def shown_doing(self) -> str | None:
        return self.pose or self.doing


def is_drawn_as_figure(contact: Contact) -> bool:
    """Return whether a contact is seen or felt now, and so is drawn as itself and not a badge."""
    exact = bool(contact.at and contact.kind) and not contact.doubt
    return exact and any(SENSES[sense].drawn_as == "figure" for sense in contact.sensed_now)


def _outsiders(ui: UiContext, view: View) -> Iterator[AnimalFigure]:
    """Yield a figure for each animal outside the party that is seen or felt."""
    contacts = [contact for contact in view.contacts if is_drawn_as_figure(contact)]
    families = {member.traits.family for member in view.party}
    for contact in contacts:
        assert contact.at and contact.kind
        pose = (contact.at, contact.kind, contact.doing, contact.facing)
        hunts = ui.content.creature[contact.kind].hunts
        shown = hunter_activity(contact.doing, contact.stance) if hunts else None
        yield AnimalFigure(
            *pose,
            threat=contact.threat,
            contact=contact,
            pose=shown,
            is_stranger=ui.content.creature[contact.kind].family in families,
            known_as=contact.name,
        )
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
            yield AnimalFigure(
                at, kind, percept.doing, percept.facing, threat=threat, known_as=percept.name
            )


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
                    ears=ears_of(member, view),
                    known_as=member.name,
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

    crouched = {(other.kind, other.place) for other in before if other.pose == "striking"}

    def animated(figure: AnimalFigure) -> AnimalFigure:
        start = origin(figure)
        # A pounce at the next tile ends where it began.
        if figure.pose != "striking" and (figure.kind, start or figure.place) in crouched:
            return figure._replace(came_from=start or figure.place, pounced=True)
        return figure._replace(came_from=start)

    return list(map(animated, figures))


def draw_animals(
    ui: UiContext,
    surface: Surface,
    view: View,
    camera: Camera,
    figures: list[AnimalFigure],
    remaining: float,
    clock: float = 0,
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
            # The glow would wash out a hole underfoot.
            if not _lift(ui, view, figure):
                blit_centred(surface, glow(round(tile * 0.9), palette.WHITE), centre, 0.4)
            blit_centred(surface, ring(round(tile * 0.56), palette.WHITE, 2), centre, 0.9)
        centre += Vector2(figure.aside, -_lift(ui, view, figure)) * tile
        moving = figure.came_from and remaining
        frame, rise = in_stride(ui, figure, remaining) if moving else (at_rest(figure, clock), 0.0)
        draw_figure(ui, surface, frame, centre, tile, rise)


def in_stride(ui: UiContext, figure: AnimalFigure, remaining: float) -> tuple[AnimalFigure, float]:
    """Return a figure as it looks part of the way through its move, and its height in tiles."""
    traits, arc = ui.content.creature[figure.kind], math.sin(math.pi * remaining)
    if figure.pounced and traits.bite:
        return figure._replace(pose="pouncing"), POUNCE_TILES * arc
    if figure.doing in ("walking", "running") and traits.thumps:
        # A bound is stretched out as it rises, and gathered as it lands.
        second_frame = figure.doing == "walking" or remaining < 0.5
        return figure._replace(second_frame=second_frame), HOP_TILES * arc
    bounces = figure.shown_doing in TROTTING_ACTIVITIES and not traits.crushes
    return figure._replace(second_frame=True), TROT_TILES * arc * bounces


def at_rest(figure: AnimalFigure, clock: float) -> AnimalFigure:
    """Return a figure as it looks between moves: a nose sweeps the ground, and an ear twitches."""
    if not clock:
        return figure
    # Each has its own phase, so that a group does not move as one.
    offset = figure.place.x * 0.37 + figure.place.y * 1.61
    cycle, phase = divmod(clock / IDLE_CYCLE_SECONDS + offset, 1)
    if figure.shown_doing in ("casting", "tracking"):
        return figure._replace(second_frame=phase > 0.5)
    if figure.in_party and not figure.ears and cycle % TWITCH_CYCLES == 0 and phase < 0.2:
        return figure._replace(ears=TWITCHED_EARS)
    return figure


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


def posed_sprite(ui: UiContext, figure: AnimalFigure, size: int) -> Surface:
    """Return the sprite for a figure's pose, or its plain sprite distorted to suggest that."""
    doing, flipped = figure.shown_doing, faces_left(figure.facing)
    picture = creature_picture(ui.content, figure.kind, doing, figure.character, figure.known_as)
    if figure.is_stranger and not picture.coat:
        picture = picture._replace(coat=STRANGER_COAT)
    if end := END_VIEWS.get(figure.facing or ""):
        end_on = picture._replace(names=(f"{picture.names[-1]}-{end}", *picture.names))
        if ui.sprites.resolved_name(end_on) == end_on.names[0]:
            return ui.sprites.get(end_on, size)
    plain, drawn = picture.names[-1], ui.sprites.resolved_name(picture)
    poses = POSES_BY_ACTIVITY.get(doing or "")
    if figure.second_frame and poses:
        name = f"{plain}-{poses[0]}" if drawn == plain else drawn
        second = picture._replace(names=(f"{name}-2", *picture.names))
        if ui.sprites.resolved_name(second) == second.names[0]:
            return ui.sprites.get(second, size, flipped)
    picture, traits = picture._replace(ears=figure.ears), ui.content.creature[figure.kind]
    rigid = traits.soars or traits.crushes or not traits.diet
    if rigid or drawn != plain or not poses or poses[0] not in DISTORTIONS:
        return ui.sprites.get(picture, size, flipped)
    return ui.sprites.get_distorted(picture, size, flipped, DISTORTIONS[poses[0]])


def draw_figure(
    ui: UiContext,
    surface: Surface,
    figure: AnimalFigure,
    centre: Vector2,
    tile: int,
    rise: float = 0,
) -> None:
    """Draw one animal, `rise` tiles above its shadow."""
    image, offset, size = _picture(ui, figure, tile)
    feet = centre + Vector2(0, max(tile, ui.px(MIN_TILE_PIXELS)) * 0.36)
    blit_centred(surface, glow(round(size * 0.45), palette.INK, 0.32), feet, 0.5 * figure.opacity)
    blit_centred(surface, image, centre + offset - Vector2(0, rise * tile), figure.opacity)


def _picture(ui: UiContext, figure: AnimalFigure, tile: int) -> tuple[Surface, Vector2, int]:
    """Return an animal's image, its offset from the middle of the tile, and its nominal size.

    The party and its hunters are outlined, so that they stand out on any ground and at night.
    """
    kind, tile = ui.content.creature[figure.kind], max(tile, ui.px(MIN_TILE_PIXELS))
    size = round(tile * min(0.62 + 0.19 * kind.size, 2.5))
    image = posed_sprite(ui, figure, size)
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
