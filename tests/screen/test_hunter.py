"""Playing a creature that hunts: what it is offered, and what its keys do."""

import pytest

from game import Game
from game.basics.grid import Place
from game.play.match import Match, open_map
from game.play.session import PlayerSession
from game.presenting.step_risks import RiskEstimator
from game.screen.hints import hints_for

GROUND = 'surface = """\n' + ("." * 40 + "\n") * 4 + ":" * 40 + '\n"""\n'
SURE = "agility = 50\nstrength = 50\n"


def hunt(kind="fox", more="", top=""):
    leader = f'kind = "{kind}"\nname = "Russet"\nat = [2, 2]\nfacing = "e"\nplayer = true\n'
    return f"{top}{GROUND}[legend]\n':' = 'rock'\n[[creature]]\n{leader}{more}"


def rabbit(x, script="script = []"):
    return f'[[creature]]\nkind = "rabbit"\nname = "Burr"\nat = [{x}, 2]\n{script}\n'


CARCASS = '[[item]]\nkind = "carcass"\nat = [2, 2]\n'


@pytest.fixture
def play_as(launch_game, write):
    return lambda text: launch_game(PlayerSession(*open_map(write(text)), seed=0))


def hint_labels(player):
    return [
        hint.label for hint in hints_for(player.session.view, player.ui.content, player.ui.keys)
    ]


def test_a_fox_kills_carries_buries_and_digs_up_by_the_hinted_keys(play_as):
    player = play_as(hunt(more=SURE + rabbit(3)))
    # A rabbit has 10 health, and a fox's bite takes 4.
    steps = ("pounce!", "right"), ("bite!", "w"), ("bite!", "right"), ("carry it off", ",")
    for hint, key in (*steps, ("bury it", "p"), ("dig it up", ","), ("eat", "e")):
        assert hint in hint_labels(player)
        player.press(key)
    assert player.actions == ["pounce e", "bite e", "bite e", "take e", "cache", "take", "eat"]
    told = [line.text for line in player.session.lines]
    assert {"You kill the rabbit.", "You dig up the carcass."} <= set(told)
    assert player.session.view.me.condition.hunger < 60


@pytest.mark.parametrize(
    ("kind", "more", "absent", "present"),
    [
        ("fox", "", ("graze", "kick", "thump", "chin", "scout"), ("bury", "sniff", "dig")),
        ("owl", "", ("sniff", "trail", "bury", "dig", "hide", "mark"), ("pounce", "listen")),
        ("stoat", "", ("graze", "thump"), ("bury", "go down")),
        ("fox", 'lacks = ["hearing"]\ncaching = 0\n', ("listen", "bury"), ("sniff",)),
    ],
)
def test_only_what_its_data_allows_is_offered(play_as, kind, more, absent, present):
    player = play_as(hunt(kind, more))
    offered = hint_labels(player)
    for key in "aA":
        player.press(key)
        offered += player.labels
        player.press("escape")
    text = " ".join(offered).lower()
    assert [word for word in absent if word in text] == []
    assert [word for word in present if word not in text] == []


def test_a_key_that_it_has_no_use_for_says_so_and_takes_no_time(play_as):
    player = play_as(hunt())
    player.press("E")
    assert player.scene.play_state.refusal == "You do not graze. You must catch your food."
    assert player.session.view.turn == 0


def test_the_alarm_of_prey_is_no_threat_to_a_hunter(play_as):
    player = play_as(hunt(more="hearing = 500\n" + rabbit(9, 'script = ["thump"]')))
    player.press("space")
    assert any("thump" in line.text for line in player.session.lines)
    assert not player.scene.play_state.has_new_line("danger")
    assert "stalk" in hint_labels(player)


def test_a_step_shows_whether_prey_would_see_it(play_as):
    session = play_as(hunt(more=rabbit(8))).session
    risks = RiskEstimator(session.view, session.content).risks(Place(3, 2), "walk")
    assert any("rabbit would see you" in risk.text for risk in risks)


def test_prey_shows_when_it_has_noticed(new_game):
    game = new_game(hunt(more=rabbit(10, "")))
    stances = set()
    for _ in range(4):
        game.act("move e")
        stances |= {contact.stance for contact in game.view().contacts if contact.prey}
    assert "leaving" in stances


