"""Saves before leaving, and asks the player each time that leaving would lose something."""

from collections.abc import Callable, Sequence
from functools import partial

from game.content.source import InputError
from game.screen.drawing.context import UiContext
from game.screen.scenes.menu import Choice, MenuScene
from game.screen.scenes.scene import Scene

RUN_NOT_SAVED = "The run could not be saved"
RUN_NOT_RECORDED = "The run could not be written down"
Next = Callable[[], Scene | None]


class LossWarningScene(MenuScene):
    """A question about unsaved work. Closing the window asks it again, and does not answer it."""

    def __init__(
        self, kit: UiContext, under: Scene, title: str, choices: Sequence[Choice], text: str = ""
    ) -> None:
        super().__init__(kit, without_warning(under), title, choices, text)
        self.width = 520 if text else MenuScene.width


def without_warning(scene: Scene) -> Scene:
    return scene.under if isinstance(scene, LossWarningScene) else scene


def save_then(
    kit: UiContext,
    under: Scene,
    save: Callable[[], object],
    then: Next,
    title: str,
    discard: Choice,
) -> Scene | None:
    """Calls `save` and goes on to `then`. If `save` raises `InputError`, asks what to do."""
    try:
        save()
    except InputError as error:
        choices = [
            Choice("Go back", lambda: without_warning(under), "escape"),
            Choice("Try again", partial(save_then, kit, under, save, then, title, discard), "t"),
            discard._replace(key="w"),
        ]
        return LossWarningScene(kit, under, title, choices, f"{error}.")
    return then()


def leave_run(kit: UiContext, then: Next) -> Scene | None:
    """Unlocks the current run, without saving it, and goes on to `then`."""
    if kit.autosaver:
        kit.autosaver.close()
    kit.autosaver = None
    return then()


def ask_about_map(kit: UiContext, under: Scene) -> Scene | None:
    """Returns the question to ask before quitting, or None if the sandbox has no unsaved edits."""
    if not kit.sandbox or kit.sandbox.is_saved:
        return None
    discard = Choice("Quit without saving", lambda: None, "q")
    title = "The map could not be saved"
    save = partial(save_then, kit, under, kit.sandbox.save, lambda: None, title, discard)
    choices = [
        Choice("Save and quit", save, "s"),
        discard,
        Choice("Go back", lambda: without_warning(under), "escape"),
    ]
    return LossWarningScene(kit, under, "Keep your changes?", choices)
