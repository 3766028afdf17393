"""Saves what it can when the game must end with no chance to ask: on a signal, or a crash."""

import datetime
from contextlib import suppress
from pathlib import Path

from game.content.source import InputError
from game.content.writing import write_file
from game.play.folders import home_folder
from game.screen.drawing.context import UiContext


def emergency_save(ui: UiContext) -> tuple[list[str], bool]:
    """Save the run, the settings and a copy of the edited map, and close the autosaver.

    Return messages for the player, and whether all was saved. If not, leave a marker file.
    """
    messages = ui.autosaver.rescue() if ui.autosaver else []
    lost = bool(ui.autosaver and ui.autosaver.has_unsaved_steps)
    if ui.autosaver:
        ui.autosaver.close()
    try:
        if ui.sandbox and ui.sandbox.draft and not ui.sandbox.is_saved:
            name = f"{ui.sandbox.path.stem} unsaved {datetime.datetime.now():%Y-%m-%d %H.%M.%S}"
            path = home_folder() / "maps" / f"{name}.toml"
            write_file(path, ui.sandbox.draft.text.encode())
            messages.append(f"The edited map is in {path}")
    except InputError as error:
        messages.append(f"The map could not be saved: {error}")
        lost = True
    try:
        ui.settings_store.save()
    except InputError as error:
        messages.append(f"The settings could not be saved: {error}")
        lost = True
    if lost:
        # There may be no terminal to print to. Even a full disk usually takes an empty file.
        with suppress(OSError):
            _loss_marker_path().touch()
    return messages, not lost


def take_loss_marker() -> bool:
    """Delete the file that a failed `emergency_save` leaves, and return whether it was there."""
    try:
        _loss_marker_path().unlink()
    except OSError:
        return False
    return True


def _loss_marker_path() -> Path:
    return home_folder() / "progress-lost"
