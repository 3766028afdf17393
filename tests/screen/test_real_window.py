"""The game as a player starts it: its own process, an X server and real keys."""

import os
import shutil
import signal
import subprocess
import sys
import time
from contextlib import contextmanager
from pathlib import Path

import pygame
import pytest

from game.basics.grid import Place
from game.play.routes import route_near
from game.play.storage.autosaver import saved_runs
from game.screen.lessons import LESSONS
from game.screen.targets import ways_for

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

# Where each card that has no button sends the pupil.
TARGETS = {
    "move": lambda view: view.me.place.step("e"),
    "goal": lambda view: view.goal.at,
    "hole": lambda view: {"A burrow": (4, 3), "A fox": (12, 3)}[view.map_name],
    "near": lambda view: (5, 3),
    "identify": lambda view: (6, 3),
}


def without_a_display():
    unwanted = (
        "DISPLAY",
        "WAYLAND_DISPLAY",
        "SDL_VIDEODRIVER",
        "XDG_RUNTIME_DIR",
        "SDL_AUDIODRIVER",
    )
    return {name: value for name, value in os.environ.items() if name not in unwanted}


def need(*programs):
    if not all(map(shutil.which, programs)) and "CI" not in os.environ:
        pytest.skip(f"needs {' and '.join(programs)}")


@pytest.fixture
def display():
    need("Xvfb", "xdotool")
    command = ["Xvfb", "-displayfd", "1", "-screen", "0", "1280x800x24", "-nolisten", "tcp"]
    with subprocess.Popen([*command, "-noreset"], stdout=subprocess.PIPE, text=True) as server:
        yield without_a_display() | {"DISPLAY": f":{server.stdout.readline().strip()}"}
        server.terminate()


class Desk:
    """A running game, and the hands to work it."""

    def __init__(self, game, environment):
        self._game, self._environment, self._window = game, environment, ""
        self.expect("")
        self.send("windowmove", self._window, "0", "0", "windowfocus", "--sync", self._window)

    def send(self, *words):
        command = ["xdotool", *map(str, words)]
        options = {"capture_output": True, "text": True, "timeout": PATIENCE}
        return subprocess.run(command, env=self._environment, **options).stdout.strip()

    def expect(self, caption, *keys):
        """Presses the keys, and waits for the title bar. With no caption, any will do."""
        if keys:
            self.send("key", *keys)
        deadline, wanted = time.monotonic() + PATIENCE, f"Downwind: {caption}"
        while True:
            if not caption:
                self._window = self.send("search", "--onlyvisible", "--pid", self._game.pid)
            shown = self._window and self.send("getwindowname", self._window)
            if shown == wanted or (not caption and shown.startswith(wanted)):
                return
            running = self._game.poll() is None and time.monotonic() < deadline
            assert running, f"saw {shown}, and never {caption}"
            time.sleep(0.03)

    def resize(self, width, height):
        self.send("windowsize", "--sync", self._window, width, height)

    def geometry(self):
        return self.send("getwindowgeometry", self._window)

    def expect_size(self, width, height):
        deadline = time.monotonic() + PATIENCE
        while not (shown := self.geometry()).endswith(f" {width}x{height}"):
            assert time.monotonic() < deadline, shown
            time.sleep(0.03)


@contextmanager
def started(display, home, *arguments):
    environment = display | {"DOWNWIND_HOME": str(home)}
    pipes = {"stdout": subprocess.PIPE, "stderr": subprocess.STDOUT}
    with subprocess.Popen([*RUN, *arguments], env=environment, **pipes) as game:
        try:
            yield Desk(game, environment)
            assert game.wait(PATIENCE) == 0
            assert game.stdout.read() == b""
        finally:
            game.kill()


@contextmanager
def running(display, home, *arguments, output=subprocess.DEVNULL):
    """Yields a game that the test may end in any way, and its desk."""
    options = {"env": display | {"DOWNWIND_HOME": str(home)}, "stdout": output, "stderr": output}
    with subprocess.Popen([*RUN, *arguments], **options) as game:
        try:
            yield game, Desk(game, display)
        finally:
            game.kill()


@pytest.mark.parametrize("writable", [True, False])
def test_a_closed_terminal_saves_the_run_or_fails(display, home, write, writable):
    if not writable:
        write("a file, where the folder should be", "home/saves")
    emulator, terminal = os.openpty()
    with running(display, home, "play", write(LANE), output=terminal) as (game, desk):
        desk.expect("The lane, turn 1", "Right")
        os.close(terminal)
        os.close(emulator)
        game.send_signal(signal.SIGHUP)
        assert game.wait(PATIENCE) == (0 if writable else 1)
    assert [saved.label.turn for saved in saved_runs()] == [1] * writable


def test_a_run_is_locked_until_its_window_is_killed(display, home, write, newcomer):
    with running(display, home, "play", write(LANE)) as (game, desk):
        desk.expect("Title", "Right", "Escape", "l")
        desk.expect("The lane, turn 1", "Return")
        second = newcomer()
        second.choose("Go on")
        assert second.scene.caption == "That run is open"
        game.kill()
        game.wait()
    second.press("return")
    second.choose("Go on")
    assert second.scene.caption == "The lane, turn 1"


