"""Shows a list of choices on a card over another scene."""

import math
from collections.abc import Callable, Sequence
from typing import NamedTuple

import pygame
from pygame import Rect, Surface

from game.screen.drawing import palette
from game.screen.drawing.card import Card
from game.screen.drawing.context import HEADING_FONT, SMALL_FONT, UiContext
from game.screen.drawing.shapes import blit_centred
from game.screen.drawing.sprites import SpriteSpec
from game.screen.keys import KeyHint, KeyPress, fixed_hint, label_for_key
from game.screen.panels.strips import dialog_area, draw_hints, hint_area
from game.screen.scenes.scene import Pixel, Scene
from game.screen.sound.background import Background
from game.screen.sound.cues import Cue

ROW_HEIGHT, COLUMN_GAP, COLUMN_WIDTH = 29, 20, 285
MAX_ROWS, MAX_COLUMNS = 14, 3
NARROW_WIDTH = 262
"""A menu that would cover an animal shrinks to the width of the cards at the side."""


class Choice(NamedTuple):
    """One row of a menu."""

    label: str
    on_select: Callable[[], Scene | None]
    """A function that returns the next scene, or None to quit."""
    key: str | None = None
    value: str = ""
    """The text on the right of the row."""
    detail: str = ""
    """The text under the list while this choice is highlighted."""
    picture: SpriteSpec | None = None
    adjust: Callable[[int], object] | None = None
    """A function that is called with -1 for the left arrow, and 1 for the right."""


