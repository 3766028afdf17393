"""Has pytest run each `[[expect]]` block in a modder's maps, once `downwind_mods` is set.

pytest loads this for every project in the same environment, so the game is imported only then.
"""

from collections.abc import Iterator
from functools import cached_property
from pathlib import Path
from typing import TYPE_CHECKING, Any

import pytest

if TYPE_CHECKING:
    from game.content.catalogue import Content
    from game.play.expectations import Verdict

SETTING = "downwind_mods"
_CONTENT_AND_MAPS = pytest.StashKey[tuple["Content", set[Path]]]()


def pytest_addoption(parser: pytest.Parser) -> None:
    parser.addini(SETTING, "folders of Downwind mods or maps, to run as tests", type="paths")


def pytest_sessionstart(session: pytest.Session) -> None:
    """Load the mods that the setting names, and stop pytest if they have errors."""
    if folders := session.config.getini(SETTING):
        from game.commands.check import open_path
        from game.commands.test import mod_errors
        from game.content.source import InputError

        try:
            opened = [open_path(folder, folders) for folder in folders]
            maps = {path.resolve() for _, paths in opened for path in paths}
            session.stash[_CONTENT_AND_MAPS] = opened[0][0].content(), maps
            errors = mod_errors(opened[0][0])
        except InputError as error:
            raise pytest.UsageError(str(error)) from None
        if errors:
            raise pytest.UsageError("\n".join(errors))


def pytest_collect_file(file_path: Path, parent: pytest.Collector) -> pytest.File | None:
    found = parent.session.stash.get(_CONTENT_AND_MAPS, None)
    if found and file_path.resolve() in found[1]:
        return MapCollector.from_parent(parent, path=file_path)
    return None


class MapCollector(pytest.File):
    """Collects one test for each `[[expect]]` block of a map."""

    def collect(self) -> Iterator[pytest.Item]:
        from game.commands.check import check_map
        from game.commands.test import MapTests

        content = self.session.stash[_CONTENT_AND_MAPS][0]
        checked = check_map(self.path, content)
        if checked.errors or not checked.loaded:
            raise self.CollectError("\n".join(checked.errors))
        self.tests = MapTests(*checked.loaded, content)
        for index in range(len(self.tests.level.file.expect)):
            yield ExpectItem.from_parent(self, name=f"expect_{index + 1}", index=index, file=self)

    @cached_property
    def verdicts(self) -> list["Verdict"]:
        """Run all of the map's blocks at once, since they share their games."""
        return self.tests.verdicts()


class ExpectItem(pytest.Item):
    """The test for one `[[expect]]` block."""

    def __init__(self, *, index: int, file: MapCollector, **arguments: Any) -> None:
        super().__init__(**arguments)
        self._index, self._file = index, file

    def runtest(self) -> None:
        verdict = self._file.verdicts[self._index]
        if not verdict.passed:
            pytest.fail(self._file.tests.report(self._index, verdict), pytrace=False)

    def reportinfo(self) -> tuple[Path, int, str]:
        line = self._file.tests.source.line(("expect", self._index))
        return self.path, line - 1, f"{self.path.name} {self.name}"
