import os
from contextlib import suppress
from pathlib import Path

import pytest

from game.basics.files import write_atomically
from game.content.source import InputError
from game.content.writing import write_file


def test_a_full_disk_leaves_a_map_as_it_was(tmp_path, monkeypatch):
    def fail_with_full_disk(_):
        raise OSError(28, "No space left on device")

    path = tmp_path / "map.toml"
    path.write_bytes(b"old")
    monkeypatch.setattr(os, "fsync", fail_with_full_disk)
    with pytest.raises(InputError, match="No space left"):
        write_file(path, b"new")
    assert [file.read_bytes() for file in tmp_path.iterdir()] == [b"old"]


@pytest.mark.skipif(os.name != "posix", reason="needs links and pipes")
def test_a_link_is_followed_and_a_pipe_is_never_replaced(tmp_path):
    (tmp_path / "link").symlink_to(tmp_path / "real")
    write_atomically(tmp_path / "link", b"new")
    assert (tmp_path / "real").read_bytes() == b"new"
    os.mkfifo(tmp_path / "pipe")
    with pytest.raises(OSError, match="not an ordinary file"):
        write_atomically(tmp_path / "pipe", b"new")
    assert (tmp_path / "pipe").is_fifo()


@pytest.mark.parametrize(("locked_tries", "contents"), [(2, b"new"), (99, b"old")])
def test_a_file_that_windows_has_locked_is_waited_for(
    tmp_path, monkeypatch, locked_tries, contents
):
    locked, replace = PermissionError(13, "Access is denied"), Path.replace
    locked.winerror, tries = 5, iter(range(locked_tries))

    def replace_unless_locked(new, old):
        if next(tries, None) is not None:
            raise locked
        replace(new, old)

    (tmp_path / "a.save").write_bytes(b"old")
    monkeypatch.setattr(Path, "replace", replace_unless_locked)
    monkeypatch.setattr("time.sleep", lambda _: None)
    with suppress(InputError):
        write_file(tmp_path / "a.save", b"new")
    assert [file.read_bytes() for file in tmp_path.iterdir()] == [contents]


@pytest.mark.parametrize("name", ["CON", "aux.toml", "nul .tar.gz", "com1/a", "a:b", "a?", "a./b"])
def test_a_name_that_windows_reserves_is_refused_there(tmp_path, monkeypatch, name):
    monkeypatch.setattr("sys.platform", "win32")
    with pytest.raises(InputError, match="on Windows"):
        write_file(Path(f"{tmp_path}/{name}"), b"")
    write_file(tmp_path / ".." / tmp_path.name / "console.aux", b"")
    assert [file.name for file in tmp_path.iterdir()] == ["console.aux"]
