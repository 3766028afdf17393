"""The steps of docs/modding.md, as they are written, outside the checkout."""

import os
import re
import shlex
import subprocess
import sys
import tomllib
from pathlib import Path

from game.basics.actions import USAGE
from game.content.expectations import EVENT_FIELDS

ROOT = Path(__file__).parents[2]
MODDING, INTERFACE = (
    (ROOT / "docs" / page).read_text("utf-8") for page in ("modding.md", "interface.md")
)


def blocks(page):
    return re.findall(r"```(\w+)\n(.*?)```", page, re.S)


def test_the_guide_ends_with_a_new_hunter_on_a_new_map_and_a_passing_test(downwind, write):
    said = []
    for language, text in blocks(MODDING):
        if name := re.match(r"# (woods/\S+)", text):
            write(text, name[1])
        elif language == "toml":
            assert (
                downwind("check", write(text, "winter/mod.toml").parent, "--mod", "pika").status
                == 0
            )
        for line in text.splitlines() if language == "sh" else ():
            _, command, *words = shlex.split(line, comments=True)
            # The window has tests of its own; this draws the same frame.
            window = ["screenshot", "--out", "frame.png"] if command == "play" else [command]
            done = downwind(*window, *(word for word in words if word != "--sandbox"))
            assert done.status == 0, (line, done)
            said.append(done.out)
    assert "woods: no errors\n" in said
    assert "2 passed, 0 failed\n" in said
    assert downwind("check", "woods", "marsh.toml").status == 0


def test_pytest_runs_a_modders_maps_once_the_setting_is_there(downwind, write, tmp_path):
    def pytest(*words):
        [plugin] = tomllib.loads((ROOT / "pyproject.toml").read_text())["project"]["entry-points"][
            "pytest11"
        ].values()
        alone = {"PYTHONPATH": str(ROOT), "PYTEST_DISABLE_PLUGIN_AUTOLOAD": "1"}
        command = [sys.executable, "-m", "pytest", "-p", plugin, *words]
        return subprocess.run(
            command, cwd=tmp_path / "woods", env=os.environ | alone, capture_output=True, text=True
        ).stdout

    downwind("new-mod", "woods")
    write('surface = "."\n[[expect]]\nevent = { type = "death" }', "woods/maps/wrong.toml")
    said = pytest()
    assert "1 failed, 1 passed" in said
    assert re.search(r"wrong\.toml:2: expected .* never came", said)
    write(
        'surface = "."\n[[expect]]\nevent = { rule = "heer" }\nnever = true',
        "woods/maps/wrong.toml",
    )
    said = pytest()
    assert "did you mean 'hear'" in said and "1 error" in said
    assert "no tests ran" in pytest("-o", "downwind_mods=")


def test_the_interfaces_examples_run(downwind, write):
    [(_, program), (_, bot)] = blocks(INTERFACE)[:2]
    subprocess.run([sys.executable, "-c", program], cwd=ROOT, check=True, capture_output=True)
    write(bot, "shy.py")
    assert downwind("sim", "meadow", "--bot", "shy:bot", "--turns", 5).status == 0


def test_the_interface_names_every_action_and_field_of_an_event():
    fields = [field for name, own in EVENT_FIELDS.items() for field in (name, *own)]
    assert [name for name in (*USAGE, *fields) if not re.search(f"`{name}[` ]", INTERFACE)] == []
