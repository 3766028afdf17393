"""Plays a lesson: an ordinary game on a small map, with a card that says what to try next."""

from functools import partial

from game.content.catalogue import MAPS
from game.content.maps import load_level
from game.content.source import InputError
from game.play.session import PlayerSession
from game.screen.commands import COMMANDS
from game.screen.drawing import palette
from game.screen.drawing.card import Card
from game.screen.drawing.context import UiContext
from game.screen.keys import KeyPress
from game.screen.lessons import LESSONS, LessonStep
from game.screen.scenes.errors import ErrorsScene
from game.screen.scenes.menu import Choice, MenuScene
from game.screen.scenes.play import PlayScene
from game.screen.scenes.scene import Scene

LESSON_NAMES = tuple(LESSONS)


def start_lesson(ui: UiContext, title: MenuScene, number: int = 0) -> Scene:
    """Return the scene for the lesson at this index, or an error page if a mod has broken it."""
    try:
        level = load_level(MAPS / "tutorial" / f"{LESSON_NAMES[number]}.toml", ui.content)
    except InputError as error:
        return ErrorsScene(ui, "A mod has broken this lesson", str(error), title)
    return LessonScene(ui, PlayerSession(level, ui.content, seed=0), title, number)


class LessonScene(PlayScene):
    def __init__(
        self, ui: UiContext, session: PlayerSession, title: MenuScene, number: int
    ) -> None:
        super().__init__(ui, session, title, autosave=False)
        self._title, self.number, self.name = title, number, LESSON_NAMES[number]
        self._steps = list(LESSONS[self.name])
        self._shown: LessonStep | None = None

    @property
    def step(self) -> LessonStep:
        """Return the first step that has not been done yet."""
        return self._steps[0]

    def update(self) -> Scene:
        # Skip every step that the player has already done.
        while self.step.is_done(self.play_state):
            del self._steps[0]
        if self.step is not self._shown:
            self._shown, self.renderer.banner = (
                self.step,
                partial(self._instruction_card, self.step),
            )
        return super().update()

    def run_command(self, command_id: str, argument: str | None = None) -> Scene:
        return (
            self._next_lesson()
            if command_id == "skip"
            else super().run_command(command_id, argument)
        )

    def ending_scene(self) -> Scene:
        again = Choice("Try it again", partial(start_lesson, self.ui, self._title, self.number))
        leave = Choice("Back to the title", lambda: self.title, "escape")
        if self.play_state.view.outcome == "lost":
            menu = MenuScene(
                self.ui, self, "That went badly", [again, leave], self._lesson_text("lost")
            )
        elif self.number + 1 < len(LESSON_NAMES):
            choices = [Choice("Next lesson", self._next_lesson, "return"), again, leave]
            menu = MenuScene(
                self.ui, self, "Well done", choices, self._lesson_text(f"{self.name}_done")
            )
        else:
            choices = [leave._replace(key="return"), again]
            menu = MenuScene(
                self.ui, self, "You are ready", choices, self._lesson_text(f"{self.name}_done")
            )
        menu.back = self.title
        return menu

    def confirm_leave_menu(self) -> Scene:
        choices = [
            Choice("Keep playing", lambda: self, "n"),
            Choice("Skip to the next lesson", self._next_lesson, "s"),
            Choice("Leave the tutorial", lambda: self.title, "y"),
        ]
        return MenuScene(self.ui, self, "Leave this lesson?", choices)

    def _next_lesson(self) -> Scene:
        more = self.number + 1 < len(LESSON_NAMES)
        return start_lesson(self.ui, self._title, self.number + 1) if more else self.title

    def _lesson_text(self, name: str) -> str:
        """Return the narration `lesson_<name>`, with the player's current keys filled in."""
        keys = self.ui.keys
        key_labels = {
            command_id: f"[{keys.key_label(command_id) or command.label}]"
            for command_id, command in COMMANDS.items()
        }
        return self.ui.content.say(
            f"lesson_{name}", diagonals=f"[{keys.diagonal_key_labels()}]", **key_labels
        )

    def _instruction_card(self, step: LessonStep, width: int) -> Card:
        card = Card(self.ui, width, 14)
        card.add_heading(
            f"Lesson {self.number + 1} of {len(LESSON_NAMES)}: {self.play_state.view.map_name}"
        )
        card.add_text(self._lesson_text(f"{self.name}_{step.name}"), 17, palette.DARK_GREEN, "Bold")
        card.add_space(3)
        buttons = [("Skip this lesson", KeyPress(command_id="skip"), False)]
        if step.command:
            buttons.insert(
                0, (COMMANDS[step.command].label, KeyPress(command_id=step.command), True)
            )
            card.add_buttons(buttons)
        return card
