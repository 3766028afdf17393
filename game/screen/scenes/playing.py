"""A run: the picture, and the keys and clicks that act."""

import random
from collections.abc import Callable
from contextlib import suppress
from functools import partial

from pygame import Surface

from game.content.source import InputError
from game.play.errands import LieLow, Rest
from game.play.keeping.keeper import Keeper
from game.play.seat import Seat
from game.screen.commands import COMMANDS
from game.screen.drawing.kit import Kit
from game.screen.frame import Frame
from game.screen.hints import hints_for
from game.screen.keys import Hint, Key
from game.screen.scenes import offers
from game.screen.scenes.ending import Ending
from game.screen.scenes.guide import Guide
from game.screen.scenes.help import Help
from game.screen.scenes.leaving import RUN_NOT_RECORDED, RUN_NOT_SAVED, leave_run, save_then
from game.screen.scenes.looking import Looking
from game.screen.scenes.menu import Choice, Menu
from game.screen.scenes.options import Options
from game.screen.scenes.records import Checks, History
from game.screen.scenes.region import RegionMap
from game.screen.scenes.scene import Pixel, Scene
from game.screen.scenes.travelling import Arrival
from game.screen.scenes.verbs import Verbs
from game.screen.settings import TILE_SIZES
from game.screen.sitting import Sitting
from game.screen.sound.cues import Ambience, Cue, ambience_of

REST_TURNS_A_TICK = 8


def pick_seed() -> int:
    return random.randrange(1_000_000)


