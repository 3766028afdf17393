"""The game as a player starts it: its own process, an X server and real keys."""

import os
import shutil
import subprocess
import sys
import time
from pathlib import Path

import pytest

RUN = [sys.executable, str(Path(__file__).parents[2] / "run.py")]
PATIENCE = 60
# East is the burrow. West is a fox that bites whatever comes beside it, and never misses.
LANE = '''
name = "The lane"
goal = { at = [5, 1], layer = "burrow" }
surface = """
#######
#....O#
#######
"""
burrow = """
#######
#####O#
#######
"""

[[creature]]
kind = "rabbit"
at = [3, 1]
player = true

[[creature]]
kind = "fox"
at = [1, 1]
agility = 1000
bite = 1000
script = ["bite e"]
repeat = true
'''


def without_a_display():
    unwanted = ("DISPLAY", "WAYLAND_DISPLAY", "SDL_VIDEODRIVER", "XDG_RUNTIME_DIR")
    return {name: value for name, value in os.environ.items() if name not in unwanted}


@pytest.fixture
def display():
    if not (shutil.which("Xvfb") and shutil.which("xdotool")) and "CI" not in os.environ:
        pytest.skip("needs Xvfb and xdotool")
    command = ["Xvfb", "-displayfd", "1", "-screen", "0", "1280x800x24", "-nolisten", "tcp"]
    with subprocess.Popen([*command, "-noreset"], stdout=subprocess.PIPE, text=True) as server:
        yield without_a_display() | {"DISPLAY": f":{server.stdout.readline().strip()}"}
        server.terminate()


def test_title_help_a_win_again_and_a_loss(display, tmp_path):
    (tmp_path / "maps").mkdir()
    (tmp_path / "maps/lane.toml").write_text(LANE)

    def xdotool(*words):
        done = subprocess.run(
            ["xdotool", *words], env=display, capture_output=True, text=True, timeout=PATIENCE
        )
        return done.stdout.strip()

    def expect(caption, *keys):
        if keys:
            xdotool("key", *keys)
        deadline = time.monotonic() + PATIENCE
        while True:
            window = xdotool("search", "--onlyvisible", "--pid", str(game.pid))
            if window and xdotool("getwindowname", window).startswith(f"Downwind: {caption}"):
                return window
            assert game.poll() is None and time.monotonic() < deadline, f"never saw {caption}"
            time.sleep(0.05)

    with subprocess.Popen([*RUN, "--mod", tmp_path], env=display, stdout=subprocess.PIPE) as game:
        try:
            xdotool("windowfocus", "--sync", expect("Title"))
            expect("How to play", "question")
            expect("What the markers mean", "space")
            expect("The meadow, turn 0", "Escape", "Return")
            expect("Leave this run", "Escape")
            expect("Choose a map", "y", "m")
            expect("The lane, turn 0", "Return")
            expect("The lane, turn 2", "Right", "l")
            expect("You won", "Return")
            expect("The lane, turn 0", "Return")
            expect("You lost", "KP_Left")
            expect("Title", "Escape")
            xdotool("key", "q")
            assert game.wait(PATIENCE) == 0
            assert game.stdout.read() == b""
        finally:
            game.kill()


@pytest.mark.skipif(sys.platform != "linux", reason="other systems always have a display")
@pytest.mark.parametrize("command", [[], ["play"]])
def test_no_display_is_said_plainly(command):
    done = subprocess.run(
        [*RUN, *command], env=without_a_display(), capture_output=True, text=True, timeout=PATIENCE
    )
    assert done.returncode == 2
    assert "no display" in done.stderr
    assert len(done.stderr.splitlines()) == 1
