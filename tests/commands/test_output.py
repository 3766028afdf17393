"""Closed pipes and full disks, with the program in a process of its own."""

import os
import subprocess
import sys
from pathlib import Path

import pytest

from game.play.storage.recordings import read_recording

RUN = [sys.executable, str(Path(__file__).parents[2] / "run.py")]
BROKEN = 'surface = "?"'
FAILING_TEST = """
surface = "..."
creature = [{ kind = "rabbit", at = [0, 0], player = true }]
expect = [{ event = { type = "death" }, by_turn = 2 }]
"""
FAILING_BOT = 'def act(view):\n    return "wait" if view.turn < 3 else 1 / 0\n'
needs_full_device = pytest.mark.skipif(not Path("/dev/full").exists(), reason="needs /dev/full")


@pytest.fixture
def run(tmp_path, write):
    write(BROKEN, "broken.toml")
    write(FAILING_TEST, "failing.toml")
    write(FAILING_BOT, "failing_bot.py")

    def run(command, buffered=False, **streams):
        environment = os.environ | {"PYTHONUNBUFFERED": "" if buffered else "1"}
        options = {"stderr": subprocess.PIPE, "text": True, "timeout": 120} | streams
        return subprocess.run([*RUN, *command.split()], cwd=tmp_path, env=environment, **options)

    return run


@pytest.fixture
def closed_pipe():
    reader, writer = os.pipe()
    os.close(reader)
    yield writer
    os.close(writer)


@pytest.mark.parametrize(
    ("command", "buffered", "status"),
    [
        ("check broken.toml", True, 1),
        ("check meadow broken.toml", False, 1),
        ("test failing.toml", False, 1),
        ("odds fox rabbit", False, 0),
        ("sim meadow --json --runs 1000000000", True, 0),
    ],
)
def test_a_closed_pipe_keeps_the_status(run, closed_pipe, command, buffered, status):
    done = run(command, buffered, stdout=closed_pipe)
    assert (done.returncode, done.stderr) == (status, "")


def test_a_closed_pipe_does_not_hide_a_bot_that_fails_later(run, closed_pipe):
    done = run("sim meadow --json --bot failing_bot:act", stdout=closed_pipe)
    assert done.returncode == 2
    assert "failed on turn 3" in done.stderr


def test_a_closed_pipe_does_not_lose_the_recording(run, closed_pipe, tmp_path):
    assert run("sim meadow --json --turns 5 --record out", stdout=closed_pipe).returncode == 0
    assert len(read_recording(tmp_path / "out").runs[0].steps) == 5


def test_an_error_keeps_its_status_when_it_cannot_be_printed(run, closed_pipe):
    assert run("sim broken.toml", True, stdout=closed_pipe, stderr=closed_pipe).returncode == 2


@pytest.mark.skipif(sys.platform == "win32", reason="needs preexec_fn")
def test_streams_that_are_closed_from_the_start_cause_no_crash(run):
    done = run("sim meadow --turns 1 --runs 2", preexec_fn=lambda: os.closerange(1, 3))
    assert done.returncode == 0


@needs_full_device
@pytest.mark.parametrize(
    ("command", "buffered"),
    [
        ("check meadow", True),
        ("sim meadow --json", False),
        ("odds fox rabbit", True),
        ("sim --help", True),
        ("sim --help", False),
    ],
)
def test_output_to_a_full_disk_gets_one_line(run, command, buffered):
    with Path("/dev/full").open("w") as full:
        done = run(command, buffered, stdout=full)
    assert done.returncode == 2
    assert done.stderr == "the output cannot be written: No space left on device\n"


@pytest.mark.parametrize(
    "command", ["screenshot meadow --out a.png", "export meadow --out a.tmx", "stress --inputs 1"]
)
def test_a_file_on_a_full_disk_gets_one_line(run, command):
    resource = pytest.importorskip("resource")
    done = run(command, preexec_fn=lambda: resource.setrlimit(resource.RLIMIT_FSIZE, (0, 0)))
    assert (done.returncode, done.stderr.count("\n")) == (2, 1), done.stderr
