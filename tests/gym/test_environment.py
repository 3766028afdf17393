"""The Gymnasium environment, as learning libraries use it."""

import re
import warnings
from pathlib import Path

import gymnasium
import numpy as np
import pytest
from gymnasium.utils.env_checker import check_env, data_equivalence

from game import Game
from game.gym import FIELDS

ROOT = Path(__file__).parents[2]
NAME = "game.gym:Downwind-v0"
RADIUS = 4
LANE = """
wind = { from = "e", speed = "breeze" }
goal = { at = [4, 0] }
surface = '#".~......................'
item = [{ kind = "clover", at = [1, 0] }]
[[creature]]
kind = "rabbit"
at = [2, 0]
facing = "e"
player = true
hunger = 40
hearing = 1000
smelling = 1000
knows = ["fox", "clover"]
"""
FOX = '[[creature]]\nkind = "fox"\nat = [{}, 0]\nscript = {}\nagility = 1000\nbite = 1000\n'


@pytest.fixture
def start(write):
    """Return a function that starts an episode on a map's text, and gives a function that acts."""

    def start(text=LANE, **arguments):
        env = gymnasium.make(NAME, map=write(text), radius=RADIUS, **arguments).unwrapped
        env.reset(seed=0)
        return env, lambda words: env.step(env.action_words.index(words))

    return start


def row(observation, key, plane):
    """Return a plane's values on the leader's row, by their offset from it."""
    values = observation[key][FIELDS[key].index(plane), RADIUS]
    return {int(index) - RADIUS: float(values[index]) for index in values.nonzero()[0]}


def numbers(observation, key):
    return dict(zip(FIELDS[key], observation[key].tolist(), strict=True))


def test_it_passes_gymnasiums_checks_with_no_warning():
    with warnings.catch_warnings():
        warnings.simplefilter("error")
        check_env(gymnasium.make(NAME, map="meadow").unwrapped, skip_render_check=True)


@pytest.mark.parametrize("name", ["region:wood", "fox", "tales/12_owl"])
def test_it_plays_the_game_of_its_seed_and_the_mask_follows_its_actions(name):
    env, game = gymnasium.make(NAME, map=name).unwrapped, Game.new(name, 5)
    _, info = env.reset(seed=5)
    for _ in range(8):
        allowed = [env.action_words[number] for number in info["action_mask"].nonzero()[0]]
        assert len(allowed) == len(game.actions())
        assert {words for words in allowed if "#" not in words} <= set(game.actions())
        words = next((words for words in allowed if words.startswith("move")), "wait")
        observation, _, _, _, info = env.step(env.action_words.index(words))
        game.act(words)
        assert observation in env.observation_space
    assert env.game.digest() == game.digest()


def test_the_terrain_and_the_body_are_observed(start):
    observation = start()[1]("wait")[0]
    assert row(observation, "terrain", "blocked") == {-4: 1, -3: 1, -2: 1}  # two are off the map
    assert row(observation, "terrain", "water") == {1: 1}
    assert row(observation, "sight", "goal") == {2: 1}
    assert numbers(observation, "wind") == {"from_x": 1, "from_y": 0, "speed": 0.5}
    assert numbers(observation, "needs")["hunger"] == pytest.approx(0.4)
    assert row(observation, "terrain", "cover") == row(observation, "sight", "food") == {-1: 1}


def test_each_sense_of_a_far_hunter_shows_on_the_border_towards_it(start):
    _, act = start(LANE + FOX.format(12, ["move w", "call"]))
    observation = act("sniff")[0]
    for key in ("sight", "sound", "smell", "contacts"):
        assert list(row(observation, key, "threat")) == [RADIUS], key
    assert list(row(act("wait")[0], "sound", "threat").values()) == [1]


def test_a_found_trail_is_observed(start):
    trail = '[[trail]]\nkind = "fox"\npath = [[1, 0], [2, 0]]\nminutes_old = 1\n'
    assert list(row(start(LANE + trail)[1]("wait")[0], "trails", "threat")) == [0]


def test_a_hunter_that_is_not_perceived_changes_nothing(start):
    walled = LANE.replace("~....", "~...#")
    steps = [start(text)[1]("sniff") for text in (walled, walled + FOX.format(12, []))]
    assert data_equivalence(*steps, exact=True)


def test_a_win_and_a_loss_terminate_and_the_turn_limit_truncates(start):
    _, act = start()
    assert [act("move e")[1:4] for _ in range(3)] == [
        (0, False, False),
        (1, True, False),
        (0, True, False),
    ]
    assert start(LANE + FOX.format(1, ["bite e"]))[1]("wait")[1:4] == (-1, True, False)
    _, act = start(max_turns=2)
    assert [act("wait")[1:4] for _ in range(2)] == [(0, False, False), (0, False, True)]


