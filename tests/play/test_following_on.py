"""The long commands in a chain of crossings, with a pursuer behind."""

import math

import pytest

from game import Game
from game.animal.contacts import Contact
from game.animal.corridor import metres_to_far_edge, onward
from game.basics.grid import BURROW, Place
from game.content.mods import load_content
from game.play.journey_setup import JourneyOptions
from game.play.long_commands.digging import DigOn
from game.play.long_commands.waiting import HoldOut
from game.play.session import PlayerSession
from game.presenting.controls import Controls
from game.presenting.shown_contacts import direct_attackers

LAWN = "\n".join(["." * 20] * 17)
GAP = f"""
goal.at = [19, 8]
surface = '''
{LAWN}
'''
creature = [{{ kind = "rabbit", at = [0, 8], player = true }}]
"""
LANE = """
[habitat.lawn]
ground = "grass"
[crossing.lawn]
maps = ["lawn"]
key = "air"
[region.lane]
name = "The lane"
size = 110
habitats = { lawn = 1 }
crossings = { lawn = 1 }
warren_gap = 1000
signs = { sleeps = [0, 0] }
[journey.main]
head_start = { usual = 45, least = 5 }
stages = [
    { regions = ["lane"], time = "12:00", lead_minutes = 3000 },
    { regions = ["down"], time = "12:00", lead_minutes = 10 },
]
"""


@pytest.fixture
def game(write):
    write(GAP, "mod/maps/lawn.toml")
    return Game.new("region:lane", 0, [write(LANE, "mod/lane.toml").parent])


def lane_with(write, lawn):
    write(lawn, "mod/maps/lawn.toml")
    lane = LANE.replace("usual = 45, least = 5 }", "usual = 125, most = 125 }\nfirst_hunger = 0")
    return Game.new("region:lane", 0, [write(lane, "mod/lane.toml").parent])


def stop_of(events):
    return next(event for event in events if event["type"] == "stopped")


def test_follow_does_not_go_back_for_a_mark_that_was_missed(game):
    world = game._match.world
    game.act("wait")
    middle = Place(world.ground.chart.width // 2 + 6, world.ground.chart.height // 2 + 6)
    world.enter()
    world.move_animal(world.leader, middle)
    game.act("wait")
    before = metres_to_far_edge(game.view())
    steps = [
        e["at"]
        for e in game.act("follow")
        if e["type"] == "action" and e["who"] == world.leader.name
    ]
    assert metres_to_far_edge(game.view()) < before - 5
    assert len(steps) < 2 * (before - metres_to_far_edge(game.view()))


def test_follow_names_a_missing_companion_at_the_way_out(game):
    world = game._match.world
    name = world.party_of()[-1].name
    world.progress.pursuit.head_start = 1000
    game.act(f"order stay {name}")
    texts = [stop_of(game.act("follow"))["text"] for _ in range(12) if not game.outcome]
    assert any(f"you are without {name}" in text for text in texts)


def test_follow_takes_the_way_out_when_there_is_nothing_to_decide(write):
    game = lane_with(write, GAP)
    game.act("follow")
    assert game.outcome == "won"


def test_follow_goes_wide_of_a_sleeping_fox(write):
    fox = '{ kind = "fox", at = [10, 6], script = ["rest"], repeat = true }'
    game = lane_with(write, GAP.replace("player = true }", f"player = true }}, {fox}"))
    lair = next(each.place for each in game._match.world.animals.values() if each.kind == "fox")
    name = game.view().me.name
    events = [event for _ in range(3) for event in game.act("follow")]
    steps = [e["at"] for e in events if e["type"] == "action" and e["who"] == name]
    assert game.outcome == "won"
    assert min(math.dist(step, lair[:2]) for step in steps) >= 8


def test_lying_low_stops_as_the_lead_runs_out(game):
    stop = stop_of(game.act("lie low"))
    assert (stop["why"], game.view().pursuit.estimate) == ("danger", 30)


HOLES = """
goal.at = [19, 8]
surface = '''
{0}
..O..............O..
{0}
'''
burrow = '''
{1}
##O..............O##
{1}
'''
creature = [
    {{ kind = "rabbit", at = [0, 8], player = true }},
    {{ kind = "buzzard", at = [6, 5], hunger = 80, script = [] }},
]
""".format("\n".join(["." * 20] * 8), "\n".join(["#" * 20] * 8))


def go_down_by_the_buzzard(game):
    world = game._match.world
    bird = next(animal.place for animal in world.animals.values() if animal.kind == "buzzard")
    hole = next(place for place in bird.around(6) if world.ground.at(place).mouth)
    while game.view().me.place != hole:
        game.act(f"travel {hole.x} {hole.y}")
    game.act("enter")


def test_companions_follow_the_leader_through_a_tunnel_under_a_buzzard(write):
    write(HOLES, "mod/maps/lawn.toml")
    lane = LANE.replace("usual = 45", "usual = 100")
    game = Game.new("region:lane", 0, [write(lane, "mod/lane.toml").parent])
    go_down_by_the_buzzard(game)
    for _ in range(9):
        game.act(f"move {onward(game.view())}")
    for _ in range(5):
        game.act("wait")
    assert [member.place.layer for member in game._match.world.party_of()] == [BURROW] * 3


def test_enter_on_a_way_out_leaves_without_waiting(game):
    world = game._match.world
    world.enter()
    world.move_animal(world.leader, next(iter(world.progress.exits)))
    game.act("wait")
    assert not game.outcome and "enter" in game.actions()
    game.act("enter")
    assert game.outcome == "won"


def leader_verbs(game, events):
    name = game.view().me.name
    return [e["action"].split()[0] for e in events if e["type"] == "action" and e["who"] == name]


def test_follow_runs_while_a_hunter_is_making_for_the_party(write):
    fox = '{ kind = "fox", at = [10, 8], hunger = 90 }'
    game = lane_with(write, GAP.replace("player = true }", f"player = true }}, {fox}"))
    for _ in range(20):
        if direct_attackers(view := game.view()) and direct_attackers(view)[0].target:
            break
        assert "run" not in leader_verbs(game, game.act("follow"))
    game._match.world.leader.body.stamina = 7
    events = game.act("follow")
    assert leader_verbs(game, events)[0] == "run"
    assert "tiring" in stop_of(events)["text"] and game.view().me.condition.stamina == 6


def test_follow_asks_before_it_comes_up_near_a_hunter(write):
    game = lane_with(write, HOLES)
    go_down_by_the_buzzard(game)
    assert "way up" in stop_of(game.act("follow"))["text"]
    assert game.view().me.place.layer == BURROW
    assert leader_verbs(game, game.act("follow"))[0] == "enter"


@pytest.mark.parametrize(("command", "stops"), [(HoldOut, True), (DigOn, False)])
def test_losing_touch_near_a_hunter_stops_waiting_but_not_digging(game, command, stops):
    before = game.view()
    fox = Contact(1, "fox", None, before.me.place.step("n", 15), 5, "n", ("hearing",), 0, True)
    before = before._replace(contacts=(fox,))
    watch = command.watch_type(load_content())
    watch.accept(before)
    assert bool(watch.new_danger(before, before._replace(turn=before.turn + 1))) == stops


@pytest.mark.parametrize(("command_id", "turns"), [("rest", 15), ("lie_low", 6)])
def test_a_player_that_is_pursued_waits_only_briefly(game, command_id, turns):
    controls = Controls(PlayerSession(JourneyOptions(), game._match.content, 0))
    command, view = controls.long_command_named(command_id), controls.view
    waits = 0
    while command.step(view._replace(turn=waits, contacts=())):
        waits += 1
    assert waits == turns
