"""Builds the card of a story's choice."""

import pygame
from pygame import SRCALPHA, Rect, Surface

from game.animal.story_view import Choice
from game.animal.wording import upper_first
from game.content.field_types import display_name
from game.screen.drawing import palette
from game.screen.drawing.card import Card
from game.screen.drawing.context import SMALL_FONT, UiContext

MAX_NUMBERED = 9
TEXT_INDENT = 38


def choice_card(
    ui: UiContext, choice: Choice, width: int, highlighted: int | None = None
) -> tuple[Card, list[Rect]]:
    """Return the card, and the area of each option within it."""
    card = Card(ui, width, 16)
    card.add_heading("Your choice")
    if choice.text:
        card.add_text(choice.text, 17, style="Bold")
    card.add_space(5)
    return card, add_options(card, choice, highlighted)


def add_options(card: Card, choice: Choice, highlighted: int | None) -> list[Rect]:
    """Add a row for each option, and return their areas within the card."""
    ui, room, areas = card.ui, row_text_width(card), []
    for index, option in enumerate(choice.options):
        lines = [ui.text(option.text or upper_first(display_name(option.name)), width=room)] + [
            ui.text(f"{sign} {words}", SMALL_FONT, colour, "Bold", room)
            for sign, words, colour in (
                ("+", option.gain, palette.DARK_GREEN),
                ("\N{EN DASH}", option.cost, palette.DARK_RED),
            )
            if words
        ]
        areas.append(add_numbered_row(card, index, lines, index == highlighted))
    return areas


def row_text_width(card: Card) -> int:
    return card.inner_width - card.ui.px(TEXT_INDENT) - card.ui.px(8)


def add_numbered_row(card: Card, index: int, lines: list[Surface], is_highlighted: bool) -> Rect:
    """Add a row with its number key and lines of text, and return its area within the card."""
    ui, height = card.ui, sum(line.get_height() for line in lines)
    row = Surface((card.inner_width, height + ui.px(12)), SRCALPHA)
    fill = palette.GOLD if is_highlighted else palette.PARCHMENT
    pygame.draw.rect(row, fill, row.get_rect(), 0, ui.px(7))
    if is_highlighted:
        pygame.draw.rect(row, palette.INK, row.get_rect(), 2, ui.px(7))
    if index < MAX_NUMBERED:
        row.blit(ui.keycap(str(index + 1)), (ui.px(8), ui.px(6)))
    top = ui.px(6)
    for line in lines:
        top = row.blit(line, (ui.px(TEXT_INDENT), top)).bottom
    area = row.get_rect(topleft=(card.margin, card.y))
    card.add_row(None, row)
    card.add_space(2)
    return area
