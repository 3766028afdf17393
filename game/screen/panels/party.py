"""Builds the card of the leader's needs, the goal and the companions."""

from collections.abc import Container

import pygame
from pygame import Surface

from game.animal.view import Member, View
from game.animal.wording import upper_first
from game.presenting.destinations import goal_text
from game.presenting.hunting import gait_words
from game.presenting.party_wording import (
    MIN_NEED_SHOWN,
    belly_target,
    companion_state,
    goal_notes,
    status_effects,
)
from game.screen.drawing import palette
from game.screen.drawing.card import Card
from game.screen.drawing.context import SMALL_FONT, UiContext
from game.screen.drawing.palette import Colour
from game.screen.drawing.portraits import activity_to_draw, item_picture, portrait
from game.screen.drawing.sprites import SpriteSpec, icon
from game.screen.keys import KeyPress
from game.screen.panels.objectives import add_objectives

_NEED_BARS = (
    ("thirst", "thirst", palette.BLUE),
    ("tiredness", "tired", palette.PLUM),
    ("cold", "cold", palette.BLUE),
    ("stress", "stress", palette.AMBER),
)


def party_card(
    ui: UiContext,
    view: View,
    gait: str | None,
    width: int,
    height: int,
    changed: Container[str] = (),
) -> Card:
    """Return the card, with the objectives in `changed` highlighted.

    With no `gait`, as in a replay, it has no gait buttons.
    """
    card, me, goal = Card(ui, width), view.me, view.goal
    condition = me.condition
    picture_of_me = ui.sprite(portrait(ui.content, me.kind, me.traits.character, me.name), 40)
    pace = _pace_label(me, gait) if gait else upper_first(me.doing)
    card.add_entry(picture_of_me, me.name, pace if me.alive else "Dead")
    if not me.alive:
        return card
    if gait:
        card.add_buttons(
            [
                (upper_first(word), KeyPress(command_id="gait", argument=option), option == gait)
                for option, (word, _) in gait_words(me.traits).items()
            ]
        )
    _add_bar(card, "heart", "Health", max(condition.health, 0), me.traits.health, palette.RED)
    _add_bar(card, "stamina", "Stamina", condition.stamina, me.traits.stamina, palette.GOLD)
    # Shown as a belly that fills, so that a longer bar is better for all three.
    target = belly_target(view)
    _add_bar(card, "hunger", "Belly", 100 - condition.hunger, 100, palette.GREEN, target)
    for need, name, colour in _NEED_BARS:
        if (level := getattr(condition, need)) >= MIN_NEED_SHOWN:
            _add_bar(card, name, upper_first(need), level, 100, colour)
    for name, text, bad in status_effects(me):
        picture = icon(name) if name else item_picture(ui.content, me.carries or "")
        card.add_entry(
            ui.sprite(picture, 20), text, colour=palette.DARK_RED if bad else palette.INK
        )
    others = [member for member in view.party if member.name != me.name]
    if goal or view.objectives:
        card.add_divider()
        card.add_heading("Goals" if len(view.objectives) > 1 else "Goal")
    if view.objectives:
        # Room is kept for the companions at their smallest, and for the notes on the goal.
        has_notes = bool(goal and (goal.survive or target or goal.stage))
        reserved = ui.px(len(others) * 33 + 11 * bool(others) + 40 * has_notes)
        add_objectives(card, view, height - card.y - card.margin - reserved, changed)
    elif goal:
        card.add_text(goal_text(view), 15)
    for name, text in goal_notes(view):
        if name:
            _add_small_row(card, icon(name), text)
        else:
            card.add_text(text, SMALL_FONT, palette.FAINT_INK)
    if others:
        card.add_divider()
        full_size = card.y + len(others) * ui.px(38) + card.margin < height
        for member in others:
            top = card.y
            _add_companion(card, view, member, full_size)
            if member.alive:
                row = pygame.Rect(0, top, width, card.y - top)
                card.buttons.append((row, KeyPress(command_id="switch", argument=member.name)))
    return card


