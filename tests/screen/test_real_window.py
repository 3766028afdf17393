"""The game as a player starts it: its own process, an X server and real keys."""

import os
import shutil
import subprocess
import sys
import time
from contextlib import contextmanager
from pathlib import Path

import pygame
import pytest

from game.basics.grid import Place
from game.play.routes import route_near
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


@pytest.fixture
def display():
    if not (shutil.which("Xvfb") and shutil.which("xdotool")) and "CI" not in os.environ:
        pytest.skip("needs Xvfb and xdotool")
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
        view, word = scene.sitting.view, scene.step.command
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
    assert cards >= {(name, step.name) for name, steps in LESSONS.items() for step in steps[:-1]}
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
