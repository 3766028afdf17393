import os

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