def _add_bar(
    card: Card,
    icon_name: str,
    label: str,
    value: int,
    maximum: int,
    fill: Colour,
    target_percent: int | None = None,
) -> None:
    """Add a labelled progress bar, with a tick at `target_percent` if that is given."""
    ui, indent = card.ui, card.ui.px(28)
    bar = Surface((card.inner_width - indent, ui.px(28)), pygame.SRCALPHA)
    width, numbers = bar.get_width(), ui.text(f"{value} / {maximum}", 13, palette.FAINT_INK)
    bar.blit(ui.text(label, SMALL_FONT, palette.INK, "Bold"))
    bar.blit(numbers, numbers.get_rect(topright=(width, 1)))
    trough = pygame.Rect(0, ui.px(18), width, ui.px(8))
    _draw_bar(bar, trough, value, maximum, fill, target_percent)
    card.add_row(ui.sprite(icon(icon_name), 22), bar, indent=indent)


def _draw_bar(
    image: Surface,
    trough: pygame.Rect,
    value: int,
    maximum: int,
    fill: Colour,
    target_percent: int | None,
) -> None:
    pygame.draw.rect(image, palette.PARCHMENT, trough, border_radius=4)
    if value > 0:
        filled = (max(trough.width * min(value, maximum) // max(maximum, 1), 3), trough.height)
        pygame.draw.rect(image, fill, (trough.topleft, filled), border_radius=4)
    if target_percent:
        x = trough.left + trough.width * target_percent // 100
        image.fill(palette.INK, (x - 1, trough.top - 2, 3, trough.height + 4))


def _pace_label(me: Member, gait: str) -> str:
    notes = {"creep": ": slow, quiet", "run": ": fast" if me.traits.flies else ": fast, loud"}
    return gait_words(me.traits)[gait][1] + notes.get(gait, "")


def _add_companion(card: Card, view: View, member: Member, full_size: bool) -> None:
    """Add a companion's name and state, and small bars for its health and its belly."""
    ui, indent = card.ui, card.ui.px(38 if full_size else 22)
    width, (state, urgent) = card.inner_width - indent, companion_state(ui.content, view, member)
    colour = palette.DARK_RED if urgent else palette.FAINT_INK
    name = ui.text_line(member.name, width // 2, 15 if full_size else 13, palette.INK, "Bold")
    style, room = "Bold" if urgent else "Regular", width - name.get_width() - ui.px(6)
    words = ui.text_line(state, room, 13, colour, style)
    line = Surface((width, name.get_height()), pygame.SRCALPHA)
    line.blit(name)
    line.blit(words, words.get_rect(bottomright=line.get_size()))
    lines = [line, _companion_bars(ui, view, member, width)] if member.alive else [line]
    spec = portrait(
        ui.content, member.kind, member.traits.character, member.name, activity_to_draw(member)
    )
    picture = ui.sprite(spec, 34 if full_size else 19)
    card.add_row(
        picture if member.alive else pygame.transform.grayscale(picture), *lines, indent=indent
    )


def _companion_bars(ui: UiContext, view: View, member: Member, width: int) -> Surface:
    image, condition = Surface((width, ui.px(13)), pygame.SRCALPHA), member.condition
    bars = (
        ("heart", condition.health, member.traits.health, palette.RED, None),
        ("hunger", 100 - condition.hunger, 100, palette.GREEN, belly_target(view)),
    )
    for index, (name, value, maximum, fill, target) in enumerate(bars):
        left = index * (width // 2 + ui.px(3))
        image.blit(ui.sprite(icon(name), 13), (left, 0))
        trough = pygame.Rect(left + ui.px(16), ui.px(4), width // 2 - ui.px(20), ui.px(6))
        _draw_bar(image, trough, value, maximum, fill, target)
    return image


def _add_small_row(card: Card, picture: SpriteSpec, label: str) -> None:
    ui, indent = card.ui, card.ui.px(22)
    text = ui.text(label, 13, palette.FAINT_INK, "Regular", card.inner_width - indent)
    card.add_row(ui.sprite(picture, 17), text, indent=indent)
