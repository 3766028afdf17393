"""Saves before leaving, and asks the player each time that leaving would lose something."""

from collections.abc import Callable, Sequence
from functools import partial

from game.content.source import InputError
from game.screen.drawing.context import UiContext
from game.screen.scenes.menu import Choice, MenuScene
from game.screen.scenes.scene import Scene

RUN_NOT_SAVED = "The run could not be saved"
RUN_NOT_RECORDED = "The run could not be written down"
NextScene = Callable[[], Scene | None]


class LossWarningScene(MenuScene):
    """A question about unsaved work. Closing the window asks it again, and does not answer it."""

    def __init__(
        self, ui: UiContext, under: Scene, title: str, choices: Sequence[Choice], text: str = ""
    ) -> None:
        super().__init__(ui, without_warning(under), title, choices, text)
        self.width = 520 if text else MenuScene.width


def without_warning(scene: Scene) -> Scene:
    """Return the scene under a loss warning, or the scene itself if it is not one."""
    return scene.under if isinstance(scene, LossWarningScene) else scene


def save_then(
    ui: UiContext,
    under: Scene,
    save: Callable[[], object],
    then: NextScene,
    title: str,
    discard: Choice,
) -> Scene | None:
    """Call `save` and go on to `then`. If `save` raises `InputError`, ask what to do."""
    try:
        save()
    except InputError as error:
        choices = [
            Choice("Go back", lambda: without_warning(under), "escape"),
            Choice("Try again", partial(save_then, ui, under, save, then, title, discard), "t"),
            discard._replace(key="w"),
        ]
        return LossWarningScene(ui, under, title, choices, f"{error}.")
    return then()


def leave_run(ui: UiContext, then: NextScene) -> Scene | None:
    """Unlock the current run, without saving it, and go on to `then`."""
    if ui.autosaver:
        ui.autosaver.close()
    ui.autosaver = None
    return then()


def confirm_unsaved_map(ui: UiContext, under: Scene) -> Scene | None:
    """Return the question to ask before quitting, or None if the sandbox has no unsaved edits."""
    if not ui.sandbox or ui.sandbox.is_saved:
        return None
    discard = Choice("Quit without saving", lambda: None, "q")
    title = "The map could not be saved"
    save = partial(save_then, ui, under, ui.sandbox.save, lambda: None, title, discard)
    choices = [
        Choice("Save and quit", save, "s"),
        discard,
        Choice("Go back", lambda: without_warning(under), "escape"),
    ]
    return LossWarningScene(ui, under, "Keep your changes?", choices)
