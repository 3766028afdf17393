"""How objectives end a map, and how choices are asked, answered and saved."""

import pytest

from game import Game
from game.basics.grid import Place
from game.play.match import open_map
from game.play.session import PlayerSession

HOME = '[[objective]]\nname = "home"\nwhen = { who = "leader", in_area = "home" }\n'
LATE = '[[objective]]\nname = "late"\nwhen = { turn_at_least = 3 }\n'
CHOICES = """
[[trigger]]
when = { turn_at_least = 0 }
do = [{ ask = "gift" }, { ask = "empty" }, { ask = "friend" }, { ask = "gift" }]

[choice.gift]
text = "{0} [bold]$name[/] %s"
options = [
    { name = "never", when = { flag = "off" } },
    { name = "clover", do = [{ give = "clover" }] },
    { name = "Give Up", do = [{ end = "lost", text = "So it ends." }] },
]

[choice.empty]
options = [{ name = "never", when = { flag = "off" } }]

[choice.friend]
options = [{ name = "no" }, { name = "yes", do = [{ join = "Shy" }] }]
"""


def states(game):
    return {objective.name: objective.state for objective in game.view().objectives}


def answers(events):
    return [(event["name"], event["option"]) for event in events if event["type"] == "choice"]


def test_a_done_objective_stays_done_and_the_last_one_wins(story):
    game = story(HOME + LATE)
    events = game.act("move w")
    assert {"turn": 1, "type": "objective", "name": "home", "state": "done"} in events
    game.act("move e")
    assert (states(game), game.outcome) == ({"home": "done", "late": "open"}, None)
    assert game.act("wait")[-1]["outcome"] == "won"


@pytest.mark.parametrize(("optional", "outcome"), [("true", None), ("false", "lost")])
def test_only_a_needed_objective_loses_the_map(story, optional, outcome):
    game = story(HOME + f"fails = {{ turn_at_least = 1 }}\noptional = {optional}\n")
    game.act("wait")
    assert (states(game), game.outcome) == ({"home": "failed"}, outcome)


@pytest.mark.parametrize("goal", ["at = [4, 1]", "survive = 1"])
def test_the_goal_is_one_more_objective(story, goal):
    game = story(f"goal = {{ {goal} }}\n" + LATE)
    game.act("move e")
    assert (states(game), game.outcome) == ({"late": "open", "goal": "done"}, None)
    game.act("move w")
    game.act("wait")
    assert game.outcome == "won"


def test_an_objective_that_can_only_fail_is_done_at_the_win(story):
    keep = '[[objective]]\nname = "keep"\noptional = true\nfails = { who = "Pip", alive = false }'
    game = story("goal = { at = [4, 1] }\n" + keep)
    game.act("run e")
    assert (states(game), game.outcome) == ({"keep": "done", "goal": "done"}, "won")


def test_an_exit_is_shut_until_the_objectives_are_done(story):
    game = story('exit = [{ at = [4, 1], to = "wood" }]\n' + LATE)
    game.act("move e")
    assert game.outcome is None


def test_a_hidden_objective_waits_and_points_only_where_it_is_shown(story):
    game = story(
        LATE.replace("3", "0")
        + """hidden = true
        [[objective]]
        name = "go"
        area = "far"
        when = { who = "leader", in_area = "far" }
        [[trigger]]
        when = { turn_at_least = 1 }
        do = [{ reveal = "late" }, { show = "far" }]
        """
    )
    assert states(game) == {"go": "open"}
    assert game.view().objectives[0].at is game.view().goal.at is None
    game.act("wait")
    assert states(game) == {"late": "done", "go": "open"}
    assert game.view().goal.at == Place(12, 1)


def test_choices_queue_up_and_choosing_takes_no_time(story):
    game = story(CHOICES)
    assert [option.name for option in game.view().choice.options] == ["clover", "give_up"]
    assert [event["type"] for event in game.act("choose never")] == ["refused"]
    assert answers(game.act("choose CLOVER")) == [
        ("gift", None),
        ("gift", "clover"),
        ("friend", None),
    ]
    game.act("choose yes")
    view = game.view()
    assert (view.turn, view.choice) == (0, None) and view.me.carries
    assert [member.name for member in view.party] == ["Teasel", "Shy"]
    assert [event["type"] for event in game.act("choose yes")] == ["refused"]


def test_only_an_action_that_takes_time_answers_and_it_does_so_first(story):
    game = story(CHOICES)
    for free in ("note here", "enter", "recall fox"):
        assert answers(game.act(free)) == []
    events = [event for event in game.act("move e") if event["turn"] == 1]
    assert answers(events[:3]) == [("gift", "clover"), ("friend", None), ("friend", "no")]
    assert (game.view().me.place, game.view().choice) == (Place(4, 1), None)


def test_an_option_can_end_the_game(story):
    game = story(CHOICES)
    assert game.act("choose give up")[-1]["outcome"] == "lost"
    assert (game.view().ending, game.view().choice) == ("So it ends.", None)


@pytest.mark.parametrize(
    ("player", "option"),
    [
        ("", "clover"),
        (", player = true", "clover"),
        (', player = true, script = ["choose give up"]', "give_up"),
    ],
)
def test_bots_scripts_and_maps_with_no_player_answer(field, play, player, option):
    events = play(field(CHOICES, ", player = true", player))
    assert answers(events)[1] == ("gift", option)


def test_a_loop_of_first_options_is_cut_off_and_named(story):
    game = story(CHOICES.replace('{ name = "no" }', '{ name = "no", do = [{ ask = "friend" }] }'))
    with pytest.raises(ValueError, match="a loop of choices was cut off: friend"):
        game.act("wait")
    assert (game.turn, game.view().choice) == (1, None)


def test_a_save_keeps_an_open_choice_and_an_event_that_a_trigger_waits_for(story, tmp_path):
    game = story(CHOICES + HOME + '[[trigger]]\non = { option = "clover" }\ndo = [{ say = "Yum" }]')
    game.act("choose clover")
    game.save(tmp_path / "save")
    loaded = Game.load(tmp_path / "save")
    assert loaded.view() == game.view() and loaded.view().choice.name == "friend"
    assert loaded.act("move w") == game.act("move w")
    assert (loaded.view().speech[0].text, loaded.outcome) == ("Yum", "won")


def test_a_recording_verifies_and_text_is_told_as_written(field, write, downwind):
    text = "{0} [bold]$name[/] %s"
    more = f'[[trigger]]\non = {{ option = "yes" }}\ndo = [{{ say = "{text}", who = "Shy" }}]'
    path = write(field(CHOICES + more))
    session = PlayerSession(*open_map(path), 0)
    for words in ("choose clover", "choose yes", "wait", "wait"):
        session.act(words)
    assert [line.text for line in session.lines if text in line.text] == [text, f"Shy: “{text}”"]
    session.write_recording(path.with_name("run"))
    assert downwind("replay", "run", "--verify")[0] == 0
    assert text in downwind("sim", path, "--turns", 1)[1]


def test_sim_reports_a_loss_with_no_death(field, write, downwind):
    path = write(field(HOME + "fails = { turn_at_least = 0 }"))
    assert downwind("sim", path)[1].endswith("It has ended badly.\nSeed 0: lost on turn 0.\n")
