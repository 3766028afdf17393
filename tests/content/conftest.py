import pytest

from game.commands.check import findings
from tests.tools.messages import relative_to


@pytest.fixture
def errors(write, tmp_path):
    """Return a function that gives `check`'s errors for a map's text, or for a mod's files."""

    def errors(files):
        if isinstance(files, str):
            path = write(files)
        else:
            path = tmp_path / "mod"
            for name, text in files.items():
                write(text, f"mod/{name}")
        found, _ = findings(path, [], start_games=False)
        return [relative_to(tmp_path, line) for line in found]

    return errors
