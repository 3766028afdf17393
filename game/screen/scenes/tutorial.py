"""Plays the lessons, each of which practises one sense or skill."""

from functools import partial

from game.content.catalogue import MAPS
from game.content.maps import load_level
from game.content.source import InputError
from game.play.session import PlayerSession
from game.screen.drawing.context import UiContext
from game.screen.scenes.errors import ErrorsScene
from game.screen.scenes.guided import GuidedScene
from game.screen.scenes.menu import Choice, MenuScene
from game.screen.scenes.scene import Scene

LESSON_NAMES = ("graze", "listen", "wind", "trail", "mark", "burrow", "plant", "fox")


def start_lesson(ui: UiContext, title: MenuScene, number: int = 0) -> Scene:
    """Return the scene for the lesson at this index, or an error page if a mod has broken it."""
    try:
        level = load_level(MAPS / "tutorial" / f"{LESSON_NAMES[number]}.toml", ui.content)
    except InputError as error:
        return ErrorsScene(ui, "A mod has broken this lesson", str(error), title)
    return LessonScene(ui, PlayerSession(level, ui.content, seed=0), title, number)


class LessonScene(GuidedScene):
    skip_label = "Skip this lesson"

    def __init__(
        self, ui: UiContext, session: PlayerSession, title: MenuScene, number: int
    ) -> None:
        super().__init__(ui, session, title, LESSON_NAMES[number])
        self._title, self.number = title, number
        self.heading = f"Lesson {number + 1} of {len(LESSON_NAMES)}: {session.view.map_name}"

    def ending_scene(self) -> Scene:
        again = Choice("Try it again", partial(start_lesson, self.ui, self._title, self.number))
        leave = Choice("Back to the title", lambda: self.title, "escape")
        if self.play_state.view.outcome == "lost":
            menu = MenuScene(
                self.ui, self, "That went badly", [again, leave], self.lesson_text("lost")
            )
        elif self.number + 1 < len(LESSON_NAMES):
            choices = [Choice("Next lesson", self.skip, "return"), again, leave]
            menu = MenuScene(
                self.ui, self, "Well done", choices, self.lesson_text(f"{self.name}_done")
            )
        else:
            choices = [leave._replace(key="return"), again]
            menu = MenuScene(
                self.ui, self, "You are ready", choices, self.lesson_text(f"{self.name}_done")
            )
        menu.back = self.title
        return menu

    def confirm_leave_menu(self) -> Scene:
        choices = [
            Choice("Keep playing", lambda: self, "n"),
            Choice("Skip to the next lesson", self.skip, "s"),
            Choice("Leave the tutorial", lambda: self.title, "y"),
        ]
        return MenuScene(self.ui, self, "Leave this lesson?", choices)

    def skip(self) -> Scene:
        more = self.number + 1 < len(LESSON_NAMES)
        return start_lesson(self.ui, self._title, self.number + 1) if more else self.title
