"""Adds the markers about animals: names, what hunters intend, and badges for unseen ones."""

from collections.abc import Sequence

from pygame import Rect

from game.animal.contact_wording import describe_contact
from game.animal.contacts import Contact
from game.animal.errands import FLAW_BEHAVIOURS
from game.animal.view import View
from game.animal.wording import upper_first
from game.basics.grid import Place
from game.presenting.shown_contacts import (
    MAX_DOUBT_GIVEN,
    attacker_of,
    attackers,
    intent_of,
    is_layer_known,
)
from game.screen.drawing import palette
from game.screen.drawing.context import UiContext
from game.screen.drawing.portraits import contact_badge
from game.screen.drawing.tags import stacked, tag
from game.screen.land.animals import AnimalFigure
from game.screen.land.camera import Camera
from game.screen.land.markers import MarkerSet

ACTIVITY_ICONS = {
    "grazing": "grazing",
    "alert": "alert",
    "tracking": "tracking",
    "casting": "searching",
    "waiting": "eye",
    "running": "chasing",
    "creeping": "eye",
    "digging": "searching",
    "sleeping": "sleeping",
    "hidden": "hidden",
    "fighting": "wound",
}
MAX_NAME_LETTERS = 16
PlacedFigures = Sequence[tuple[AnimalFigure, Rect]]


def contact_subject(contact: Contact) -> str:
    return f"contact {contact.serial}"


def add_hunter_tags(ui: UiContext, markers: MarkerSet, view: View, figures: PlacedFigures) -> None:
    """Say what each seen hunter is doing, beginning with any that is striking."""
    tagged = [
        (figure.contact, area, intent)
        for figure, area in figures
        if figure.contact and (intent := intent_of(figure.contact, view, ui.content))
    ]
    members = {member.name: member.place for member in view.party}
    for contact, area, intent in sorted(tagged, key=lambda entry: entry[2].style != "striking"):
        # The side away from its target is the one with no arrow on it.
        target = members.get(contact.target or "")
        below = bool(target and contact.at and target.y < contact.at.y)
        image = tag(ui, intent.style, upper_first(intent.text))
        markers.add_beside(contact_subject(contact), image, area, below)


def add_names(ui: UiContext, markers: MarkerSet, view: View, figures: PlacedFigures) -> None:
    """Name each companion, and mark any member that is hunted, held or hidden."""
    members = {member.name: member for member in view.party}
    for figure, area in figures:
        member = members.get(figure.name or "", view.me)
        if not figure.in_party:
            continue
        name = member.name if figure.name or not member.alive else "You"
        name = name if len(name) <= MAX_NAME_LETTERS else f"{name[: MAX_NAME_LETTERS - 1]}…"
        if not member.alive:
            image = ui.label(name)
        elif member.condition.held:
            image = tag(ui, "wanted", f"{name}: held")
        elif member.behaviour in FLAW_BEHAVIOURS and figure.opacity == 1:
            doing = ui.content.narration[f"companion_{member.behaviour}"]
            image = tag(ui, "suspicious", f"{name}: {doing}")
        elif attacker_of(view, member.name):
            image = tag(ui, "wanted", name)
        elif figure.opacity < 1:
            image = ui.label(f"{name}?")
        elif member.doing == "hidden":
            image = ui.label(f"{name}, hidden" if figure.name else "Hidden")
        elif figure.name or attackers(view):
            image = ui.label(name)
        else:
            continue
        markers.add_beside(member.name, image, area, below_first=True)


def add_activity_icons(
    ui: UiContext, markers: MarkerSet, view: View, figures: PlacedFigures, tile: int
) -> None:
    """Show what prey is doing, or every animal in a view of the whole truth."""
    for figure, area in figures:
        contact = figure.contact
        untagged_prey = contact and contact.prey and not intent_of(contact, view, ui.content)
        matters = not view.me.kind or untagged_prey
        if matters and (name := ACTIVITY_ICONS.get(figure.doing or "")):
            image = ui.icon_dot(name, max(round(tile * 0.28), 8), palette.FUR)
            markers.add_beside("activity", image, area, max_shift=0)


def add_unseen_badges(
    ui: UiContext, markers: MarkerSet, view: View, camera: Camera, unseen: Sequence[Contact]
) -> None:
    """Add one badge for each of these contacts whose likeliest place is on the screen."""
    for contact in unseen:
        centre, subject = camera.centre(contact.at or view.me.place), contact_subject(contact)
        if not markers.is_visible(centre):
            continue
        if contact.at:
            image = contact_badge(ui, contact, ui.px(15))
            layer = camera.layer if is_layer_known(contact, view, ui.content) else contact.at.layer
            if text := _doubt_text(contact.at, contact.doubt, layer):
                image = ui.cached_image(stacked, image, ui.label(text))
            markers.add_at(subject, image, [centre], opacity=1 if contact.sensed_now else 0.8)
        else:
            # It has no direction, and a badge would seem to stand on a tile.
            image = tag(ui, "smelled", f"{upper_first(describe_contact(contact))}, somewhere")
            markers.add_beside(subject, image, camera.area(view.me.place).inflate(8, 24))


def _doubt_text(at: Place, doubt: int, layer: int) -> str:
    text = "?" if doubt > MAX_DOUBT_GIVEN else f"±{doubt} m" if doubt else ""
    if at.layer == layer:
        return text
    side = "above" if at.layer < layer else "below"
    return f"{side}, {text}" if doubt else side
