"""The main scene of a run, which turns keys and clicks into commands."""

from collections.abc import Callable
from contextlib import suppress
from functools import partial
from pathlib import Path

from pygame import Surface

from game.animal.abilities import unusable_commands
from game.animal.story_view import Choice as StoryChoice
from game.content.maps import find_map, load_level
from game.content.source import InputError
from game.play.long_commands.waiting import LieLow, PassTime, Rest
from game.play.seeds import pick_seed
from game.play.session import PlayerSession
from game.play.storage.autosaver import Autosaver
from game.presenting.commands import COMMANDS
from game.presenting.hunting import command_meant
from game.screen.drawing.context import UiContext
from game.screen.hints import hints_for
from game.screen.keys import KeyHint, KeyPress
from game.screen.knack_hints import knack_for_key
from game.screen.offers import offer_for_key
from game.screen.play_renderer import PlayRenderer
from game.screen.play_state import PlayState
from game.screen.scenes import action_menus
from game.screen.scenes.ending import EndingScene
from game.screen.scenes.errors import ErrorsScene
from game.screen.scenes.guide import GuideScene
from game.screen.scenes.help import HelpScene
from game.screen.scenes.journey import ArrivalScene
from game.screen.scenes.knacks import KnackPickScene, is_knack_choice
from game.screen.scenes.leader_death import LeaderDeathScene
from game.screen.scenes.logs import CheckLogScene, MessageLogScene
from game.screen.scenes.look import LookScene
from game.screen.scenes.loss_warnings import RUN_NOT_RECORDED, RUN_NOT_SAVED, leave_run, save_then
from game.screen.scenes.menu import Choice, MenuScene
from game.screen.scenes.objectives import ObjectivesScene
from game.screen.scenes.opening import OpeningScene
from game.screen.scenes.options import OptionsScene
from game.screen.scenes.pursuit_map import PursuitMapScene
from game.screen.scenes.region_map import RegionMapScene
from game.screen.scenes.rest_event import RestEventScene
from game.screen.scenes.route import RouteScene
from game.screen.scenes.scene import Pixel, Scene
from game.screen.scenes.story import ChoiceScene, SpeechScene
from game.screen.scenes.verbs import VerbHandler
from game.screen.settings import TILE_SIZES
from game.screen.sound.background import Background, background_of
from game.screen.sound.cues import Cue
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
        session.while_waiting(TravellingScreen(ui))
        self.play_state = PlayState(session)
        self.renderer = PlayRenderer(ui, self.play_state)
        self._verb_handler = VerbHandler(self.renderer, self)
        self._pointing = False
        """Whether the mouse has moved since the last key or click."""
        self._hints: tuple[object, list[KeyHint]] = (None, [])
        self.introduced_stage: int | None = None
        """The last stage of a journey whose opening, or report of the pursuit, has been shown."""
        self._announced_stage: int | None = None
        """The last stage whose arrival scene has been shown."""
        self._tips = TipPicker(ui)
        self._shown_death = session.view_before_death

    def resume_from(self, autosaver: Autosaver) -> None:
        """Continue a saved run, without showing its old narration as new."""
        self._autosaver = self.ui.autosaver = autosaver
        self.play_state.first_new_line = len(self.play_state.session.lines)
        self.play_state.story.skip_to(self.play_state.view)
        self.skip_arrival()

    def skip_arrival(self) -> None:
        """Do not show the arrival scene for the current region."""
        self._announced_stage = self.play_state.session.stage

    def draw(self, surface: Surface, seconds: float) -> None:
        ui, play_state = self.ui, self.play_state
        if (state := (play_state.view, ui.keys)) != self._hints[0]:
            self._hints = (state, hints_for(play_state.view, ui.content, ui.keys))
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
        if play_state.long_command:
            play_state.long_command = None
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
        place, self._pointing = self.renderer.place_at(pixel), False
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

    def update(self) -> Scene:
        """Update the caption, and switch to a scene that is due, such as a choice or the ending."""
        view, long_command = self.play_state.view, self.play_state.long_command
        parts = (view.map_name, f"turn {view.turn}", long_command.doing if long_command else None)
        self.caption = ", ".join(filter(None, parts))
        if view.outcome:
            return self._unread_speech() or self.ending_scene()
        if (last := self.play_state.session.view_before_death) and last is not self._shown_death:
            self._shown_death, self.play_state.long_command = last, None
            return LeaderDeathScene(self.renderer, last, self)
        if interlude := self._interlude():
            return interlude
        if speech := self._unread_speech():
            return speech
        if view.choice:
            return self._choice_scene(view.choice)
        if self.play_state.session.journey and not long_command:
            self._tips.update(view)
            self.renderer.banner = self._tips.banner
        return self

    def _interlude(self) -> Scene | None:
        """Return what is due on arriving: the opening or the pursuit, the rest, and the region."""
        ui, session, view = self.ui, self.play_state.session, self.play_state.view
        if not session.journey or session.stage == self._announced_stage:
            return None
        if session.stage != self.introduced_stage:
            self.introduced_stage = session.stage
            if report := session.pursuit_report:
                return PursuitMapScene(ui, report, view, self)
            if view.pursuit and not view.turn:
                return OpeningScene(ui, view, view.pursuit, self)
        if view.choice and session.stage:
            return self._choice_scene(view.choice)
        self._announced_stage = session.stage
        count = len(session.journey.stages)
        return ArrivalScene(ui, self.play_state, self, session.stage + 1, count)

    def _choice_scene(self, choice: StoryChoice) -> Scene:
        session, scene = self.play_state.session, ChoiceScene
        if session.ways_on:
            scene = RouteScene
        elif is_knack_choice(self.ui, choice):
            scene = KnackPickScene
        elif session.journey and self.ui.content.rest_event_of(choice.name):
            scene = RestEventScene
        return scene(self.renderer, self, choice, self.run_command)

    def _unread_speech(self) -> Scene | None:
        return SpeechScene(self.renderer, self) if self.play_state.story.pages else None

    def sounds(self) -> tuple[list[Cue], Background]:
        return self.play_state.take_cues(), background_of(self.play_state.view, self.ui.content)

    def ending_scene(self) -> Scene:
        return EndingScene(
            self.ui, self.play_state, self, self.title, self._restart, self._start_tale
        )

    def run_command(self, command_id: str, argument: str | None = None) -> Scene:
        """Carry out a command of the screen or of the game, and return the next scene."""
        ui, play_state = self.ui, self.play_state
        command_id, traits = command_meant(command_id, play_state.view), play_state.view.me.traits
        if line := unusable_commands(traits, ui.content).get(command_id):
            play_state.refusal = ui.content.say(line)
            return self
        pages: dict[str, Callable[[], Scene]] = {
            "look": lambda: LookScene(self._verb_handler),
            "map": lambda: RegionMapScene(self._verb_handler),
            "guide": lambda: GuideScene(ui, play_state.view, self),
            "checks": lambda: CheckLogScene(ui, play_state, self),
            "history": lambda: MessageLogScene(ui, play_state, self),
            "help": lambda: HelpScene(ui, self, traits=traits),
            "here": lambda: action_menus.here_menu(self._verb_handler, self.run_command),
            "menu": lambda: action_menus.all_actions_menu(self._verb_handler, self.run_command),
            "travel": lambda: action_menus.travel_menu(self._verb_handler),
            "objectives": lambda: ObjectivesScene(ui, play_state, self),
            "objective": lambda: self._go_to_objective(argument),
            "pause": self._pause_menu,
        }
        if command_id in pages:
            return pages[command_id]()
        if command_id == "use" and argument:
            return self._verb_handler.use_knack(argument)
        if command_id == "gait":
            play_state.change_gait(argument)
        elif command_id in ("nose", "ears"):
            play_state.lens = None if play_state.lens == command_id else command_id
        elif command_id == "full_screen":
            ui.settings_store.change(full_screen=not ui.settings.full_screen)
        elif command_id in ("zoom_in", "zoom_out"):
            zoom = ui.settings.zoom + (1 if command_id == "zoom_in" else -1)
            ui.settings_store.change(zoom=min(max(zoom, 0), len(TILE_SIZES) - 1))
        else:
            return (
                self._verb_handler.perform(command_id, argument)
                if argument
                else self._verb_handler.start(command_id)
            )
        return self

    def _go_to_objective(self, name: str | None) -> Scene:
        places = {entry.name: entry.at for entry in self.play_state.view.objectives}
        place = places.get(name or "")
        return self._verb_handler.go_to(place, self.play_state.gait) if place else self

    def _pause_menu(self) -> Scene:
        ui = self.ui
        choices = [
            Choice("Keep playing", lambda: self, "escape"),
            Choice(
                "How to play",
                lambda: HelpScene(ui, menu, traits=self.play_state.view.me.traits),
                "?",
            ),
            Choice("Settings", lambda: OptionsScene(ui, self, menu), "s"),
            Choice(
                "Give up this run" if self._autosaver else "Leave this run",
                self.confirm_leave_menu,
                "q",
            ),
        ]
        if self._autosaver:
            choices.insert(
                3, Choice("Save and leave", partial(self._save_and_leave, self._autosaver), "l")
            )
        if self.play_state.view.objectives:
            choices.insert(1, Choice("Objectives", partial(self.run_command, "objectives"), "o"))
        menu: MenuScene = MenuScene(ui, self, "Paused", choices)
        return menu

    def confirm_leave_menu(self) -> Scene:
        """Return the menu that asks whether to abandon the run."""
        stay, autosaver = Choice("Keep playing", lambda: self, "n"), self._autosaver
        leave = Choice(
            "Leave", partial(self._give_up, autosaver) if autosaver else self._return_to_title, "y"
        )
        return MenuScene(self.ui, self, "Leave this run?", [stay, leave], "It will not be kept.")

    def _save_and_leave(self, autosaver: Autosaver) -> Scene | None:
        discard = Choice("Leave without saving", self._return_to_title)
        return save_then(
            self.ui, self, autosaver.save, self._return_to_title, RUN_NOT_SAVED, discard
        )

    def _give_up(self, autosaver: Autosaver) -> Scene | None:
        """Record the run as abandoned, delete its save, and return to the title."""

        def without_recording() -> Scene | None:
            # If this is what failed, the player has just been told so.
            with suppress(InputError):
                autosaver.delete_save()
            return self._return_to_title()

        discard = Choice("Give up without a recording", without_recording)
        return save_then(
            self.ui, self, autosaver.give_up, self._return_to_title, RUN_NOT_RECORDED, discard
        )

    def _return_to_title(self) -> Scene | None:
        return leave_run(self.ui, lambda: self.title)

    def _start_tale(self, path: Path) -> Scene:
        return start_map(self.ui, path, self.title)

    def _restart(self, seed: int | None) -> Scene:
        """Return a new run with the same start, and with this seed or else a random one."""
        session = self.play_state.session.restarted(pick_seed() if seed is None else seed)
        return PlayScene(self.ui, session, self.title, autosave=self._autosaver is not None)


def start_map(ui: UiContext, name: str | Path, title: Scene) -> Scene:
    """Return a new run on a map, or a page of its errors."""
    try:
        level = load_level(find_map(name, ui.content), ui.content)
        return PlayScene(ui, PlayerSession(level, ui.content, pick_seed()), title)
    except InputError as error:
        return ErrorsScene(ui, "That map cannot be played", str(error), title)
