"""Builds the card that tells what is known of one tile, by which sense and how long ago."""

from pygame import Surface

from game.animal import wording
from game.animal.contact_wording import describe_contact
from game.animal.percepts import Percept
from game.animal.view import View
from game.animal.wording import upper_first
from game.basics.chart import UNKNOWN
from game.basics.directions import LONG_NAMES
from game.basics.grid import BURROW, Place
from game.basics.senses import SMELL
from game.content.field_types import display_name
from game.presenting.destinations import exits_and_goal, goal_areas, position_from_leader
from game.presenting.notices import (
    Notice,
    collect_notices,
    is_danger,
    is_in_sight,
    known_objects,
    place_of,
)
from game.presenting.step_risks import Risk
from game.presenting.tile_wording import (
    _ICON_WIDTH,
    MAX_ENTRIES,
    contact_detail,
    danger_lines,
    odds_lines,
    percept_detail,
    terrain_effects,
    time_ago,
)
from game.screen.drawing import palette
from game.screen.drawing.card import Card
from game.screen.drawing.context import SMALL_FONT, UiContext
from game.screen.drawing.portraits import (
    SENSE_ICONS,
    contact_badge,
    destination_picture,
    member_picture,
)
from game.screen.drawing.sprites import icon
from game.screen.land.senses import notice_badge


def tile_card(ui: UiContext, view: View, place: Place, risks: list[Risk]) -> Surface:
    """Return an image of the card, which ends with the `risks` of a step on to the tile."""
    card, content = Card(ui, ui.px(270)), ui.content
    _add_terrain(card, view, place)
    for member in view.party:
        if member.place == place and member.alive:
            picture = ui.sprite(member_picture(content, member), 32)
            detail = upper_first(f"{member.doing}, {time_ago(content, view, member.turn)}")
            card.add_entry(picture, member.name, detail, slot=_ICON_WIDTH)
    for contact in [contact for contact in view.contacts if contact.at == place][:MAX_ENTRIES]:
        title = upper_first(describe_contact(contact))
        detail = contact_detail(content, view, contact)
        card.add_entry(contact_badge(ui, contact, ui.px(14)), title, detail)
    listed = {contact.kind for contact in view.contacts if contact.at == place}
    found = [
        notice.percept
        for notice in collect_notices(view, content)
        if notice.percept.kind not in listed or notice.percept.fact("means")
    ] + known_objects(view)
    for percept in [entry for entry in found if place_of(entry) == place][:MAX_ENTRIES]:
        badge = notice_badge(ui, Notice(percept, is_danger(percept, view, content), 0), ui.px(14))
        card.add_entry(
            badge,
            upper_first(wording.describe_percept(percept, content)),
            percept_detail(content, view, percept),
        )
    for track_print in view.prints:
        if track_print.at == place:
            trail = Percept(
                SMELL,
                "trail",
                view.me.name,
                track_print.made,
                place,
                track_print.kind,
                track_print.name,
            )
            direction_text = (
                f"going {LONG_NAMES[track_print.direction]}"
                if track_print.oriented
                else "which way unknown"
            )
            detail = (
                f"Left {time_ago(content, view, track_print.made)}"
                if track_print.dated
                else "Age unknown"
            )
            detail = f"{detail}; {direction_text}"
            title = upper_first(wording.describe_percept(trail, content))
            card.add_entry(ui.sprite(icon("tracking"), 26), title, detail, slot=_ICON_WIDTH)
    for note in view.notes:
        if note.at == place:
            card.add_entry(ui.sprite(icon("note"), 26), "Your note", note.text, slot=_ICON_WIDTH)
    for destination in exits_and_goal(view, content):
        area = goal_areas(view).get(destination.place)
        if destination.place == place or (area and area.holds(place)):
            card.add_entry(
                ui.sprite(destination_picture(content, destination), 26),
                upper_first(destination.label),
                slot=_ICON_WIDTH,
            )
    dangers = danger_lines(content, view, place)
    _add_section(card, "Danger", [("fangs", text, True) for text in dangers])
    _add_section(
        card, "The odds", [("die", text, False) for text in odds_lines(content, view, place)]
    )
    _add_section(
        card,
        "A step here",
        [(SENSE_ICONS[entry.sense], entry.text, entry.serious) for entry in risks],
    )
    return card.render()


def _add_section(card: Card, heading: str, lines: list[tuple[str, str, bool]]) -> None:
    """Add a titled section, unless it is empty. Each line is (icon, text, is serious)."""
    ui, indent = card.ui, card.ui.px(24)
    if lines:
        card.add_divider()
        card.add_heading(heading)
    for name, label, serious in lines:
        colour, style = (palette.DARK_RED, "Bold") if serious else (palette.INK, "Regular")
        text = ui.text(upper_first(label), SMALL_FONT, colour, style, card.inner_width - indent)
        card.add_row(ui.sprite(icon(name), 17), text, indent=indent)


def _add_terrain(card: Card, view: View, place: Place) -> None:
    """Add the tile's terrain, its position, and what the terrain does."""
    content, code = card.ui.content, view.chart.code(place)
    where = position_from_leader(view, place)
    if code == UNKNOWN:
        card.add_text("Unknown ground", 16, style="Bold")
        card.add_text(upper_first(where), SMALL_FONT, palette.FAINT_INK)
        return
    sensed = "felt now" if place.layer == BURROW else "in sight"
    card.add_text(upper_first(display_name(content.terrain_names[code])), 16, style="Bold")
    known = sensed if is_in_sight(view, place) else "remembered"
    card.add_text(upper_first(f"{where}, {known}"), SMALL_FONT, palette.FAINT_INK)
    if uses := terrain_effects(content.terrains[code], place, "plants" in view.me.traits.diet):
        card.add_text(upper_first("; ".join(uses)) + ".", SMALL_FONT)
