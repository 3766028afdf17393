"""Shows how a run ended, over its last frame or a picture of the new warren."""

from collections.abc import Callable
from contextlib import suppress
from functools import partial
from pathlib import Path

from pygame import Rect

from game.content.field_types import display_name
from game.content.source import InputError
from game.play.narration.story import story_texts
from game.play.tales import (
    TaleResult,
    best_results,
    list_tales,
    record_result,
    tale_after,
)
from game.presenting.reports import (
    compare_with_best,
    newly_unlocked,
)
from game.screen.drawing import palette
from game.screen.drawing.card import Card
from game.screen.drawing.context import SMALL_FONT, UiContext
from game.screen.drawing.sprites import icon
from game.screen.keys import KeyPress
from game.screen.panels.objectives import add_objectives
from game.screen.panels.strips import dialog_area
from game.screen.play_state import PlayState
from game.screen.scenes.hunter_story import HunterStoryScene
from game.screen.scenes.logs import CheckLogScene, MessageLogScene
from game.screen.scenes.loss_warnings import RUN_NOT_RECORDED, NextScene, leave_run, save_then
from game.screen.scenes.menu import Choice, MenuScene
from game.screen.scenes.new_warren import NewWarrenScene
from game.screen.scenes.past_runs import add_run_summary
from game.screen.scenes.run_page import RunPageScene
from game.screen.scenes.scene import Pixel, Scene
from game.screen.sound.background import Background
from game.screen.sound.cues import Cue

FINAL_LINES_SHOWN, MAX_FATES_SHOWN = 3, 3
LONG_ENDING_CHARACTERS, MAX_HEADER_HEIGHT = 300, 290


class EndingScene(MenuScene):
    width = 380
    escape_hint = "title"
    dims_background = False

    def __init__(
        self,
        ui: UiContext,
        play_state: PlayState,
        under: Scene,
        title: Scene,
        restart: Callable[[int | None], Scene],
        start_tale: Callable[[Path], Scene],
    ) -> None:
        self._play_state = play_state
        self._won = play_state.view.outcome == "won"
        same_seed = partial(restart, play_state.session.seed)
        choices = [
            Choice("Again", lambda: self._leave(lambda: restart(None)), "return"),
            Choice("Again, with the same seed", lambda: self._leave(same_seed)),
            Choice("Read what happened", lambda: MessageLogScene(ui, play_state, self)),
            Choice("See the last checks", lambda: CheckLogScene(ui, play_state, self)),
            Choice("Back to the title", lambda: self._leave(lambda: title), "escape"),
        ]
        if hunt := play_state.session.hunt_story:
            story = partial(HunterStoryScene, ui, hunt, self)
            choices.insert(1, Choice(f"See it as the {display_name(hunt.hunter)} did", story, "s"))
        # Listing the Tales reads their files, and a journey is never one.
        tales = [] if play_state.session.journey else list_tales(ui.content)
        name = play_state.view.map_name
        self._is_tale = any(tale.name == name for tale in tales)
        self._earlier_best: TaleResult | None = None
        # A damaged file is reported when a result is written to it.
        with suppress(InputError):
            self._earlier_best = best_results().get(name) if self._is_tale else None
        if tale := tale_after(name, tales):
            start = partial(self._leave, partial(start_tale, tale.path))
            onward = Choice("Next Tale", start, "return" if self._won else "n", detail=tale.name)
            if self._won:
                choices[0] = choices[0]._replace(key="a")
            choices.insert(0 if self._won else 1, onward)
        if self._won and play_state.session.journey:
            under = NewWarrenScene(ui, play_state.view)
        super().__init__(ui, under, "You won" if self._won else "You lost", choices)
        self.back, self._summary = title, play_state.session.summary
        if run := self._summary:
            page = RunPageScene(ui, run, self, newly_unlocked(run, ui.content))
            choices[0] = choices[0]._replace(key="a")
            choices.insert(0, Choice("The story of this journey", lambda: page, "return"))
        try:
            self._record_run()
        except InputError as error:
            self.text = f"This run could not be written down: {error}."

    def press(self, key: KeyPress) -> Scene | None:
        if key.name == "escape":
            return self._leave(lambda: self.back)
        # Space waits in play, and one too many must not dismiss the ending.
        return self if key.name == "space" else super().press(key)

    def _record_run(self) -> None:
        """Write the run's recording, and its summary or result. Raise `InputError` on failure."""
        if self.ui.autosaver:
            self.ui.autosaver.save_if_changed()
            record_result(self._play_state.view, self._play_state.content)

    def _leave(self, then: NextScene) -> Scene | None:
        """Retry any write that failed, then go on to `then`. Ask the player if it fails again."""
        leave = partial(leave_run, self.ui, then)
        discard = Choice("Go on without it", leave)
        return save_then(self.ui, self, self._record_run, leave, RUN_NOT_RECORDED, discard)

    def right_click(self, pixel: Pixel) -> Scene:
        return self

    def sounds(self) -> tuple[list[Cue], Background]:
        return self._play_state.take_cues(), Background()

    @property
    def best_text(self) -> str:
        """Return how this run compares with the best result for its Tale, if there is any."""
        return compare_with_best(self._play_state.view, self._earlier_best) if self._is_tale else ""

    def add_header(self, card: Card) -> None:
        ui, session, view = self.ui, self._play_state.session, self._play_state.view
        colour = palette.DARK_GREEN if self._won else palette.DARK_RED
        picture = ui.sprite(icon("goal" if self._won else "wound"), 44)
        card.add_row(picture, ui.text(self.caption, 32, colour, "Bold"), indent=ui.px(56))
        if self.text:
            card.add_text(self.text, SMALL_FONT, palette.DARK_RED)
        if view.ending:
            card.add_text(view.ending, 16 if len(view.ending) < LONG_ENDING_CHARACTERS else 13)
        if self._summary:
            add_run_summary(card, self._summary, MAX_FATES_SHOWN)
            card.add_divider()
            return
        # The story's own lines are shown as speech and objectives.
        told = {text for text, _ in story_texts(view, None, ui.content)}
        last = [line.text for line in session.lines if line.turn == view.turn]
        if not view.ending and (last := [text for text in last if text not in told]):
            card.add_text(" ".join(last[-FINAL_LINES_SHOWN:]))
        # The goal card still lists the rest.
        if notable := [each for each in view.objectives if each.optional or each.state == "failed"]:
            card.add_space(4)
            room = ui.px(MAX_HEADER_HEIGHT) - card.y
            add_objectives(card, view._replace(objectives=tuple(notable)), room)
            card.add_space(2)
        if self.best_text:
            card.add_text(self.best_text, 15, palette.AMBER, "Bold")
        facts = (view.map_name, f"{view.turn} turn{'s' * (view.turn != 1)}", f"seed {session.seed}")
        card.add_text(", ".join(filter(None, facts)), SMALL_FONT, palette.FAINT_INK)
        card.add_divider()

    def position_card(self, card: Rect, window: Rect) -> Rect:
        """Put the card at the bottom right, clear of the narration and of where the run ended."""
        card.bottomright = (window.right - self.ui.px(10), window.bottom - self.ui.px(44))
        return dialog_area(self.ui, card, window)