@pytest.mark.parametrize("layout", ["ru", "gr"])
def test_letters_go_by_position_on_a_layout_with_no_latin_ones(display, home, write, layout):
    need("setxkbmap")
    subprocess.run(["setxkbmap", layout], env=display, check=True)
    q, s, el = "24", "39", "46"  # X's codes for these positions
    with running(display, home, "play", write(LANE)) as (_, desk):
        desk.expect("The lane, turn 1", el)
        desk.expect("The lane, turn 2", q)
        desk.expect("Settings", "Escape", s)


def test_full_screen_comes_back_to_the_old_size_under_a_window_manager(display, home):
    need("openbox")
    ready = ["openbox", "--startup", "echo ready"]
    with subprocess.Popen(ready, env=display, stdout=subprocess.PIPE) as manager:
        try:
            manager.stdout.readline()
            with started(display, home) as desk:
                # The title bar takes some of the screen's 800 pixels.
                assert int(desk.geometry().rpartition("x")[2]) < 800
                desk.resize(900, 600)
                for size in ((1280, 800), (900, 600)):
                    desk.send("key", "F11")
                    desk.expect_size(*size)
                desk.send("key", "n", "q")
        finally:
            manager.terminate()


def test_the_window_has_a_minimum_size(display, home):
    with running(display, home) as (_, desk):
        desk.resize(640, 420)
        desk.expect_size(800, 560)


def test_title_help_a_win_again_and_a_loss(display, tmp_path):
    (tmp_path / "mod/maps").mkdir(parents=True)
    (tmp_path / "mod/maps/lane.toml").write_text(LANE)
    with started(display, tmp_path / "real", "--mod", tmp_path / "mod") as desk:
        desk.expect("Title", "n")
        desk.expect("How to play", "question")
        desk.expect("What the markers mean", "space")
        desk.expect("A new journey", "Escape", "Return")
        desk.expect("Choose a map", "Escape", "m")
        desk.expect("The lane, turn 0", "Return")
        desk.expect("The lane, turn 2", "Right", "l")
        desk.expect("You won", "Return")
        desk.expect("The lane, turn 0", "Return")
        desk.expect("Are you sure?", "KP_Left")
        desk.expect("You lost", "2")
        desk.expect("The fox's story", "s")
        desk.expect("Title", "Escape", "Escape")
        desk.send("key", "q")


def answer(pupil, by_mouse):
    """East, if a way is asked for; otherwise the first choice, until it is time to quit."""
    caption = pupil.scene.caption
    if "which way" in caption:
        pupil.click_button(word="e") if by_mouse else pupil.press("right")
    elif caption == "Title":
        pupil.choose("Quit") if by_mouse else pupil.press("q")
    else:
        pupil.choose(pupil.labels[0]) if by_mouse else pupil.press("return")


def take_the_tutorial(pupil, by_mouse):
    """Does what each card says: uses the command that it offers, or goes where it points."""
    lessons = []
    while pupil.scene and len(pupil.inputs) < 300:
        scene = pupil.scene
        if not hasattr(scene, "step"):
            assert scene.caption != "That went badly"
            answer(pupil, by_mouse)
            continue
        lessons.append((scene.name, scene.step.name))
        view, word = scene.play_state.view, scene.step.command
        if word == "identify" and not ways_for(word, view, pupil.kit.content):
            word = None
        target = None if word else Place(*TARGETS[scene.step.name](view))
        if word and by_mouse:
            pupil.click_button(word=word, argument=None)
        elif word:
            pupil.press(pupil.kit.keys.name_of(word))
        elif by_mouse:
            pupil.click(pupil.pixel_of(*target[:2]))
        else:
            way = view.me.place.towards(route_near(view, pupil.kit.content, target)[0])
            pupil.press(pupil.kit.keys.name_of(way))
    return lessons


@pytest.mark.parametrize("by_mouse", [True, False])
def test_the_tutorial_by_mouse_alone_and_by_keys_alone(display, newcomer, tmp_path, by_mouse):
    """A pupil with no display works out each click or key, and the real window is given them."""
    pygame.display.set_mode((1280, 800))
    pupil = newcomer()
    cards = set(take_the_tutorial(pupil, by_mouse))
    steps = {(name, step.name) for name, steps in LESSONS.items() for step in steps[:-1]}
    # One press follows the whole trail, so the card for taking it up again is not needed.
    assert cards >= steps - {("trail", "follow")}
    assert "You are ready" in [caption for _, caption in pupil.inputs]
    with started(display, tmp_path / "real") as desk:
        desk.expect("New to Downwind?")
        for what, caption in pupil.inputs:
            assert isinstance(what, tuple) == by_mouse
            if by_mouse:
                desk.send("mousemove", *what, "click", 1)
            else:
                desk.send("key", what if len(what) == 1 else what.capitalize())
            if caption:
                desk.expect(caption)


@pytest.mark.skipif(sys.platform != "linux", reason="other systems always have a display")
@pytest.mark.parametrize("command", [[], ["play"]])
def test_no_display_is_said_plainly(command):
    done = subprocess.run(
        [*RUN, *command], env=without_a_display(), capture_output=True, text=True, timeout=PATIENCE
    )
    assert done.returncode == 2
    assert "no display" in done.stderr
    assert len(done.stderr.splitlines()) == 1