def test_an_objective_and_a_lost_companion_count_a_quarter(start):
    objective = '[[objective]]\nname = "a"\ntext = "A."\nwhen = { turn_at_least = 1 }\n'
    assert start(LANE + objective)[1]("wait")[1] == 0.25
    friend = '[[creature]]\nkind = "rabbit"\nat = [5, 0]\nplayer = true\nscript = []\n'
    assert start(LANE + friend + FOX.format(6, ["bite w"]))[1]("wait")[1] == -0.25


def test_a_choice_is_answered_by_number(start):
    story = """
    [[trigger]]
    when = { turn_at_least = 0 }
    do = [{ ask = "stay" }]
    [choice.stay]
    text = "Stay?"
    options = [
        { name = "no", text = "No." }, { name = "yes", text = "Yes.", do = [{ end = "won" }] },
    ]
    """
    assert start(LANE + story)[1]("choose #2")[1:3] == (1, True)


def test_time_passes_whatever_the_agent_repeats(start):
    _, act = start(actions=["Move North", "explore", "lie low"])
    assert act("move n")[4]["turn"] == 1
    env, act = start(LANE.replace("hunger = 40", "hunger = 0"), actions=["graze"], max_turns=3)
    assert any(act("graze")[3] for _ in range(3 * 12))
    assert env.action_masks().tolist() == [True]


@pytest.mark.parametrize(
    ("arguments", "message"),
    [
        ({"map": "medow"}, "meadow"),
        ({"map": "region:wod"}, "wood"),
        ({"map": "wilds"}, "no one to play"),
        ({"map": None, "difficulty": "gentel"}, "gentle"),
        ({"mods": "nowhere"}, "no such folder"),
        ({"map": 3}, "a name or a path"),
        ({"mods": [None]}, "a name or a path"),
        ({"origin": "nowhere"}, "unknown origin"),
        ({"seed": 3}, "reset"),
        ({"raduis": 3}, "no argument 'raduis'"),
        ({"radius": 0}, "from 1 to 100"),
        ({"radius": 10**9}, "from 1 to 100"),
        ({"max_turns": 2.5}, "whole number"),
        ({"actions": "wait"}, "a list"),
        ({"actions": ["wiat"]}, "did you mean 'wait'"),
        ({"actions": ["wait", "WAIT"]}, "twice"),
        ({"actions": ["note hello"]}, "cannot be in"),
    ],
)
def test_a_bad_argument_is_named(arguments, message):
    with pytest.raises(ValueError, match=message):
        gymnasium.make(NAME, **{"map": "chase"} | arguments)


@pytest.mark.parametrize("action", [-1, 10**30, "wait", 1.5, None])
def test_a_bad_action_is_refused(start, action):
    with pytest.raises(ValueError, match="whole number from 0"):
        start()[0].step(action)


def test_it_is_drawn_as_text_and_as_pixels(start, monkeypatch):
    monkeypatch.setenv("SDL_VIDEODRIVER", "dummy")
    env, act = start(LANE + FOX.format(6, []), render_mode="ansi")
    act("wait")
    assert env.render().splitlines()[RADIUS][RADIUS:] == "@~>.!"
    env, act = start(render_mode="rgb_array")
    first = env.render()
    act("move e")
    assert (first.shape, first.dtype) == ((640, 640, 3), np.uint8)
    assert (first != env.render()).any()


def test_terrain_with_no_free_sign_is_drawn_as_a_common_one_like_it(start):
    legend = 'legend = { m = "moss", s = "shallows", b = "bracken", P = "pine" }'
    text = (
        f"{legend}\nsurface = 'bs*.mP'\n[[creature]]\nkind = 'rabbit'\nat = [3, 0]\nplayer = true"
    )
    env, _ = start(text, render_mode="ansi")
    assert env.render().splitlines()[RADIUS].strip() == '"~.@.#'


def test_a_batch_in_processes_gives_what_one_in_this_process_does():
    results = []
    for mode in ("sync", "async"):
        batch = gymnasium.make_vec(
            NAME, 2, mode, map="chase", max_turns=2, actions=["run e", "wait"]
        )
        results.append([batch.reset(seed=1), *(batch.step([0, 1]) for _ in range(4))])
        batch.close()
    assert data_equivalence(*results, exact=True)


def test_the_manuals_example_runs_and_it_names_every_field(capsys):
    page = (ROOT / "docs/gym.md").read_text("utf-8")
    exec(re.findall(r"```python\n(.*?)```", page, re.S)[0], {})
    assert "Turn" in capsys.readouterr().out
    for key, names in FIELDS.items():
        [line] = [line for line in page.splitlines() if line.startswith(f"| `{key}` |")]
        assert tuple(re.findall(r"`(\w+)`", line.split("|")[2])) == names
