"""Asks which way the party goes on, over a map of the country."""

from collections.abc import Callable

import pygame
from pygame import SRCALPHA, Rect, Surface

from game.animal.route_wording import describe_way
from game.animal.story_view import Choice
from game.animal.ways_on import WayOn
from game.screen.drawing import palette
from game.screen.drawing.card import Card, draw_card_background
from game.screen.drawing.context import SMALL_FONT, UiContext
from game.screen.drawing.country_map import CountryMap, number_disc
from game.screen.drawing.palette import Colour
from game.screen.drawing.portraits import creature_picture, pursuer_picture
from game.screen.drawing.sprites import SpriteSpec, icon
from game.screen.keys import KeyHint, KeyPress, fixed_hint
from game.screen.panels.sky import sky_icon
from game.screen.play_renderer import PlayRenderer
from game.screen.scenes.page import draw_page, split_columns
from game.screen.scenes.scene import Pixel, Scene
from game.screen.scenes.story import ChoiceScene

MIN_MAP_SHARE = 0.4
"""The map keeps this much of the page, however long a mod's rumours are."""


class RouteScene(ChoiceScene):
    caption = "The way on"

    def __init__(
        self,
        renderer: PlayRenderer,
        back: Scene,
        choice: Choice,
        run_command: Callable[[str], Scene],
    ) -> None:
        super().__init__(renderer, back, choice, run_command)
        session, view = self.play_state.session, self.play_state.view
        assert session.journey
        self._ways, self._scout = session.ways_on, session.journey.scout
        self._map = CountryMap(
            self.ui, view, session.journey, session.visited, self._ways, session.stage
        )
        self._pictures: list[Rect] = []
        """Where each way is on the map, which can be clicked as its card can."""
        self._drawn: tuple[object, Surface] = (None, Surface((0, 0)))

    def press(self, key: KeyPress) -> Scene:
        # The ways lie above one another on the map, and side by side on the cards.
        if key.direction in ("w", "e"):
            key = key._replace(command_id="n" if key.direction == "w" else "s")
        return super().press(key)

    def mouse_moved(self, pixel: Pixel | None) -> None:
        super().mouse_moved(pixel)
        for index, area in enumerate(self._pictures):
            if pixel and area.collidepoint(pixel):
                self.chosen = index

    def click(self, pixel: Pixel) -> Scene:
        if self.chosen is not None and self._pictures[self.chosen].collidepoint(pixel):
            return self._answer(self.chosen)
        return super().click(pixel)

    def draw(self, surface: Surface, seconds: float) -> None:
        hints = [
            KeyHint(f"1-{len(self._ways)}", "go that way"),
            KeyHint("Arrows", "choose"),
            *[fixed_hint("return", "go")] * (self.chosen is not None),
            fixed_hint("escape", "menu"),
        ]
        self.area = draw_page(self.ui, surface, self._choice.text, hints)
        if (state := (tuple(self.area), self.chosen)) != self._drawn[0]:
            self._drawn = state, self._render(self.area)
        surface.blit(self._drawn[1], self.area)

    def _render(self, page: Rect) -> Surface:
        ui, image = self.ui, Surface(page.size, SRCALPHA)
        gap = ui.px(12)
        columns = split_columns(image.get_rect(), len(self._ways), gap)
        cards = [
            self._way_card(way, number, columns[0].width).render()
            for number, way in enumerate(self._ways, 1)
        ]
        tallest = max(card.get_height() for card in cards)
        top = max(page.height - tallest, round(page.height * MIN_MAP_SHARE))
        country, layout = self._map.render((page.width, top - gap), self.chosen)
        image.blit(country)
        areas = [Rect(column.left, top, column.width, page.height - top) for column in columns]
        for index, (card, area) in enumerate(zip(cards, areas, strict=True)):
            # All are as tall as the tallest, so each loses its own lower edge.
            draw_card_background(ui, image, area)
            image.blit(card, area, Rect(0, 0, area.width, card.get_height() - ui.px(10)))
            if index == self.chosen:
                pygame.draw.rect(image, palette.GOLD, area, ui.px(5), ui.px(12))
                pygame.draw.rect(image, palette.INK, area, 2, ui.px(12))
        self.areas = [area.move(page.topleft) for area in areas]
        self._pictures = [layout.way_area(index).move(page.topleft) for index in range(len(areas))]
        return image

    def _way_card(self, way: WayOn, number: int, width: int) -> Card:
        ui, pursuit = self.ui, self.play_state.view.pursuit
        words = describe_way(way, ui.content, self._scout, pursuit.name if pursuit else None)
        card, indent = Card(ui, width), ui.px(34)
        title = ui.text_line(words.title, card.inner_width - indent, 20, palette.DARK_GREEN, "Bold")
        card.add_row(number_disc(ui, number), title, indent=indent)
        if words.country:
            card.add_text(words.country, 15, style="Italic")
        card.add_divider()
        danger = creature_picture(ui.content, way.hunter) if way.hunter else icon("fangs")
        _add_line(card, danger, words.danger, palette.DARK_RED, "Bold")
        _add_line(card, icon("star"), words.prize, palette.DARK_GREEN, "Bold")
        _add_line(card, sky_icon(ui, way.light, way.weather), words.sky)
        _add_line(card, icon("mark_this_way" if way.has_signs else "question"), words.signs)
        if pursuit:
            hunter = pursuer_picture(ui.content, pursuit)
            _add_line(card, hunter, words.detour, palette.DARK_RED)
        return card


def _add_line(
    card: Card, picture: SpriteSpec, text: str, colour: Colour = palette.INK, style: str = "Regular"
) -> None:
    ui: UiContext = card.ui
    if text:
        letters = ui.text(text, SMALL_FONT + 1, colour, style, card.inner_width - ui.px(34))
        card.add_row(ui.sprite(picture, 26), letters, indent=ui.px(34))
