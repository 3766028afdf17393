"""Markers at the edge of the picture, for what matters and is out of it."""

from collections.abc import Iterator

from pygame import Rect, Surface, Vector2

from game.animal.view import View
from game.basics.grid import Place, distance
from game.screen.destinations import aims
from game.screen.drawing.context import UiContext
from game.screen.drawing.portraits import creature_picture
from game.screen.drawing.shapes import Canvas, degrees_of, stamp
from game.screen.drawing.sprites import icon
from game.screen.land.camera import Camera
from game.screen.land.senses import badge_of
from game.screen.notices import Notice, place_of


def draw_edges(
    kit: UiContext,
    surface: Canvas,
    view: View,
    camera: Camera,
    noticed: list[Notice],
    cards: list[Rect],
) -> None:
    def is_clear(point: Vector2, room: int) -> bool:
        covered = any(card.inflate(2 * room, 2 * room).collidepoint(point) for card in cards)
        inside = Rect((0, 0), camera.size).inflate(-2 * room, -2 * room).collidepoint(point)
        return inside and not covered

    start, taken = Vector2(camera.size) / 2, list[Vector2]()
    if is_clear(camera.centre(view.me.place), kit.px(44)):
        start = camera.centre(view.me.place)
    for place, badge, suffix in _wanted(kit, view, noticed):
        target = camera.centre(place)
        if is_clear(target, kit.px(6)) or target == start:
            continue
        way, point = (target - start).normalize(), start.copy()
        while is_clear(point + way * 4, kit.px(44)):
            point += way * 4
        # The most pressing come first, and keep their places.
        if all(point.distance_to(other) > kit.px(62) for other in taken):
            taken.append(point)
            arrow = kit.sprites.get(icon("mark_this_way"), kit.px(22), False, degrees_of(way))
            stamp(surface, arrow, point + way * kit.px(30))
            stamp(surface, badge, point)
            below = Vector2(0, kit.px(-30 if way.y > 0.5 else 30))
            kit.label(surface, f"{distance(view.me.place, place)} m{suffix}", point + below)


def _wanted(
    kit: UiContext, view: View, noticed: list[Notice]
) -> Iterator[tuple[Place, Surface, str]]:
    radius = kit.px(18)
    for notice in noticed:
        place, heard = place_of(notice.percept), notice.percept.source == "sound"
        if place and (notice.threat or notice.prey or not notice.percept.kind):
            yield place, badge_of(kit, notice, radius), "+" if heard else " ?" * bool(notice.age)
    for member in view.party:
        if member.alive and member.name != view.me.name:
            yield member.place, kit.badge(creature_picture(kit.content, member.kind), radius), ""
    for aim in aims(view, kit.content):
        yield aim.place, kit.badge(aim.picture, radius), ""
