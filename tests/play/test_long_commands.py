"""The long commands as actions: what each does, and why it stops."""

import pytest

from game import Game

KEEN = "smelling = 500\nhearing = 500\nsmell_level = 50\n"


def field(width=30, height=9, rabbit="", top="", at=(1, 4), rows=None):
    ground = "\n".join(rows or ["." * width] * height)
    leader = f'kind = "rabbit"\nname = "Teasel"\nat = {list(at)}\nplayer = true\nfacing = "e"'
    leader += f'\nknows = ["fox", "Sorrel"]\n{rabbit}'
    return f'{top}\nsurface = """\n{ground}\n"""\n[[creature]]\n{leader}\n'


def mark(x, y, direction, message="this way"):
    fields = f'at = [{x}, {y}]\nmessage = "{message}"\ndirection = "{direction}"'
    return f'[[mark]]\nkind = "rabbit"\nby = "Sorrel"\n{fields}\n'


def fox(x, y, script=()):
    return f'[[creature]]\nkind = "fox"\nat = [{x}, {y}]\nfacing = "e"\nscript = {list(script)}\n'


def why(game, words):
    """Give a long command, check that it ends with one `stopped` event, and return the reason."""
    turn = game.turn
    events = [event for event in game.act(words) if event["type"] != "end"]
    assert [event for event in events if event["type"] == "stopped"] == events[-1:]
    assert (events[-1]["who"], events[-1]["turn"]) == ("Teasel", game.turn)
    assert game.turn - turn <= 200
    return events[-1]["why"]


def place(game):
    return game.view().me.place[:2]


@pytest.mark.parametrize(
    ("words", "reason", "turns"),
    [
        ("travel 9 4", "done", 8),
        ("  TRAVEL  9\t4 ", "done", 8),
        ("travel 1 4", "done", 0),
        ("travel 500 4", "blocked", 0),
        ("graze", "done", 0),
        ("follow", "blocked", 0),
        *((words, "done", 20) for words in ("lie low", "Lie   LOW", "lie_low")),
    ],
)
def test_in_an_empty_field(new_game, words, reason, turns):
    game = new_game(field(rabbit="hunger = 0"))
    assert (why(game, words), game.turn) == (reason, turns)


@pytest.mark.parametrize("words", ["travel", "travel 3", "travel -1 2", "lie", "follow Sorrel"])
def test_wrong_words_are_an_error_with_advice(new_game, words):
    with pytest.raises(ValueError, match=r"write it as|did you mean 'lie low'"):
        new_game(field()).act(words)


def test_a_long_way_takes_two_commands(new_game):
    game = new_game(field(240, 1, at=(0, 0)))
    assert (why(game, "travel 230 0"), game.turn) == ("limit", 200)
    assert (why(game, "travel 230 0"), place(game)) == ("done", (230, 0))


def test_the_end_event_stays_last_and_nothing_runs_after_it(new_game):
    game = new_game(field(top="goal = { at = [5, 4] }"))
    assert [event["type"] for event in game.act("travel 5 4")[-2:]] == ["stopped", "end"]
    assert why(game, "explore") == "blocked"


def test_the_same_steps_one_by_one_give_the_same_game(new_game):
    text = field(top='time = "23:00"')
    long, short = new_game(text), new_game(text)
    for event in long.act("explore"):
        if event["type"] == "action":
            short.act(event["action"])
    assert short.turn > 10
    assert short.digest() == long.digest()


def test_a_choice_stops_it_and_going_on_takes_the_first_option(new_game):
    story = """
[[trigger]]
when = { turn_at_least = 3 }
do = [{ ask = "way" }]
[choice.way]
text = "Which way?"
options = [{ name = "on", text = "On." }, { name = "back", text = "Back." }]
"""
    game = new_game(field() + story)
    assert (why(game, "travel 9 4"), game.turn) == ("choice", 3)
    assert (why(game, "travel 9 4"), game.view().choice) == ("done", None)


def test_it_walks_out_of_the_area_of_an_objective(new_game):
    story = """
[[area]]
name = "home"
from = [0, 0]
to = [4, 8]
[[objective]]
name = "return"
text = "Be home at night."
area = "home"
when = { all = [{ who = "leader", in_area = "home" }, { turn_at_least = 500 }] }
"""
    game = new_game(field() + story)
    assert game.view().goal.at
    assert (why(game, "travel 9 4"), why(game, "travel 1 4")) == ("done", "done")