class MenuScene(Scene):
    width, max_rows = 400, MAX_ROWS
    escape_hint = "back"
    dims_background = True
    may_narrow = True
    """Whether it shrinks to keep clear of animals. One with much text would not fit the window."""

    def __init__(
        self, ui: UiContext, under: Scene, title: str, choices: Sequence[Choice], text: str = ""
    ) -> None:
        self.ui, self.under, self.caption, self.text = ui, under, title, text
        """The scene that is drawn behind the menu."""
        self.choices, self.chosen = choices, 0
        self.back = under
        """The scene that Esc leads to."""
        self.areas: dict[int, Rect] = {}
        """Where each choice was last drawn."""
        self.area = Rect()
        """Where the card was last drawn."""

    @property
    def _grid_size(self) -> tuple[int, int]:
        """Return the columns and rows of one page of choices."""
        columns = min(math.ceil(len(self.choices) / self.max_rows), MAX_COLUMNS)
        return columns, min(math.ceil(len(self.choices) / columns), self.max_rows)

    def press(self, key: KeyPress) -> Scene | None:
        (columns, rows), chosen = self._grid_size, self.choices[self.chosen]
        if key.name == "escape":
            return self.back
        if key.name in ("return", "space"):
            return self if key.repeated else chosen.on_select()
        turns_page = key.name == "tab" and len(self.choices) > rows * columns
        for choice in () if turns_page else self.choices:
            if choice.key and choice.key == key.name:
                return choice.on_select()
        if chosen.adjust and key.direction in ("w", "e"):
            chosen.adjust(1 if key.direction == "e" else -1)
        elif key.name == "tab":
            following = (self.chosen // (rows * columns) + 1) * rows * columns
            self.chosen = following if following < len(self.choices) else 0
        else:
            steps = {"n": -1, "s": 1, "w": -rows * (columns > 1), "e": rows * (columns > 1)}
            self.chosen = (self.chosen + steps.get(key.direction or "", 0)) % len(self.choices)
        return self

    def mouse_moved(self, pixel: Pixel | None) -> None:
        for index, area in self.areas.items():
            if pixel and area.collidepoint(pixel):
                self.chosen = index

    def click(self, pixel: Pixel) -> Scene | None:
        self.mouse_moved(pixel)
        if self.chosen in self.areas and self.areas[self.chosen].collidepoint(pixel):
            return self.choices[self.chosen].on_select()
        return self.back if self.dims_background and not self.area.collidepoint(pixel) else self

    def draw(self, surface: Surface, seconds: float) -> None:
        ui, mouse = self.ui, self.ui.mouse
        # What lies under a menu neither lights up nor can be clicked.
        ui.mouse = None
        self.under.draw(surface, seconds)
        ui.mouse, ui.buttons, window = mouse, [], ui.fit_to_window(surface)
        if self.dims_background:
            shade = Surface(window.size)
            shade.fill(palette.DARK_PAPER)
            blit_centred(surface, shade, window.center, 0.15 if ui.keep_clear else 0.45)
        columns, rows = self._grid_size
        page, widths = rows * columns, [max(self.width, COLUMN_WIDTH * columns)]
        if self.may_narrow and columns == 1 and not any(choice.value for choice in self.choices):
            widths.append(NARROW_WIDTH)
        for card_width in widths:
            card = Card(ui, ui.px(card_width), 18)
            self.add_header(card)
            card.add_space(6)
            top = card.y
            card.y += rows * ui.px(ROW_HEIGHT)
            self._add_footer(card)
            image = card.render()
            self.area = area = self.position_card(image.get_rect(), window)
            if area.collidelist(ui.keep_clear) < 0:
                break
        surface.blit(image, area)
        self.areas, width = {}, (card.inner_width + ui.px(COLUMN_GAP)) // columns
        for index in range(len(self.choices))[self.chosen // page * page :][:page]:
            column, row = divmod(index % page, rows)
            corner = (area.x + card.margin + column * width, area.y + top + row * ui.px(ROW_HEIGHT))
            self.areas[index] = Rect(corner, (width - ui.px(COLUMN_GAP), ui.px(ROW_HEIGHT)))
            self._draw_choice(surface, index)
        hints = [KeyHint("Arrows", "choose"), fixed_hint("return", "do it")]
        if (pages := math.ceil(len(self.choices) / page)) > 1:
            hints.append(fixed_hint("tab", f"next page ({self.chosen // page + 1} of {pages})"))
        hints.append(fixed_hint("escape", self.escape_hint))
        draw_hints(ui, surface, hint_area(ui, window), hints)

    def sounds(self) -> tuple[list[Cue], Background] | None:
        return self.under.sounds()

    def add_header(self, card: Card) -> None:
        """Add what goes above the choices."""
        card.add_text(self.caption, HEADING_FONT, style="Bold")
        if self.text:
            card.add_text(self.text)

    def position_card(self, card: Rect, window: Rect) -> Rect:
        """Return where the card goes: as near to the middle as the party and hunters allow."""
        card.center = (window.centerx, window.centery - self.ui.px(18))
        return dialog_area(self.ui, card, window)

    def _add_footer(self, card: Card) -> None:
        """Add the highlighted choice's detail, with room for the longest so that nothing jumps."""
        details = [
            self.ui.text(choice.detail, SMALL_FONT, palette.FAINT_INK, "Regular", card.inner_width)
            for choice in self.choices
        ]
        if any(choice.detail for choice in self.choices):
            card.add_divider()
            card.put(details[self.chosen])
            card.y += max(detail.get_height() for detail in details)

    def _draw_choice(self, surface: Surface, index: int) -> None:
        ui, choice, area = self.ui, self.choices[index], self.areas[index]
        if index == self.chosen:
            pygame.draw.rect(surface, palette.GOLD, area, border_radius=ui.px(7))
        left, right = area.left + ui.px(10), area.right - ui.px(6)
        if choice.picture:
            blit_centred(surface, ui.sprite(choice.picture, 25), (left + ui.px(10), area.centery))
            left += ui.px(30)
        # Enter does whichever is chosen, so it is no key of any other.
        keyed = choice.key and (choice.key != "return" or index == self.chosen)
        extras = [ui.keycap(label_for_key(choice.key or ""))] if keyed else []
        value = f"< {choice.value} >" if choice.adjust else choice.value
        extras += [ui.text_line(value, area.width * 2 // 3, 15)] if value else []
        for extra in extras:
            right = surface.blit(extra, extra.get_rect(midright=(right, area.centery))).left - 8
        style = "Bold" if index == self.chosen else "Regular"
        text = ui.text_line(choice.label, right - left, style=style)
        surface.blit(text, text.get_rect(midleft=(left, area.centery)))


def with_number_keys(choices: Sequence[Choice]) -> list[Choice]:
    """Return the choices, with the keys 1 to 9 given to the first nine."""
    return [
        choice._replace(key=str(number)) if number < 10 else choice
        for number, choice in enumerate(choices, 1)
    ]


def message_scene(ui: UiContext, under: Scene, title: str, text: str, then: Scene) -> MenuScene:
    """Return a scene that shows a message, and then goes on to `then`."""
    menu = MenuScene(ui, under, title, [Choice("Go on", lambda: then, "return")], text)
    menu.back, menu.width = then, 520
    return menu
