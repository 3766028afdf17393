"""The card of the leader's needs, the companions and the goal."""

import pygame
from pygame import Surface

from game.animal.view import Member, View
from game.basics.directions import LONG_NAMES
from game.basics.grid import BURROW
from game.content.field_types import display_name
from game.rules.goals import is_fed_enough
from game.screen.destinations import bearing, last_pointer
from game.screen.drawing import palette
from game.screen.drawing.card import Card, capital
from game.screen.drawing.context import SMALL, UiContext
from game.screen.drawing.palette import Colour
from game.screen.drawing.portraits import creature_picture, item_picture, pose_of
from game.screen.drawing.sprites import SpriteSpec, icon
from game.screen.keys import KeyPress
from game.screen.notices import is_in_touch

WORTH_SHOWING = 40
_GAITS = {"creep": "Creeping: slow, quiet", "walk": "Walking", "run": "Running: fast, loud"}
_NEEDS = (
    ("thirst", "thirst", palette.BLUE),
    ("tiredness", "tired", palette.PLUM),
    ("cold", "cold", palette.BLUE),
    ("stress", "stress", palette.AMBER),
)


def party_card(kit: UiContext, view: View, gait: str | None, width: int, height: int) -> Card:
    card, me, goal = Card(kit, width), view.me, view.goal
    state = me.condition
    portrait = kit.picture(creature_picture(kit.content, me.kind), 40)
    pace = _GAITS[gait] if gait else capital(me.doing)
    card.entry(portrait, me.name, pace if me.alive else "Dead")
    if not me.alive:
        return card
    if gait:
        card.pills(
            [(capital(one), KeyPress(word="gait", argument=one), one == gait) for one in _GAITS]
        )
    _bar(card, "heart", "Health", max(state.health, 0), me.traits.health, palette.RED)
    _bar(card, "stamina", "Stamina", state.stamina, me.traits.stamina, palette.GOLD)
    # Shown as a belly that fills, so that a longer bar is better for all three.
    line = 100 - goal.hunger if goal and goal.hunger < 100 else None
    _bar(card, "hunger", "Belly", 100 - state.hunger, 100, palette.GREEN, line)
    for need, name, colour in _NEEDS:
        if (level := getattr(state, need)) >= WORTH_SHOWING:
            _bar(card, name, capital(need), level, 100, colour)
    for picture, words, bad in _states(kit, me):
        card.entry(kit.picture(picture, 20), words, colour=palette.DARK_RED if bad else palette.INK)
    if goal:
        card.rule()
        card.heading("Goal")
        card.write(goal.text or _plain_goal(view), 15)
        if goal.survive:
            card.write(f"{max(goal.survive - view.turn, 0)} turns to go", SMALL, palette.FAINT_INK)
        if line:
            fed = is_fed_enough(state.hunger, goal.hunger)
            words = "You have eaten your fill" if fed else "Fill your belly to the line"
            _small(card, icon("edible" if fed else "hunger"), words)
        if pointer := last_pointer(view):
            place, way = pointer
            words = f"The last mark, {bearing(view, place)}, points {LONG_NAMES[way]}"
            _small(card, icon("signpost"), words)
    others = [member for member in view.party if member.name != me.name]
    if others:
        card.rule()
        roomy = card.y + len(others) * kit.px(42) < height
        for member in others:
            top = card.y
            _companion(card, view, member, roomy)
            if member.alive:
                row = pygame.Rect(0, top, width, card.y - top)
                card.buttons.append((row, KeyPress(word="switch", argument=member.name)))
    return card


def _plain_goal(view: View) -> str:
    return "Stay alive." if view.goal and view.goal.survive else "Find the safe place."


def _bar(
    card: Card, name: str, label: str, value: int, most: int, fill: Colour, line: int | None = None
) -> None:
    kit, indent = card.kit, card.kit.px(28)
    bar = Surface((card.inner - indent, kit.px(28)), pygame.SRCALPHA)
    width, figures = bar.get_width(), kit.text(f"{value} / {most}", 13, palette.FAINT_INK)
    bar.blit(kit.text(label, SMALL, palette.INK, "Bold"))
    bar.blit(figures, figures.get_rect(topright=(width, 1)))
    trough = pygame.Rect(0, kit.px(18), width, kit.px(8))
    pygame.draw.rect(bar, palette.PARCHMENT, trough, border_radius=4)
    if value > 0:
        filled = (max(width * min(value, most) // max(most, 1), 3), trough.height)
        pygame.draw.rect(bar, fill, (trough.topleft, filled), border_radius=4)
    if line:
        bar.fill(palette.INK, (width * line // 100 - 1, trough.top - 2, 3, trough.height + 4))
    card.row(kit.picture(icon(name), 22), bar, indent=indent)


def _states(kit: UiContext, me: Member) -> list[tuple[SpriteSpec, str, bool]]:
    state = me.condition
    possible = [
        (state.held, icon("alert"), "Held fast!", True),
        (state.bleeding, icon("wound"), "Bleeding", True),
        (state.poisoned, icon("poison"), "Poisoned", True),
        (state.deafness, icon("ear"), f"Deafened ({state.deafness})", True),
        (me.doing == "hidden", icon("hidden"), "Hidden", False),
        (me.mask, icon("wisp"), f"Reeking of {display_name(me.mask or '')}", False),
    ]
    if me.carries:
        load = item_picture(kit.content, me.carries)
        possible.append((True, load, f"Carrying {display_name(me.carries)}", False))
    return [(picture, words, bad) for holds, picture, words, bad in possible if holds]


def _companion(card: Card, view: View, member: Member, roomy: bool) -> None:
    state = member.condition
    doing = f"{member.order}, health {state.health}"
    if not member.alive:
        doing = "dead"
    elif not is_in_touch(view, member):
        doing = f"{member.order}, out of touch"
    elif state.held:
        doing = "held fast!"
    elif member.place.layer != view.me.place.layer:
        doing = f"{member.order}, {'below' if member.place.layer == BURROW else 'above'} ground"
    picture = creature_picture(card.kit.content, member.kind, pose_of(member))
    if roomy:
        colour = palette.DARK_RED if state.held else palette.INK
        card.entry(card.kit.picture(picture, 30), member.name, capital(doing), colour)
    else:
        _small(card, picture, f"{member.name}: {doing}")


def _small(card: Card, picture: SpriteSpec, words: str) -> None:
    kit, indent = card.kit, card.kit.px(22)
    text = kit.text(words, 13, palette.FAINT_INK, "Regular", card.inner - indent)
    card.row(kit.picture(picture, 17), text, indent=indent)
