"""Adds markers at the edge of the screen for important things that are off it."""

from collections.abc import Iterator, Sequence

from pygame import SRCALPHA, Surface, Vector2

from game.animal.contacts import Contact
from game.animal.view import Member, View
from game.basics.grid import Place, distance
from game.presenting.destinations import exits_and_goal
from game.screen.drawing.context import UiContext
from game.screen.drawing.placement import UNLIMITED
from game.screen.drawing.portraits import (
    contact_badge,
    destination_picture,
    member_picture,
)
from game.screen.drawing.shapes import blit_centred, rotation_degrees
from game.screen.drawing.sprites import icon
from game.screen.drawing.tags import stacked
from game.screen.land.animal_markers import contact_subject
from game.screen.land.camera import Camera
from game.screen.land.markers import MarkerSet

SAME_PLACE_METRES = 8
"""Companions, or destinations, that are this close together share a marker."""
ARROW_DEGREES = 15
"""Arrows turn in steps of this many degrees, so that their images can be cached."""
MAX_SHIFT = 150
"""A marker moved farther than this from where its line leaves the screen would mislead."""


def add_edge_markers(
    ui: UiContext, markers: MarkerSet, view: View, camera: Camera, contacts: Sequence[Contact]
) -> None:
    """Add a badge, an arrow and a distance for each target that is off screen or under a card."""
    start = camera.centre(view.me.place)
    start = start if markers.is_visible(start) else Vector2(camera.size) / 2
    threats = {contact_subject(contact) for contact in contacts if contact.threat}
    for subject, place, badge, text in _targets(ui, markers, view, camera, contacts):
        if (target := camera.centre(place)) != start:
            degrees = round(rotation_degrees(target - start) / ARROW_DEGREES) * ARROW_DEGREES
            image = ui.scaled_image(edge_marker_image, badge, text, degrees)
            point = _last_visible_point(markers, start, target)
            # A threat must be shown however crowded the edge is. Its arrow still points the way.
            shift = UNLIMITED if subject in threats else ui.px(MAX_SHIFT)
            markers.add_at(subject, image, [point], shift)


def edge_marker_image(ui: UiContext, badge: Surface, text: str, degrees: int) -> Surface:
    """Return a badge with an arrow at this angle, and a label on the side away from the arrow."""
    vector, label = Vector2(1, 0).rotate(-degrees), ui.label(text)
    image = Surface((ui.px(88),) * 2, SRCALPHA)
    centre = Vector2(image.get_rect().center)
    arrow = ui.sprites.get(icon("mark_this_way"), ui.px(22), False, degrees)
    blit_centred(image, arrow, centre + vector * ui.px(29))
    blit_centred(image, badge, centre)
    return stacked(ui, label, image) if vector.y > 0.5 else stacked(ui, image, label)


def _last_visible_point(markers: MarkerSet, start: Vector2, target: Vector2) -> Vector2:
    """Return where the line from `start` to `target` leaves the window or goes under a card."""
    ends = [line[0] for card in markers.cards if (line := card.clipline(start, target))]
    ends += markers.window.clipline(start, target)[1:]
    return Vector2(min(ends, key=start.distance_to, default=start))


def _targets(
    ui: UiContext, markers: MarkerSet, view: View, camera: Camera, contacts: Sequence[Contact]
) -> Iterator[tuple[str, Place, Surface, str]]:
    """Yield the subject, place, badge and label of each thing to point at, most urgent first."""
    radius, here = ui.px(16), view.me.place

    def is_hidden(place: Place) -> bool:
        return not markers.is_visible(camera.centre(place))

    for contact in contacts:
        if contact.at and is_hidden(contact.at):
            text = f"{distance(here, contact.at)} m" + "?" * bool(contact.doubt)
            yield contact_subject(contact), contact.at, contact_badge(ui, contact, radius), text
    others = [member for member in view.party if member.alive and member.name != view.me.name]
    for first, *rest in _groups([member for member in others if is_hidden(member.place)]):
        badge = ui.badge(member_picture(ui.content, first), radius)
        name = f"{first.name[:12]} +{len(rest)}" if rest else first.name[:12]
        yield first.name, first.place, badge, f"{name}, {distance(here, first.place)} m"
    places: list[Place] = []
    for entry in reversed(exits_and_goal(view, ui.content)):
        place, label, picture = entry.place, entry.label, destination_picture(ui.content, entry)
        if is_hidden(place) and all(distance(place, other) > SAME_PLACE_METRES for other in places):
            places.append(place)
            yield label, place, ui.badge(picture, radius), f"{distance(here, place)} m"


def _groups(members: list[Member]) -> Iterator[list[Member]]:
    """Yield the members in groups of those that are close together."""
    while members:
        place = members[0].place
        group = [member for member in members if distance(member.place, place) <= SAME_PLACE_METRES]
        members = [member for member in members if member not in group]
        yield group
