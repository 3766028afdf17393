"""A run: the picture, and the keys and clicks that act."""

import random
from collections.abc import Callable
from contextlib import suppress
from functools import partial

from pygame import Surface

from game.content.source import InputError
from game.play.long_commands import LieLow, Rest
from game.play.session import PlayerSession
from game.play.storage.autosaver import Autosaver
from game.screen.commands import COMMANDS
from game.screen.drawing.context import UiContext
from game.screen.hints import hints_for
from game.screen.keys import KeyHint, KeyPress
from game.screen.play_renderer import PlayRenderer
from game.screen.play_state import PlayState
from game.screen.scenes import action_menus
from game.screen.scenes.ending import EndingScene
from game.screen.scenes.guide import GuideScene
from game.screen.scenes.help import HelpScene
from game.screen.scenes.journey import ArrivalScene
from game.screen.scenes.logs import CheckLogScene, MessageLogScene
from game.screen.scenes.look import LookScene
from game.screen.scenes.loss_warnings import RUN_NOT_RECORDED, RUN_NOT_SAVED, leave_run, save_then
from game.screen.scenes.menu import Choice, MenuScene
from game.screen.scenes.options import OptionsScene
from game.screen.scenes.region_map import RegionMapScene
from game.screen.scenes.scene import Pixel, Scene
from game.screen.scenes.verbs import VerbHandler
from game.screen.settings import TILE_SIZES
from game.screen.sound.cues import Ambience, Cue, ambience_of

REST_TURNS_A_TICK = 8


def pick_seed() -> int:
    return random.randrange(1_000_000)


