"""Shows the field guide, whose pages fill as the party learns."""

import pygame
from pygame import Rect, Surface

from game.animal.view import View
from game.animal.wording import upper_first
from game.presenting.field_guide import GuideEntry, guide_chapters
from game.screen.drawing import palette
from game.screen.drawing.card import Card
from game.screen.drawing.context import UiContext
from game.screen.drawing.portraits import creature_picture, item_picture
from game.screen.drawing.shapes import blit_centred
from game.screen.drawing.sprites import SpriteSpec, icon
from game.screen.keys import BACK_HINT, KeyHint, KeyPress, fixed_hint
from game.screen.scenes.page import draw_page
from game.screen.scenes.scene import Scene

CARD_WIDTH = 350
_GRIDS = ((5, 4), (6, 5), (7, 6), (8, 7))
"""Grid sizes as columns and rows. A chapter uses the first that fits, or pages of the last."""


class GuideScene(Scene):
    caption = "Field guide"

    def __init__(self, ui: UiContext, view: View, back: Scene) -> None:
        self._ui, self._back = ui, back
        self.chapters = guide_chapters(view, ui.content)
        self._chapter = self._chosen = 0

    @property
    def _grid_size(self) -> tuple[int, int]:
        """Return the columns and rows for the current chapter."""
        total = self.chapters[self._chapter][2]
        return next((grid for grid in _GRIDS if grid[0] * grid[1] >= total), _GRIDS[-1])

    def press(self, key: KeyPress) -> Scene:
        entries, (columns, _) = self.chapters[self._chapter][1], self._grid_size
        if key.name in ("tab", "space"):
            self._chapter, self._chosen = (self._chapter + 1) % len(self.chapters), 0
        elif key.argument:
            self._chosen = int(key.argument)
        elif entries:
            step = {"w": -1, "e": 1, "n": -columns, "s": columns}.get(key.direction or "", 0)
            self._chosen = min(max(self._chosen + step, 0), len(entries) - 1)
        return self._back if key.name in ("escape", "return") or key.command_id == "guide" else self

    def draw(self, surface: Surface, seconds: float) -> None:
        ui, (name, entries, total) = self._ui, self.chapters[self._chapter]
        following = self.chapters[(self._chapter + 1) % len(self.chapters)][0]
        hints = [
            KeyHint("Arrows", "choose"),
            fixed_hint("tab", f"turn to the {following}"),
            BACK_HINT,
        ]
        room = draw_page(ui, surface, f"Field guide: {len(entries)} of {total} {name}", hints)
        columns, rows = self._grid_size
        width = (room.width - ui.px(CARD_WIDTH + 10)) // columns
        height, first = room.height // rows, self._chosen // (columns * rows) * columns * rows
        for index in range(total)[first : first + columns * rows]:
            row, column = divmod(index - first, columns)
            box = Rect(room.x + column * width, room.y + row * height, width, height)
            self._draw_grid_cell(surface, box.inflate(-ui.px(6), -ui.px(6)), index, entries)
        if entries:
            card = self._entry_card(entries[self._chosen])
            surface.blit(card, card.get_rect(topright=(room.right, room.top + ui.px(3))))

    def _draw_grid_cell(
        self, surface: Surface, box: Rect, index: int, entries: list[GuideEntry]
    ) -> None:
        ui = self._ui
        if index >= len(entries):
            pygame.draw.rect(surface, palette.PARCHMENT, box, 2, ui.px(10))
            blit_centred(surface, ui.sprite(icon("question"), 28), box.center, 0.3)
            return
        over, entry = ui.add_button(box, KeyPress(argument=str(index))), entries[index]
        fill = (
            palette.GOLD if index == self._chosen else palette.WHITE if over else palette.PARCHMENT
        )
        pygame.draw.rect(surface, fill, box, 0, ui.px(10))
        blit_centred(
            surface,
            ui.sprites.get(self._picture(entry), min(box.width, box.height) * 2 // 3),
            (box.centerx, box.centery - ui.px(10)),
        )
        name = ui.text_line(entry.name, box.width - 4, 13)
        blit_centred(surface, name, (box.centerx, box.bottom - ui.px(12)))
        if entry.harmful:
            corner = (box.right - ui.px(13), box.top + ui.px(13))
            blit_centred(surface, ui.icon_dot("alert", ui.px(9), palette.RED), corner)

    def _picture(self, entry: GuideEntry) -> SpriteSpec:
        return (item_picture if self._chapter else creature_picture)(self._ui.content, entry.kind)

    def _entry_card(self, entry: GuideEntry) -> Surface:
        ui = self._ui
        card, picture = Card(ui, ui.px(CARD_WIDTH), 18), ui.sprite(self._picture(entry), 150)
        card.put(picture, (card.inner_width - picture.get_width()) // 2)
        card.add_space(146)
        card.add_text(entry.name, 24, palette.DARK_RED if entry.harmful else palette.INK, "Bold")
        card.add_text(entry.description, colour=palette.DARK_GREEN, style="Italic")
        card.add_space(6)
        for name, label in entry.facts:
            text = ui.text(upper_first(label), 15, width=card.inner_width - ui.px(30))
            card.add_row(ui.sprite(icon(name), 21), text, indent=ui.px(30))
        return card.render()
