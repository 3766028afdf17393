"""Makes the README's clip, in which a rabbit doubles back and the pursuer overruns the trail."""

from collections.abc import Iterator
from itertools import chain, repeat

from pygame import Surface

from game.animal.view import View
from game.content.catalogue import Content
from game.content.maps import level_from_tables
from game.content.source import InputError
from game.measuring.trials.trick_flights import parse_flight
from game.play.journey_ending import pursuer_for
from game.play.journey_setup import JourneyOptions
from game.play.session import PlayerSession
from game.screen.land.marker_layer import has_new_trick
from game.screen.scenes.play import PlayScene
from game.screen.startup import headless_window

FLIGHT = "move e *9, move w *6, leap s, move s *4, hide"
PURSUER, ARRIVAL_TURN, MAX_TURNS, MAX_SEEDS = "lurcher", 21, 50, 60
FRAME_SECONDS, FRAMES_PER_TURN, LAST_FRAMES = 0.08, 3, 25
_SURFACE = '''
TTTTTTTTTTTTTTTTTTTTTTTTTTTTTTTTTTTTTTTT
T.......H.......T.............r~~r.....T
T..T....H.....................r~~r..T..T
T.......H..ttt.......b......rr~~r......T
T.......H.tttttt............r~~r.......T
T.......H..ttttttt..........%~~r.......T
T.......H.....tttttt........%~~%.......T
T...................tt.......~~%.......T
T.......H....................r~~r......T
T.......H..................T.r~~r...T..T
T.......H.....................r~~r.....T
T..T....H.....................r~~r.....T
T.......H..""""...............r~~r.....T
T.......H.""""""""...........rr~~r.....T
T.......H""""""""""".........r~~r......T
T.......H&"""""""""""....&&..w~~r......T
T.......H&&"""""""""....&&&&.r~~r......T
T.......HHHHHHHHHHHHHHHHHHHHHr~~r......T
TTTTTTTTTTTTTTTTTTTTTTTTTTTTTTTTTTTTTTTT
'''


def clip_frames(content: Content, size: tuple[int, int]) -> Iterator[Surface]:
    """Yield the same surface for each frame, from the first step until the trick has worked."""
    session, actions = _find_game(content)
    window, surface = headless_window(session), Surface(size)
    scene = window.scene
    assert isinstance(scene, PlayScene)
    for index, action in enumerate(actions, 1):
        scene.play_state.act(action)
        if action == "wait" and not any(each.seen for each in session.view.contacts):
            continue
        for _ in range(LAST_FRAMES if index == len(actions) else FRAMES_PER_TURN):
            window.paint_finished(surface)
            window.seconds += FRAME_SECONDS
            yield surface


def _find_game(content: Content) -> tuple[PlayerSession, list[str]]:
    """Return a new game in which the trick is seen to work, and the actions up to then."""
    pursuer = pursuer_for(content, content.journey[JourneyOptions().journey], PURSUER)
    arrival = {"kind": pursuer.kind, "name": pursuer.name, "traits": pursuer.traits, "at": [3, 7]}
    tables = {
        "surface": _SURFACE,
        "legend": {"t": "turf", "r": "rushes", "w": "willow", "b": "birch"},
        "time": "17:50",
        "wind": {"from": "n", "speed": "breeze"},
        "goal": {"survive": 200, "text": f"{pursuer.name} is coming. Double back, leap and hide."},
        "creature": [{"kind": "rabbit", "name": "Teasel", "at": [10, 7], "player": True}],
        "trail": [{"kind": "rabbit", "by": "Teasel", "path": [[2, 7], [9, 7]], "minutes_old": 0}],
        "trigger": [{"when": {"turn_at_least": ARRIVAL_TURN}, "do": [{"spawn": arrival}]}],
    }
    level = level_from_tables(tables, content, "the clip")
    for seed in range(MAX_SEEDS):
        session, actions = PlayerSession(level, content, seed), []
        for action in chain(map(str, parse_flight(FLIGHT)), repeat("wait")):
            if session.view.outcome or session.view.turn >= MAX_TURNS:
                break
            session.act(action)
            actions.append(action)
            if _is_seen_fooled(session.view):
                return session.restarted(), actions
    raise InputError(f"the clip's trick works in none of the first {MAX_SEEDS} seeds")


def _is_seen_fooled(view: View) -> bool:
    return has_new_trick(view) and any(each.seen and not each.target for each in view.contacts)