class Playing(Scene):
    def __init__(self, kit: Kit, seat: Seat, title: Scene, kept: bool = True) -> None:
        """`kept` is whether it is saved and recorded."""
        self.kit, self.title = kit, title
        self._keeper = kit.keeper = Keeper(seat) if kept and kit.preferences.is_players else None
        self.sitting = Sitting(seat)
        self.frame = Frame(kit, self.sitting)
        self._verbs = Verbs(self.frame, self)
        self._pointing = False
        """The mouse has moved since the last key or click."""
        self._hints: tuple[object, list[Hint]] = (None, [])
        self._region: str | None = None
        """The last whose arrival has been shown."""

    def take_up(self, keeper: Keeper) -> None:
        """Goes on from a save."""
        self._keeper = self.kit.keeper = keeper
        self.sitting.fresh = len(self.sitting.seat.lines)
        self.skip_arrival()

    def skip_arrival(self) -> None:
        self._region = self.sitting.view.map_name

    def draw(self, surface: Surface, seconds: float) -> None:
        kit, sitting = self.kit, self.sitting
        if (state := (sitting.view, kit.keys)) != self._hints[0]:
            self._hints = (state, hints_for(sitting.view, kit.content, kit.keys))
        errand = sitting.errand
        stop = [Hint("Any key", f"stop {errand.doing}", Key("escape"))] if errand else []
        self.frame.draw(surface, seconds, stop or self._hints[1])
        place = self._pointing and kit.mouse and not errand and self.frame.place_at(kit.mouse)
        if place:
            self.frame.point_out(surface, place)

    def point(self, pixel: Pixel | None) -> None:
        self._pointing = True

    def press(self, key: Key) -> Scene:
        sitting, command = self.sitting, COMMANDS.get(key.word or "")
        self._pointing = False
        if key.repeated:
            repeats = command and command.repeats
            if not repeats or sitting.stop_held_key():
                return self
        if key.is_modifier:
            return self
        if sitting.errand:
            sitting.errand = None
        elif key.direction:
            gait = "run" if key.shift else "creep" if key.control else sitting.gait
            return self._verbs.step(gait, key.direction)
        elif word := "pause" if key.name == "escape" else key.word:
            return self.obey(word, key.argument)
        return self

    def click(self, pixel: Pixel) -> Scene:
        place, self._pointing = self.frame.place_at(pixel), False
        if self.sitting.errand or not place:
            self.sitting.errand = None
            return self
        if place == self.sitting.view.me.place:
            return self.obey("here")
        return self._verbs.go_to(place, self.sitting.gait)

    def right_click(self, pixel: Pixel) -> Scene:
        place, self.sitting.errand = self.frame.place_at(pixel), None
        if not place or place == self.sitting.view.me.place:
            return self.obey("here")
        return offers.for_tile(self._verbs, place)

    def scroll(self, up: bool) -> Scene:
        return self.obey("zoom_in" if up else "zoom_out")

    @property
    def busy(self) -> bool:
        return self.sitting.errand is not None

    def tick(self) -> None:
        for _ in range(REST_TURNS_A_TICK if isinstance(self.sitting.errand, Rest | LieLow) else 1):
            self.sitting.carry_on()

    def advance(self) -> Scene:
        view, errand = self.sitting.view, self.sitting.errand
        parts = (view.map_name, f"turn {view.turn}", errand.doing if errand else None)
        self.caption = ", ".join(filter(None, parts))
        if view.outcome:
            return self.ending()
        if (plan := self.sitting.seat.plan) and view.map_name != self._region:
            self._region, stage = view.map_name, self.sitting.seat.stage
            return Arrival(self.kit, self.sitting, self, stage + 1, len(plan.stages))
        return self

    def sounds(self) -> tuple[list[Cue], Ambience]:
        return self.sitting.take_cues(), ambience_of(self.sitting.view, self.kit.content)

    def ending(self) -> Scene:
        return Ending(self.kit, self.sitting, self, self.title, self._again)

    def obey(self, word: str, argument: str | None = None) -> Scene:
        kit, sitting = self.kit, self.sitting
        pages: dict[str, Callable[[], Scene]] = {
            "look": lambda: Looking(self._verbs),
            "map": lambda: RegionMap(self._verbs),
            "guide": lambda: Guide(kit, sitting.view, self),
            "checks": lambda: Checks(kit, sitting, self),
            "history": lambda: History(kit, sitting, self),
            "help": lambda: Help(kit, self),
            "here": lambda: offers.for_here(self._verbs, self.obey),
            "menu": lambda: offers.everything(self._verbs, self.obey),
            "travel": lambda: offers.destinations(self._verbs),
            "pause": self._pause,
        }
        if word in pages:
            return pages[word]()
        if word == "gait":
            sitting.change_gait(argument)
        elif word in ("nose", "ears"):
            sitting.lens = None if sitting.lens == word else word
        elif word in ("zoom_in", "zoom_out"):
            zoom = kit.settings.zoom + (1 if word == "zoom_in" else -1)
            kit.preferences.change(zoom=min(max(zoom, 0), len(TILE_SIZES) - 1))
        else:
            return self._verbs.do(word, argument) if argument else self._verbs.start(word)
        return self

    def _pause(self) -> Scene:
        kit = self.kit
        choices = [
            Choice("Keep playing", lambda: self, "escape"),
            Choice("How to play", lambda: Help(kit, menu), "?"),
            Choice("Settings", lambda: Options(kit, self, menu), "s"),
            Choice("Give up this run" if self._keeper else "Leave this run", self.leave, "q"),
        ]
        if self._keeper:
            choices.insert(3, Choice("Save and leave", partial(self._save, self._keeper), "l"))
        menu: Menu = Menu(kit, self, "Paused", choices)
        return menu

    def leave(self) -> Scene:
        stay, keeper = Choice("Keep playing", lambda: self, "n"), self._keeper
        leave = Choice("Leave", partial(self._give_up, keeper) if keeper else self._to_title, "y")
        return Menu(self.kit, self, "Leave this run?", [stay, leave], "It will not be kept.")

    def _save(self, keeper: Keeper) -> Scene | None:
        discard = Choice("Leave without saving", self._to_title)
        return save_then(self.kit, self, keeper.save, self._to_title, RUN_NOT_SAVED, discard)

    def _give_up(self, keeper: Keeper) -> Scene | None:
        def without_recording() -> Scene | None:
            # If this is what failed, the player has just been told so.
            with suppress(InputError):
                keeper.delete_save()
            return self._to_title()

        discard = Choice("Give up without a recording", without_recording)
        return save_then(self.kit, self, keeper.give_up, self._to_title, RUN_NOT_RECORDED, discard)

    def _to_title(self) -> Scene | None:
        return leave_run(self.kit, lambda: self.title)

    def _again(self, seed: int | None) -> Scene:
        seat = self.sitting.seat.again(pick_seed() if seed is None else seed)
        return Playing(self.kit, seat, self.title, kept=self._keeper is not None)
