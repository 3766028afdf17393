"""The pursuer: its arrival, what the party knows of it, and the lead from region to region."""

import pytest

from game import Game
from game.animal.contact_fusion import fuse
from game.animal.contacts import ContactLog
from game.animal.corridor import onward
from game.animal.percepts import Percept
from game.basics.actions import WAIT
from game.basics.directions import turned
from game.basics.grid import Place, distance
from game.content.mods import load_content
from game.content.pursuers import HeadStart
from game.minds.following import MAX_LOST_TURNS
from game.play.journey import JourneyMatch
from game.play.journey_setup import JourneyOptions
from game.play.pursuit import next_pursuit, pursuer_in
from game.play.pursuit_reports import Delay, delays_in
from game.play.storage.saves import match_from_save, save_of
from game.world.pursuit import PursuerStep, Pursuit

CONTENT = load_content()
JOURNEY = CONTENT.journey["main"]
FIELD = """
[habitat.lawn]
ground = "grass"
[region.field]
name = "The field"
size = 80
habitats = { lawn = 1 }
warren_gap = 1000
signs = { sleeps = [0, 0] }
[region.next_field]
extends = "field"
name = "The next field"
[journey.main]
stages = [
    { regions = ["field"], time = "18:00", lead_minutes = 10 },
    { regions = ["next_field"], time = "18:00", lead_minutes = 10 },
    { regions = ["field"], time = "18:00", lead_minutes = 10 },
]
head_start = { usual = %d, least = 5, most = 60 }
foraging = { fed_hunger = 100 }
rest_events = false
pursuers = ["%s"]
"""


@pytest.fixture
def field(mods):
    """Return a function that gives the mods for a journey over bare fields."""
    return lambda head_start, pursuer="vixen": mods(FIELD % (head_start, pursuer))


def wait_for(game, turns):
    return [event for _ in range(turns) for event in game.act("wait")]


@pytest.mark.parametrize("pursuer", JOURNEY.pursuers)
def test_it_comes_in_where_the_party_did_after_the_head_start(field, pursuer):
    match = JourneyMatch(load_content(field(12, pursuer)), 0)
    start, name = match.view().me.place, CONTENT.pursuer[pursuer].name
    assert [e for e in match.take_events() if e["type"] == "region"] == [
        {"turn": 0, "type": "region", "name": "field", "pursuer": name, "head_start": 12}
    ]
    while not (animal := pursuer_in(match.world)):
        match.play_turn()
    assert match.turn == 12
    assert distance(animal.place, start) <= 1


def test_the_seed_picks_among_the_pursuers(mods):
    content = load_content(mods((FIELD % (9, "")).replace('pursuers = [""]', "")))
    picked = {JourneyMatch(content, seed).view().pursuit.pursuer for seed in range(10)}
    assert picked == set(JOURNEY.pursuers)


def test_the_difficulty_scales_the_head_start(field):
    content = load_content(field(40))
    view = JourneyMatch(content, 0, JourneyOptions(difficulty="gentle")).view()
    assert view.pursuit.head_start == 40 * content.difficulty["gentle"].head_start // 100


def test_waiting_spends_the_estimate_and_walking_keeps_it(field):
    game = Game.new(None, 0, field(50))
    wait_for(game, 1)
    before = game.view().pursuit.estimate
    wait_for(game, 7)
    assert game.view().pursuit.estimate == before - 7
    for way in ("n", "n"):
        game.act(f"move {way}")
    assert game.view().pursuit.estimate == before - 7
    game.act("move s")
    assert game.view().pursuit.estimate == before - 8


def test_the_estimate_does_not_depend_on_where_an_unperceived_pursuer_is(mods):
    silent = '[pursuer.puss]\nname = "Puss"\nkind = "cat"\n' + FIELD % (45, "puss")
    views = []
    for moved in (False, True):
        match = JourneyMatch(load_content(mods(silent)), 0)
        while not (animal := pursuer_in(match.world)):
            match.play_turn()
        match.world.enter()
        if moved:
            match.world.remove(animal)
        match.play_turn()
        views.append(match.view())
    assert not any(contact.name for contact in views[0].contacts)
    assert views[0].pursuit == views[1].pursuit


