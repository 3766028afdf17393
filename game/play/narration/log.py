"""Collects the party's latest view and its narration, from one region to the next."""

from game.animal.view import View
from game.play.match import Match
from game.play.narration.lines import Line
from game.play.narration.narrator import Narrator


class NarrationLog:
    def __init__(self, match: Match, lines: list[Line]) -> None:
        """Append to `lines` after each turn. The present is narrated only for a new game."""
        self._match, self.lines, self._world = match, lines, match.world
        self._narrator = Narrator(match.content, match.level.file.story)
        self.view: View | None = None
        """None on a map with no player."""
        earlier_count = len(lines)
        self.update()
        if earlier_count or match.turn:
            del lines[earlier_count:]
        match.after_turn += [self.update]

    def update(self) -> None:
        """Fetch the party's view, and append the lines for whatever is new in it."""
        match = self._match
        if match.world is not self._world:
            self._world = match.world
            self._narrator = Narrator(match.content, match.level.file.story)
            self._narrator.view_on_last_map = self.view
        if match.has_player:
            self.view = match.view()
            self.lines += self._narrator.narrate(self.view)
