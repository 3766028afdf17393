"""Plays a lesson: an ordinary game on a small map, with a card that says what to try next.

A lesson's steps are its map's objectives. The card shows the line of narration that is named after
the first open one, since narration, unlike a story's text, can name the player's keys.
"""

from functools import partial
from string import Template

from game.content.catalogue import MAPS
from game.content.maps import load_level
from game.content.source import InputError
from game.content.stories.parts import GOAL
from game.play.session import PlayerSession
from game.screen.commands import COMMANDS
from game.screen.drawing import palette
from game.screen.drawing.card import Card
from game.screen.drawing.context import UiContext
from game.screen.keys import KeyPress
from game.screen.scenes.errors import ErrorsScene
from game.screen.scenes.menu import Choice, MenuScene
from game.screen.scenes.play import PlayScene
from game.screen.scenes.scene import Scene
from game.screen.story_progress import StoryProgress

LESSON_NAMES = ("graze", "listen", "wind", "trail", "mark", "burrow", "plant", "fox")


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
        self._shown: str | None = None
        # The card takes the place of the opening caption.
        self.play_state.story = StoryProgress("")

    @property
    def step(self) -> str:
        """Return the name of the first open objective."""
        objectives = self.play_state.view.objectives
        return next((entry.name for entry in objectives if entry.state == "open"), GOAL)

    @property
    def commands(self) -> list[str]:
        """Return the commands that the step's line names. The card has a button for each."""
        line = Template(self.ui.content.narration[f"lesson_{self.name}_{self.step}"])
        return [word for word in line.get_identifiers() if word in COMMANDS]

    def update(self) -> Scene:
        if self.play_state.view.outcome:
            self.renderer.banner = None
        elif self.step != self._shown:
            self._shown = self.step
            self.renderer.banner = partial(self._instruction_card, self.step, self.commands)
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

    def _instruction_card(self, step: str, commands: list[str], width: int) -> Card:
        card = Card(self.ui, width, 14)
        card.add_heading(
            f"Lesson {self.number + 1} of {len(LESSON_NAMES)}: {self.play_state.view.map_name}"
        )
        card.add_text(self._lesson_text(f"{self.name}_{step}"), 17, palette.DARK_GREEN, "Bold")
        card.add_space(3)
        buttons = [
            (COMMANDS[command].label, KeyPress(command_id=command), index == 0)
            for index, command in enumerate(commands)
        ]
        # Alone, the button to skip would look like the thing to do.
        if buttons:
            card.add_buttons([*buttons, ("Skip this lesson", KeyPress(command_id="skip"), False)])
        return card
