"""The screen's narrow way into a game: views and actions, and no events."""

from game.animal.view import View
from game.basics.actions import parse_action
from game.content.catalogue import Content
from game.content.maps import Level
from game.play.hunts import Hunt, Witness
from game.play.match import Match
from game.play.narration import Line, Narrator


class Seat:
    def __init__(self, level: Level, content: Content, seed: int, bot: str = "careful") -> None:
        self.content, self.seed = content, seed
        self._match = Match(level, content, seed, bot, recorded=False)
        self._narrator = Narrator(content, level.file.story)
        self._witness = Witness(content)
        self._match.after_turn = self._look
        self.lines: list[Line] = []
        """All the narration so far."""
        self.view: View
        self._look()

    def act(self, words: str) -> str | None:
        """Runs until the leader may act again. Returns why, if the action is refused."""
        refusal = self._match.lead(parse_action(words))
        self._look()
        return refusal

    def watch(self, turns: int) -> None:
        """Lets the bot play."""
        while self._match.turn < turns and not self._match.outcome:
            self._match.play_turn()

    def again(self, seed: int) -> "Seat":
        """A new game on the same map."""
        return Seat(self._match.level, self.content, seed)

    @property
    def hunt(self) -> Hunt | None:
        """The last kill, as the hunter perceived it; kept back until it can no longer help."""
        return self._witness.hunt if self.view.outcome else None

    def _look(self) -> None:
        self.view = self._match.view()
        self.lines += self._narrator.tell(self.view)
        self._witness.watch(self._match, self.view)
