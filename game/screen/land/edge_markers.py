"""Draws markers at the edge of the screen for important things that are off it."""

from collections.abc import Iterator

from pygame import Rect, Surface, Vector2

from game.animal.view import View
from game.basics.grid import Place, distance
from game.screen.destinations import exits_and_goal
from game.screen.drawing.context import UiContext
from game.screen.drawing.portraits import creature_picture
from game.screen.drawing.shapes import Canvas, blit_centred, rotation_degrees
from game.screen.drawing.sprites import icon
from game.screen.land.camera import Camera
from game.screen.land.senses import notice_badge
from game.screen.notices import Notice, place_of


def draw_edge_markers(
    ui: UiContext,
    surface: Canvas,
    view: View,
    camera: Camera,
    notices: list[Notice],
    cards: list[Rect],
) -> None:
    """Draw a badge, an arrow and a distance for each target that is off screen or under a card."""

    def is_clear(point: Vector2, room: int) -> bool:
        covered = any(card.inflate(2 * room, 2 * room).collidepoint(point) for card in cards)
        inside = Rect((0, 0), camera.size).inflate(-2 * room, -2 * room).collidepoint(point)
        return inside and not covered

    start, taken = Vector2(camera.size) / 2, list[Vector2]()
    if is_clear(camera.centre(view.me.place), ui.px(44)):
        start = camera.centre(view.me.place)
    for place, badge, suffix in _marker_targets(ui, view, notices):
        target = camera.centre(place)
        if is_clear(target, ui.px(6)) or target == start:
            continue
        vector, point = (target - start).normalize(), start.copy()
        while is_clear(point + vector * 4, ui.px(44)):
            point += vector * 4
        # The most pressing come first, and keep their places.
        if all(point.distance_to(other) > ui.px(62) for other in taken):
            taken.append(point)
            arrow = ui.sprites.get(
                icon("mark_this_way"), ui.px(22), False, rotation_degrees(vector)
            )
            blit_centred(surface, arrow, point + vector * ui.px(30))
            blit_centred(surface, badge, point)
            below = Vector2(0, ui.px(-30 if vector.y > 0.5 else 30))
            ui.draw_label(surface, f"{distance(view.me.place, place)} m{suffix}", point + below)


def _marker_targets(
    ui: UiContext, view: View, notices: list[Notice]
) -> Iterator[tuple[Place, Surface, str]]:
    """Yield the place, badge and distance suffix of each thing to point at, most urgent first."""
    radius = ui.px(18)
    for notice in notices:
        place, heard = place_of(notice.percept), notice.percept.source == "sound"
        if place and (notice.threat or notice.prey or not notice.percept.kind):
            yield place, notice_badge(ui, notice, radius), "+" if heard else " ?" * bool(notice.age)
    for member in view.party:
        if member.alive and member.name != view.me.name:
            yield member.place, ui.badge(creature_picture(ui.content, member.kind), radius), ""
    for destination in exits_and_goal(view, ui.content):
        yield destination.place, ui.badge(destination.picture, radius), ""
