"""Shows a map's story and all of its objectives in full."""

from pygame import Surface

from game.presenting.destinations import objective_text
from game.screen.drawing import palette
from game.screen.drawing.context import UiContext
from game.screen.drawing.shapes import blit_centred
from game.screen.keys import BACK_HINT, KeyHint
from game.screen.panels.objectives import state_mark
from game.screen.play_state import PlayState
from game.screen.scenes.logs import ListScene
from game.screen.scenes.page import draw_page
from game.screen.scenes.scene import Scene


class ObjectivesScene(ListScene):
    caption = "Objectives"

    def __init__(self, ui: UiContext, play_state: PlayState, back: Scene) -> None:
        super().__init__(ui, back, len(play_state.view.objectives), 0)
        self._view, self._story = play_state.view, play_state.session.story

    def draw(self, surface: Surface, seconds: float) -> None:
        ui, view = self.ui, self._view
        room = draw_page(ui, surface, view.map_name, [KeyHint("Arrows", "scroll"), BACK_HINT])
        story = ui.text(self._story, 17, palette.DARK_GREEN, "Italic", room.width)
        y, indent = surface.blit(story, room).bottom + ui.px(14), ui.px(30)
        for objective in view.objectives[self.chosen :]:
            words = objective_text(objective, view) + " (optional)" * objective.optional
            text = ui.text(words, 17, width=room.width - indent)
            if y + text.get_height() > room.bottom:
                break
            blit_centred(surface, state_mark(ui, objective), (room.left + ui.px(10), y + ui.px(11)))
            y = surface.blit(text, (room.left + indent, y)).bottom + ui.px(8)