class PlayScene(Scene):
    def __init__(
        self, kit: UiContext, session: PlayerSession, title: Scene, kept: bool = True
    ) -> None:
        """`kept` is whether it is saved and recorded."""
        self.kit, self.title = kit, title
        self._autosaver = kit.autosaver = (
            Autosaver(session) if kept and kit.preferences.is_players else None
        )
        self.play_state = PlayState(session)
        self.frame = PlayRenderer(kit, self.play_state)
        self._verbs = VerbHandler(self.frame, self)
        self._pointing = False
        """The mouse has moved since the last key or click."""
        self._hints: tuple[object, list[KeyHint]] = (None, [])
        self._region: str | None = None
        """The last whose arrival has been shown."""

    def take_up(self, autosaver: Autosaver) -> None:
        """Goes on from a save."""
        self._autosaver = self.kit.autosaver = autosaver
        self.play_state.fresh = len(self.play_state.session.lines)
        self.skip_arrival()

    def skip_arrival(self) -> None:
        self._region = self.play_state.view.map_name

    def draw(self, surface: Surface, seconds: float) -> None:
        kit, play_state = self.kit, self.play_state
        if (state := (play_state.view, kit.keys)) != self._hints[0]:
            self._hints = (state, hints_for(play_state.view, kit.content, kit.keys))
        long_command = play_state.long_command
        stop = (
            [KeyHint("Any key", f"stop {long_command.doing}", KeyPress("escape"))]
            if long_command
            else []
        )
        self.frame.draw(surface, seconds, stop or self._hints[1])
        place = self._pointing and kit.mouse and not long_command and self.frame.place_at(kit.mouse)
        if place:
            self.frame.point_out(surface, place)

    def point(self, pixel: Pixel | None) -> None:
        self._pointing = True

    def press(self, key: KeyPress) -> Scene:
        play_state, command = self.play_state, COMMANDS.get(key.word or "")
        self._pointing = False
        if key.repeated:
            repeats = command and command.repeats
            if not repeats or play_state.stop_held_key():
                return self
        if key.is_modifier:
            return self
        if play_state.long_command:
            play_state.long_command = None
        elif key.direction:
            gait = "run" if key.shift else "creep" if key.control else play_state.gait
            return self._verbs.step(gait, key.direction)
        elif word := "pause" if key.name == "escape" else key.word:
            return self.obey(word, key.argument)
        return self

    def click(self, pixel: Pixel) -> Scene:
        place, self._pointing = self.frame.place_at(pixel), False
        if self.play_state.long_command or not place:
            self.play_state.long_command = None
            return self
        if place == self.play_state.view.me.place:
            return self.obey("here")
        return self._verbs.go_to(place, self.play_state.gait)

    def right_click(self, pixel: Pixel) -> Scene:
        place, self.play_state.long_command = self.frame.place_at(pixel), None
        if not place or place == self.play_state.view.me.place:
            return self.obey("here")
        return action_menus.for_tile(self._verbs, place)

    def scroll(self, up: bool) -> Scene:
        return self.obey("zoom_in" if up else "zoom_out")

    @property
    def busy(self) -> bool:
        return self.play_state.long_command is not None

    def tick(self) -> None:
        for _ in range(
            REST_TURNS_A_TICK if isinstance(self.play_state.long_command, Rest | LieLow) else 1
        ):
            self.play_state.carry_on()

    def advance(self) -> Scene:
        view, long_command = self.play_state.view, self.play_state.long_command
        parts = (view.map_name, f"turn {view.turn}", long_command.doing if long_command else None)
        self.caption = ", ".join(filter(None, parts))
        if view.outcome:
            return self.ending()
        if (plan := self.play_state.session.journey) and view.map_name != self._region:
            self._region, stage = view.map_name, self.play_state.session.stage
            return ArrivalScene(self.kit, self.play_state, self, stage + 1, len(plan.stages))
        return self

    def sounds(self) -> tuple[list[Cue], Ambience]:
        return self.play_state.take_cues(), ambience_of(self.play_state.view, self.kit.content)

    def ending(self) -> Scene:
        return EndingScene(self.kit, self.play_state, self, self.title, self._again)

    def obey(self, word: str, argument: str | None = None) -> Scene:
        kit, play_state = self.kit, self.play_state
        pages: dict[str, Callable[[], Scene]] = {
            "look": lambda: LookScene(self._verbs),
            "map": lambda: RegionMapScene(self._verbs),
            "guide": lambda: GuideScene(kit, play_state.view, self),
            "checks": lambda: CheckLogScene(kit, play_state, self),
            "history": lambda: MessageLogScene(kit, play_state, self),
            "help": lambda: HelpScene(kit, self),
            "here": lambda: action_menus.for_here(self._verbs, self.obey),
            "menu": lambda: action_menus.everything(self._verbs, self.obey),
            "travel": lambda: action_menus.destinations(self._verbs),
            "pause": self._pause,
        }
        if word in pages:
            return pages[word]()
        if word == "gait":
            play_state.change_gait(argument)
        elif word in ("nose", "ears"):
            play_state.lens = None if play_state.lens == word else word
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
            Choice("How to play", lambda: HelpScene(kit, menu), "?"),
            Choice("Settings", lambda: OptionsScene(kit, self, menu), "s"),
            Choice("Give up this run" if self._autosaver else "Leave this run", self.leave, "q"),
        ]
        if self._autosaver:
            choices.insert(3, Choice("Save and leave", partial(self._save, self._autosaver), "l"))
        menu: MenuScene = MenuScene(kit, self, "Paused", choices)
        return menu

    def leave(self) -> Scene:
        stay, autosaver = Choice("Keep playing", lambda: self, "n"), self._autosaver
        leave = Choice(
            "Leave", partial(self._give_up, autosaver) if autosaver else self._to_title, "y"
        )
        return MenuScene(self.kit, self, "Leave this run?", [stay, leave], "It will not be kept.")

    def _save(self, autosaver: Autosaver) -> Scene | None:
        discard = Choice("Leave without saving", self._to_title)
        return save_then(self.kit, self, autosaver.save, self._to_title, RUN_NOT_SAVED, discard)

    def _give_up(self, autosaver: Autosaver) -> Scene | None:
        def without_recording() -> Scene | None:
            # If this is what failed, the player has just been told so.
            with suppress(InputError):
                autosaver.delete_save()
            return self._to_title()

        discard = Choice("Give up without a recording", without_recording)
        return save_then(
            self.kit, self, autosaver.give_up, self._to_title, RUN_NOT_RECORDED, discard
        )

    def _to_title(self) -> Scene | None:
        return leave_run(self.kit, lambda: self.title)

    def _again(self, seed: int | None) -> Scene:
        session = self.play_state.session.restarted(pick_seed() if seed is None else seed)
        return PlayScene(self.kit, session, self.title, kept=self._autosaver is not None)
