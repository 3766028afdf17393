"""A run: the picture, and the keys that act."""

import random
from functools import partial

from pygame import Surface

from game.animal.judging import is_alarming
from game.play.seat import Seat
from game.screen.drawing.kit import Kit
from game.screen.frame import Frame
from game.screen.hints import hints_for
from game.screen.keys import ACTIONS, Key, cap_of, command_for
from game.screen.scenes.ending import Ending
from game.screen.scenes.help import Help
from game.screen.scenes.looking import Looking
from game.screen.scenes.menu import Choice, Menu
from game.screen.scenes.records import Checks, History
from game.screen.scenes.scene import Scene
from game.screen.scenes.verbs import Verbs
from game.screen.sitting import Sitting

REST_TURNS_A_FRAME = 6
_ZOOMS = {"+": 1, "=": 1, "-": -1}


def pick_seed() -> int:
    return random.randrange(1_000_000)


class Playing(Scene):
    def __init__(self, kit: Kit, seat: Seat, title: Scene) -> None:
        self._kit, self._title = kit, title
        self.sitting = Sitting(seat)
        self._frame = Frame(kit, self.sitting)
        self._verbs = Verbs(kit, self.sitting, self)
        self._mouse: tuple[int, int] | None = None

    def draw(self, surface: Surface, seconds: float) -> None:
        sitting = self.sitting
        hints = hints_for(sitting.view, sitting.content, sitting.gait)
        self._frame.draw(surface, seconds, [("Any key", "wake up")] if self.busy else hints)
        place = self._mouse and self._frame.place_at(self._mouse)
        if place and sitting.view.chart.holds(place):
            self._frame.point_out(surface, place)

    def point(self, pixel: tuple[int, int] | None) -> Scene:
        self._mouse = pixel
        return self

    def press(self, key: Key) -> Scene:
        sitting, command = self.sitting, command_for(key)
        self._mouse = None
        if key.repeated:
            # A held key stops at bad news, and must be pressed afresh.
            repeats = key.direction or (command and command.repeats)
            if not repeats or sitting.refusal or sitting.was_told("danger"):
                return self
        if self.busy:
            self.busy = False
        elif key.direction:
            gait = "run" if key.shift else "creep" if key.control else sitting.gait
            sitting.act(f"{'move' if gait == 'walk' else gait} {key.direction}")
        elif key.name in _ZOOMS:
            self._frame.zoom(_ZOOMS[key.name])
        elif command:
            return self._obey(command.word)
        return self

    def advance(self) -> Scene:
        for _ in range(REST_TURNS_A_FRAME):
            if self.busy:
                self._rest()
        view = self.sitting.view
        self.caption = ", ".join(filter(None, (view.map_name, f"turn {view.turn}")))
        falls = view.sky.weather and self._kit.content.weather[view.sky.weather].falls
        self.moves = bool(view.sky.wind_from or falls)
        if view.outcome:
            return Ending(self._kit, self.sitting, self, self._title, self._again)
        return self

    def _obey(self, word: str) -> Scene:
        kit, sitting = self._kit, self.sitting
        match word:
            case "gait":
                sitting.change_gait()
            case "rest":
                self._rest()
            case "look":
                return Looking(self._frame, self)
            case "checks":
                return Checks(kit, sitting, self)
            case "history":
                return History(kit, sitting, self)
            case "help":
                return Help(kit, self)
            case "menu":
                return self._every_action()
            case "leave":
                stay = Choice("Keep playing", lambda: self, "n")
                leave = Choice("Leave", lambda: self._title, "y")
                return Menu(kit, self, "Leave this run?", [stay, leave], "It will not be kept.")
            case _:
                return self._verbs.start(word)
        return self

    def _every_action(self) -> Scene:
        bites = self.sitting.view.me.traits.bite
        choices = [
            Choice(
                command.label, partial(self._obey, command.word), command.key, cap_of(command.word)
            )
            for command in ACTIONS
            if bites or command.word != "bite"
        ]
        return Menu(self._kit, self, "What will you do?", choices)

    def _rest(self) -> None:
        sitting = self.sitting
        sitting.act("rest")
        view = sitting.view
        disturbed = sitting.was_told("danger", "doubt") or is_alarming(view, sitting.content)
        tired = view.me.condition.tiredness > 0
        self.busy = tired and not (disturbed or sitting.refusal or view.outcome)

    def _again(self, seed: int | None) -> Scene:
        seat = self.sitting.seat.again(pick_seed() if seed is None else seed)
        return Playing(self._kit, seat, self._title)