def test_a_long_command_stops_when_prey_is_found_and_then_goes_on(new_game):
    game = new_game(hunt(more=rabbit(38)))
    assert not game.view().contacts
    assert game.act("graze")[-1]["why"] == "blocked"
    assert game.act("travel 35 0")[-1]["why"] == "puzzle"
    assert game.view().contacts[0].prey
    assert "done" in [game.act("travel 35 0")[-1]["why"] for _ in range(2)]


def test_triggers_match_a_kill_and_a_cache(new_game):
    story = """
[[trigger]]
on = { type = "kill", who = "Russet", about = "Burr", kind = "rabbit" }
do = [{ set = "killed" }]
[[trigger]]
on = { type = "cache", kind = "carcass", at = [2, 2] }
when = { flag = "killed" }
do = [{ end = "won" }]
"""
    game = new_game(hunt(more=SURE + rabbit(3) + story))
    for words in ("pounce e", "bite e", "bite e", "take e", "cache"):
        assert not game.outcome
        game.act(words)
    assert game.outcome == "won"


def test_nothing_is_buried_in_rock(new_game):
    game = new_game(hunt(more=CARCASS))
    for words in ("take", "move s", "move s"):
        game.act(words)
    assert game.act("cache")[-1]["why"] == "Nothing can be buried here. Find soft, dry ground."


@pytest.mark.parametrize(("verb", "found"), [("drop", True), ("cache", False)])
def test_a_cache_is_kept_from_others_but_not_from_its_owner(new_game, tmp_path, verb, found):
    walk = ["wait"] * 3 + ["move w"] * 30
    rival = f'[[creature]]\nkind = "badger"\nat = [34, 2]\nwit = -50\nscript = {walk}\n'
    game = new_game(hunt(more=CARCASS + rival))
    game.act("take")
    game.act(verb)
    game.save(tmp_path / "save")
    game = Game.load(tmp_path / "save")
    events = [event for _ in range(34) for event in game.act("wait") if event["type"] == "percept"]
    learnt = {event["about"] for event in events if event["who"] == "badger"}
    assert ("carcass" in learnt) == found
    assert [thing.at for thing in game.view().remembered if thing.kind == "carcass"] == [(2, 2, 0)]


def test_a_step_at_running_prey_bites_at_once(play_as):
    player = play_as(hunt(more=rabbit(8, 'script = ["run w", "run w", "run w", "run w", "run w"]')))
    player.press("space", "right")
    assert player.actions == ["wait", "bite e"]


@pytest.mark.parametrize(("waits", "caught"), [(0, True), (1, False)])
def test_prey_gets_away_only_if_it_knew_of_the_hunter(new_game, waits, caught):
    # The mouse notices nothing beyond 2 m, and cannot hear an owl.
    mouse = '[[creature]]\nkind = "mouse"\nat = [6, 2]\nfacing = "w"\neyes = "nearby"\n'
    game = new_game(
        hunt("owl", mouse + "behaviours = { freeze = 9, flee = 8, roam = 0, graze = 0 }\n")
    )
    for action in ["run e"] * 3 + ["wait"] * waits:
        game.act(action)
    events = game.act("pounce e")
    assert any(event["type"] == "kill" for event in events) == caught


def test_scripted_prey_shows_its_alarm(new_game):
    game = new_game(hunt(more=rabbit(6, 'script = ["wait", "thump", "run e"]')))
    stances = []
    for _ in range(3):
        game.act("wait")
        stances.append(game.view().contacts[0].stance)
    assert stances == ["unaware", "suspicious", "leaving"]


def test_prey_that_keeps_hiding_is_told_of_once(play_as):
    player = play_as(
        hunt(more="wit = 9\n" + rabbit(6, 'script = ["hide", "move e"]\nrepeat = true')).replace(
            "[legend]", "[legend]\n'.' = 'long_grass'"
        )
    )
    player.press(*["space"] * 6)
    assert sum("lying hidden" in line.text for line in player.session.lines) == 1


def test_an_owl_is_told_to_swoop(play_as):
    assert {"glide", "swoop"} <= set(hint_labels(play_as(hunt("owl", rabbit(6)))))


def test_the_careful_bot_hunts_and_stores_its_kill():
    match = Match(*open_map("fox"), 0, "careful")
    while not match.outcome and match.turn < 150:
        match.play_turn()
    assert match.outcome == "won"
