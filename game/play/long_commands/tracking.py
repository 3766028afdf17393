"""The window's long command that keeps to one trail."""

from game.animal.view import View
from game.content.catalogue import Content
from game.play.long_commands.base import LongCommand, Stop
from game.play.long_commands.signs import describe_mark, newly_read_marks
from game.play.routes import map_ending_tiles, track_steps


class TrackTrail(LongCommand):
    """Takes up a trail and keeps to it, until it ends, is lost, or passes a mark."""

    doing = "tracking"

    def __init__(self, content: Content, maker: str | None = None) -> None:
        super().__init__(content)
        self._maker = maker

    def _choose(self, view: View) -> str | Stop:
        if not self._last_view and self._maker:
            return f"trail {self._maker}"
        if not view.track or not view.track.ahead:
            if not self._last_view:
                return "track" if view.track else f"track {view.me.facing}"
            return self._stop("done", "refused_trail_ends") if view.track else Stop("puzzle", "")
        if map_ending_tiles(view).intersection(track_steps(view, self.content)):
            return self._stop("done", "errand_trail_to_exit")
        return "track"

    def _discovery(self, before: View, view: View) -> Stop | None:
        marks = newly_read_marks(before, view)
        return Stop("puzzle", describe_mark(marks[0], self.content)) if marks else None
