"""A question with a list of answers, on a card over another scene."""

import math
from collections.abc import Callable, Sequence
from typing import NamedTuple

import pygame
from pygame import Rect, Surface

from game.screen.drawing import palette
from game.screen.drawing.card import Card
from game.screen.drawing.kit import HEADING, Kit
from game.screen.drawing.shapes import stamp
from game.screen.keys import Key
from game.screen.panels.strips import draw_hints, hint_area
from game.screen.scenes.scene import Scene

ROW, GUTTER = 29, 28
MOST_ROWS, MOST_COLUMNS = 13, 3


class Choice(NamedTuple):
    label: str
    then: Callable[[], Scene | None]
    key: str | None = None
    cap: str | None = None
    """How the key is written, if not by its name."""


class Menu(Scene):
    width = 400
    escape_hint = "back"
    dims = True

    def __init__(
        self, kit: Kit, under: Scene, title: str, choices: Sequence[Choice], text: str = ""
    ) -> None:
        self.kit, self.under, self.caption, self.text = kit, under, title, text
        self.choices, self.chosen = choices, 0
        self._columns = min(math.ceil(len(choices) / MOST_ROWS), MOST_COLUMNS)
        self._rows = min(math.ceil(len(choices) / self._columns), MOST_ROWS)
        self._areas: dict[int, Rect] = {}

    def press(self, key: Key) -> Scene | None:
        if key.name == "escape":
            return self.under
        if key.name in ("return", "space"):
            return self.choices[self.chosen].then()
        for choice in self.choices:
            if choice.key == key.name:
                return choice.then()
        across = self._rows * (self._columns > 1)
        steps = {"n": -1, "s": 1, "w": -across, "e": across}
        self.chosen = (self.chosen + steps.get(key.direction or "", 0)) % len(self.choices)
        return self

    def point(self, pixel: tuple[int, int] | None) -> Scene:
        for index, area in self._areas.items():
            if pixel and area.collidepoint(pixel):
                self.chosen = index
        return self

    def click(self, pixel: tuple[int, int]) -> Scene | None:
        hit = [index for index, area in self._areas.items() if area.collidepoint(pixel)]
        return self.choices[hit[0]].then() if hit else self

    def draw(self, surface: Surface, seconds: float) -> None:
        self.under.draw(surface, seconds)
        kit, window = self.kit, self.kit.fit(surface)
        if self.dims:
            shade = Surface(window.size)
            shade.fill(palette.DARK_PAPER)
            stamp(surface, shade, window.center, 0.45)
        card = Card(kit, kit.px(max(self.width, 290 * self._columns)), 20)
        self.head(card)
        card.skip(6)
        top, page = card.y, self._rows * self._columns
        card.y += self._rows * kit.px(ROW)
        if len(self.choices) > page:
            pages = f"Page {self.chosen // page + 1} of {math.ceil(len(self.choices) / page)}"
            card.write(pages, 14, palette.FAINT_INK)
        image = card.finish()
        area = self.place(image.get_rect(), window)
        surface.blit(image, area)
        self._areas, width = {}, (card.inner + kit.px(GUTTER)) // self._columns
        for index in range(len(self.choices))[self.chosen // page * page :][:page]:
            column, row = divmod(index % page, self._rows)
            corner = (area.x + card.margin + column * width, area.y + top + row * kit.px(ROW))
            self._areas[index] = Rect(corner, (width - kit.px(GUTTER), kit.px(ROW)))
            self._draw_choice(surface, index)
        hints = [("Arrows", "choose"), ("Enter", "do it"), ("Esc", self.escape_hint)]
        draw_hints(kit, surface, hint_area(kit, window), hints)

    def head(self, card: Card) -> None:
        card.write(self.caption, HEADING, style="Bold")
        if self.text:
            card.write(self.text)

    def place(self, card: Rect, window: Rect) -> Rect:
        card.center = (window.centerx, window.centery - self.kit.px(30))
        return card.clamp(window)

    def _draw_choice(self, surface: Surface, index: int) -> None:
        kit, choice, area = self.kit, self.choices[index], self._areas[index]
        if index == self.chosen:
            pygame.draw.rect(surface, palette.GOLD, area, border_radius=kit.px(7))
        text = kit.text(choice.label, style="Bold" if index == self.chosen else "Regular")
        room = Rect(0, 0, area.width - kit.px(14), area.height)
        surface.blit(text, text.get_rect(midleft=(area.left + kit.px(10), area.centery)), room)
        if name := choice.cap or choice.key:
            cap = kit.keycap(name)
            surface.blit(cap, cap.get_rect(midright=(area.right - kit.px(6), area.centery)))


def numbered(choices: Sequence[Choice]) -> list[Choice]:
    """Gives the first nine a digit each."""
    return [
        choice._replace(key=str(number)) if number < 10 else choice
        for number, choice in enumerate(choices, 1)
    ]
