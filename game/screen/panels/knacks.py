"""Builds the row of the leader's knacks, which shows their keys and their timers."""

from pygame import Rect, Surface

from game.animal.knack_uses import ready_uses, uses, why_unusable
from game.animal.view import View
from game.rules.knacks import knacks_of
from game.screen.drawing import palette
from game.screen.drawing.card import Card
from game.screen.drawing.context import SMALL_FONT, UiContext
from game.screen.drawing.knack_badges import knack_badge
from game.screen.keys import KeyPress
from game.screen.knack_hints import knack_keys

SLOT, BADGE_RADIUS, MAX_ROWS, MAX_NAMED = 39, 17, 2, 2
_WRONG_PLACE = ("knack_below", "in_water", "knack_hard_ground")


def knacks_card(ui: UiContext, view: View, width: int) -> Card | None:
    """Return the card, or None with no knacks. A click uses a knack, or else lists them all."""
    me, content = view.me, ui.content
    if not (names := knacks_of(me.traits)):
        return None
    card, slot = Card(ui, width), ui.px(SLOT)
    if key := ui.keys.key_label("use"):
        cap = ui.keycap(key)
        card.put(cap, card.inner_width - cap.get_width(), -ui.px(4))
    card.add_heading("Your knacks")
    card.add_space(2)
    card.buttons.append((Rect(0, 0, width, card.y), KeyPress(command_id="use")))
    keys, active, ready = knack_keys(view, content), uses(view, content), ready_uses(view, content)
    timers, columns = dict(me.loans) | dict(me.cooldowns), max(card.inner_width // slot, 1)
    names = sorted(names, key=lambda name: name not in active)[: columns * MAX_ROWS]
    # While there are few, each has room for its name.
    pitch = card.inner_width // len(names) if len(names) <= MAX_NAMED else slot
    for index, name in enumerate(names):
        x, down = index % columns * pitch, index // columns * (slot + ui.px(6))
        is_idle = name in active and name not in ready
        is_barred = is_idle and why_unusable(view, content, name, active[name]) in _WRONG_PLACE
        card.put(_faded(knack_badge(ui, name, ui.px(BADGE_RADIUS)), is_idle), x, down)
        if len(names) <= MAX_NAMED:
            text = content.knack[name].name + ": not here" * is_barred
            label = ui.text(text, SMALL_FONT, width=pitch - slot - ui.px(4))
            card.put(label, x + slot + ui.px(2), (2 * ui.px(BADGE_RADIUS) - label.height) // 2)
        if name in timers or name in keys:
            tag = ui.label(str(timers[name])) if name in timers else ui.keycap(keys[name])
            tag = ui.icon_dot("inedible", ui.px(9), palette.RED) if is_barred else tag
            card.put(tag, x + slot - tag.get_width() - 1, down + slot + ui.px(4) - tag.get_height())
        press = KeyPress(command_id="use", argument=name if name in active else None)
        card.buttons.append((Rect(card.margin + x, card.y + down, pitch, slot), press))
    card.y += -(-len(names) // columns) * (slot + ui.px(6)) - ui.px(2)
    return card


def _faded(image: Surface, is_faded: bool) -> Surface:
    if is_faded:
        image = image.copy()
        image.set_alpha(95)
    return image
