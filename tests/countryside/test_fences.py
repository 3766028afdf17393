"""The fence after a crossing: the dangers in its gaps, their signs, and who heeds those."""

import pytest

from game import Game
from game.animal.snare_runs import lurkers, trapped_tiles
from game.basics.actions import parse_action
from game.basics.grid import Place
from game.content.mods import load_content
from game.countryside.generator import generate_region
from game.countryside.request import RegionRequest
from game.play.step_warnings import step_warning
from game.presenting.tile_wording import danger_lines
from tests.play.test_following_on import GAP, LANE, LAWN, stop_of

FENCED = LANE.replace("crossings = { lawn = 1 }", "crossings = { lawn = 1, b = 1 }\nfence = {}")
FENCED += 'pursuers = []\n[crossing.b]\nmaps = ["lawn"]'
LEAD = "creature = [{ kind = 'rabbit', at = [1, 1], player = true }]"
TWO_GAPS = """
surface = '''
....N....
....g....
....N....
....N....
....g....
'''
legend = { N = "netting", g = "fence_gap" }"""


@pytest.fixture
def mod(write):
    write(GAP, "mod/maps/lawn.toml")
    return write(FENCED, "mod/lane.toml").parent


def test_each_fence_has_two_wires_that_the_scout_tells_of_two_vipers_and_wasps(mod):
    tables = generate_region(load_content([mod]), RegionRequest("lane", ("on",), "Rue"), 0)
    wires = [item["at"] for item in tables["item"] if item["kind"] == "new_wire"]
    warnings = [mark["at"] for mark in tables["mark"] if mark["message"] == "danger"]
    vipers = [each["at"] for each in tables["creature"] if each["kind"] == "viper"]
    nests = [each["at"] for each in tables["noise"] if each["kind"] == "wasps"]
    assert [len(each) for each in (wires, warnings, vipers, nests)] == [4, 4, 4, 2]
    assert len({tuple(at) for at in (*wires, *vipers, *nests)}) == 10
    assert all(abs(a - x) + abs(b - y) == 1 for (a, b), (x, y) in zip(wires, warnings, strict=True))


@pytest.mark.parametrize("seed", range(3))
def test_following_her_marks_takes_the_whole_party_through_unhurt(mod, seed):
    game, lowest = Game.new("region:lane", seed, [mod]), 0
    for _ in range(60):
        if game.outcome:
            break
        game.act("follow")
        lost = [each.condition.health - each.traits.health for each in game.view().party]
        lowest = min(lowest, *lost)
    assert (game.outcome, lowest) == ("won", 0)


def test_with_no_mark_follow_stops_once_before_each_fence(mod):
    game = Game.new("region:lane", 0, [mod])
    world = game._match.world
    for thing in [each for each in world.things.values() if each.kind == "rabbit"]:
        if thing.key not in world.animals:
            world.remove(thing)
    texts = [stop_of(game.act("follow"))["text"] for _ in range(8) if not game.outcome]
    assert sum("Search it, which takes 20 turns" in text for text in texts) == 2


@pytest.mark.parametrize(("health", "left"), [(10, 6), (2, 1)])
def test_a_new_wire_cuts_but_does_not_kill(new_game, health, left):
    wire = "item = [{ kind = 'new_wire', at = [2, 1] }]"
    leader = LEAD.replace("player", f"health = {health}, player")
    game = new_game(f'surface = """\n....\n....\n....\n"""\n{leader}\n{wire}')
    game.act("move e")
    assert (game.view().me.condition.health, game.view().me.condition.held) == (left, True)


@pytest.mark.parametrize(("nose", "health"), [("smelling = 100", 10), ("lacks = ['smell']", 4)])
def test_a_route_goes_round_a_viper_only_if_it_is_smelled(new_game, nose, health):
    game = new_game(f"""{TWO_GAPS}
creature = [
    {{ kind = "rabbit", at = [0, 1], player = true, {nose} }},
    {{ kind = "viper", at = [4, 1], hidden = true, script = [] }},
]""")
    for _ in range(4):
        game.act("travel 8 1")
    assert (game.view().me.place.x, game.view().me.condition.health) == (8, health)


@pytest.mark.parametrize(("ears", "health"), [("hearing = 100", 10), ("lacks = ['hearing']", 8)])
def test_a_route_goes_round_wasps_only_if_they_are_heard(new_game, ears, health):
    game = new_game(f"""{TWO_GAPS}
creature = [{{ kind = "rabbit", at = [0, 1], player = true, {ears} }}]
noise = [{{ kind = "wasps", at = [4, 1] }}]""")
    for _ in range(4):
        game.act("travel 8 1")
    assert (game.view().me.place.x, game.view().me.condition.health) == (8, health)


def test_a_viper_bites_once_and_is_gone(new_game):
    game = new_game(f"""{TWO_GAPS}
creature = [
    {{ kind = "rabbit", at = [3, 1], player = true }},
    {{ kind = "viper", at = [4, 1], hidden = true, script = [] }},
]""")
    for action in ("move e", "move w", "move e"):
        game.act(action)
    assert game.view().me.condition.health == 10 - 6


