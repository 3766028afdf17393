import sys
from typing import NamedTuple

import pytest

from game.commands.main import main


class CommandResult(NamedTuple):
    status: int
    out: str
    err: str


@pytest.fixture
def downwind(capsys, tmp_path, monkeypatch):
    """Return a function that runs a command in this process, from a folder outside the checkout."""
    monkeypatch.chdir(tmp_path)
    monkeypatch.setattr(sys, "path", sys.path.copy())

    def downwind(*words):
        try:
            status = main([str(word) for word in words])
        except SystemExit as stop:
            status = stop.code
        return CommandResult(status, *capsys.readouterr())

    return downwind
