"""Lays out everything that is drawn over the map for one view, in order of importance."""

from collections.abc import Sequence
from typing import NamedTuple

from pygame import Rect

from game.animal.contacts import Contact
from game.animal.story_view import Speech
from game.animal.strike_preview import Dodge
from game.animal.view import View
from game.play.narration.reactions import thump_ranges
from game.presenting.notices import Notice
from game.presenting.shown_contacts import attackers, shown_contacts
from game.screen.drawing.context import UiContext
from game.screen.drawing.tags import tag
from game.screen.land import animal_markers, bubbles
from game.screen.land.animals import AnimalFigure, figure_area, is_drawn_as_figure
from game.screen.land.camera import Camera
from game.screen.land.edge_markers import add_edge_markers
from game.screen.land.lenses import add_lens_labels
from game.screen.land.markers import Marker, MarkerSet
from game.screen.land.senses import thumping_members

MAX_OTHER_BADGES = 5
"""Every threat has a marker. Prey and unknown animals have one only up to this many in all."""


class MapOptions(NamedTuple):
    """How a view is to be shown."""

    camera: Camera
    covered: list[Rect]
    """The areas of the cards, which markers avoid."""
    gait: str | None = None
    """The gait to preview the next step at, or None for no preview."""
    lens: str | None = None
    edge_markers: bool = True
    """Whether to point at things that are off screen."""
    dodges: Sequence[tuple[str, Dodge]] = ()
    """The dodges that are on offer, each with its key, safest first."""
    speech: Sequence[Speech] = ()


class MarkerLayer(NamedTuple):
    """Where the animals and markers of one view are on the screen."""

    animals: list[Rect]
    markers: list[Marker]
    keep_clear: list[Rect]
    """What a dialog should not cover, the most important first."""


def marked_contacts(view: View) -> list[Contact]:
    """Return the contacts that get a marker when they are unseen or off the screen."""
    ranked = enumerate(shown_contacts(view))
    return [contact for rank, contact in ranked if contact.threat or rank < MAX_OTHER_BADGES]


def unseen_contacts(view: View) -> list[Contact]:
    """Return the contacts that are drawn as a badge in a ring of doubt."""
    return [contact for contact in marked_contacts(view) if not is_drawn_as_figure(contact)]


def lay_out_markers(
    ui: UiContext,
    view: View,
    options: MapOptions,
    figures: list[AnimalFigure],
    notices: list[Notice],
) -> MarkerLayer:
    """Place every marker of a view where it covers no animal, card or other marker."""
    camera = options.camera
    drawn = [
        (figure, figure_area(ui, view, camera, figure))
        for figure in figures
        if camera.shows(figure.place)
    ]
    landings = [camera.area(dodge.place) for _, dodge in options.dodges]
    subjects = [area for _, area in drawn] + landings
    markers = MarkerSet(Rect((0, 0), camera.size), options.covered, subjects)
    visible = [entry for entry in drawn if markers.is_visible(camera.centre(entry[0].place))]
    # The leader comes first, then its hunters, then its companions.
    visible.sort(
        key=lambda entry: (not entry[0].in_party or bool(entry[0].name), entry[0].in_party)
    )
    markers.avoided += [
        camera.area(place)
        for contact in view.contacts
        if contact.stance == "striking"
        for place in contact.reach
    ]
    # The leader's label must not be pushed next to a hunter by that hunter's larger tag.
    animal_markers.add_names(ui, markers, view, visible[:1])
    animal_markers.add_hunter_tags(ui, markers, view, visible)
    animal_markers.add_names(ui, markers, view, visible[1:])
    animal_markers.add_unseen_badges(ui, markers, view, camera, unseen_contacts(view))
    areas = {figure.place: area for figure, area in drawn}
    bubbles.add_speech(ui, markers, view, camera, options.speech, areas)
    threats = {animal_markers.contact_subject(entry) for entry in view.contacts if entry.threat}
    keep_clear = [
        area.inflate(camera.tile, camera.tile)
        for figure, area in visible
        if figure.in_party or figure.threat
    ]
    keep_clear += landings
    keep_clear += [marker.area for marker in markers.markers if marker.subject == bubbles.SUBJECT]
    keep_clear += [marker.area for marker in markers.markers if marker.subject in threats]
    keep_clear += [marker.area for marker in markers.markers if marker.subject not in threats]
    keep_clear += markers.avoided
    if options.edge_markers:
        placed = len(markers.markers)
        add_edge_markers(ui, markers, view, camera, marked_contacts(view))
        keep_clear += [edge.area for edge in markers.markers[placed:] if edge.subject in threats]
    if options.gait and has_new_trick(view) and not attackers(view):
        markers.add_beside("trick", tag(ui, "triumph", "Fooled it!"), camera.area(view.me.place))
    for member in thumping_members(view):
        if markers.is_visible(camera.centre(member.place)):
            label = ui.label(ui.content.say("thump_label", **thump_ranges(ui.content)))
            markers.add_beside("thump", label, camera.area(member.place))
    animal_markers.add_activity_icons(ui, markers, view, visible, camera.tile)
    if options.lens and options.gait:
        add_lens_labels(ui, markers, view, camera, notices, (options.lens, options.gait))
    return MarkerLayer([area for _, area in drawn], markers.markers, keep_clear)


def has_new_trick(view: View) -> bool:
    return any(
        happening.key.startswith("trick_") and happening.turn >= view.turn - 1
        for happening in view.happenings
    )
