"""Nothing public that the screen holds leads to the true state of a game."""

import inspect
from collections import deque
from collections.abc import Mapping
from functools import cached_property, partial
from types import SimpleNamespace
from typing import Any, get_args, get_origin, get_type_hints

import pytest

from game.content.maps import Level
from game.play.match import Match, open_map
from game.play.sandbox import Sandbox
from game.play.storage.replaying import open_playback
from game.screen.scenes.replay import ReplayScene
from game.screen.scenes.sandbox import open_sandbox
from game.screen.scenes.title_menus import TitleMenus
from game.world.world import World

TRUE_STATE = (World, Match, Level)
LATE_IMPORTS = {"TitleMenus": TitleMenus}
"""Names that a module imports only when it needs them, to start sooner."""
EVENT_TYPE = dict[str, Any]


def leaks(root, forbidden=TRUE_STATE):
    """Return the public paths from `root` to an event or a forbidden class.

    It follows the values of attributes, and the declared types of methods, properties and fields.
    """
    found, seen, queue = [], {}, deque([("root", root)])
    while queue:
        path, thing = queue.popleft()
        if id(thing) in seen:
            continue
        # Holding the object stops its id from being used again.
        seen[id(thing)] = thing
        if is_event(thing) or (inspect.isclass(thing) and issubclass(thing, forbidden)):
            found.append(path)
        else:
            queue += ((path + step, child) for step, child in children(thing))
    return found


def is_event(thing):
    if get_origin(thing):
        return thing == EVENT_TYPE
    return isinstance(thing, dict) and {"turn", "type"} <= thing.keys()


def children(thing):
    if get_origin(thing):
        yield from (("", part) for part in (get_origin(thing), *get_args(thing)))
    elif inspect.isclass(thing):
        yield from declared_types(thing)
    elif inspect.isroutine(thing):
        yield "()", return_type(thing)
    elif isinstance(thing, partial):
        yield from (("", part) for part in (thing.func, thing.args, thing.keywords))
    elif isinstance(thing, Mapping):
        yield from ((f"[{key!r}]", part) for key in thing for part in (key, thing[key]))
    else:
        yield "", type(thing)
        if isinstance(thing, list | tuple | set | frozenset | deque):
            yield from (("[]", item) for item in thing)
        if is_ours(type(thing)) or isinstance(thing, SimpleNamespace):
            for name in (*getattr(thing, "__dict__", ()), *getattr(thing, "__slots__", ())):
                if not name.startswith("_"):
                    yield f".{name}", getattr(thing, name)


def declared_types(cls):
    if not is_ours(cls):
        return
    # Tables of game data have the same type as events, so only their values are checked.
    fields = {} if cls.__module__.startswith("game.content.") else get_type_hints(cls)
    for name, member in (dict(inspect.getmembers_static(cls)) | fields).items():
        if name.startswith(("_", "model_")):
            continue
        if isinstance(member, property | cached_property):
            member = member.fget if isinstance(member, property) else member.func
        yield f".{name}", getattr(member, "__func__", member)


def return_type(function):
    return (
        get_type_hints(function, localns=LATE_IMPORTS).get("return") if is_ours(function) else None
    )


def is_ours(thing):
    return (getattr(thing, "__module__", None) or "").startswith("game.")


def test_a_map_in_play_and_its_ending_lead_to_no_true_state(player_at):
    player = player_at(top="goal.survive = 2\n")
    player.press("right")
    assert player.frame_hash() and player.ui.autosaver
    assert leaks(player.window) == []
    player.press("right")
    assert player.session.view.outcome == "won"
    assert leaks(player.window) == []


def test_a_journey_and_a_resumed_one_lead_to_no_true_state(launch_game):
    player = launch_game()
    player.press("n", "return")
    player.choose("Set out")
    assert leaks(player.window) == []
    player.press("return")
    player.choose("Go on")
    player.press("space")
    assert leaks(player.window) == []
    player.press("escape")
    player.choose("Save and leave")
    player.choose("Go on")
    assert player.scene.play_state.view.turn == 1
    assert leaks(player.window) == []


@pytest.mark.parametrize("keys", [("return", "return"), ("n", "t", "return")])
def test_the_prologue_and_a_lesson_lead_to_no_true_state(launch_game, keys):
    player = launch_game()
    player.press(*keys)
    assert player.scene.play_state.view.turn == 0
    assert leaks(player.window) == []


def test_a_replay_shows_the_truth_only_as_views(player_at, tmp_path):
    player = player_at()
    player.press("right")
    player.session.write_recording(path := tmp_path / "run.recording")
    player.window.scene = ReplayScene(player.ui, playback := open_playback(path), None)
    player.press("tab")
    player.choose("The whole truth")
    assert leaks([player.window, playback]) == []


def test_the_sandbox_gives_its_map_but_no_running_game(launch_game):
    player, sandbox = launch_game(), Sandbox("meadow", (), 0)
    player.window.scene = open_sandbox(player.ui, sandbox)
    player.press(".")
    assert leaks(player.window, forbidden=(World, Match)) == []
    assert leaks(sandbox) == ["root.draft.level"]


@pytest.mark.parametrize(
    "expose",
    [
        lambda match: match,
        lambda match: {"deep": [match.world]},
        lambda match: match.level,
        lambda match: match.end_event(),
        lambda match: match.take_events,
        lambda match: partial(print, match),
        lambda match: open_map,
    ],
)
def test_the_search_finds_a_planted_leak_unless_it_is_private(expose):
    leak = expose(Match(*open_map("starter"), seed=0))
    assert leaks(SimpleNamespace(public=leak))
    assert not leaks(SimpleNamespace(_private=leak))
