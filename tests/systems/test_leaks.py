"""Refusals, shown checks and names tell the player nothing that was not perceived."""

import pytest

SURE = 1000
BELOW = {"layer": "burrow"}
FAR = 60


def cost(played, words):
    """Return the turns that an action took, and why it was refused, if it was."""
    turn = played.game.turn
    refusals = played.act(words).of("refused", who="Teasel").each("why")
    return played.game.turn - turn, refusals


def with_far_companion(scene, killed, **fields):
    scene.lay("#", 30)
    scene.player(0)
    scene.animal("Far", FAR, player=True, health=1, **fields)
    scene.fox(FAR + 1, agility=SURE, bite=SURE, script=["wait", "bite w"] if killed else [])
    played = scene.start()
    assert bool(played.act("wait", "wait", "wait").of("death")) == killed
    return played


@pytest.mark.parametrize("killed", [False, True])
def test_an_order_to_a_far_companion_is_unheard_whether_or_not_it_lives(scene, killed):
    played = with_far_companion(scene, killed)
    assert cost(played, "order stay Far") == (0, ["No one can hear you."])


@pytest.mark.parametrize(("killed", "leader"), [(False, "Far"), (True, "Teasel")])
def test_a_switch_to_a_far_companion_costs_a_turn(scene, killed, leader):
    played = with_far_companion(scene, killed)
    assert cost(played, "switch") == (1, [])
    assert played.view.me.name == leader
    assert [member.alive for member in played.view.party] == [True, not killed]


@pytest.mark.parametrize("killed", [False, True])
def test_a_party_is_full_by_those_thought_to_live(scene, killed):
    scene.number("society.party_most", 2)
    scene.animal("Other", 1)
    assert cost(with_far_companion(scene, killed), "invite e") == (0, ["Your party is full."])


@pytest.mark.parametrize("killed", [False, True])
def test_a_secret_check_shows_the_same_wit_whether_or_not_a_far_companion_lives(scene, killed):
    scene.item(12, "cache", concealment=0)
    played = with_far_companion(scene, killed, wit=5)
    played.act("move e", "move e")
    assert [attempt.bonus for attempt in played.view.attempts if attempt.rule == "secret"] == [
        (("wit", 5),)
    ]


def test_a_far_tracker_does_not_stop_the_leader_tracking(scene):
    nose = {"smelling": SURE, "smell_level": 20}
    scene.lay("#", 30)
    scene.player(0, **nose)
    scene.animal("Far", FAR, player=True, script=["track"], **nose)
    scene.trail(0, 8)
    scene.trail(FAR, FAR + 8)
    played = scene.start()
    assert played.act("wait").checks("trail.follow", "Far")
    assert cost(played, "track") == (1, [])


def test_a_failed_identify_shows_no_rarity_and_no_category(scene):
    scene.player(0)
    scene.item(1, "ling", rarity=50, category="herb")
    played = scene.start()
    played.act("identify e")
    (shown,) = played.view.attempts
    assert (shown.rule, shown.about, shown.difficulty, shown.veiled) == ("food", None, (), True)


@pytest.mark.parametrize(("second", "turns"), [("ling", 0), ("bog_rosemary", 0), ("yarrow", 1)])
def test_the_wait_to_identify_again_goes_by_the_look(scene, second, turns):
    scene.player(1)
    scene.item(0, "ling", rarity=50)
    scene.item(2, second, rarity=50)
    played = scene.start()
    played.act("identify w")
    assert cost(played, "identify e")[0] == turns


@pytest.mark.parametrize("words", ["kick e", "chin e", "invite e", "barter e"])
def test_a_hidden_animal_changes_no_refusal(new_scene, words):
    costs = []
    for hidden in (False, True):
        scene = new_scene()
        scene.lay("&", 1)
        scene.player(0, lacks=["smell"], carries="clover")
        if hidden:
            scene.animal("Other", 1, hidden=True)
        costs.append(cost(scene.start(), words))
    assert costs[0] == costs[1]
    assert costs[0][0] == 0


def test_muck_that_is_perfectly_hidden_cannot_be_rolled_in(scene):
    scene.player(0, lacks=["smell"])
    scene.item(1, "muck_heap", perfectly_hidden=True)
    assert cost(scene.start(), "roll") == (0, ["There is nothing here to roll in."])


def test_finding_rock_overhead_costs_a_turn(scene):
    scene.draw("^")
    scene.tunnel(2)
    scene.player(0, **BELOW)
    played = scene.start()
    assert cost(played, "burrow") == (1, [])
    assert "refused_cannot_dig" in played.happenings


def test_a_wall_costs_a_turn_only_until_it_is_known(scene):
    scene.draw(".#")
    scene.player(0, lacks=["sight"])
    played = scene.start()
    assert cost(played, "move e") == (1, [])
    assert cost(played, "move e") == (0, ["The wall is in the way."])


def test_walking_into_an_unseen_animal_costs_a_turn_and_it_is_felt(scene):
    scene.player(0, lacks=["sight", "smell"])
    scene.fox(1)
    played = scene.start()
    assert cost(played, "move e") == (1, [])
    assert [(percept.sense, percept.kind) for percept in played.view.percepts] == [("touch", "fox")]
    assert cost(played, "move e") == (0, ["Something is in the way."])


def test_the_view_shows_when_it_is_too_noisy_to_sleep(scene):
    scene.player(0)
    scene.bang(1, 60)
    played = scene.start()
    for _ in range(30):
        restless = played.view.me.condition.restless
        assert bool(cost(played, "rest")[1]) == restless
        played.act("wait")
    assert played.log.of("refused") and not restless


@pytest.mark.parametrize(("lacks", "cause"), [([], "fox"), (["sight", "smell"], "unseen creature")])
def test_a_killer_is_named_only_if_it_was_perceived(scene, lacks, cause):
    scene.player(0, lacks=lacks)
    scene.animal("Friend", 6, player=True, health=1)
    scene.fox(7, agility=SURE, bite=SURE, script=["bite w"])
    played = scene.start()
    played.act("wait")
    (death,) = [happening for happening in played.view.happenings if happening.key == "killed"]
    assert dict(death.words)["cause"] == cause


def test_a_trail_has_no_age_until_it_is_taken_up(new_scene):
    games = []
    for minutes in (12, 47):
        scene = new_scene()
        scene.player(0, smelling=SURE, smell_level=20)
        scene.trail(0, 8, minutes_old=minutes)
        games.append(scene.start())
    assert games[0].view.prints
    assert games[0].view == games[1].view
    games[0].act("track")
    # Twelve minutes are 24 turns.
    assert {(step.dated, step.made) for step in games[0].view.prints} == {(True, -24)}


def test_a_name_does_not_tell_of_another_of_the_kind(scene):
    scene.lay("#", 30)
    scene.player(0, smelling=SURE)
    scene.animal(None, FAR, "fox")
    scene.animal(None, 1, "fox")
    played = scene.start()
    assert played.act("wait").percepts("sight", about="fox 2")
    assert {percept.name for percept in played.view.percepts} == {"fox"}