class TestDanger:
    def test_a_hunter_that_comes_into_sight_stops_it_once(self, new_game):
        rows = ["." * 30, *["#" * 12 + "." + "#" * 17] * 9]
        game = new_game(field(rows=rows, at=(0, 0)) + fox(12, 8))
        assert not game.view().contacts
        assert why(game, "travel 29 0") == "danger"
        assert why(game, "travel 29 0") == "done"

    def test_a_known_hunter_that_keeps_its_distance_is_accepted(self, new_game):
        game = new_game(field(at=(12, 4)) + fox(22, 4))
        assert game.view().contacts[0].threat
        assert why(game, "travel 0 4") == "done"

    def test_an_accepted_hunter_stops_it_at_half_the_distance(self, new_game):
        game = new_game(field(rabbit=KEEN) + fox(11, 4))
        assert game.view().contacts[0].at[:2] == (11, 4)
        assert (why(game, "travel 9 4"), place(game)) == ("danger", (6, 4))

    def test_an_accepted_hunter_stops_it_by_starting_to_hunt(self, new_game):
        game = new_game(field(rabbit=KEEN) + fox(11, 4, ["wait"] * 3 + ["move w"] * 3))
        assert why(game, "lie low") == "danger"
        hunter = game.view().contacts[0]
        assert (hunter.stance, hunter.target) == ("hunting", "Teasel")
        assert hunter.at.x > 6

    def test_a_command_given_again_beside_a_hunter_still_acts(self, new_game):
        game = new_game(field(at=(8, 4)) + fox(10, 4))
        why(game, "travel 0 4")
        assert place(game)[0] < 8

    def test_an_unperceived_hunter_changes_nothing(self, new_game):
        rows = [*["." * 30] * 5, *["#" * 30] * 3, "." * 30]
        games = [new_game(field(rows=rows) + more) for more in ("", fox(15, 8))]
        assert [(why(game, "travel 29 4"), game.turn) for game in games] == [("done", 28)] * 2


class TestFollow:
    ROUTE = mark(1, 4, "e") + mark(18, 5, "s") + mark(19, 20, "w")
    EXIT = '[[exit]]\nat = [3, 20]\nto = "wood"\n'

    def test_it_finds_marks_off_the_line_and_leaves_only_when_told_again(self, new_game):
        game = new_game(field(30, 24) + self.ROUTE + self.EXIT)
        assert (why(game, "follow"), place(game)[0], game.outcome) == ("done", 4, None)
        assert (why(game, "follow"), game.outcome) == ("done", "won")

    @pytest.mark.parametrize("message", ["danger", "food"])
    def test_a_mark_with_news_stops_it_once(self, new_game, message):
        game = new_game(field(30, 24) + self.ROUTE + self.EXIT + mark(10, 4, "n", message))
        assert (why(game, "follow"), place(game)) == ("puzzle", (9, 4))
        assert why(game, "follow") == "done"

    @pytest.mark.parametrize(("hunger", "reasons"), [(0, ["done"]), (70, ["puzzle", "done"])])
    def test_a_strange_plant_stops_it_only_when_hungry(self, new_game, hunger, reasons):
        plant = '[[item]]\nkind = "hemlock"\nat = [10, 2]\n'
        game = new_game(field(30, 24, f"hunger = {hunger}") + self.ROUTE + self.EXIT + plant)
        assert [why(game, "follow") for _ in reasons] == reasons

    def test_it_keeps_to_the_scouts_trail(self, new_game):
        path = "path = [[1, 4], [8, 4], [8, 8], [20, 8]]"
        game = new_game(field(rabbit=KEEN) + f'[[trail]]\nkind = "rabbit"\nby = "Sorrel"\n{path}')
        assert (why(game, "follow"), place(game)) == ("puzzle", (20, 8))

    def test_a_search_goes_on_after_loading_as_it_would_have(self, new_game, tmp_path):
        game = new_game(field(40, 30, at=(1, 15)) + mark(1, 15, "e"))
        assert why(game, "follow") == "puzzle"
        game.save(tmp_path / "save")
        loaded, turn = Game.load(tmp_path / "save"), game.turn
        assert loaded.act("follow") == game.act("follow")
        assert game.turn > turn


def test_exploring_turns_aside_to_read_a_mark_by_droppings(new_game):
    droppings = '[[spoor]]\nkind = "rabbit"\nby = "Sorrel"\nat = [5, 6]\n'
    game = new_game(field() + mark(5, 6, "e") + droppings)
    assert why(game, "explore") == "puzzle"
    assert any(thing.fact("message") == "this way" for thing in game.view().remembered)


def test_a_script_is_told_that_it_takes_only_single_actions(new_game):
    with pytest.raises(ValueError, match=r"map.toml:\d+.*'explore' is a long command"):
        new_game(field() + fox(9, 4, ["wait", "explore"]))
