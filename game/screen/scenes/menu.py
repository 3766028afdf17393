"""A question with a list of answers, on a card over another scene."""

import math
from collections.abc import Callable, Sequence
from typing import NamedTuple

import pygame
from pygame import Rect, Surface

from game.screen.drawing import palette
from game.screen.drawing.card import Card
from game.screen.drawing.context import HEADING, SMALL, UiContext
from game.screen.drawing.shapes import stamp
from game.screen.drawing.sprites import SpriteSpec
from game.screen.keys import KeyHint, KeyPress, cap_of, fixed_hint
from game.screen.panels.strips import draw_hints, hint_area
from game.screen.scenes.scene import Pixel, Scene

ROW, GUTTER, COLUMN = 29, 20, 285
MOST_ROWS, MOST_COLUMNS = 14, 3


class Choice(NamedTuple):
    label: str
    then: Callable[[], Scene | None]
    key: str | None = None
    value: str = ""
    """Shown on the right."""
    detail: str = ""
    """Shown under the list, while this is the one chosen."""
    picture: SpriteSpec | None = None
    adjust: Callable[[int], object] | None = None
    """Takes -1 for the left arrow, and 1 for the right."""


class MenuScene(Scene):
    width = 400
    escape_hint = "back"
    dims = True

    def __init__(
        self, kit: UiContext, under: Scene, title: str, choices: Sequence[Choice], text: str = ""
    ) -> None:
        self.kit, self.under, self.caption, self.text = kit, under, title, text
        self.choices, self.chosen = choices, 0
        self.back = under
        """Where Esc leads."""
        self.areas: dict[int, Rect] = {}
        """Where each choice was last drawn."""
        self._card = Rect()

    @property
    def _shape(self) -> tuple[int, int]:
        """Columns and rows."""
        columns = min(math.ceil(len(self.choices) / MOST_ROWS), MOST_COLUMNS)
        return columns, min(math.ceil(len(self.choices) / columns), MOST_ROWS)

    def press(self, key: KeyPress) -> Scene | None:
        (columns, rows), chosen = self._shape, self.choices[self.chosen]
        if key.name == "escape":
            return self.back
        if key.name in ("return", "space"):
            return self if key.repeated else chosen.then()
        for choice in self.choices:
            if choice.key and choice.key == key.name:
                return choice.then()
        if chosen.adjust and key.direction in ("w", "e"):
            chosen.adjust(1 if key.direction == "e" else -1)
        elif key.name == "tab":
            following = (self.chosen // (rows * columns) + 1) * rows * columns
            self.chosen = following if following < len(self.choices) else 0
        else:
            steps = {"n": -1, "s": 1, "w": -rows * (columns > 1), "e": rows * (columns > 1)}
            self.chosen = (self.chosen + steps.get(key.direction or "", 0)) % len(self.choices)
        return self

    def point(self, pixel: Pixel | None) -> None:
        for index, area in self.areas.items():
            if pixel and area.collidepoint(pixel):
                self.chosen = index

    def click(self, pixel: Pixel) -> Scene | None:
        self.point(pixel)
        if self.chosen in self.areas and self.areas[self.chosen].collidepoint(pixel):
            return self.choices[self.chosen].then()
        return self.back if self.dims and not self._card.collidepoint(pixel) else self

    def draw(self, surface: Surface, seconds: float) -> None:
        kit, mouse = self.kit, self.kit.mouse
        # What lies under a menu neither lights up nor can be clicked.
        kit.mouse = None
        self.under.draw(surface, seconds)
        kit.mouse, kit.buttons, window = mouse, [], kit.fit(surface)
        if self.dims:
            shade = Surface(window.size)
            shade.fill(palette.DARK_PAPER)
            stamp(surface, shade, window.center, 0.45)
        columns, rows = self._shape
        card = Card(kit, kit.px(max(self.width, COLUMN * columns)), 18)
        self.head(card)
        card.skip(6)
        top, page = card.y, rows * columns
        card.y += rows * kit.px(ROW)
        self._foot(card)
        image = card.finish()
        self._card = area = self.place(image.get_rect(), window)
        surface.blit(image, area)
        self.areas, width = {}, (card.inner + kit.px(GUTTER)) // columns
        for index in range(len(self.choices))[self.chosen // page * page :][:page]:
            column, row = divmod(index % page, rows)
            corner = (area.x + card.margin + column * width, area.y + top + row * kit.px(ROW))
            self.areas[index] = Rect(corner, (width - kit.px(GUTTER), kit.px(ROW)))
            self._draw_choice(surface, index)
        hints = [KeyHint("Arrows", "choose"), fixed_hint("return", "do it")]
        if (pages := math.ceil(len(self.choices) / page)) > 1:
            hints.append(fixed_hint("tab", f"next page ({self.chosen // page + 1} of {pages})"))
        hints.append(fixed_hint("escape", self.escape_hint))
        draw_hints(kit, surface, hint_area(kit, window), hints)

    def head(self, card: Card) -> None:
        card.write(self.caption, HEADING, style="Bold")
        if self.text:
            card.write(self.text)

    def place(self, card: Rect, window: Rect) -> Rect:
        card.center = (window.centerx, window.centery - self.kit.px(18))
        return card.clamp(window)

    def _foot(self, card: Card) -> None:
        """It has room for the longest detail, so that the list does not jump."""
        details = [
            self.kit.text(choice.detail, SMALL, palette.FAINT_INK, "Regular", card.inner)
            for choice in self.choices
        ]
        if any(choice.detail for choice in self.choices):
            card.rule()
            card.put(details[self.chosen])
            card.y += max(detail.get_height() for detail in details)

    def _draw_choice(self, surface: Surface, index: int) -> None:
        kit, choice, area = self.kit, self.choices[index], self.areas[index]
        if index == self.chosen:
            pygame.draw.rect(surface, palette.GOLD, area, border_radius=kit.px(7))
        left, right = area.left + kit.px(10), area.right - kit.px(6)
        if choice.picture:
            stamp(surface, kit.picture(choice.picture, 25), (left + kit.px(10), area.centery))
            left += kit.px(30)
        # Enter does whichever is chosen, so it is no key of any other.
        keyed = choice.key and (choice.key != "return" or index == self.chosen)
        extras = [kit.keycap(cap_of(choice.key or ""))] if keyed else []
        value = f"< {choice.value} >" if choice.adjust else choice.value
        extras += [kit.line(value, area.width * 3 // 5, 15)] if value else []
        for extra in extras:
            right = surface.blit(extra, extra.get_rect(midright=(right, area.centery))).left - 8
        style = "Bold" if index == self.chosen else "Regular"
        text = kit.line(choice.label, right - left, style=style)
        surface.blit(text, text.get_rect(midleft=(left, area.centery)))


def numbered(choices: Sequence[Choice]) -> list[Choice]:
    """Gives the first nine a digit each."""
    return [
        choice._replace(key=str(number)) if number < 10 else choice
        for number, choice in enumerate(choices, 1)
    ]


def message(kit: UiContext, under: Scene, title: str, text: str, then: Scene) -> MenuScene:
    """Something to read, and go on from."""
    menu = MenuScene(kit, under, title, [Choice("Go on", lambda: then, "return")], text)
    menu.back, menu.width = then, 520
    return menu
