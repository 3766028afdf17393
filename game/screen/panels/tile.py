"""Builds the card that tells what is known of one tile, by which sense and how long ago."""

from pygame import Surface

from game.animal import wording
from game.animal.action_odds import action_odds
from game.animal.contact_wording import describe_contact
from game.animal.contacts import Contact
from game.animal.percepts import Percept
from game.animal.view import View
from game.basics.chart import UNKNOWN
from game.basics.clock import Clock
from game.basics.directions import LONG_NAMES
from game.basics.grid import BURROW, Place
from game.basics.senses import SENSES, SMELL
from game.content.field_types import display_name
from game.content.kinds import Terrain
from game.rules import plants
from game.screen.destinations import exits_and_goal, goal_areas, position_from_leader
from game.screen.drawing import palette
from game.screen.drawing.card import Card, upper_first
from game.screen.drawing.context import SMALL_FONT, UiContext
from game.screen.drawing.portraits import SENSE_ICONS, contact_badge, creature_picture
from game.screen.drawing.sprites import icon
from game.screen.land.senses import notice_badge
from game.screen.notices import (
    Notice,
    collect_notices,
    is_danger,
    is_in_sight,
    is_snare,
    known_objects,
    place_of,
)
from game.screen.panels.notices import describe_certainty
from game.screen.shown_contacts import intent_of
from game.screen.step_risks import Risk

MAX_ENTRIES, _ICON_WIDTH = 4, 42


def tile_card(ui: UiContext, view: View, place: Place, risks: list[Risk]) -> Surface:
    """Return an image of the card, which ends with the `risks` of a step on to the tile."""
    card, content = Card(ui, ui.px(270)), ui.content
    _add_terrain(card, view, place)
    for member in view.party:
        if member.place == place and member.alive:
            picture = ui.sprite(
                creature_picture(content, member.kind, None, member.traits.character), 32
            )
            detail = upper_first(f"{member.doing}, {_format_time_ago(ui, view, member.turn)}")
            card.add_entry(picture, member.name, detail, slot=_ICON_WIDTH)
    for contact in [contact for contact in view.contacts if contact.at == place][:MAX_ENTRIES]:
        title = upper_first(describe_contact(contact))
        detail = _describe_contact(ui, view, contact)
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
            _describe_percept(ui, view, percept),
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
                f"Left {_format_time_ago(ui, view, track_print.made)}"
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
                ui.sprite(destination.picture, 26), upper_first(destination.label), slot=_ICON_WIDTH
            )
    _add_section(card, "Danger", [("fangs", text, True) for text in _reach_lines(view, place)])
    _add_section(card, "The odds", [("die", text, False) for text in _odds_lines(ui, view, place)])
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


def _reach_lines(view: View, place: Place) -> list[str]:
    """Return a line for each seen hunter that could strike this tile next turn."""
    return [
        f"{describe_contact(contact, known=True)} "
        + ("is striking here" if contact.stance == "striking" else "could strike here next turn")
        for contact in view.contacts
        if contact.threat and place in contact.reach
    ][:MAX_ENTRIES]


def _odds_lines(ui: UiContext, view: View, place: Place) -> list[str]:
    """Return the odds of the checks on this tile, plus general ones on the leader's tile."""
    there = tuple(percept for percept in view.percepts if percept.at == place)
    anywhere = action_odds(view._replace(percepts=()), ui.content)
    found = action_odds(view._replace(percepts=there), ui.content)
    found = found if place == view.me.place else found[len(anywhere) :]
    lines = [f"{label}: {wording.describe_chance(check)}" for label, check in found]
    for thing in known_objects(view):
        if thing.at == place and thing.source == "item" and not thing.kind:
            lines.append(_identify_odds_line(ui, view, thing))
    return lines[:MAX_ENTRIES]


def _identify_odds_line(ui: UiContext, view: View, plant: Percept) -> str:
    """Return the odds of identifying a plant, as a range over all the plants that look like it."""
    alike = [
        item for item in ui.content.item.values() if item.look == plant.look and not item.common
    ]
    checks = [
        plants.identify_check(view.me.traits, item) for item in alike if item.category != "object"
    ]
    ordered = sorted(checks, key=lambda check: check.chance())
    ends = dict.fromkeys(wording.describe_chance(check) for check in ordered[:1] + ordered[-1:])
    return f"Identify it: {' to '.join(ends) or 'who knows?'}"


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
    if uses := _terrain_effects(content.terrains[code], place, "plants" in view.me.traits.diet):
        card.add_text(upper_first("; ".join(uses)) + ".", SMALL_FONT)


def _terrain_effects(ground: Terrain, place: Place, grazes: bool) -> list[str]:
    """Return a phrase for each thing that a terrain does, such as "blocks sight"."""
    possible = {
        "a way up" if place.layer == BURROW else "a way below": ground.mouth,
        "bars the way": ground.solid or ground.door,
        "blocks sight": ground.opaque and not ground.solid,
        "cover to hide in": ground.concealment is not None,
        "too tight for large animals": ground.fits < Terrain().fits,
        "noisy underfoot": ground.noisy > 0,
        "breaks a trail, and chills": ground.water,
        "can be grazed": ground.food and grazes,
    }
    return [text for text, applies in possible.items() if applies]


def _describe_contact(ui: UiContext, view: View, contact: Contact) -> str:
    """Return how an animal was perceived, and what it is doing or how sure its place is."""
    parts = [" and ".join(SENSES[sense].past_participle for sense in contact.senses)]
    if contact.seen:
        intent = intent_of(contact, view, ui.content)
        parts.append(wording.activity_word(contact.kind, contact.doing, ui.content))
        parts += [f"facing {LONG_NAMES[contact.facing]}"] if contact.facing else []
        parts += [intent.text] if intent else []
    parts.append(describe_certainty(contact, view))
    for percept in view.percepts:
        if percept.source == "body" and percept.at == contact.at:
            parts += wording.describe_facts(percept.facts)
    return upper_first(", ".join(dict.fromkeys(filter(None, parts))))


def _describe_percept(ui: UiContext, view: View, percept: Percept) -> str:
    """Return how, when and by whom something was perceived, and what is known about it."""
    current = any(other.learnt == percept.learnt for other in view.percepts)
    when = "now" if current else _format_time_ago(ui, view, percept.turn)
    who = f" by {percept.by}" if percept.by != view.me.name else ""
    parts = [f"{SENSES[percept.sense].past_participle}{who} {when}"]
    if percept.source == "sound":
        parts.append("about here, or up to twice as far")
    if percept.doing:
        parts.append(wording.describe_activity(percept, ui.content))
    if percept.facing:
        parts.append(f"facing {LONG_NAMES[percept.facing]}")
    if percept.source == "mark" and percept.made is not None:
        parts.append(f"left {_format_time_ago(ui, view, percept.made)}")
    if is_snare(percept, ui.content):
        parts.append("safe to step over now that it is found")
    if percept.source == "item" and not percept.kind:
        parts.append("not yet identified")
    return upper_first(", ".join([*parts, *wording.describe_facts(percept.facts)]))


def _format_time_ago(ui: UiContext, view: View, turn: int) -> str:
    minutes = Clock(0, ui.content.rules.time.turn_seconds).minutes(view.turn - turn)
    return "now" if turn == view.turn else f"{wording.describe_duration(minutes)} ago"
