import pytest

from game.commands.check import findings


@pytest.fixture
def errors(write, tmp_path):
    """What `check` says of a map's text, or of a mod given as the text of each file."""

    def errors(files):
        if isinstance(files, str):
            path = write(files)
        else:
            path = tmp_path / "mod"
            for name, text in files.items():
                write(text, f"mod/{name}")
        return [line.removeprefix(f"{tmp_path}/") for line in findings(path, [])[0]]

    return errors
