"""The pause menu, and the ways to leave a run."""

from collections.abc import Callable
from contextlib import suppress
from functools import partial

from game.content.source import InputError
from game.play.storage.autosaver import Autosaver
from game.screen.drawing.context import UiContext
from game.screen.play_state import PlayState
from game.screen.scenes.help import HelpScene
from game.screen.scenes.loss_warnings import RUN_NOT_RECORDED, RUN_NOT_SAVED, leave_run, save_then
from game.screen.scenes.menu import Choice, MenuScene
from game.screen.scenes.objectives import ObjectivesScene
from game.screen.scenes.options import OptionsScene
from game.screen.scenes.scene import Scene


class PauseMenus:
    def __init__(
        self, ui: UiContext, playing: Scene, title: Scene, autosaver: Autosaver | None
    ) -> None:
        self._ui, self._playing, self._title, self._autosaver = ui, playing, title, autosaver

    def pause(self, play_state: PlayState, confirm_leave: Callable[[], Scene]) -> Scene:
        ui, playing, view = self._ui, self._playing, play_state.view
        choices = [Choice("Keep playing", lambda: playing, "escape")]
        if view.objectives:
            objectives = partial(ObjectivesScene, ui, play_state, playing)
            choices.append(Choice("Objectives", objectives, "o"))
        choices += [
            Choice("How to play", lambda: HelpScene(ui, menu, traits=view.me.traits), "?"),
            Choice("Settings", lambda: OptionsScene(ui, playing, menu), "s"),
        ]
        if autosaver := self._autosaver:
            choices.append(Choice("Save and leave", partial(self._save_and_leave, autosaver), "l"))
        label = "Give up this run" if autosaver else "Leave this run"
        choices.append(Choice(label, confirm_leave, "q"))
        menu: MenuScene = MenuScene(ui, playing, "Paused", choices)
        return menu

    def confirm_leave(self) -> Scene:
        playing, autosaver = self._playing, self._autosaver
        leave = partial(self._give_up, autosaver) if autosaver else self._return_to_title
        choices = [Choice("Keep playing", lambda: playing, "n"), Choice("Leave", leave, "y")]
        return MenuScene(self._ui, playing, "Leave this run?", choices, "It will not be kept.")

    def _save_and_leave(self, autosaver: Autosaver) -> Scene | None:
        discard = Choice("Leave without saving", self._return_to_title)
        return save_then(
            self._ui, self._playing, autosaver.save, self._return_to_title, RUN_NOT_SAVED, discard
        )

    def _give_up(self, autosaver: Autosaver) -> Scene | None:
        """Record the run as abandoned, delete its save, and return to the title."""

        def without_recording() -> Scene | None:
            # If this is what failed, the player has just been told so.
            with suppress(InputError):
                autosaver.delete_save()
            return self._return_to_title()

        discard = Choice("Give up without a recording", without_recording)
        ui, onward = self._ui, self._return_to_title
        return save_then(ui, self._playing, autosaver.give_up, onward, RUN_NOT_RECORDED, discard)

    def _return_to_title(self) -> Scene | None:
        return leave_run(self._ui, lambda: self._title)
