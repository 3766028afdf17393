"""The main scene of a run, which turns keys and clicks into commands."""

from pathlib import Path

from pygame import Surface

from game.content.maps import find_map, load_level
from game.content.source import InputError
from game.play.long_commands.waiting import LieLow, PassTime, Rest
from game.play.seeds import pick_seed
from game.play.session import PlayerSession
from game.play.storage.autosaver import Autosaver
from game.presenting.commands import COMMANDS
from game.screen.drawing.context import UiContext
from game.screen.hints import hints_for
from game.screen.keys import KeyHint, KeyPress
from game.screen.knack_hints import knack_for_key
from game.screen.new_journeys import start_again
from game.screen.offers import offer_for_key
from game.screen.play_renderer import PlayRenderer
from game.screen.play_state import PlayState
from game.screen.scenes import action_menus
from game.screen.scenes.ending import EndingScene
from game.screen.scenes.errors import ErrorsScene
from game.screen.scenes.interludes import Interludes
from game.screen.scenes.pause import PauseMenus
from game.screen.scenes.play_commands import carry_out
from game.screen.scenes.scene import Pixel, Scene
from game.screen.scenes.verbs import VerbHandler
from game.screen.sound.background import Background, background_of
from game.screen.sound.cues import Cue
from game.screen.strike_guard import StrikeGuard
from game.screen.tips import TipPicker
from game.screen.travelling import TravellingScreen