def test_a_leap_clears_wasps_which_then_cost_a_hunter_twelve_turns(new_game):
    game = new_game(f"""{TWO_GAPS}
creature = [
    {{ kind = "rabbit", at = [3, 1], player = true }},
    {{ kind = "fox", at = [2, 1], script = ["move e", "move e", "move w"] }},
]
noise = [{{ kind = "wasps", at = [4, 1] }}]""")
    events = [event for action in ["leap e", *["wait"] * 16] for event in game.act(action)]
    steps = [each["turn"] for each in events if each["type"] == "action" and each["who"] == "fox"]
    assert (steps[:3], game.view().me.condition.health) == ([1, 2, 3 + 12], 10)


def test_a_step_towards_wasps_that_are_heard_is_questioned(new_game):
    game = new_game(f"""{TWO_GAPS}
creature = [{{ kind = "rabbit", at = [3, 1], player = true, hearing = 100 }}]
noise = [{{ kind = "wasps", at = [4, 1] }}]""")
    game.act("wait")
    warnings = [
        step_warning(game.view(), load_content(), parse_action(words))
        for words in ("move e", "leap e", "move w")
    ]
    assert [bool(warning) for warning in warnings] == [True, False, False]


def test_a_companion_that_trusts_no_gap_leaps_one(new_game):
    game = new_game(f"""{TWO_GAPS}
item = [{{ kind = "new_wire", at = [4, 1] }}, {{ kind = "new_wire", at = [4, 4] }}]
creature = [
    {{ kind = "rabbit", at = [8, 1], player = true }},
    {{ kind = "rabbit", at = [2, 1], player = true }},
]""")
    for _ in range(8):
        game.act("wait")
    companion = game.view().party[1]
    assert (companion.place.x > 4, companion.condition.health) == (True, 10)


def test_a_companion_takes_the_leaders_gap_although_another_is_nearer(new_game):
    fence = "\n".join(["....N....", "....g....", *["....N...."] * 4, "....g....", "....N...."])
    game = new_game(f'''
surface = """
{fence}
"""
legend = {{ N = "netting", g = "fence_gap" }}
item = [{{ kind = "new_wire", at = [4, 6] }}]
creature = [
    {{ kind = "rabbit", at = [3, 1], player = true }},
    {{ kind = "rabbit", at = [0, 7], player = true }},
]''')
    for action in [*["move e"] * 3, *["move s"] * 5, *["wait"] * 12]:
        game.act(action)
    companion = game.view().party[1]
    assert (companion.place.x > 4, companion.condition.health) == (True, 10)


def test_follow_stops_before_the_only_gap_when_that_is_bad_and_then_chances_it(write):
    rows = ["." * 10 + ("g" if y == 8 else "N") + "." * 9 for y in range(17)]
    lawn = GAP.replace(LAWN, "\n".join(rows)) + 'legend = { N = "netting", g = "fence_gap" }\n'
    write(lawn + 'noise = [{ kind = "wasps", at = [10, 8] }]', "shut/maps/lawn.toml")
    game = Game.new("region:lane", 0, [write(LANE + "pursuers = []", "shut/lane.toml").parent])
    texts = [stop_of(game.act("follow"))["text"] for _ in range(8) if not game.outcome]
    assert any("warned of" in text for text in texts)
    assert game.outcome == "won"


def test_a_route_goes_round_a_smell_in_a_gap_that_is_not_recognised(new_game):
    game = new_game(f"""{TWO_GAPS}
creature = [
    {{ kind = "rabbit", at = [0, 1], player = true }},
    {{ kind = "viper", at = [4, 1], hidden = true, script = [], odour_risk = 200 }},
]""")
    for _ in range(4):
        game.act("travel 8 1")
    assert (game.view().me.place.x, game.view().me.condition.health) == (8, 10)


def test_a_companion_does_not_copy_a_leap_that_would_land_in_a_gap(new_game):
    game = new_game(f"""{TWO_GAPS}
item = [{{ kind = "new_wire", at = [4, 1] }}]
creature = [
    {{ kind = "rabbit", at = [3, 1], player = true }},
    {{ kind = "rabbit", at = [1, 1], player = true }},
]""")
    for action in ["leap e", *["wait"] * 8]:
        game.act(action)
    companion = game.view().party[1]
    assert (companion.place.x > 4, companion.condition.health) == (True, 10)


def test_a_route_does_not_go_to_and_fro_between_two_vipers(new_game):
    rows = ["...." + ("g" if y in (1, 10, 22) else "N") + "...." for y in range(24)]
    game = new_game(f"""
surface = '''
{chr(10).join(rows)}
'''
legend = {{ N = "netting", g = "fence_gap" }}
creature = [
    {{ kind = "rabbit", at = [0, 5], player = true }},
    {{ kind = "viper", at = [4, 1], hidden = true, script = [] }},
    {{ kind = "viper", at = [4, 10], hidden = true, script = [] }},
]""")
    for _ in range(6):
        game.act("travel 8 5")
    # To each viper, on to the far gap, and back up the other side is under 60 steps.
    assert (game.view().me.place.x, game.view().me.condition.health) == (8, 10)
    assert game.turn < 60


def test_a_viper_that_has_gone_is_forgotten_from_beside_its_gap(new_game):
    game = new_game(f"""{TWO_GAPS}
creature = [
    {{ kind = "rabbit", at = [3, 1], player = true }},
    {{ kind = "viper", at = [4, 1], hidden = true, script = [] }},
]""")
    game.act("wait")
    before = trapped_tiles(game.view(), load_content())
    assert "will hurt you" in danger_lines(load_content(), game.view(), Place(4, 1))[0]
    game.act("move e")
    game.act("move w")
    assert (before, lurkers(game.view())) == ({(4, 1, 0)}, [])
