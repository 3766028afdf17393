"""Shows the table of past journeys."""

import pygame
from pygame import Rect, Surface

from game.play.run_summaries import RunSummary, past_runs
from game.screen.drawing import palette
from game.screen.drawing.card import Card
from game.screen.drawing.context import SMALL_FONT, UiContext
from game.screen.drawing.sprites import icon
from game.screen.keys import BACK_HINT, KeyHint, KeyPress, fixed_hint
from game.screen.scenes.logs import ListScene
from game.screen.scenes.page import draw_page
from game.screen.scenes.run_page import RunPageScene
from game.screen.scenes.scene import Scene

ROW_HEIGHT, CARD_WIDTH = 30, 340
_COLUMNS = (("Ended", 0.05, 0.17), ("How", 0.22, 0.5), ("Score", 0.73, 0.1), ("Seed", 0.84, 0.16))
"""Each column's heading, left edge and width, as fractions of the table's width."""


class PastRunsScene(ListScene):
    caption = "Past journeys"

    def __init__(self, ui: UiContext, back: Scene) -> None:
        self.runs, self.problems = past_runs()
        super().__init__(ui, back, len(self.runs), 0)

    def press(self, key: KeyPress) -> Scene:
        if key.name == "return" and self.runs:
            return RunPageScene(self.ui, self.runs[self.chosen], self)
        return super().press(key)

    def draw(self, surface: Surface, seconds: float) -> None:
        ui, won = self.ui, sum(run.outcome == "won" for run in self.runs)
        title = f"{self.caption}: {won} won of {len(self.runs)}" if self.runs else self.caption
        hints = [KeyHint("Arrows", "choose"), fixed_hint("return", "read its story"), BACK_HINT]
        room = draw_page(ui, surface, title, hints if self.runs else [BACK_HINT])
        if self.problems:
            more = f" ({len(self.problems) - 1} more)" * (len(self.problems) > 1)
            note = ui.text(self.problems[0] + more, SMALL_FONT, palette.DARK_RED, width=room.width)
            room.height -= surface.blit(note, note.get_rect(bottomleft=room.bottomleft)).height
        if not self.runs:
            text = "Each journey that comes to an end is written down here."
            surface.blit(ui.text(text, 17, palette.FAINT_INK, "Italic"), room)
            return
        card = Card(ui, ui.px(CARD_WIDTH), 16)
        add_run_summary(card, self.runs[self.chosen])
        image = card.render()
        surface.blit(image, image.get_rect(topright=room.topright))
        room.width -= image.get_width() + ui.px(16)
        self._draw_row(surface, room, [name for name, _, _ in _COLUMNS], "Bold")
        rows = room.height // ui.px(ROW_HEIGHT) - 1
        first = self.chosen // rows * rows
        for index, run in enumerate(self.runs[first : first + rows], first):
            row = Rect(
                room.x,
                room.y + (index - first + 1) * ui.px(ROW_HEIGHT),
                room.width,
                ui.px(ROW_HEIGHT),
            )
            if ui.add_button(row, KeyPress(argument=str(index))) or index == self.chosen:
                fill = palette.GOLD if index == self.chosen else palette.PARCHMENT
                pygame.draw.rect(surface, fill, row, border_radius=ui.px(7))
            picture = ui.sprite(icon("goal" if run.outcome == "won" else "wound"), 22)
            surface.blit(picture, row.move(ui.px(5), ui.px(4)))
            score = "" if run.score is None else f"{run.score:,}"
            cells = [f"{run.ended:%d %b %Y}", run.headline, score, str(run.seed)]
            self._draw_row(surface, row, cells, "Regular")

    def _draw_row(self, surface: Surface, row: Rect, cells: list[str], style: str) -> None:
        for label, (_, start, width) in zip(cells, _COLUMNS, strict=True):
            text = self.ui.text_line(label, round(row.width * width), 15, style=style)
            surface.blit(text, (row.x + row.width * start, row.y + self.ui.px(5)))


def add_run_summary(card: Card, run: RunSummary, max_fates: int = 4) -> None:
    """Add a finished run's outcome, options, regions, deaths and survivors to a card."""
    card.add_text(f"{run.headline}, after {run.turns:,} turns.", 17, style="Bold")
    card.add_text(run.options, SMALL_FONT, palette.FAINT_INK)
    rows = [] if run.score is None else [("star", f"Score: {run.score:,}")]
    rows.append(("signpost", ", ".join(run.regions)))
    rows += [("wound", fate) for fate in run.fates[-max_fates:]]
    rows += [("heart", f"Alive at dawn: {', '.join(run.survivors)}")] * bool(run.survivors)
    rows.append(("book", f"{len(run.plants)} plant{'s' * (len(run.plants) != 1)} learnt"))
    for name, label in rows:
        text = card.ui.text(label, SMALL_FONT, width=card.inner_width - card.ui.px(26))
        card.add_row(card.ui.sprite(icon(name), 18), text, indent=card.ui.px(26))
