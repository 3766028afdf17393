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
from game.presenting.targets import target_directions

RUN = [sys.executable, str(Path(__file__).parents[2] / "run.py")]
TIMEOUT_SECONDS = 60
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

KEYSYMS = {"return": "Return", "up": "Up", "right": "Right", ";": "semicolon"}
# Where each card that has no button sends the player.
TARGETS = {
    "move": lambda view: view.me.place.step("e"),
    "view": lambda view: view.me.place.step("e"),
    "run": lambda view: (12, 4),
    "goal": lambda view: view.goal.at,
    "hole": lambda view: {"A burrow": (4, 3), "A fox": (12, 4)}[view.map_name],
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


def require_programs(*programs):
    if not all(map(shutil.which, programs)) and "CI" not in os.environ:
        pytest.skip(f"needs {' and '.join(programs)}")


@pytest.fixture
def display():
    require_programs("Xvfb", "xdotool")
    command = ["Xvfb", "-displayfd", "1", "-screen", "0", "1280x800x24", "-nolisten", "tcp"]
    with subprocess.Popen([*command, "-noreset"], stdout=subprocess.PIPE, text=True) as server:
        yield without_a_display() | {"DISPLAY": f":{server.stdout.readline().strip()}"}
        server.terminate()


class WindowDriver:
    """Drives a running game's window with xdotool."""

    def __init__(self, game, environment):
        self._game, self._environment, self._window = game, environment, ""
        self.expect("")
        self.send("windowmove", self._window, "0", "0", "windowfocus", "--sync", self._window)

    def send(self, *text):
        command = ["xdotool", *map(str, text)]
        options = {"capture_output": True, "text": True, "timeout": TIMEOUT_SECONDS}
        return subprocess.run(command, env=self._environment, **options).stdout.strip()

    def expect(self, caption, *keys):
        """Press the keys, and wait for the caption. With an empty caption, any will do."""
        if keys:
            self.send("key", *keys)
        deadline, wanted = time.monotonic() + TIMEOUT_SECONDS, f"Downwind: {caption}"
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
        deadline = time.monotonic() + TIMEOUT_SECONDS
        while not (shown := self.geometry()).endswith(f" {width}x{height}"):
            assert time.monotonic() < deadline, shown
            time.sleep(0.03)


@contextmanager
def started(display, home, *arguments):
    """Yield a driver for a new game, and check that the game then exits cleanly and silently."""
    environment = display | {"DOWNWIND_HOME": str(home)}
    pipes = {"stdout": subprocess.PIPE, "stderr": subprocess.STDOUT}
    with subprocess.Popen([*RUN, *arguments], env=environment, **pipes) as game:
        try:
            yield WindowDriver(game, environment)
            assert game.wait(TIMEOUT_SECONDS) == 0
            assert game.stdout.read() == b""
        finally:
            game.kill()


@contextmanager
def running(display, home, *arguments, output=subprocess.DEVNULL):
    """Yield a game process that the test may end in any way, and its driver."""
    options = {"env": display | {"DOWNWIND_HOME": str(home)}, "stdout": output, "stderr": output}
    with subprocess.Popen([*RUN, *arguments], **options) as game:
        try:
            yield game, WindowDriver(game, display)
        finally:
            game.kill()


@pytest.mark.parametrize("writable", [True, False])
def test_a_closed_terminal_saves_the_run_or_fails(display, home, write, writable):
    if not writable:
        write("a file, where the folder should be", "home/saves")
    emulator, terminal = os.openpty()
    with running(display, home, "play", write(LANE), output=terminal) as (game, driver):
        driver.expect("The lane, turn 1", "Right")
        os.close(terminal)
        os.close(emulator)
        game.send_signal(signal.SIGHUP)
        assert game.wait(TIMEOUT_SECONDS) == (0 if writable else 1)
    assert [saved.label.turn for saved in saved_runs()] == [1] * writable


def test_a_run_is_locked_until_its_window_is_killed(display, home, write, launch_game):
    with running(display, home, "play", write(LANE)) as (game, driver):
        driver.expect("Title", "Right", "Escape", "l")
        driver.expect("The lane, turn 1", "Return")
        second = launch_game()
        second.choose("Go on")
        assert second.scene.caption == "That run is open"
        game.kill()
        game.wait()
    second.press("return")
    second.choose("Go on")
    assert second.scene.caption == "The lane, turn 1"


@pytest.mark.parametrize("layout", ["ru", "gr"])
def test_letters_go_by_position_on_a_layout_with_no_latin_ones(display, home, write, layout):
    require_programs("setxkbmap")
    subprocess.run(["setxkbmap", layout], env=display, check=True)
    q, s, el = "24", "39", "46"  # X's codes for these positions
    with running(display, home, "play", write(LANE)) as (_, driver):
        driver.expect("The lane, turn 1", el)
        driver.expect("The lane, turn 2", q)
        driver.expect("Settings", "Escape", s)


def test_full_screen_comes_back_to_the_old_size_under_a_window_manager(display, home):
    require_programs("openbox")
    ready = ["openbox", "--startup", "echo ready"]
    with subprocess.Popen(ready, env=display, stdout=subprocess.PIPE) as manager:
        try:
            manager.stdout.readline()
            with started(display, home) as driver:
                # The title bar takes some of the screen's 800 pixels.
                assert int(driver.geometry().rpartition("x")[2]) < 800
                driver.resize(900, 600)
                for size in ((1280, 800), (900, 600)):
                    driver.send("key", "F11")
                    driver.expect_size(*size)
                driver.send("key", "n", "q")
        finally:
            manager.terminate()


def test_the_window_has_a_minimum_size(display, home):
    with running(display, home) as (_, driver):
        driver.resize(640, 420)
        driver.expect_size(800, 560)


def test_title_help_a_win_again_and_a_loss(display, tmp_path):
    (tmp_path / "mod/maps").mkdir(parents=True)
    (tmp_path / "mod/maps/lane.toml").write_text(LANE)
    with started(display, tmp_path / "real", "--mod", tmp_path / "mod") as driver:
        driver.expect("Title", "n")
        driver.expect("How to play", "question")
        driver.expect("Reading a hunter", "space")
        driver.expect("What the markers mean", "space")
        driver.expect("A new journey", "Escape", "Return")
        driver.expect("Choose a map", "Escape", "m")
        driver.expect("The lane, turn 0", "Return")
        driver.expect("The lane, turn 2", "Right", "l")
        driver.expect("You won", "Return")
        driver.expect("The lane, turn 0", "Return")
        driver.expect("Are you sure?", "KP_Left")
        driver.expect("You lost", "2")
        driver.expect("The fox's story", "s")
        driver.expect("Title", "Escape", "Escape")
        driver.send("key", "q")


def answer_prompt(player, by_mouse):
    """Leap north, answer east to other prompts, quit at the title, or take the first choice."""
    caption = player.scene.caption
    if caption.startswith("Leap"):
        player.click_button(command_id="n") if by_mouse else player.press("up")
    elif "which way" in caption:
        player.click_button(command_id="e") if by_mouse else player.press("right")
    elif caption == "Title":
        player.choose("Quit") if by_mouse else player.press("q")
    else:
        player.choose(player.labels[0]) if by_mouse else player.press("return")


def next_command(scene):
    """Return the first command on a lesson's card that is still of use, or None to move."""
    state, view = scene.play_state, scene.play_state.view
    at_a_hole = state.content.terrains[view.chart.code(view.me.place)].mouth
    useless = {
        state.lens: True,
        "gait": state.gait == scene.step,
        "identify": not target_directions("identify", view, state.content),
        "explore": at_a_hole and view.me.place.x > 7,
        "enter": not at_a_hole,
    }
    return next((command for command in scene.commands if not useless.get(command)), None)


def take_the_tutorial(player, by_mouse):
    """Follow each lesson's card, and return the lesson and step of each card that was shown."""
    for label, key in (("Skip to the menu", "n"), ("Practice", "t")):
        player.choose(label) if by_mouse else player.press(key)
    lessons = []
    while player.scene and len(player.inputs) < 300:
        scene = player.scene
        if not hasattr(scene, "step"):
            assert scene.caption != "That went badly"
            answer_prompt(player, by_mouse)
            continue
        lessons.append((scene.name, scene.step))
        view, command_id = scene.play_state.view, next_command(scene)
        target = None if command_id else Place(*TARGETS.get(scene.step, TARGETS["goal"])(view))
        if command_id and by_mouse:
            player.click_button(command_id=command_id, argument=None)
        elif command_id:
            player.press(player.ui.keys.key_name(command_id))
        elif by_mouse:
            player.click(player.pixel_of(*target[:2]))
        else:
            direction = view.me.place.towards(route_near(view, player.ui.content, target)[0])
            player.press(player.ui.keys.key_name(direction))
    return lessons


@pytest.mark.parametrize("by_mouse", [True, False])
def test_the_tutorial_by_mouse_alone_and_by_keys_alone(display, launch_game, tmp_path, by_mouse):
    """A player with no display works out each click or key, which the real window then gets."""
    pygame.display.set_mode((1280, 800))
    player = launch_game()
    cards = set(take_the_tutorial(player, by_mouse))
    lines = {key for key in player.ui.content.narration if key.startswith("lesson_")}
    steps = {key for key in lines if not key.endswith(("_done", "_lost"))}
    steps = {key for key in steps if not key.startswith("lesson_prologue")}
    # These two are shown only if a turn happens to end on the hole.
    missed = steps - {f"lesson_{name}_{step}" for name, step in cards}
    assert missed <= {"lesson_burrow_up", "lesson_fox_goal"}
    assert "You are ready" in [caption for _, caption in player.inputs]
    with started(display, tmp_path / "real") as driver:
        driver.expect("New to Downwind?")
        for what, caption in player.inputs:
            assert isinstance(what, tuple) == by_mouse
            if by_mouse:
                driver.send("mousemove", *what, "click", 1)
            else:
                driver.send("key", KEYSYMS.get(what, what))
            if caption:
                driver.expect(caption)


@pytest.mark.skipif(sys.platform != "linux", reason="other systems always have a display")
@pytest.mark.parametrize("command", [[], ["play"]])
def test_no_display_is_said_plainly(command):
    done = subprocess.run(
        [*RUN, *command],
        env=without_a_display(),
        capture_output=True,
        text=True,
        timeout=TIMEOUT_SECONDS,
    )
    assert done.returncode == 2
    assert "no display" in done.stderr
    assert len(done.stderr.splitlines()) == 1
