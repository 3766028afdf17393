"""Puts the length and the course of a fork's way into words."""

from game.animal.forks import way_tiles
from game.animal.story_view import ForkWay
from game.animal.view import View
from game.basics.lines import line_tiles
from game.content.catalogue import Content
from game.presenting.destinations import position_from_leader


def way_length(view: View, content: Content, way: ForkWay) -> str:
    """Return the turns that it takes, with no waiting, up to its last point, and its gaits."""
    step_turns = {"creep": content.rules.time.creep_turns, "run": 1 / view.me.traits.run_speed}
    starts = (view.me.place, *(point.at for point in way.points))
    turns = sum(
        len(line_tiles(start, point.at)) * step_turns.get(point.gait or "", 1)
        for start, point in zip(starts, way.points, strict=False)
    )
    gaits = {point.gait for point in way.points}
    notes = [f"fork_{gait}" for gait in step_turns if gait in gaits]
    key = "fork_length_open" if way.points[-1].pause else "fork_length"
    return ", ".join(
        (content.say(key, turns=round(turns)), *(content.narration[each] for each in notes))
    )


def way_course(view: View, way: ForkWay) -> str:
    """Return where the middle of a way is, for a player who cannot see it drawn."""
    tiles = way_tiles(way.points, view.me.place) or [view.me.place]
    return position_from_leader(view, tiles[len(tiles) // 2])
