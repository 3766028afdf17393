"""The party's view of a match and its narration, from one region to the next."""

from game.animal.view import View
from game.play.match import Match
from game.play.narration import Line, Narrator


class NarrationLog:
    def __init__(self, match: Match, lines: list[Line]) -> None:
        """`lines` is added to. If it has some already, the present has been told."""
        self._match, self.lines, self._level = match, lines, match.level
        self._narrator = Narrator(match.content, match.level.file.story)
        self.view: View | None = None
        """None on a map with no player."""
        told = len(lines)
        self.look()
        if told or match.turn:
            del lines[told:]
        match.after_turn += [self.look]

    def look(self) -> None:
        match = self._match
        if match.level is not self._level:
            self._level = match.level
            self._narrator = Narrator(match.content, match.level.file.story)
        if match.has_player:
            self.view = match.view()
            self.lines += self._narrator.narrate(self.view)
