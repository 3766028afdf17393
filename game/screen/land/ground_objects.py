"""Draws what lies on the ground: prints, plants, spoor, marks, notes, exits and the goal."""

from itertools import product

import pygame
from pygame import Surface, Vector2

from game.animal.classifying import creature_in, is_threat
from game.animal.percepts import Percept
from game.animal.view import View
from game.basics.clock import HOUR, Clock
from game.basics.grid import Place, distance
from game.content.catalogue import Content
from game.presenting.destinations import exits_and_goal, goal_areas, last_direction_mark
from game.presenting.notices import is_in_sight, is_poisonous, known_objects
from game.screen.drawing import palette
from game.screen.drawing.context import UiContext
from game.screen.drawing.portraits import destination_picture, mark_picture, percept_picture
from game.screen.drawing.shapes import blit_centred, disc, glow, ring, rotation_degrees, unit_vector
from game.screen.drawing.sprites import icon
from game.screen.land.camera import Camera

MARK_LINE_METRES = 16
PATCH_METRES = 5
"""Strange plants that look alike share one question mark within this distance."""
_MARK_FILLS = {"danger": palette.RED, "food": palette.DARK_GREEN}


def draw_ground_objects(
    ui: UiContext, surface: Surface, view: View, camera: Camera, lens: str | None
) -> None:
    """Draw every known object.

    The nose view fades plants, and the ear view fades plants and scents. At night, scents glow.
    """
    scent_opacity, sight_opacity = {None: (1, 1), "nose": (1, 0.45), "ears": (0.4, 0.4)}[lens]
    is_night = view.sky.light == "night" and not lens
    sight_opacity *= 0.8 if is_night else 1
    tile, clock = camera.tile, Clock(0, ui.content.rules.time.turn_seconds)
    _draw_goal_area(surface, view, camera)
    for track_print in view.prints:
        kind = ui.content.creature.get(track_print.kind or "")
        # A hole matters more than the prints that lead into it, and traffic has no paws.
        if (
            camera.shows(track_print.at)
            and not (kind and kind.crushes)
            and not ui.content.terrains[view.chart.code(track_print.at)].mouth
        ):
            opacity = max(1 - clock.minutes(view.turn - track_print.made) / (2 * HOUR), 0.2)
            own = kind is not None and kind.family == view.me.traits.family
            feared = kind is not None and kind.preys_on(view.me.traits)
            # Left and right feet by turns, so that a trail is not a row of tiles.
            way = unit_vector(track_print.direction)
            side = 0.13 if (track_print.at.x if way.x else track_print.at.y) % 2 else -0.13
            centre = camera.centre(track_print.at) + way.rotate(90) * side * tile
            if lens == "nose" or is_night:
                halo = glow(round(tile * 0.8), palette.EMBER if feared else palette.GOLD)
                blit_centred(surface, halo, centre, opacity * (0.45 if is_night else 1))
            image = ui.cached_image(
                footprint_image, tile, track_print.direction, track_print.oriented, own, feared
            )
            blit_centred(surface, image, centre, opacity * scent_opacity)
    if view.track and view.track.ahead and view.track.ahead != view.me.place:
        ahead = camera.centre(view.track.ahead)
        blit_centred(surface, ring(round(tile * 0.44), palette.INK, 5), ahead, 0.5)
        blit_centred(surface, ring(round(tile * 0.44), palette.GOLD, 3), ahead)
    _draw_mark_direction(ui, surface, view, camera, scent_opacity)
    things = sorted(known_objects(view), key=lambda percept: percept.source == "mark")
    queried = queried_places(
        [each for each in things if each.at and camera.shows(each.at)], ui.content
    )
    for thing in things:
        if thing.at and camera.shows(thing.at):
            opacity = 1 if is_in_sight(view, thing.at) else 0.7
            opacity *= scent_opacity if thing.source in ("mark", "spoor") else sight_opacity
            owner = mark_owner(thing, view, ui.content) if thing.source == "mark" else "kin"
            if is_night and thing.source == "mark":
                blit_centred(surface, glow(tile, palette.LILAC), camera.centre(thing.at), 0.55)
            image = ui.cached_image(
                object_image, _appearance(thing), tile, owner, thing.at in queried
            )
            blit_centred(surface, image, camera.centre(thing.at), opacity)
    for note in view.notes:
        if camera.shows(note.at):
            centre = camera.centre(note.at)
            blit_centred(surface, ui.sprites.get(icon("note"), round(tile * 0.6)), centre)
            text = note.text if len(note.text) <= 20 else f"{note.text[:19]}…"
            ui.draw_label(surface, text, centre + Vector2(0, tile * 0.7))
    for exit_tile in view.exits:
        if camera.shows(exit_tile.at):
            blit_centred(surface, glow(tile, palette.GOLD), camera.centre(exit_tile.at), 0.6)
    for exit_tile in {exit_tile.to: exit_tile for exit_tile in view.exits}.values():
        if camera.shows(exit_tile.at):
            ui.draw_label(
                surface, exit_tile.to, camera.centre(exit_tile.at) + Vector2(0, tile * 0.8)
            )
    # Where two share a tile, the first is drawn.
    marked = {entry.place: entry for entry in reversed(exits_and_goal(view, ui.content))}
    for destination in marked.values():
        if camera.shows(destination.place):
            blit_centred(surface, glow(tile, palette.GOLD), camera.centre(destination.place), 0.7)
            blit_centred(
                surface,
                ui.sprites.get(destination_picture(ui.content, destination), tile),
                camera.centre(destination.place),
            )


