"""A lesson: an ordinary game on a small map, with a card that says what to try next."""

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

NAMES = tuple(LESSONS)


def begin(kit: UiContext, title: MenuScene, number: int = 0) -> Scene:
    try:
        level = load_level(MAPS / "tutorial" / f"{NAMES[number]}.toml", kit.content)
    except InputError as error:
        return ErrorsScene(kit, "A mod has broken this lesson", str(error), title)
    return LessonScene(kit, PlayerSession(level, kit.content, seed=0), title, number)


class LessonScene(PlayScene):
    def __init__(
        self, kit: UiContext, session: PlayerSession, title: MenuScene, number: int
    ) -> None:
        super().__init__(kit, session, title, kept=False)
        self._title, self.number, self.name = title, number, NAMES[number]
        self._steps = list(LESSONS[self.name])
        self._shown: LessonStep | None = None

    @property
    def step(self) -> LessonStep:
        return self._steps[0]

    def advance(self) -> Scene:
        # One who is ahead of the card is not sent back.
        while self.step.is_done(self.play_state):
            del self._steps[0]
        if self.step is not self._shown:
            self._shown, self.frame.banner = self.step, partial(self._card, self.step)
        return super().advance()

    def obey(self, word: str, argument: str | None = None) -> Scene:
        return self._next() if word == "skip" else super().obey(word, argument)

    def ending(self) -> Scene:
        again = Choice("Try it again", partial(begin, self.kit, self._title, self.number))
        leave = Choice("Back to the title", lambda: self.title, "escape")
        if self.play_state.view.outcome == "lost":
            menu = MenuScene(self.kit, self, "That went badly", [again, leave], self._say("lost"))
        elif self.number + 1 < len(NAMES):
            choices = [Choice("Next lesson", self._next, "return"), again, leave]
            menu = MenuScene(self.kit, self, "Well done", choices, self._say(f"{self.name}_done"))
        else:
            choices = [leave._replace(key="return"), again]
            menu = MenuScene(
                self.kit, self, "You are ready", choices, self._say(f"{self.name}_done")
            )
        menu.back = self.title
        return menu

    def leave(self) -> Scene:
        choices = [
            Choice("Keep playing", lambda: self, "n"),
            Choice("Skip to the next lesson", self._next, "s"),
            Choice("Leave the tutorial", lambda: self.title, "y"),
        ]
        return MenuScene(self.kit, self, "Leave this lesson?", choices)

    def _next(self) -> Scene:
        more = self.number + 1 < len(NAMES)
        return begin(self.kit, self._title, self.number + 1) if more else self.title

    def _say(self, name: str) -> str:
        keys = self.kit.keys
        caps = {word: f"[{keys.cap(word) or command.label}]" for word, command in COMMANDS.items()}
        return self.kit.content.say(f"lesson_{name}", diagonals=f"[{keys.diagonals()}]", **caps)

    def _card(self, step: LessonStep, width: int) -> Card:
        card = Card(self.kit, width, 14)
        card.heading(f"Lesson {self.number + 1} of {len(NAMES)}: {self.play_state.view.map_name}")
        card.write(self._say(f"{self.name}_{step.name}"), 17, palette.DARK_GREEN, "Bold")
        card.skip(3)
        pills = [("Skip this lesson", KeyPress(word="skip"), False)]
        if step.command:
            pills.insert(0, (COMMANDS[step.command].label, KeyPress(word=step.command), True))
            card.pills(pills)
        return card
