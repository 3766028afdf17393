"""A cursor on the map, which tells what is known of each tile."""

from pygame import Surface

from game.basics.grid import Place, distance
from game.screen.destinations import aims
from game.screen.keys import BACK, KeyHint, KeyPress, fixed_hint
from game.screen.notices import notices, place_of, things
from game.screen.scenes.action_menus import for_tile
from game.screen.scenes.scene import Pixel, Scene
from game.screen.scenes.verbs import VerbHandler

_HINTS = (
    KeyHint("Arrows", "move the ring"),
    KeyHint("Shift", "faster"),
    fixed_hint("tab", "next thing"),
    fixed_hint("return", "go there, or do something"),
    BACK,
)


class LookScene(Scene):
    caption = "Looking"

    def __init__(self, verbs: VerbHandler) -> None:
        self._verbs, self._frame, frame = verbs, verbs.frame, verbs.frame
        view = frame.play_state.view
        here = view.me.place
        alive = [place_of(one.percept) for one in notices(view, frame.kit.content)]
        lying = [*(one.at for one in things(view)), *(note.at for note in view.notes)]
        lying += [aim.place for aim in aims(view, frame.kit.content)]
        lying += [member.place for member in view.party]
        lying.sort(key=lambda place: distance(here, place or here))
        known = (place for place in (*alive, *lying, here) if place and place.layer == here.layer)
        self._stops: list[Place] = list(dict.fromkeys(known))
        self._stop = 0
        self._cursor = self._stops[0]

    def press(self, key: KeyPress) -> Scene:
        if key.direction:
            place = self._cursor.step(key.direction, 5 if key.shift else 1)
            self._cursor = place if self._frame.play_state.view.chart.holds(place) else self._cursor
        elif key.name in ("tab", "space"):
            self._stop = (self._stop + (-1 if key.shift else 1)) % len(self._stops)
            self._cursor = self._stops[self._stop]
        elif key.name == "return" and self._cursor != self._frame.play_state.view.me.place:
            return for_tile(self._verbs, self._cursor)
        elif key.name in ("escape", "return") or key.word == "look":
            return self._verbs.back
        return self

    def click(self, pixel: Pixel) -> Scene:
        self._cursor = self._frame.place_at(pixel) or self._cursor
        return self

    def draw(self, surface: Surface, seconds: float) -> None:
        self._frame.draw(surface, seconds, _HINTS, self._cursor)
        self._frame.point_out(surface, self._cursor)