class PlayScene(Scene):
    still_turns_per_tick = 8

    def __init__(
        self, ui: UiContext, session: PlayerSession, title: Scene, autosave: bool = True
    ) -> None:
        """Start playing a session. It is saved and recorded only if `autosave` is true."""
        self.ui, self.title = ui, title
        self._autosaver = ui.autosaver = (
            Autosaver(session) if autosave and ui.settings_store.is_persistent else None
        )
        self.play_state = PlayState(session)
        self.renderer = PlayRenderer(ui, self.play_state)
        self._travelling = TravellingScreen(ui)
        session.while_waiting(self._show_travelling)
        self._verb_handler = VerbHandler(self.renderer, self)
        self._pointing = False
        """Whether the mouse has moved since the last key or click."""
        self._hints: tuple[object, list[KeyHint]] = (None, [])
        self.interludes = Interludes(self.renderer, self, self.run_command)
        self._tips, self._strike_guard = TipPicker(ui), StrikeGuard()

    def resume_from(self, autosaver: Autosaver) -> None:
        """Continue a saved run, without showing its old narration as new."""
        self._autosaver = self.ui.autosaver = autosaver
        self.play_state.first_new_line = len(self.play_state.session.lines)
        self.play_state.story.skip_to(self.play_state.view)
        self.skip_arrival()

    def skip_arrival(self) -> None:
        """Do not show the arrival scene for the current region."""
        self.interludes.announced_stage = self.play_state.session.stage

    def draw(self, surface: Surface, seconds: float) -> None:
        ui, play_state = self.ui, self.play_state
        way = play_state.session.command_memory.way
        if (state := (play_state.view, ui.keys, way)) != self._hints[0]:
            hints = hints_for(play_state.view, ui.content, ui.keys, bool(play_state.way_ahead))
            self._hints = (state, hints)
        long_command = play_state.long_command
        stop = (
            [KeyHint("Any key", f"stop {long_command.doing}", KeyPress("escape"))]
            if long_command
            else []
        )
        self.renderer.draw(surface, seconds, stop or self._hints[1])
        place = (
            self._pointing and ui.mouse and not long_command and self.renderer.place_at(ui.mouse)
        )
        if place:
            self.renderer.draw_tile_preview(surface, place)

    def mouse_moved(self, pixel: Pixel | None) -> None:
        self._pointing = True

    def press(self, key: KeyPress) -> Scene:
        play_state, command = self.play_state, COMMANDS.get(key.command_id or "")
        self._pointing = False
        if key.repeated:
            repeats = command and command.repeats
            if not repeats or play_state.stop_held_key():
                return self
        if key.is_modifier:
            return self
        scene = self._carry_out_key(key)
        self._strike_guard.note(key)
        return scene

    def _carry_out_key(self, key: KeyPress) -> Scene:
        play_state, guard = self.play_state, self._strike_guard
        if play_state.long_command:
            play_state.long_command = None
        elif self.ui.settings.step_warnings and (
            objection := guard.objection(key, play_state.view, self.ui.content)
        ):
            play_state.refusal = objection
        elif offer := offer_for_key(key, play_state.view, self.ui.content):
            play_state.act(offer)
        elif knack := knack_for_key(key, play_state.view, self.ui.content):
            return self._verb_handler.use_knack(knack)
        elif key.direction:
            gait = "run" if key.shift else "creep" if key.control else play_state.gait
            return self._verb_handler.step(gait, key.direction)
        elif command_id := "pause" if key.name == "escape" else key.command_id:
            return self.run_command(command_id, key.argument)
        return self

    def click(self, pixel: Pixel) -> Scene:
        place = self.renderer.destination_at(pixel) or self.renderer.place_at(pixel)
        self._pointing = False
        if self.play_state.long_command or not place:
            self.play_state.long_command = None
            return self
        if place == self.play_state.view.me.place:
            return self.run_command("here")
        return self._verb_handler.go_to(place, self.play_state.gait)

    def right_click(self, pixel: Pixel) -> Scene:
        place, self.play_state.long_command = self.renderer.place_at(pixel), None
        if not place or place == self.play_state.view.me.place:
            return self.run_command("here")
        return action_menus.tile_menu(self._verb_handler, place)

    def scroll(self, up: bool) -> Scene:
        return self.run_command("zoom_in" if up else "zoom_out")

    @property
    def busy(self) -> bool:
        return self.play_state.long_command is not None

    def tick(self) -> None:
        """Take the long command's next step, or several if it is keeping still."""
        for _ in range(
            self.still_turns_per_tick
            if isinstance(self.play_state.long_command, Rest | LieLow | PassTime)
            else 1
        ):
            self.play_state.step_long_command()
        if self._tips.must_interrupt(self.play_state.view):
            self.play_state.long_command = None

    def update(self) -> Scene:
        """Update the caption, and switch to a scene that is due, such as a choice or the ending."""
        view, long_command = self.play_state.view, self.play_state.long_command
        parts = (view.map_name, f"turn {view.turn}", long_command.doing if long_command else None)
        self.caption = ", ".join(filter(None, parts))
        if view.outcome:
            return self.interludes.unread_speech() or self.ending_scene()
        if due := self.interludes.next_due():
            return due
        if self.play_state.session.journey and not long_command:
            self._tips.update(view)
            self.renderer.banner = self._tips.banner
        return self

    def sounds(self) -> tuple[list[Cue], Background]:
        return self.play_state.take_cues(), background_of(self.play_state.view, self.ui.content)

    def _show_travelling(self, seconds: float) -> None:
        if not seconds:
            # Two regions are about to be in memory at once.
            self.renderer.drop_images()
        self._travelling(seconds)

    def ending_scene(self) -> Scene:
        if self.play_state.session.journey and self.play_state.view.outcome == "won":
            self.renderer.drop_images()
        return EndingScene(
            self.ui, self.play_state, self, self.title, self._restart, self._start_tale
        )

    def run_command(self, command_id: str, argument: str | None = None) -> Scene:
        """Carry out a command of the screen or of the game, and return the next scene."""
        if command_id == "pause":
            return self._pause_menus().pause(self.play_state, self.confirm_leave_menu)
        return carry_out(self._verb_handler, command_id, argument, self.run_command)

    def confirm_leave_menu(self) -> Scene:
        """Return the menu that asks whether to abandon the run."""
        return self._pause_menus().confirm_leave()

    def _pause_menus(self) -> PauseMenus:
        return PauseMenus(self.ui, self, self.title, self._autosaver)

    def _start_tale(self, path: Path) -> Scene:
        return start_map(self.ui, path, self.title)

    def _restart(self, seed: int | None) -> Scene:
        """Return a new run with the same start, and with this seed or else a random one."""
        session = start_again(self.ui, self.play_state.session, seed)
        return PlayScene(self.ui, session, self.title, autosave=self._autosaver is not None)


def start_map(ui: UiContext, name: str | Path, title: Scene) -> Scene:
    """Return a new run on a map, or a page of its errors."""
    try:
        level = load_level(find_map(name, ui.content), ui.content)
        return PlayScene(ui, PlayerSession(level, ui.content, pick_seed()), title)
    except InputError as error:
        return ErrorsScene(ui, "That map cannot be played", str(error), title)
