"""How a run ended, over its last picture."""

from collections.abc import Callable
from functools import partial

from pygame import Rect

from game.content.field_types import display_name
from game.content.source import InputError
from game.screen.drawing import palette
from game.screen.drawing.card import Card
from game.screen.drawing.context import SMALL, UiContext
from game.screen.drawing.sprites import icon
from game.screen.keys import KeyPress
from game.screen.play_state import PlayState
from game.screen.scenes.hunter_story import HunterStoryScene
from game.screen.scenes.logs import CheckLogScene, MessageLogScene
from game.screen.scenes.loss_warnings import RUN_NOT_RECORDED, Next, leave_run, save_then
from game.screen.scenes.menu import Choice, MenuScene
from game.screen.scenes.past_runs import write_summary
from game.screen.scenes.scene import Pixel, Scene
from game.screen.sound.cues import Ambience, Cue

LAST_WORDS, MOST_FATES = 3, 3


class EndingScene(MenuScene):
    width = 380
    escape_hint = "title"
    dims = False

    def __init__(
        self,
        kit: UiContext,
        play_state: PlayState,
        under: Scene,
        title: Scene,
        again: Callable[[int | None], Scene],
    ) -> None:
        self._play_state = play_state
        self._won = play_state.view.outcome == "won"
        same_seed = partial(again, play_state.session.seed)
        choices = [
            Choice("Again", lambda: self._leave(lambda: again(None)), "return"),
            Choice("Again, with the same seed", lambda: self._leave(same_seed)),
            Choice("Read what happened", lambda: MessageLogScene(kit, play_state, self)),
            Choice("See the last checks", lambda: CheckLogScene(kit, play_state, self)),
            Choice("Back to the title", lambda: self._leave(lambda: title), "escape"),
        ]
        if hunt := play_state.session.hunt_story:
            story = partial(HunterStoryScene, kit, hunt, self)
            choices.insert(1, Choice(f"See it as the {display_name(hunt.hunter)} did", story, "s"))
        super().__init__(kit, under, "You won" if self._won else "You lost", choices)
        self.back, self._run = title, play_state.session.summary
        try:
            self._write_down()
        except InputError as error:
            self.text = f"This run could not be written down: {error}."

    def press(self, key: KeyPress) -> Scene | None:
        if key.name == "escape":
            return self._leave(lambda: self.back)
        # Space waits in play, and one too many must not sweep the ending away.
        return self if key.name == "space" else super().press(key)

    def _write_down(self) -> None:
        if self.kit.autosaver:
            self.kit.autosaver.save_if_changed()

    def _leave(self, then: Next) -> Scene | None:
        """Tries again to write whatever could not be written, and asks if it still fails."""
        leave = partial(leave_run, self.kit, then)
        discard = Choice("Go on without it", leave)
        return save_then(self.kit, self, self._write_down, leave, RUN_NOT_RECORDED, discard)

    def right_click(self, pixel: Pixel) -> Scene:
        return self

    def sounds(self) -> tuple[list[Cue], Ambience]:
        return self._play_state.take_cues(), Ambience()

    def head(self, card: Card) -> None:
        kit, session, view = self.kit, self._play_state.session, self._play_state.view
        colour = palette.DARK_GREEN if self._won else palette.DARK_RED
        picture = kit.picture(icon("goal" if self._won else "wound"), 44)
        card.row(picture, kit.text(self.caption, 32, colour, "Bold"), indent=kit.px(56))
        if self.text:
            card.write(self.text, SMALL, palette.DARK_RED)
        if self._run:
            write_summary(card, self._run, MOST_FATES)
            card.rule()
            return
        last = [line.text for line in session.lines if line.turn == view.turn]
        card.write(" ".join(last[-LAST_WORDS:]))
        facts = (view.map_name, f"{view.turn} turn{'s' * (view.turn != 1)}", f"seed {session.seed}")
        card.write(", ".join(filter(None, facts)), SMALL, palette.FAINT_INK)
        card.rule()

    def place(self, card: Rect, window: Rect) -> Rect:
        """Low on the right, clear of the narration and of the place where it ended."""
        card.bottomright = (window.right - self.kit.px(10), window.bottom - self.kit.px(44))
        return card.clamp(window)
