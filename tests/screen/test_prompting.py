"""The window tells a player what can be done, at the moment when it matters."""

import pytest

from game.presenting.notices import known_objects
from game.presenting.useful_commands import useful_commands
from game.screen import strike_guard
from game.screen.key_lines import line_with_keys
from game.screen.land.ground_objects import queried_places

DEAD_END = 'surface = """\n.......\n.......\n.O.....\n.......\n"""\n'
DEAD_END += 'burrow = """\n#######\n#######\n#O.####\n#######\n"""\n'
WOUND = """
[[trigger]]
when = { turn_at_least = 0 }
do = [{ change = "health", who = "leader", by = -8 }]
"""


def items(kind, *places):
    return "".join(f'[[item]]\nkind = "{kind}"\nat = {list(place)}\n' for place in places)


def offered(player):
    return dict(useful_commands(player.session.view, player.ui.content))


def test_a_dead_end_offers_digging_and_its_refusal_names_the_key(player_at):
    player = player_at('layer = "burrow"\n', ground=DEAD_END)
    player.press("right")
    assert "dig" in offered(player)
    assert "[Shift d]" in player.scene.play_state.refusal


@pytest.mark.parametrize("x", [3, 7])
def test_a_badly_hurt_leader_is_offered_a_known_herb_and_eats_it(player_at, x):
    player = player_at('knows = ["yarrow"]\n' + items("yarrow", (x, 2)) + WOUND)
    player.press("space")
    assert "yarrow, to heal" in offered(player)["eat"]
    player.press("e")
    assert player.session.view.me.condition.health > 2


def test_a_leader_in_health_is_not_sent_to_a_herb(player_at):
    assert "eat" not in offered(player_at('knows = ["yarrow"]\n' + items("yarrow", (7, 2))))


def test_a_bracket_key_is_not_written_in_brackets(player_at):
    assert "with the ] key" in line_with_keys(player_at().ui, "tip_pursuer_near", pursuer="It")


@pytest.mark.parametrize(("key", "verb"), [("i", "identify"), (",", "take")])
def test_there_is_no_question_between_plants_that_look_alike(player_at, key, verb):
    player = player_at(items("hemlock", (3, 2), (2, 3)))
    player.press(key)
    assert player.actions[0].startswith(verb)


def test_a_patch_of_strange_plants_has_one_question_mark(player_at):
    player = player_at(items("hemlock", (4, 2), (5, 2), (5, 1)))
    things = known_objects(player.session.view)
    assert len(things) == 3 and len(queried_places(things, player.ui.content)) == 1


def test_a_tapped_key_does_not_run_through_the_warning_of_a_strike(player_at, monkeypatch):
    now = [0.0]
    monkeypatch.setattr(strike_guard, "monotonic", lambda: now[0])
    fox = '[[creature]]\nkind = "fox"\nat = [3, 2]\nfacing = "w"\nscript = ["wait", "bite nw"]\n'
    player = player_at(fox)
    player.press("up")
    for _ in range(5):
        now[0] += strike_guard.PAUSE_SECONDS / 2
        player.press("left")
    assert len(player.actions) == 1 and "dodge" in player.scene.play_state.refusal
    now[0] += 2 * strike_guard.PAUSE_SECONDS
    player.press("left")
    assert "dodge" not in (player.scene.play_state.refusal or "") and len(player.actions) == 2


def test_a_knack_that_needs_soft_ground_names_the_ground_that_refuses_it(player_at):
    ground = 'legend = { "R" = "road" }\nsurface = """\n' + "RRRRR\n" * 5 + '"""\n'
    player = player_at('knacks = ["bolt_hole"]\n', ground=ground)
    player.press("5")
    assert "the road underfoot" in player.scene.play_state.refusal
