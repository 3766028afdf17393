"""What lies on the ground: prints, plants, spoor, marks, notes and the goal."""

from itertools import product

from pygame import Surface, Vector2

from game.animal.percepts import Percept
from game.animal.view import View
from game.basics.clock import HOUR, Clock
from game.basics.grid import Place
from game.screen.destinations import aims, last_pointer
from game.screen.drawing import palette
from game.screen.drawing.context import UiContext
from game.screen.drawing.portraits import mark_picture, picture_of
from game.screen.drawing.shapes import degrees_of, disc, glow, heading, ring, stamp
from game.screen.drawing.sprites import icon
from game.screen.land.camera import Camera
from game.screen.notices import is_in_sight, is_poisonous, things

POINTING = 16
_MARK_FILLS = {"danger": palette.RED, "food": palette.DARK_GREEN}


def draw_things(
    kit: UiContext, surface: Surface, view: View, camera: Camera, lens: str | None
) -> None:
    """In the nose view scents shine and plants fade; in the ear view all of it fades."""
    scents, sights = {None: (1, 1), "nose": (1, 0.45), "ears": (0.4, 0.4)}[lens]
    tile, clock = camera.tile, Clock(0, kit.content.rules.time.turn_seconds)
    _draw_goal_area(surface, view, camera)
    for step in view.prints:
        # A hole matters more than the prints that lead into it.
        if camera.shows(step.at) and not kit.content.terrains[view.chart.code(step.at)].mouth:
            strength = max(1 - clock.minutes(view.turn - step.made) / (2 * HOUR), 0.2)
            kind = kit.content.creature.get(step.kind or "")
            own = kind is not None and kind.family == view.me.traits.family
            feared = kind is not None and kind.preys_on(view.me.traits)
            centre = camera.centre(step.at)
            if lens == "nose":
                shine = glow(round(tile * 0.8), palette.EMBER if feared else palette.GOLD)
                stamp(surface, shine, centre, strength)
            image = kit.kept(footprint, tile, step.direction, step.oriented, own, feared)
            stamp(surface, image, centre, strength * scents)
    if view.track and view.track.ahead and view.track.ahead != view.me.place:
        ahead = camera.centre(view.track.ahead)
        stamp(surface, ring(round(tile * 0.44), palette.INK, 5), ahead, 0.5)
        stamp(surface, ring(round(tile * 0.44), palette.GOLD, 3), ahead)
    _draw_pointing(kit, surface, view, camera, scents)
    for thing in sorted(things(view), key=lambda one: one.source == "mark"):
        if thing.at and camera.shows(thing.at):
            strength = 1 if is_in_sight(view, thing.at) else 0.7
            strength *= scents if thing.source in ("mark", "spoor") else sights
            stamp(surface, kit.kept(thing_image, thing, tile), camera.centre(thing.at), strength)
    for note in view.notes:
        if camera.shows(note.at):
            centre = camera.centre(note.at)
            stamp(surface, kit.sprites.get(icon("note"), round(tile * 0.6)), centre)
            words = note.text if len(note.text) <= 20 else f"{note.text[:19]}…"
            kit.label(surface, words, centre + Vector2(0, tile * 0.7))
    for way in view.exits:
        if camera.shows(way.at):
            stamp(surface, glow(tile, palette.GOLD), camera.centre(way.at), 0.6)
    for way in {way.to: way for way in view.exits}.values():
        if camera.shows(way.at):
            kit.label(surface, way.to, camera.centre(way.at) + Vector2(0, tile * 0.8))
    for aim in aims(view, kit.content):
        if camera.shows(aim.place):
            stamp(surface, glow(tile, palette.GOLD), camera.centre(aim.place), 0.7)
            stamp(surface, kit.sprites.get(aim.picture, tile), camera.centre(aim.place))


def _draw_goal_area(surface: Surface, view: View, camera: Camera) -> None:
    if area := view.goal and view.goal.area:
        shown = camera.tiles()
        for x, y in product(range(shown.left, shown.right), range(shown.top, shown.bottom)):
            if area.holds(place := Place(x, y, camera.layer)):
                stamp(surface, glow(camera.tile, palette.GOLD), camera.centre(place), 0.2)


def _draw_pointing(
    kit: UiContext, surface: Surface, view: View, camera: Camera, strength: float
) -> None:
    """A fading line of dots from the scout's last mark, the way that it points."""
    pointer, tile = last_pointer(view), camera.tile
    if pointer and pointer[0].layer == camera.layer:
        start, way = camera.centre(pointer[0]), heading(pointer[1])
        dot = disc(max(tile // 7, 5), palette.PLUM, palette.CREAM, 1)
        for metres in range(1, POINTING):
            fading = 1 - metres / (POINTING + 6)
            stamp(surface, dot, start + way * metres * tile, strength * fading)


def footprint(
    kit: UiContext, tile: int, direction: str, oriented: bool, own: bool, feared: bool
) -> Surface:
    """It points the way only if that is known; until then there is a print each way."""
    image, way = _blank(tile), heading(direction)
    centre, picture = Vector2(image.get_rect().center), icon("paw_rabbit" if own else "paw")
    tint = palette.DARK_RED if feared else palette.INK
    stamp(image, glow(round(tile * 0.55), palette.CREAM), centre, 0.5)
    turn = degrees_of(way) - 90
    if oriented:
        stamp(image, kit.sprites.get(picture, round(tile * 0.75), False, turn, tint), centre)
        return image
    for side in (1, -1):
        paw = kit.sprites.get(picture, round(tile * 0.55), False, turn + 90 - 90 * side, tint)
        stamp(image, paw, centre + way.rotate(65) * side * tile * 0.2)
    return image


def thing_image(kit: UiContext, thing: Percept, tile: int) -> Surface:
    image = _blank(tile)
    centre = Vector2(image.get_rect().center)
    if thing.source == "mark":
        _draw_mark(kit, image, thing, centre, tile)
        return image
    size = round(tile * (0.7 if thing.source == "spoor" else 1.0))
    if thing.source != "spoor":
        stamp(image, glow(round(tile * 0.62), palette.CREAM), centre, 0.5)
    stamp(image, kit.sprites.get(picture_of(thing, kit.content) or icon("question"), size), centre)
    corner, radius = centre + Vector2(0.36, -0.34) * tile, max(round(tile * 0.22), 6)
    if is_poisonous(thing):
        stamp(image, kit.pip("inedible", radius, palette.RED), corner)
    elif thing.source == "item" and not thing.kind:
        stamp(image, kit.pip("question", radius, palette.AMBER), corner)
    return image


def _draw_mark(kit: UiContext, image: Surface, mark: Percept, centre: Vector2, tile: int) -> None:
    message, direction = mark.fact("message"), mark.fact("direction")
    fill = _MARK_FILLS.get(str(message), palette.PLUM)
    stamp(image, disc(round(tile * 0.38), fill, palette.CREAM, 2), centre)
    turn = degrees_of(heading(str(direction))) if direction else 0
    is_arrow = message == "this way"
    sign = kit.sprites.get(mark_picture(mark), round(tile * 0.58), False, turn * is_arrow)
    stamp(image, sign, centre)
    if direction and not is_arrow:
        arrow = kit.sprites.get(icon("mark_this_way"), round(tile * 0.42), False, turn)
        stamp(image, arrow, centre + heading(str(direction)) * tile * 0.55)


def _blank(tile: int) -> Surface:
    image = Surface((round(tile * 1.6),) * 2).convert_alpha()
    image.fill((0, 0, 0, 0))
    return image
