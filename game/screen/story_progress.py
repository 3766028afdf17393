"""Tracks which lines and changes of objective the player has yet to be shown."""

from game.animal.view import View
from game.screen.speech import (
    OPENING_SERIAL,
    SHOWN_TURNS,
    Page,
    latest_page,
    recent_lines,
    split_into_pages,
)


class StoryProgress:
    def __init__(self, story: str) -> None:
        """`story` is the text with which the map opens."""
        self._story = story
        self._map_name: str | None = None
        self._last_serial = OPENING_SERIAL - 1
        self._changes: dict[str, tuple[str, int]] = {}
        """Each objective's state, and the turn on which it was first seen in that state."""
        self._last_page: Page = ()
        self.pages: list[Page] = []
        """The pages that the player must turn before the last, which stays up during play."""

    def update(self, view: View) -> None:
        """Take in the new lines and objectives of a view."""
        if view.map_name != self._map_name:
            self._map_name, self._changes = view.map_name, {}
            self._last_serial = OPENING_SERIAL - 1
        for objective in view.objectives:
            if self._changes.get(objective.name, ("", 0))[0] != objective.state:
                self._changes[objective.name] = (objective.state, view.turn)
        recent = recent_lines(view, self._story)
        if new := [line for line in recent if line.serial > self._last_serial]:
            self._last_serial = new[-1].serial
            *earlier, self._last_page = split_into_pages(new)
            self.pages += earlier

    def skip_to(self, view: View) -> None:
        """Count all of a view as already seen, as when a saved game is loaded."""
        self.update(view)
        self.pages = []
        self._changes = {name: (state, -SHOWN_TURNS) for name, (state, _) in self._changes.items()}

    def lines_to_show(self, view: View) -> Page:
        """Return the page that is being read, with its speakers' places in this view."""
        recent = recent_lines(view, self._story)
        if self.pages:
            return self.pages[0]
        if latest_page(recent) == tuple(recent):
            return tuple(recent)
        serials = {line.serial for line in self._last_page}
        return tuple(line for line in recent if line.serial in serials)

    def changed_objectives(self, view: View) -> frozenset[str]:
        """Return the names of the objectives that were lately revealed, done or failed."""
        return frozenset(
            name for name, (_, turn) in self._changes.items() if turn > view.turn - SHOWN_TURNS
        )
