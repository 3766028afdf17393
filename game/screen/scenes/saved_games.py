"""The title's lists of saved runs and of recordings."""

from functools import partial
from pathlib import Path

from game.content.source import InputError
from game.play.storage.autosaver import SaveListing, recordings, resume, saved_runs
from game.play.storage.locks import RunOpenError
from game.play.storage.replaying import open_playback
from game.screen.drawing.context import UiContext
from game.screen.scenes.errors import ErrorsScene
from game.screen.scenes.menu import Choice, MenuScene, message
from game.screen.scenes.play import PlayScene
from game.screen.scenes.replay import ReplayScene
from game.screen.scenes.scene import Scene


def go_on(kit: UiContext, under: Scene, title: Scene) -> Scene:
    """With only one saved run there is nothing to ask."""
    choices = [_choice(kit, under, title, saved) for saved in saved_runs()]
    if len(choices) > 1:
        menu = MenuScene(kit, under, "Go on with which?", choices)
        menu.width = 520
        return menu
    return (choices[0].then() if choices else None) or title


def watch(kit: UiContext, under: Scene, title: Scene) -> Scene:
    def show(path: Path) -> Scene:
        try:
            return ReplayScene(kit, open_playback(path), title)
        except InputError as error:
            return ErrorsScene(kit, "That recording cannot be shown", str(error), title)

    choices = [
        Choice(path.stem.rpartition(" ")[0] or path.stem, partial(show, path))
        for path in recordings()
    ]
    if not choices:
        return message(
            kit, under, "Replays", "Each run that ends is recorded, to be watched here.", title
        )
    return MenuScene(kit, under, "Watch which?", choices)


def _choice(kit: UiContext, under: Scene, title: Scene, saved: SaveListing) -> Choice:
    take_up, label = partial(_take_up, kit, under, title, saved.path), saved.label
    if not label:
        why = "from a newer release" if saved.is_from_newer_release else "cannot be read"
        return Choice(saved.path.stem, take_up, value=why)
    when = f"{label.saved.astimezone():%d %b, %H:%M}"
    return Choice(
        f"{label.place}, turn {label.turn:,}", take_up, None, when, ", ".join(label.party)
    )


def _take_up(kit: UiContext, under: Scene, title: Scene, path: Path) -> Scene:
    try:
        autosaver, note = resume(path)
    except RunOpenError:
        words = "It is being played in another window. Go on with it there, or close that first."
        return message(kit, under, "That run is open", words, title)
    except InputError as error:
        return ErrorsScene(
            kit, "That run cannot be taken up", str(error), title, "It is left as it is."
        )
    kit.use(autosaver.session.content)
    playing = PlayScene(kit, autosaver.session, title, kept=False)
    playing.take_up(autosaver)
    return message(kit, playing, "The last save was damaged", note, playing) if note else playing