def queried_places(things: list[Percept], content: Content) -> set[Place]:
    """Return where to draw a question mark: on one plant of each patch that is in doubt."""
    patches: dict[str | None, list[Place]] = {}
    doubtful = [(each.at, each) for each in things if each.at and _is_in_doubt(each, content)]
    for place, plant in sorted(doubtful, key=lambda pair: pair[0]):
        marked = patches.setdefault(plant.kind or plant.look, [])
        if all(distance(place, other) > PATCH_METRES for other in marked):
            marked.append(place)
    return {place for marked in patches.values() for place in marked}


def _is_in_doubt(thing: Percept, content: Content) -> bool:
    return thing.source == "item" and (not thing.kind or _is_unjudged_herb(thing, content))


def _draw_goal_area(surface: Surface, view: View, camera: Camera) -> None:
    for area in goal_areas(view).values():
        shown = camera.visible_tiles()
        for x, y in product(range(shown.left, shown.right), range(shown.top, shown.bottom)):
            if area.holds(place := Place(x, y, camera.layer)):
                blit_centred(surface, glow(camera.tile, palette.GOLD), camera.centre(place), 0.2)


def _draw_mark_direction(
    ui: UiContext, surface: Surface, view: View, camera: Camera, opacity: float
) -> None:
    """Draw a fading line of dots from the latest `this way` mark, in the direction it points."""
    pointer, tile = last_direction_mark(view), camera.tile
    if pointer and pointer[0].layer == camera.layer:
        start, vector = camera.centre(pointer[0]), unit_vector(pointer[1])
        dot = disc(max(tile // 7, 5), palette.PLUM, palette.CREAM, 1)
        for metres in range(1, MARK_LINE_METRES):
            fading = 1 - metres / (MARK_LINE_METRES + 6)
            blit_centred(surface, dot, start + vector * metres * tile, opacity * fading)


def footprint_image(
    ui: UiContext, tile: int, direction: str, oriented: bool, own: bool, feared: bool
) -> Surface:
    """Return a paw print that points along the trail, or one each way if that is not known."""
    image, vector = _blank_image(tile), unit_vector(direction)
    centre, picture = Vector2(image.get_rect().center), icon("paw_rabbit" if own else "paw")
    tint = palette.DARK_RED if feared else palette.INK
    blit_centred(image, glow(round(tile * 0.42), palette.CREAM), centre, 0.4)
    turn = rotation_degrees(vector) - 90
    if oriented:
        blit_centred(image, ui.sprites.get(picture, round(tile * 0.56), False, turn, tint), centre)
        return image
    for side in (1, -1):
        paw = ui.sprites.get(picture, round(tile * 0.44), False, turn + 90 - 90 * side, tint)
        blit_centred(image, paw, centre + vector.rotate(65) * side * tile * 0.16)
    return image


def mark_owner(mark: Percept, view: View, content: Content) -> str:
    """Return whose a mark is known to be: `kin` for the leader's family, `hunter` or `other`."""
    if is_threat(mark, view.me.traits, content):
        return "hunter"
    maker = creature_in(mark, content)
    return "kin" if maker and maker.family == view.me.traits.family else "other"


def _appearance(thing: Percept) -> Percept:
    """Return only what an object's image depends on, so that all that look alike share one."""
    return thing._replace(
        by="", turn=0, origin=Place(0, 0), at=None, direction=None, distance=None, made=None
    )


def object_image(
    ui: UiContext, thing: Percept, tile: int, owner: str = "kin", may_query: bool = True
) -> Surface:
    """Return the image of a mark, spoor or item, with an icon if it is poisonous or unknown."""
    image = _blank_image(tile)
    centre = Vector2(image.get_rect().center)
    if thing.source == "mark":
        _draw_mark(ui, image, thing, owner, tile)
        return image
    size = round(tile * (0.7 if thing.source == "spoor" else 1.0))
    if thing.source != "spoor":
        blit_centred(image, glow(round(tile * 0.62), palette.CREAM), centre, 0.5)
    blit_centred(
        image, ui.sprites.get(percept_picture(thing, ui.content) or icon("question"), size), centre
    )
    corner, radius = centre + Vector2(0.36, -0.34) * tile, max(round(tile * 0.22), 6)
    if is_poisonous(thing):
        blit_centred(image, ui.icon_dot("inedible", radius, palette.RED), corner)
    elif may_query and _is_in_doubt(thing, ui.content):
        blit_centred(image, ui.icon_dot("question", radius, palette.AMBER), corner)
    return image


def _is_unjudged_herb(thing: Percept, content: Content) -> bool:
    """Return whether it is of a known kind, but may yet be that kind's poisonous double."""
    item = content.item.get(thing.kind or "")
    return item is not None and item.category == "herb" and thing.fact("lookalike") is None


def _draw_mark(ui: UiContext, image: Surface, mark: Percept, owner: str, tile: int) -> None:
    """Draw a mark as a disc with its message, or a hunter's as a diamond with a paw."""
    centre = Vector2(image.get_rect().center)
    if owner == "hunter":
        corners = [centre + Vector2(tile * 0.48, 0).rotate(90 * side) for side in range(4)]
        pygame.draw.polygon(image, palette.DARK_RED, corners)
        pygame.draw.aalines(image, palette.CREAM, True, corners)
        blit_centred(image, ui.sprites.get(icon("paw"), round(tile * 0.5)), centre)
        return
    message, direction = mark.fact("message"), mark.fact("direction")
    fill = _MARK_FILLS.get(str(message), palette.PLUM if owner == "kin" else palette.BARK)
    blit_centred(image, disc(round(tile * 0.38), fill, palette.CREAM, 2), centre)
    turn = rotation_degrees(unit_vector(str(direction))) if direction else 0
    is_arrow = message == "this way"
    sign = ui.sprites.get(mark_picture(mark), round(tile * 0.58), False, turn * is_arrow)
    blit_centred(image, sign, centre)
    if direction and not is_arrow:
        arrow = ui.sprites.get(icon("mark_this_way"), round(tile * 0.42), False, turn)
        blit_centred(image, arrow, centre + unit_vector(str(direction)) * tile * 0.55)


def _blank_image(tile: int) -> Surface:
    image = Surface((round(tile * 1.6),) * 2).convert_alpha()
    image.fill((0, 0, 0, 0))
    return image
