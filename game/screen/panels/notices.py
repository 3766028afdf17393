"""Builds the card of what the party notices: one row for each animal that matters, then finds."""

from pygame import SRCALPHA, Surface

from game.animal import wording
from game.animal.contact_wording import describe_contact, describe_place
from game.animal.contacts import Contact
from game.animal.view import View
from game.animal.wording import upper_first
from game.presenting.finds import Find, useful_finds
from game.presenting.shown_contacts import attackers, describe_certainty, intent_of, shown_contacts
from game.screen.drawing import palette
from game.screen.drawing.card import Card
from game.screen.drawing.context import SMALL_FONT, UiContext
from game.screen.drawing.portraits import SENSE_ICONS, contact_badge, percept_picture
from game.screen.drawing.shapes import blit_centred
from game.screen.drawing.sprites import icon
from game.screen.drawing.tags import tag

MAX_ROWS = 5
CONTACT_HEIGHT, FIND_HEIGHT, FOOTER_HEIGHT = 66, 40, 32
"""The most room that a row of each sort takes, and the room kept for the count of the rest."""


def card_rows(view: View, ui: UiContext) -> list[Contact | Find]:
    """Return all that deserves a row, the most urgent first. Finds wait until a chase is over."""
    finds = [] if attackers(view) else useful_finds(view, ui.content)
    return [*shown_contacts(view), *finds]


def notices_card(ui: UiContext, view: View, width: int, height: int) -> Card:
    """Return the card, with at most `MAX_ROWS` rows and no more than fit in `height`."""
    card, rows, shown = Card(ui, width), card_rows(view, ui), 0
    card.add_heading("What you notice")
    for row in rows[:MAX_ROWS]:
        needed = FIND_HEIGHT if isinstance(row, Find) else CONTACT_HEIGHT
        if card.y + ui.px(needed + FOOTER_HEIGHT) > height:
            break
        _add_find(card, row) if isinstance(row, Find) else _add_contact(card, view, row)
        shown += 1
    if more := sum(isinstance(row, Contact) for row in rows[shown:]):
        card.add_text(f"and {more} more", SMALL_FONT, palette.FAINT_INK, "Italic")
    if not rows:
        card.add_text(
            "No sign of prey." if view.me.traits.hunts else "Nothing to worry you.",
            15,
            palette.FAINT_INK,
            "Italic",
        )
    return card


def _add_contact(card: Card, view: View, contact: Contact) -> None:
    ui, indent = card.ui, card.ui.px(44)
    width, place = card.inner_width - indent, describe_place(contact, view)
    lines = [
        _title_line(ui, contact, width),
        ui.text_line(upper_first(place), width, SMALL_FONT, palette.FAINT_INK),
    ]
    if intent := intent_of(contact, view, ui.content):
        lines.append(tag(ui, intent.style, upper_first(intent.text), width))
    elif note := (
        wording.activity_word(contact.kind, contact.doing, ui.content)
        if contact.seen
        else describe_certainty(contact, view)
    ):
        lines.append(ui.text_line(upper_first(note), width, SMALL_FONT, palette.FAINT_INK))
    card.add_row(contact_badge(ui, contact, ui.px(15), with_sense=False), *lines, indent=indent)
    card.add_space(2)


def _title_line(ui: UiContext, contact: Contact, width: int) -> Surface:
    """Return a contact's name, with an icon for each sense, which is faint if it is not current."""
    step, colour = ui.px(20), palette.DARK_RED if contact.threat else palette.INK
    title = upper_first(describe_contact(contact))
    letters = ui.text_line(title, width - step * len(contact.senses), 15, colour, "Bold")
    line = Surface((width, letters.get_height()), SRCALPHA)
    line.blit(letters)
    senses = [sense for sense in SENSE_ICONS if sense in contact.senses]
    for index, sense in enumerate(reversed(senses)):
        centre = (width - step * (index + 0.5), line.get_height() / 2)
        opacity = 1 if sense in contact.sensed_now else 0.35
        blit_centred(line, ui.sprite(icon(SENSE_ICONS[sense]), 17), centre, opacity)
    return line


def _add_find(card: Card, find: Find) -> None:
    ui, indent = card.ui, card.ui.px(44)
    width, colour = card.inner_width - indent, palette.DARK_RED if find.warning else palette.INK
    card.add_row(
        ui.sprite(percept_picture(find.percept, ui.content) or icon("question"), 24),
        ui.text_line(upper_first(find.title), width, SMALL_FONT, colour),
        ui.text_line(upper_first(find.detail), width, 13, palette.FAINT_INK),
        indent=indent,
    )
