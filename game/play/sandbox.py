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
    def __init__(self, name: str, mods: Sequence[str | Path], seed: int) -> None:
        """Raises `InputError` only if there is no such map or mod."""
        self._mods, self.seed = mods, seed
        self.content = ContentLoader(mods).partial_content
        self.path = find_map(name, self.content)
        self._shipped = not Path(name).is_file() and (
            is_inside(self.path, MAPS) or is_inside(self.path, ASSETS)
        )
        self.draft: MapDraft | None = None
        """None until the files have once been free of errors."""
        self.errors = ""
        """In the files as they are on the disk."""
        self._earlier: list[str] = []
        self._on_disk, self._stamps = "", self._look_at_files()
        self._read()

    @property
    def is_saved(self) -> bool:
        return not self.draft or self.draft.text == self._on_disk

    def refresh(self) -> bool:
        """Reads the files again if any has changed. Edits that were not saved can be undone to."""
        before, self._stamps = self._stamps, self._look_at_files()
        if before != self._stamps:
            self._read()
        return before != self._stamps

    def edit(self, text: str) -> None:
        """Raises `InputError`, and changes nothing, if the map would be broken."""
        if self.draft and text != self.draft.text:
            self._take(text)

    def undo(self) -> None:
        if self._earlier:
            self._take(self._earlier.pop())
            self._earlier.pop()

    def save(self) -> Path:
        """A Tiled map or a shipped one is left as it is, and a new TOML file is written."""
        assert self.draft
        path = self.path
        if self._shipped or normalise_file_name(path.suffix) in TILED_SUFFIXES:
            folder = home_folder() / "maps" if self._shipped else path.parent
            names = (f"{path.stem}{f'-{number}' * (number > 1)}.toml" for number in range(1, 10**6))
            path = next(folder / name for name in names if not (folder / name).exists())
        write_file(path, self.draft.text.encode())
        self.path, self._shipped, self._on_disk = path, False, self.draft.text
        self._stamps = self._look_at_files()
        return path

    @property
    def turn(self) -> int:
        return self._match.turn

    def go_to(self, turn: int) -> None:
        """The careful bot plays the player. Going back is playing again from the start."""
        if turn < self.turn:
            self.restart()
        while self.turn < turn and not self._match.outcome:
            self._match.play_turn()
            self.inspector.take_events()

    def restart(self) -> None:
        assert self.draft
        self._match = Match(self.draft.level, self.content, self.seed)
        self.inspector = Inspector(self._match)
        self.inspector.take_events()

    def _take(self, text: str) -> None:
        draft = MapDraft(self.path, text, self.content)
        self._earlier += [self.draft.text] if self.draft else []
        self.draft = draft
        self.restart()

    def _read(self) -> None:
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
            self._take(self.draft.text if self.draft and text == self._on_disk else text)
            self.errors, self._on_disk = "", text
        except InputError as error:
            self.content, self.errors = before, str(error)

    def _look_at_files(self) -> dict[Path, tuple[int, int]]:
        stamps: dict[Path, tuple[int, int]] = {}
        with suppress(InputError, OSError):
            for path in (self.path, *(one for mod in self.content.mods for one in files_in(mod))):
                stamps[path] = (path.stat().st_mtime_ns, path.stat().st_size)
        return stamps
