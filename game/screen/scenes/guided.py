"""A game on a small map, with a card that says what to try next.

Its steps are the map's objectives. The card shows the line of narration that is named after the
first open one, since narration, unlike a story's text, can name the player's keys.
"""

from abc import abstractmethod
from functools import partial

from game.content.stories.parts import GOAL
from game.play.session import PlayerSession
from game.presenting.commands import COMMANDS
from game.screen.drawing import palette
from game.screen.drawing.card import Card
from game.screen.drawing.context import UiContext
from game.screen.key_lines import commands_in, line_with_keys
from game.screen.keys import KeyPress
from game.screen.scenes.play import PlayScene
from game.screen.scenes.scene import Scene
from game.screen.story_progress import StoryProgress


class GuidedScene(PlayScene):
    heading = skip_label = ""

    def __init__(self, ui: UiContext, session: PlayerSession, title: Scene, name: str) -> None:
        """`name` is the word after `lesson_` in its lines of narration."""
        super().__init__(ui, session, title, autosave=False)
        self.name = name
        self._shown: str | None = None
        # The card takes the place of the opening caption.
        self.play_state.story = StoryProgress("")

    @abstractmethod
    def skip(self) -> Scene:
        """Return the scene that comes after this one."""

    @property
    def step(self) -> str:
        """Return the name of the first open objective."""
        objectives = self.play_state.view.objectives
        return next((entry.name for entry in objectives if entry.state == "open"), GOAL)

    @property
    def commands(self) -> list[str]:
        """Return the commands that the step's line names. The card has a button for each."""
        return commands_in(self.ui.content, f"lesson_{self.name}_{self.step}")

    def update(self) -> Scene:
        if self.play_state.view.outcome:
            self.renderer.banner = None
        elif self.step != self._shown:
            self._shown = self.step
            self.renderer.banner = partial(self._instruction_card, self.step, self.commands)
        return super().update()

    def run_command(self, command_id: str, argument: str | None = None) -> Scene:
        return self.skip() if command_id == "skip" else super().run_command(command_id, argument)

    def lesson_text(self, name: str) -> str:
        return line_with_keys(self.ui, f"lesson_{name}")

    def _instruction_card(self, step: str, commands: list[str], width: int) -> Card:
        card = Card(self.ui, width, 14)
        card.add_heading(self.heading)
        card.add_text(self.lesson_text(f"{self.name}_{step}"), 17, palette.DARK_GREEN, "Bold")
        card.add_space(3)
        buttons = [
            (COMMANDS[command].label, KeyPress(command_id=command), index == 0)
            for index, command in enumerate(commands)
        ]
        # Alone, the button to skip would look like the thing to do.
        if buttons:
            card.add_buttons([*buttons, (self.skip_label, KeyPress(command_id="skip"), False)])
        return card
