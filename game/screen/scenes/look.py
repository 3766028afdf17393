"""Lets the player move a cursor over the map, to read what is known of each tile."""

from pygame import Surface

from game.basics.grid import Place, distance
from game.presenting.destinations import exits_and_goal
from game.presenting.notices import known_objects
from game.presenting.shown_contacts import shown_contacts
from game.screen.keys import BACK_HINT, KeyHint, KeyPress, fixed_hint
from game.screen.scenes.action_menus import tile_menu
from game.screen.scenes.scene import Pixel, Scene
from game.screen.scenes.verbs import VerbHandler

_HINTS = (
    KeyHint("Arrows", "move the ring"),
    KeyHint("Shift", "faster"),
    fixed_hint("tab", "next thing"),
    fixed_hint("return", "go there, or do something"),
    BACK_HINT,
)


class LookScene(Scene):
    caption = "Looking"

    def __init__(self, verb_handler: VerbHandler) -> None:
        self._verb_handler, self._renderer, renderer = (
            verb_handler,
            verb_handler.renderer,
            verb_handler.renderer,
        )
        view = renderer.play_state.view
        here = view.me.place
        notice_places = [contact.at for contact in (*shown_contacts(view), *view.contacts)]
        object_places = [
            *(entry.at for entry in known_objects(view)),
            *(note.at for note in view.notes),
        ]
        object_places += [
            destination.place for destination in exits_and_goal(view, renderer.ui.content)
        ]
        object_places += [member.place for member in view.party]
        object_places.sort(key=lambda place: distance(here, place or here))
        known = (
            place
            for place in (*notice_places, *object_places, here)
            if place and place.layer == here.layer
        )
        self._tab_stops: list[Place] = list(dict.fromkeys(known))
        """The places that Tab moves the cursor through."""
        self._stop_index = 0
        self._cursor = self._tab_stops[0]

    def press(self, key: KeyPress) -> Scene:
        if key.direction:
            place = self._cursor.step(key.direction, 5 if key.shift else 1)
            self._cursor = (
                place if self._renderer.play_state.view.chart.holds(place) else self._cursor
            )
        elif key.name in ("tab", "space"):
            self._stop_index = (self._stop_index + (-1 if key.shift else 1)) % len(self._tab_stops)
            self._cursor = self._tab_stops[self._stop_index]
        elif key.name == "return" and self._cursor != self._renderer.play_state.view.me.place:
            return tile_menu(self._verb_handler, self._cursor)
        elif key.name in ("escape", "return") or key.command_id == "look":
            return self._verb_handler.back
        return self

    def click(self, pixel: Pixel) -> Scene:
        self._cursor = self._renderer.place_at(pixel) or self._cursor
        return self

    def draw(self, surface: Surface, seconds: float) -> None:
        self._renderer.draw(surface, seconds, _HINTS, self._cursor)
        self._renderer.draw_tile_preview(surface, self._cursor)
