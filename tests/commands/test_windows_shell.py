"""What the command line does differently on Windows, with that system made up."""

import errno

import pytest

from game.commands.output import GuardedStream, OutputError
from game.commands.quoting import command_line


@pytest.mark.parametrize(
    ("system", "line"),
    [
        ("win32", r'''check C:\mods\fox "my mod" "cat&dog" "Pip's"'''),
        ("linux", r"""check 'C:\mods\fox' 'my mod' 'cat&dog' 'Pip'"'"'s'"""),
    ],
)
def test_a_suggested_command_is_quoted_for_the_shell(monkeypatch, system, line):
    monkeypatch.setattr("sys.platform", system)
    assert command_line(["check", r"C:\mods\fox", "my mod", "cat&dog", "Pip's"]) == line


def test_an_invalid_argument_is_a_closed_pipe_only_on_windows(monkeypatch, tmp_path):
    def fail(_):
        raise OSError(errno.EINVAL, "Invalid argument")

    with (tmp_path / "pipe").open("w") as pipe:
        pipe.write, stream = fail, GuardedStream(pipe, report_errors=True)
        monkeypatch.setattr("sys.platform", "win32")
        stream.write("nobody reads this")
        assert stream.discarding
        monkeypatch.setattr("sys.platform", "linux")
        with pytest.raises(OutputError):
            stream.write("nor this")