def test_it_takes_one_rabbit_and_then_stops(field):
    game, events = Game.new(None, 0, field(10)), []
    while not any(event["type"] == "death" for event in events):
        events = game.act("wait")
        assert game.view().turn < 300
    pause = CONTENT.rules.minds.sulk_turns
    assert not [event for event in wait_for(game, pause - 5) if event["type"] == "death"]


@pytest.mark.parametrize(
    ("lead", "expected"), [(100, 100), (140, 120), (40, 70), (0, 60), (900, 160)]
)
def test_half_of_the_time_gained_or_lost_carries_over_within_limits(lead, expected):
    assert HeadStart(usual=100, carried=50, least=60, most=160).after(lead) == expected


def test_it_remembers_tricks_and_another_takes_the_place_of_a_dead_one():
    old = Pursuit(JOURNEY.pursuers[0], 90, 0, {"water": 2})
    assert next_pursuit(JOURNEY, old, 80, 100).tricks_met == {"water": 2}
    new = next_pursuit(JOURNEY, old, None, 100)
    assert (new.pursuer, new.tricks_met) == (JOURNEY.pursuers[1], {})
    assert new.head_start == JOURNEY.head_start.most


def test_a_delay_lasts_its_turns_less_the_ground_gained():
    walk = [PursuerStep(Place(x, 0)) for x in range(5)]
    casting = [PursuerStep(Place(5 + turn // 10, 0), "water") for turn in range(30)]
    brief = [PursuerStep(Place(8, 0), "lost")] * 3
    assert delays_in([*walk, *casting, *walk, *brief]) == [Delay(Place(5, 0), "water", 28)]


def test_leaving_reports_both_paths_and_a_save_goes_on_alike(field):
    match = JourneyMatch(load_content(field(60)), 0)
    while match.turn < 62:
        match.play_turn()
    twin, start = match_from_save(save_of(match)), Place(*match.level.file.start)
    for each in (match, twin):
        while not each.stage:
            each.play_turn()
            assert not each.outcome
    report = match.pursuit_report
    assert (
        distance(report.party_path[0], start) <= 2 and distance(report.pursuer_path[0], start) <= 1
    )
    assert match.view().pursuit.head_start == match.journey.head_start.after(report.lead)
    assert (twin.digest(), twin.pursuit_report.lead) == (match.digest(), report.lead)


@pytest.mark.parametrize(("before", "spent", "left"), [(90, 20, 70), (70, 65, 35), (20, 5, 20)])
def test_a_detour_and_foraging_stop_at_the_floor(before, spent, left):
    assert JOURNEY.head_start.less(before, spent) == left


def test_every_delay_has_a_line():
    tricks = set(type(CONTENT.creature["fox"].wariness).model_fields) - {"learning"}
    assert {f"delay_{cause}" for cause in (*tricks, "fed", "lost")} <= set(CONTENT.narration)


def test_any_kind_with_a_nose_pursues_without_traits_of_its_own(mods):
    cat = '[pursuer.puss]\nname = "Puss"\nkind = "cat"\n'
    game = Game.new(None, 0, mods(cat + FIELD % (30, "puss")))
    game.act("follow")
    events = wait_for(game, 120)
    assert any(
        e["type"] == "percept" and e["who"] == "Puss" and e["source"] == "body" for e in events
    )
    assert (
        sum(e["type"] == "action" and e["who"] == "Puss" and e["verb"] == "hide" for e in events)
        == 0
    )


def test_a_pace_of_133_walks_four_metres_in_three_turns(write):
    text = """surface = "...................."
    creature = [
        { kind = "fox", at = [1, 0], pace = 133, script = ["move e"], repeat = true },
        { kind = "rabbit", at = [0, 0], player = true },
    ]"""
    events = wait_for(Game.new(write(text)), 9)
    assert sum(e["type"] == "action" and e["who"] == "fox" for e in events) == 12


def test_a_region_whose_goal_is_done_is_still_played_out(mods):
    goal = '[[region.field.objective]]\nname = "wake"\ntext = "Wake."\nwhen.turn_at_least = 1\n'
    match = JourneyMatch(load_content(mods(FIELD % (60, "vixen") + goal)), 0)
    while not match.stage:
        match.play_turn()
        assert not match.outcome
    assert not match.pursuit_report.is_lost


def test_a_companion_that_has_lost_the_leader_makes_for_the_way_out(mods):
    match = JourneyMatch(
        load_content(mods("[region.wood]\ncrossing_count = 1")), 0, only_region="wood"
    )
    world, way_out = match.world, Place(*match.level.file.exit[0].at)
    match.play_turn()
    world.enter()
    lost = world.party_of()[-1]
    before = distance(lost.place, way_out)
    world.move_animal(world.leader, way_out.away(way_out.towards(lost.place), 2))
    for _ in range(MAX_LOST_TURNS + 25):
        match.act_as_leader(WAIT)
    assert distance(lost.place, way_out) < before - 10


def test_an_old_snare_lets_go_and_a_new_one_does_not(write):
    text = """surface = "....."
    creature = [{ kind = "rabbit", at = [0, 0], player = true, health = 50, wit = -9 }]
    item = [{ kind = "%s", at = [1, 0] }]"""
    for kind, is_held in (("snare", True), ("old_snare", False)):
        game = Game.new(write(text % kind))
        game.act("move e")
        assert game.view().me.condition.held
        wait_for(game, 100)
        assert game.view().me.condition.held == is_held


def test_the_party_knows_the_pursuer_by_its_voice(field):
    events = wait_for(Game.new(None, 0, field(6)), 8)
    heard = [e for e in events if e["type"] == "percept" and e["source"] == "sound"]
    assert "Old Tatter" in [e["name"] for e in heard]


def test_a_strange_fox_in_sight_never_takes_the_pursuers_name(mods):
    stranger = "[[region.field.trigger]]\nwhen.turn_at_least = 1\n"
    stranger += 'do = [{ spawn = { kind = "fox", in_area = "start", away = 14, script = [] } }]\n'
    game = Game.new(None, 0, mods(FIELD % (6, "vixen") + stranger))
    named = []
    for _ in range(12):
        game.act("wait")
        named.append(
            sum(contact.seen and contact.name == "Old Tatter" for contact in game.view().contacts)
        )
    assert max(named) == 1


@pytest.mark.parametrize(("estimate", "names"), [(80, {"Old Tatter", None}), (10, {"Old Tatter"})])
def test_a_near_fox_is_taken_for_it_only_if_it_is_reckoned_to_be_near(field, estimate, names):
    view = JourneyMatch(load_content(field(60)), 0).view()
    view, here = view._replace(pursuit=view.pursuit._replace(estimate=estimate)), view.me.place

    def heard(log, turn, name, metres):
        back = turned(onward(view), 4)
        sound = Percept("hearing", "sound", view.me.name, turn, here, "fox", name, back, metres)
        return fuse(log, [sound], view._replace(turn=turn), CONTENT, turn)

    log = heard(heard(ContactLog(0, (), 1), 1, "Old Tatter", 30), 16, None, 5)
    assert {record.name for record in log.records} == names


def test_the_smell_of_some_fox_is_not_taken_for_a_pursuer_that_is_reckoned_far_behind(field):
    view = JourneyMatch(load_content(field(60)), 0).view()
    view, here = view._replace(pursuit=view.pursuit._replace(estimate=100)), view.me.place
    back = turned(onward(view), 4)
    yap = Percept("hearing", "sound", view.me.name, 1, here, "fox", "Old Tatter", back, 30)
    log = fuse(ContactLog(0, (), 1), [yap], view._replace(turn=1), CONTENT, 1)
    smell = Percept("smell", "body", view.me.name, 16, here, "fox")
    log = fuse(log, [smell], view._replace(turn=16), CONTENT, 16)
    assert {record.name for record in log.records} == {"Old Tatter", None}
