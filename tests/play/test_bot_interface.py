"""What `Game` offers to the author of a bot: copies, possible actions, suggestions and terrain."""

import copy
import re
from pathlib import Path
from random import Random

import pytest

import game as package
from game import Game
from game.animal.possible_actions import LISTED_VERBS
from game.basics.actions import ORDERS, USAGE
from game.basics.directions import DIRECTIONS
from game.play.factories import match_factory

ROOT = Path(__file__).parents[2]
LANE = """
surface = "#..~#....."
creature = [{ kind = "rabbit", at = [1, 0], player = true }]
"""
YARD = """
surface = '''
#~"^.
.{}O#.
&,...
'''
burrow = '''
#####
#.O.#
##.##
'''
item = [{{ kind = "clover", at = [0, 1] }}, {{ kind = "muck_heap", at = [2, 2] }}]
creature = [
    {{ at = [{}, 1], player = true, {} }},
    {{ kind = "rabbit", name = "Pip", at = [1, 2], player = true, script = [] }},
    {{ kind = "rabbit", at = [2, 0], script = [] }},
    {{ kind = "sheep", at = [0, 2], script = [] }},
]
"""
ARGUMENTS = {
    "": [""],
    "DIR": DIRECTIONS,
    "[DIR]": ["", *DIRECTIONS],
    "ORDER [NAME] [at X Y]": ORDERS,
}


def test_with_no_seed_one_is_picked_and_gives_the_same_game_again(new_game):
    games = [new_game(LANE, seed=None) for _ in range(3)]
    assert len({game.seed for game in games}) > 1
    assert new_game(LANE, seed=games[0].seed).digest() == games[0].digest()


@pytest.mark.parametrize("form", [str, Path])
def test_a_single_path_is_one_mod(write, mods, form):
    [mod] = mods("creature.rabbit.health = 77")
    assert Game.new(write(LANE), mods=form(mod)).view().me.condition.health == 77


def test_the_types_of_a_view_are_exported(new_game):
    view = new_game(LANE).view()
    assert isinstance(view, package.View) and isinstance(view.me.place, package.Place)
    assert all(getattr(package, name) for name in package.__all__)
    assert (ROOT / "game/py.typed").exists()


def test_terrain_is_only_what_the_party_knows(new_game):
    view = new_game(LANE).view()
    assert [view.terrain(x, 0) for x in (2, 3, 4, 6)] == ["grass", "stream", "wall", None]
    assert {view.terrain(*at) for at in [(-1, 0), (10, 0), (1, 1), (1, 0, 1), (1, 0, 2)]} == {None}


@pytest.mark.parametrize(("name", "make"), [("chase", copy.deepcopy), (None, Game.copy)])
def test_a_copy_plays_the_same_and_leaves_the_game_alone(name, make, home):
    game = Game.new(name, seed=4)
    for _ in range(5):
        game.act(game.suggest())
    twin, digest = make(game), game.digest()
    events = [twin.act(twin.suggest()) for _ in range(12)]
    assert game.digest() == digest != twin.digest()
    assert [game.act(game.suggest()) for _ in range(12)] == events
    assert (game.digest(), game.view(), home.exists()) == (twin.digest(), twin.view(), False)


def test_asking_for_a_suggestion_changes_nothing():
    game, unasked = Game.new("meadow"), Game.new("meadow")
    for _ in range(20):
        words = game.suggest()
        assert game.suggest() == words
        assert game.act(words) == unasked.act(words)
    assert game.digest() == unasked.digest()


def test_suggestions_take_the_bots_own_steps():
    def steps(events):
        return [(each["turn"], each["action"]) for each in events if each.get("verb")]

    match, game, events = match_factory("chase")(3, "careful", True), Game.new("chase", 3), []
    while not match.outcome and match.turn < 200:
        match.play_turn()
    while not game.outcome and game.turn < 200:
        events += game.act(game.suggest())
    assert steps(events) == steps(match.take_events())


def test_every_verb_is_listed_unless_it_takes_any_text():
    assert set(USAGE) - set(LISTED_VERBS) == {"note", "recall", "trail"}


@pytest.mark.parametrize(
    ("ground", "x", "leader"),
    [
        (".", 1, 'kind = "rabbit", carries = "yarrow", profession = "herbalist"'),
        (".", 2, 'kind = "rabbit", stamina = 1'),
        (".", 2, 'kind = "rabbit", layer = "burrow"'),
        ("~", 1, 'kind = "fox"'),
    ],
)
def test_the_possible_actions_are_those_that_are_not_refused(new_game, ground, x, leader):
    game = new_game(YARD.format(ground, x, leader))
    game.act("wait")
    listed, spare = game.actions(), game.copy()
    for verb in LISTED_VERBS:
        choices = ARGUMENTS.get(USAGE[verb], [])
        for words in Random(verb).sample(choices, min(len(choices), 5)):
            action, name = f"{verb} {words}".strip(), game.view().me.name
            first = next(event for event in spare.act(action) if "action" in event)
            assert first["who"] == name
            if first["type"] == "refused":
                assert action not in listed
            else:
                has_failed = any("refused" in line.key for line in spare.view().happenings)
                assert action in listed or has_failed, action
                spare = game.copy()


def test_nothing_is_aimed_off_the_map(new_game):
    owl = '{ kind = "owl", at = [0, 0], player = true, lacks = ["sight"] }'
    actions = new_game(f'surface = ".."\ncreature = [{owl}]').actions()
    assert [words for words in actions if words.startswith("bite")] == ["bite", "bite e"]


def test_an_open_choice_is_listed_and_a_finished_game_has_no_actions(new_game):
    story = """
    trigger = [{ when = { turn_at_least = 0 }, do = [{ ask = "stay" }] }]
    choice.stay.text = "Stay?"
    choice.stay.options = [
        { name = "yes", text = "Yes.", do = [{ end = "won" }] }, { name = "no", text = "No." },
    ]
    """
    game = new_game(LANE + story)
    assert [words for words in game.actions() if "choose" in words] == ["choose yes", "choose no"]
    game.act("choose yes")
    assert (game.actions(), game.suggest()) == ([], "wait")


def test_the_first_bot_wins_and_the_look_ahead_runs(capsys):
    page = (ROOT / "docs/bots.md").read_text("utf-8")
    for program in re.findall(r"```python\n(.*?)```", page, re.S)[:2]:
        exec(program, {})
    assert capsys.readouterr().out.startswith("won")
