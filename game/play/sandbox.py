"""A map to try things on: it is edited, run turn by turn, and read again when its files change."""

from collections.abc import Sequence
from contextlib import suppress
from pathlib import Path

from game.content.catalogue import ASSETS, MAPS
from game.content.files import TILED_SUFFIXES, files_in, is_inside, normalise_file_name
from game.content.maps import find_map, level_from_source, read_map
from game.content.mods import ContentLoader, load_content
from game.content.source import InputError, read_text
from game.content.writing import map_text, write_file
from game.play.folders import home_folder
from game.play.inspector import Inspector
from game.play.map_draft import MapDraft
from game.play.match import Match


class Sandbox:
    """A map being edited and a game on it, whose true state `inspector` shows."""

    def __init__(self, name: str, mods: Sequence[str | Path], seed: int) -> None:
        """Open a map, even one with errors. Raise `InputError` only for a missing map or mod."""
        self._mods, self.seed = mods, seed
        self.content = ContentLoader(mods).partial_content
        self.path = find_map(name, self.content)
        self._is_shipped = not Path(name).is_file() and (
            is_inside(self.path, MAPS) or is_inside(self.path, ASSETS)
        )
        self.draft: MapDraft | None = None
        """None until the files have once been free of errors."""
        self.errors = ""
        """The errors in the files as they are on the disk."""
        self._undo_stack: list[str] = []
        self._text_on_disk, self._file_stamps = "", self._read_file_stamps()
        self._reload()

    @property
    def is_saved(self) -> bool:
        return not self.draft or self.draft.text == self._text_on_disk

    def refresh(self) -> bool:
        """Reload if any file has changed, and return whether one has.

        `undo` brings back the unsaved edits that this replaces.
        """
        before, self._file_stamps = self._file_stamps, self._read_file_stamps()
        if before != self._file_stamps:
            self._reload()
        return before != self._file_stamps

    def edit(self, text: str) -> None:
        """Replace the map's text. Raise `InputError`, and change nothing, if it has errors."""
        if self.draft and text != self.draft.text:
            self._replace_draft(text)

    def undo(self) -> None:
        if self._undo_stack:
            self._replace_draft(self._undo_stack.pop())
            self._undo_stack.pop()

    def save(self) -> Path:
        """Write the map and return its path. A Tiled or shipped map goes to a new TOML file."""
        assert self.draft
        path = self.path
        if self._is_shipped or normalise_file_name(path.suffix) in TILED_SUFFIXES:
            folder = home_folder() / "maps" if self._is_shipped else path.parent
            names = (f"{path.stem}{f'-{number}' * (number > 1)}.toml" for number in range(1, 10**6))
            path = next(folder / name for name in names if not (folder / name).exists())
        write_file(path, self.draft.text.encode())
        self.path, self._is_shipped, self._text_on_disk = path, False, self.draft.text
        self._file_stamps = self._read_file_stamps()
        return path

    @property
    def turn(self) -> int:
        return self._match.turn

    def go_to(self, turn: int) -> None:
        """Run to this turn with the careful bot as the player. Going back restarts the game."""
        if turn < self.turn:
            self.restart()
        while self.turn < turn and not self._match.outcome:
            self._match.play_turn()
            self.inspector.collect_checks()

    def restart(self) -> None:
        assert self.draft
        self._match = Match(self.draft.level, self.content, self.seed)
        self.inspector = Inspector(self._match)
        self.inspector.collect_checks()

    def _replace_draft(self, text: str) -> None:
        """Use this text as the map, keep the old text for undo, and restart the game."""
        draft = MapDraft(self.path, text, self.content)
        self._undo_stack += [self.draft.text] if self.draft else []
        self.draft = draft
        self.restart()

    def _reload(self) -> None:
        """Read the map and the mods again. On an error, set `errors` and keep the old ones."""
        before = self.content
        try:
            self.content = load_content(self._mods)
            if normalise_file_name(self.path.suffix) in TILED_SUFFIXES:
                source = read_map(self.path, self.content)
                # Checked as it is, so that errors name the lines of Tiled's own file.
                level_from_source(source, self.content)
                text = map_text(source.data)
            else:
                text = read_text(self.path)
            # A change to a mod alone leaves the edits in place.
            self._replace_draft(
                self.draft.text if self.draft and text == self._text_on_disk else text
            )
            self.errors, self._text_on_disk = "", text
        except InputError as error:
            self.content, self.errors = before, str(error)

    def _read_file_stamps(self) -> dict[Path, tuple[int, int]]:
        """Return the modification time and size of the map's file and of each mod file."""
        stamps: dict[Path, tuple[int, int]] = {}
        with suppress(InputError, OSError):
            for path in (self.path, *(file for mod in self.content.mods for file in files_in(mod))):
                stamps[path] = (path.stat().st_mtime_ns, path.stat().st_size)
        return stamps
