"""Builds the title's menus of saved runs and of recordings."""

from functools import partial
from pathlib import Path

from game.content.source import InputError
from game.play.storage.autosaver import SaveListing, recordings, resume, saved_runs
from game.play.storage.locks import RunOpenError
from game.play.storage.replaying import open_playback
from game.screen.drawing.context import UiContext
from game.screen.scenes.errors import ErrorsScene
from game.screen.scenes.menu import Choice, MenuScene, message_scene
from game.screen.scenes.play import PlayScene
from game.screen.scenes.replay import ReplayScene
from game.screen.scenes.scene import Scene


def continue_menu(ui: UiContext, under: Scene, title: Scene) -> Scene:
    """Return the menu of saved runs, or resume at once if there is only one."""
    choices = [_saved_run_choice(ui, under, title, saved) for saved in saved_runs()]
    if len(choices) > 1:
        menu = MenuScene(ui, under, "Go on with which?", choices)
        menu.width = 520
        return menu
    return (choices[0].on_select() if choices else None) or title


def replay_menu(ui: UiContext, under: Scene, title: Scene) -> Scene:
    """Return the menu of recordings, or a message if there are none."""

    def show(path: Path) -> Scene:
        try:
            return ReplayScene(ui, open_playback(path), title)
        except InputError as error:
            return ErrorsScene(ui, "That recording cannot be shown", str(error), title)

    choices = [
        Choice(path.stem.rpartition(" ")[0] or path.stem, partial(show, path))
        for path in recordings()
    ]
    if not choices:
        return message_scene(
            ui, under, "Replays", "Each run that ends is recorded, to be watched here.", title
        )
    return MenuScene(ui, under, "Watch which?", choices)


def _saved_run_choice(ui: UiContext, under: Scene, title: Scene, saved: SaveListing) -> Choice:
    resume_run, label = partial(_resume_run, ui, under, title, saved.path), saved.label
    if not label:
        why = "from a newer release" if saved.is_from_newer_release else "cannot be read"
        return Choice(saved.path.stem, resume_run, value=why)
    when = f"{label.saved.astimezone():%d %b, %H:%M}"
    return Choice(
        f"{label.place}, turn {label.turn:,}", resume_run, None, when, ", ".join(label.party)
    )


def _resume_run(ui: UiContext, under: Scene, title: Scene, path: Path) -> Scene:
    """Return the play scene for a save, or a scene that says why it cannot be opened."""
    try:
        autosaver, note = resume(path)
    except RunOpenError:
        text = "It is being played in another window. Go on with it there, or close that first."
        return message_scene(ui, under, "That run is open", text, title)
    except InputError as error:
        return ErrorsScene(
            ui, "That run cannot be taken up", str(error), title, "It is left as it is."
        )
    ui.set_content(autosaver.session.content)
    playing = PlayScene(ui, autosaver.session, title, autosave=False)
    playing.resume_from(autosaver)
    return (
        message_scene(ui, playing, "The last save was damaged", note, playing) if note else playing
    )
