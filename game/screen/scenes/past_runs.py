"""The table of past journeys."""

import pygame
from pygame import Rect, Surface

from game.content.field_types import display_name
from game.play.run_summaries import RunSummary, past_runs
from game.screen.drawing import palette
from game.screen.drawing.card import Card
from game.screen.drawing.context import SMALL, UiContext
from game.screen.drawing.sprites import icon
from game.screen.keys import BACK, KeyHint, KeyPress
from game.screen.scenes.logs import ListScene
from game.screen.scenes.page import draw_page
from game.screen.scenes.scene import Scene

ROW, CARD_WIDTH = 30, 340
_COLUMNS = (("Ended", 0.05, 0.17), ("How", 0.22, 0.5), ("Turns", 0.73, 0.1), ("Seed", 0.84, 0.16))
"""The heading of each, and where it starts and how wide it is, as shares of the table."""


class PastRunsScene(ListScene):
    caption = "Past journeys"

    def __init__(self, kit: UiContext, back: Scene) -> None:
        self.runs, self.problems = past_runs()
        super().__init__(kit, back, len(self.runs), 0)

    def draw(self, surface: Surface, seconds: float) -> None:
        kit, won = self.kit, sum(run.outcome == "won" for run in self.runs)
        title = f"{self.caption}: {won} won of {len(self.runs)}" if self.runs else self.caption
        room = draw_page(kit, surface, title, [KeyHint("Arrows", "choose"), BACK])
        if self.problems:
            more = f" ({len(self.problems) - 1} more)" * (len(self.problems) > 1)
            note = kit.text(self.problems[0] + more, SMALL, palette.DARK_RED, width=room.width)
            room.height -= surface.blit(note, note.get_rect(bottomleft=room.bottomleft)).height
        if not self.runs:
            words = "Each journey that comes to an end is written down here."
            surface.blit(kit.text(words, 17, palette.FAINT_INK, "Italic"), room)
            return
        card = Card(kit, kit.px(CARD_WIDTH), 16)
        write_summary(card, self.runs[self.chosen])
        image = card.finish()
        surface.blit(image, image.get_rect(topright=room.topright))
        room.width -= image.get_width() + kit.px(16)
        self._row(surface, room, [name for name, _, _ in _COLUMNS], "Bold")
        rows = room.height // kit.px(ROW) - 1
        first = self.chosen // rows * rows
        for index, run in enumerate(self.runs[first : first + rows], first):
            row = Rect(room.x, room.y + (index - first + 1) * kit.px(ROW), room.width, kit.px(ROW))
            if kit.button(row, KeyPress(argument=str(index))) or index == self.chosen:
                fill = palette.GOLD if index == self.chosen else palette.PARCHMENT
                pygame.draw.rect(surface, fill, row, border_radius=kit.px(7))
            picture = kit.picture(icon("goal" if run.outcome == "won" else "wound"), 22)
            surface.blit(picture, row.move(kit.px(5), kit.px(4)))
            cells = [f"{run.ended:%d %b %Y}", run.headline, f"{run.turns:,}", str(run.seed)]
            self._row(surface, row, cells, "Regular")

    def _row(self, surface: Surface, row: Rect, cells: list[str], style: str) -> None:
        for words, (_, start, width) in zip(cells, _COLUMNS, strict=True):
            text = self.kit.line(words, round(row.width * width), 15, style=style)
            surface.blit(text, (row.x + row.width * start, row.y + self.kit.px(5)))


def write_summary(card: Card, run: RunSummary, most_fates: int = 4) -> None:
    card.write(f"{run.headline}, after {run.turns:,} turns.", 17, style="Bold")
    choices = ", ".join(map(display_name, (run.origin, run.profession, run.difficulty)))
    card.write(f"Seed {run.seed}: {choices}", SMALL, palette.FAINT_INK)
    rows = [("signpost", ", ".join(run.regions))]
    rows += [("wound", fate) for fate in run.fates[-most_fates:]]
    rows += [("heart", f"Alive at dawn: {', '.join(run.survivors)}")] * bool(run.survivors)
    rows.append(("book", f"{len(run.plants)} plant{'s' * (len(run.plants) != 1)} learnt"))
    for name, words in rows:
        text = card.kit.text(words, SMALL, width=card.inner - card.kit.px(26))
        card.row(card.kit.picture(icon(name), 18), text, indent=card.kit.px(26))
