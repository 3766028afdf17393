"""The last page of a journey: its route, its story, each member's fate, and the score."""

from collections.abc import Sequence
from itertools import pairwise

import pygame
from pygame import SRCALPHA, Rect, Surface, Vector2

from game.play.run_summaries import MemberSummary, RunSummary, Stop
from game.presenting.reports import (
    describe_unlock,
)
from game.screen.drawing import palette
from game.screen.drawing.card import Card
from game.screen.drawing.context import SMALL_FONT, UiContext
from game.screen.drawing.portraits import portrait
from game.screen.drawing.region_pictures import region_picture
from game.screen.drawing.shapes import blit_centred, disc
from game.screen.drawing.sprites import SpriteSpec, icon
from game.screen.keys import fixed_hint
from game.screen.scenes.page import draw_page
from game.screen.scenes.scene import InterludeScene, Scene

ROUTE_HEIGHT, STOP_RADIUS, GAP = 128, 34, 10
COLUMN_SHARES = (0.37, 0.38, 0.25)
"""Of the story, the members and the score."""


class RunPageScene(InterludeScene):
    caption = "The journey"

    def __init__(
        self,
        ui: UiContext,
        run: RunSummary,
        onward: Scene,
        unlocked: Sequence[tuple[str, str]] = (),
    ) -> None:
        """`unlocked` has the table and name of each option that this run has unlocked."""
        self._ui, self.run, self._onward, self.unlocked = ui, run, onward, unlocked
        self._page, self._image = Rect(), Surface((0, 0))

    def draw(self, surface: Surface, seconds: float) -> None:
        page = draw_page(self._ui, surface, self.run.headline, [fixed_hint("return", "go on")])
        if page != self._page:
            self._page, self._image = page, self._render(page.size)
        surface.blit(self._image, page)

    def _render(self, size: tuple[int, int]) -> Surface:
        ui, image = self._ui, Surface(size, SRCALPHA)
        top, left = ui.px(ROUTE_HEIGHT + GAP), 0
        self._draw_route(image, Rect(0, 0, size[0], ui.px(ROUTE_HEIGHT)))
        makers = (self._story_card, self._members_card, self._score_card)
        for make, share in zip(makers, COLUMN_SHARES, strict=True):
            width = int((size[0] + ui.px(GAP)) * share)
            # Each card has smaller forms, for a long run or a small window.
            forms = (make(width - ui.px(GAP), brevity) for brevity in range(3))
            card = next((form for form in forms if form.y + form.margin <= size[1] - top), None)
            card = card or make(width - ui.px(GAP), 3)
            card.y = max(card.y, size[1] - top - card.margin)
            image.blit(card.render(), (left, top))
            left += width
        return image

    def _draw_route(self, image: Surface, area: Rect) -> None:
        ui, run = self._ui, self.run
        count = max(run.stages, len(run.regions))
        step, radius = area.width / count, min(ui.px(STOP_RADIUS), area.width // (3 * count))
        centres = [Vector2(step * (index + 0.5), ui.px(STOP_RADIUS + 8)) for index in range(count)]
        for index, (start, end) in enumerate(pairwise(centres), 1):
            colour = palette.FUR if index < len(run.regions) else palette.PARCHMENT
            for dot in range(1, 16):
                sway = Vector2(0, ui.px(7) * (-1) ** index * (1 - abs(dot - 8) ** 2 / 64))
                pygame.draw.aacircle(image, colour, start.lerp(end, dot / 16) + sway, ui.px(3))
        for index, centre in enumerate(centres):
            if index >= len(run.regions):
                blit_centred(
                    image, disc(radius * 2 // 3, palette.PARCHMENT, palette.FUR, 1), centre
                )
                continue
            stop = run.stops[index] if index < len(run.stops) else Stop(region="")
            blit_centred(image, self._emblem(stop, radius), centre)
            name = ui.text_line(run.regions[index], round(step), 16, style="Bold")
            note = ui.text_line(stop.note, round(step), SMALL_FONT, palette.FAINT_INK)
            blit_centred(image, name, centre + Vector2(0, ui.px(STOP_RADIUS + 16)))
            blit_centred(image, note, centre + Vector2(0, ui.px(STOP_RADIUS + 36)))
        last = ui.sprite(icon("goal" if run.outcome == "won" else "wound"), 32)
        blit_centred(image, last, centres[len(run.regions) - 1] + Vector2(1.2, -0.7) * radius)

    def _emblem(self, stop: Stop, radius: int) -> Surface:
        """Return the region's picture, or a plain disc if it came from a mod that is now off."""
        if stop.region in self._ui.content.region:
            return self._ui.cached_image(region_picture, stop.region, 3 * radius)
        return disc(radius, palette.PALE_GREEN, palette.FUR, 2)

    def _story_card(self, width: int, brevity: int) -> Card:
        card, run = Card(self._ui, width, 16), self.run
        card.add_heading("How it is told")
        for line in run.story or run.lines:
            card.add_text(line, (17, 15, 13, 11)[brevity], style="Italic")
            card.add_space(5 - brevity)
        return card

    def _members_card(self, width: int, brevity: int) -> Card:
        ui, card = self._ui, Card(self._ui, width, 16)
        card.add_heading("Who went")
        size = (56, 44, 34, 22)[brevity]
        for member in self.run.members:
            indent = ui.px(size + 10)
            room, colour = (
                card.inner_width - indent,
                palette.INK if member.alive else palette.DARK_RED,
            )
            lines = [ui.text(f"{member.name}. {member.fate}", 15 - brevity, colour, "Bold", room)]
            if member.words and brevity < 2:
                lines.append(ui.text(member.words, SMALL_FONT, palette.FAINT_INK, "Italic", room))
            picture = ui.sprite(self._portrait(member), size)
            card.add_row(
                picture if member.alive else pygame.transform.grayscale(picture),
                *lines,
                indent=indent,
            )
            card.add_space(6 - 2 * brevity)
        return card

    def _portrait(self, member: MemberSummary) -> SpriteSpec:
        content = self._ui.content
        kind = member.kind if member.kind in content.creature else "rabbit"
        return portrait(content, kind, member.character, member.name)

    def _score_card(self, width: int, brevity: int) -> Card:
        ui, card, run = self._ui, Card(self._ui, width, 16), self.run
        size = SMALL_FONT - brevity
        if run.score is not None:
            card.add_heading("Score")
            card.add_text(f"{run.score:,}", 40 - 6 * brevity, palette.AMBER, "Bold")
        for label, points in run.points:
            figure = ui.text(f"{points:,}", size, style="Bold")
            card.put(figure, card.inner_width - figure.get_width())
            card.add_row(None, ui.text_line(label, card.inner_width - figure.get_width() - 6, size))
        card.add_divider()
        card.add_text(f"{run.options}. {run.turns:,} turns.", size, palette.FAINT_INK)
        if run.knacks:
            card.add_text(f"Knacks: {', '.join(run.knacks)}.", size, palette.FAINT_INK)
        if self.unlocked:
            card.add_divider()
            card.add_heading("New for your next journey")
        for table, name in self.unlocked:
            shown = describe_unlock(table, name, ui.content)
            line = ui.text(shown, size + 1, palette.DARK_GREEN, "Bold")
            card.add_row(ui.sprite(icon("star"), 20), line, indent=ui.px(26))
        return card
