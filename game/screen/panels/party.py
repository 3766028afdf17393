"""Builds the card of the leader's needs, the goal and the companions."""

import pygame
from pygame import Surface

from game.animal.view import Member, View
from game.basics.directions import LONG_NAMES
from game.basics.grid import BURROW
from game.content.field_types import display_name
from game.rules.goals import is_fed_enough
from game.screen.destinations import last_direction_mark, position_from_leader
from game.screen.drawing import palette
from game.screen.drawing.card import Card, upper_first
from game.screen.drawing.context import SMALL_FONT, UiContext
from game.screen.drawing.palette import Colour
from game.screen.drawing.portraits import activity_to_draw, creature_picture, item_picture
from game.screen.drawing.sprites import SpriteSpec, icon
from game.screen.keys import KeyPress
from game.screen.notices import is_in_touch

MIN_NEED_SHOWN = 40
_GAIT_LABELS = {"creep": "Creeping: slow, quiet", "walk": "Walking", "run": "Running: fast, loud"}
_NEED_BARS = (
    ("thirst", "thirst", palette.BLUE),
    ("tiredness", "tired", palette.PLUM),
    ("cold", "cold", palette.BLUE),
    ("stress", "stress", palette.AMBER),
)


def party_card(ui: UiContext, view: View, gait: str | None, width: int, height: int) -> Card:
    """Return the card. With no `gait`, as in a replay, it has no gait buttons."""
    card, me, goal = Card(ui, width), view.me, view.goal
    condition = me.condition
    portrait = ui.sprite(creature_picture(ui.content, me.kind), 40)
    pace = _GAIT_LABELS[gait] if gait else upper_first(me.doing)
    card.add_entry(portrait, me.name, pace if me.alive else "Dead")
    if not me.alive:
        return card
    if gait:
        card.add_buttons(
            [
                (upper_first(option), KeyPress(command_id="gait", argument=option), option == gait)
                for option in _GAIT_LABELS
            ]
        )
    _add_bar(card, "heart", "Health", max(condition.health, 0), me.traits.health, palette.RED)
    _add_bar(card, "stamina", "Stamina", condition.stamina, me.traits.stamina, palette.GOLD)
    # Shown as a belly that fills, so that a longer bar is better for all three.
    belly_target = 100 - goal.hunger if goal and goal.hunger < 100 else None
    _add_bar(card, "hunger", "Belly", 100 - condition.hunger, 100, palette.GREEN, belly_target)
    for need, name, colour in _NEED_BARS:
        if (level := getattr(condition, need)) >= MIN_NEED_SHOWN:
            _add_bar(card, name, upper_first(need), level, 100, colour)
    for picture, text, bad in _status_effects(ui, me):
        card.add_entry(
            ui.sprite(picture, 20), text, colour=palette.DARK_RED if bad else palette.INK
        )
    if goal:
        card.add_divider()
        card.add_heading("Goal")
        card.add_text(goal.text or _default_goal_text(view), 15)
        if goal.survive:
            card.add_text(
                f"{max(goal.survive - view.turn, 0)} turns to go", SMALL_FONT, palette.FAINT_INK
            )
        if belly_target:
            fed = is_fed_enough(condition.hunger, goal.hunger)
            text = "You have eaten your fill" if fed else "Fill your belly to the line"
            _add_small_row(card, icon("edible" if fed else "hunger"), text)
        if pointer := last_direction_mark(view):
            place, direction = pointer
            position = position_from_leader(view, place)
            text = f"The last mark, {position}, points {LONG_NAMES[direction]}"
            _add_small_row(card, icon("signpost"), text)
    others = [member for member in view.party if member.name != me.name]
    if others:
        card.add_divider()
        full_size = card.y + len(others) * ui.px(42) < height
        for member in others:
            top = card.y
            _add_companion(card, view, member, full_size)
            if member.alive:
                row = pygame.Rect(0, top, width, card.y - top)
                card.buttons.append((row, KeyPress(command_id="switch", argument=member.name)))
    return card


def _default_goal_text(view: View) -> str:
    return "Stay alive." if view.goal and view.goal.survive else "Find the safe place."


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
    pygame.draw.rect(bar, palette.PARCHMENT, trough, border_radius=4)
    if value > 0:
        filled = (max(width * min(value, maximum) // max(maximum, 1), 3), trough.height)
        pygame.draw.rect(bar, fill, (trough.topleft, filled), border_radius=4)
    if target_percent:
        bar.fill(
            palette.INK, (width * target_percent // 100 - 1, trough.top - 2, 3, trough.height + 4)
        )
    card.add_row(ui.sprite(icon(icon_name), 22), bar, indent=indent)


def _status_effects(ui: UiContext, me: Member) -> list[tuple[SpriteSpec, str, bool]]:
    """Return an icon, a label and whether it is bad for each status that the leader has."""
    condition = me.condition
    possible = [
        (condition.held, icon("alert"), "Held fast!", True),
        (condition.bleeding, icon("wound"), "Bleeding", True),
        (condition.poisoned, icon("poison"), "Poisoned", True),
        (condition.deafness, icon("ear"), f"Deafened ({condition.deafness})", True),
        (me.doing == "hidden", icon("hidden"), "Hidden", False),
        (me.mask, icon("wisp"), f"Reeking of {display_name(me.mask or '')}", False),
    ]
    if me.carries:
        load = item_picture(ui.content, me.carries)
        possible.append((True, load, f"Carrying {display_name(me.carries)}", False))
    return [(picture, text, bad) for applies, picture, text, bad in possible if applies]


def _add_companion(card: Card, view: View, member: Member, full_size: bool) -> None:
    condition = member.condition
    doing = f"{member.order}, health {condition.health}"
    if not member.alive:
        doing = "dead"
    elif not is_in_touch(view, member):
        doing = f"{member.order}, out of touch"
    elif condition.held:
        doing = "held fast!"
    elif member.place.layer != view.me.place.layer:
        doing = f"{member.order}, {'below' if member.place.layer == BURROW else 'above'} ground"
    picture = creature_picture(card.ui.content, member.kind, activity_to_draw(member))
    if full_size:
        colour = palette.DARK_RED if condition.held else palette.INK
        card.add_entry(card.ui.sprite(picture, 30), member.name, upper_first(doing), colour)
    else:
        _add_small_row(card, picture, f"{member.name}: {doing}")


def _add_small_row(card: Card, picture: SpriteSpec, label: str) -> None:
    ui, indent = card.ui, card.ui.px(22)
    text = ui.text(label, 13, palette.FAINT_INK, "Regular", card.inner_width - indent)
    card.add_row(ui.sprite(picture, 17), text, indent=indent)
