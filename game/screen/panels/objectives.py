"""Adds a story's objectives to a card, each with a mark that shows its state."""

from collections.abc import Container

import pygame
from pygame import SRCALPHA, Rect, Surface

from game.animal.story_view import Objective
from game.animal.view import View
from game.presenting.destinations import objective_text, position_from_leader
from game.screen.drawing import palette
from game.screen.drawing.card import Card
from game.screen.drawing.context import UiContext
from game.screen.drawing.shapes import blit_centred, disc
from game.screen.keys import KeyPress

MARK_WIDTH, MAX_CHARACTERS = 23, 160
_COLOURS = {"open": palette.INK, "done": palette.DARK_GREEN, "failed": palette.DARK_RED}


def add_objectives(card: Card, view: View, height: int, changed: Container[str] = ()) -> None:
    """Add the objectives that fit in `height`, and highlight those in `changed`.

    When room is short, the finished ones shrink to a line, and then the least urgent are left out.
    """
    ui, objectives = card.ui, view.objectives
    for compact in (False, True):
        rows = {
            entry.name: _row(ui, view, entry, card.inner_width, entry.name in changed, compact)
            for entry in objectives
        }
        if fits := sum(row.get_height() + ui.px(3) for row in rows.values()) <= height:
            break
    shown: set[str] = set()
    room = height if fits else height - ui.px(20)
    for entry in sorted(objectives, key=lambda entry: _urgency(entry, changed)):
        room -= rows[entry.name].get_height() + ui.px(3)
        if room >= 0 or not shown:
            shown.add(entry.name)
    for entry in objectives:
        if entry.name in shown:
            area = rows[entry.name].get_rect(topleft=(card.margin, card.y))
            card.add_row(None, rows[entry.name])
            if entry.at:
                card.buttons.append((area, KeyPress(command_id="objective", argument=entry.name)))
    if more := len(objectives) - len(shown):
        area = Rect(card.margin, card.y, card.inner_width, ui.px(18))
        card.buttons.append((area, KeyPress(command_id="objectives")))
        card.add_text(f"and {more} more", 13, palette.FAINT_INK, "Italic")


def state_mark(ui: UiContext, objective: Objective) -> Surface:
    """Return a tick, a cross, or for an open objective an empty circle."""
    if objective.state == "open":
        return disc(ui.px(7), palette.WHITE, palette.FAINT_INK)
    done = objective.state == "done"
    return ui.icon_dot(
        "edible" if done else "inedible", ui.px(8), palette.GREEN if done else palette.RED
    )


def _urgency(objective: Objective, changed: Container[str]) -> tuple[bool, bool, bool]:
    """Return a key that sorts open and needed objectives first, and then the lately changed."""
    is_open = objective.state == "open"
    return not is_open or objective.optional, objective.name not in changed, not is_open


def _row(
    ui: UiContext, view: View, objective: Objective, width: int, changed: bool, compact: bool
) -> Surface:
    indent, is_open = ui.px(MARK_WIDTH), objective.state == "open" and not view.outcome
    text, colour, room = objective_text(objective, view), _COLOURS[objective.state], width - indent
    text = text if len(text) <= MAX_CHARACTERS else f"{text[:MAX_CHARACTERS].rstrip()}…"
    size = 15 if is_open and not objective.optional else 14
    if compact and objective.state != "open":
        lines = [ui.text_line(text, room, size, colour)]
    else:
        lines = [ui.text(text, size, colour, "Regular", room)]
    notes = ["new"] * (changed and is_open and view.turn >= 3)
    notes += ["optional"] * (objective.optional and (is_open or not compact))
    if is_open and objective.at and objective.at != view.me.place:
        notes.append(position_from_leader(view, objective.at))
    if notes:
        lines.append(ui.text_line(", ".join(notes), room, 13, palette.FAINT_INK, "Italic"))
    row = Surface((width, sum(line.get_height() for line in lines) + 2), SRCALPHA)
    if changed:
        band = palette.PALE_GREEN if objective.state == "done" else (*palette.GOLD, 130)
        pygame.draw.rect(row, band, row.get_rect(), 0, ui.px(6))
    blit_centred(row, state_mark(ui, objective), (ui.px(10), ui.px(10)))
    y = 1
    for line in lines:
        y = row.blit(line, (indent, y)).bottom
    return row
