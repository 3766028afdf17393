"""The tricks that draw a hunter elsewhere: how each works, what it costs, and where it fails."""

import pytest

from game.basics.actions import parse_action
from game.measuring.trials.trick_flights import parse_flight
from game.play.match import Match, open_map

WEST_WIND = 'wind = { from = "w", speed = "breeze" }\nweather = "fog"\ntime = "23:00"'
FOG = 'weather = "fog"\ntime = "23:00"'
KEEN = "smelling = 200; hearing = 200; smell_level = 20; home_range = 1"
RABBIT = ("rabbit", 'at = [6, 7]; name = "Pip"; player = true; carries = "apple"; odour_risk = 999')
TRAIL = '\n[[trail]]\nkind = "rabbit"\npath = [[2, 7], [36, 7]]'


def wary(trick):
    return f"; wariness = {{ {trick} = 100 }}"


@pytest.fixture
def start(write, map_text):
    def start(*creatures, top=FOG, more="", **size):
        return Match(*open_map(write(map_text(*creatures, top=top, **size) + more)), 0)

    return start


def follow(match, flight, name="fox"):
    """Play the leader's actions, and return the named animal's summary after each."""
    seen = []
    for action in parse_flight(flight):
        match.act_as_leader(action)
        seen += [animal for animal in match.living_animals() if animal.name == name]
    return seen


def behaviours(summaries):
    return {summary.behaviour for summary in summaries}


@pytest.mark.parametrize("decoy", ["spray", "pluck", "drop"])
def test_a_hunter_goes_to_a_decoy_before_it_follows_a_trail(start, decoy):
    trail = '\n[[trail]]\nkind = "rabbit"\npath = [[20, 7], [38, 7]]'
    match = start(
        RABBIT,
        ("fox", f'at = [20, 7]; {KEEN}; lacks = ["hearing"]'),
        top=WEST_WIND,
        more=trail,
    )
    fox = follow(match, f"{decoy}, move nw *6, wait *26")
    nosing = [one for one in fox if one.behaviour == "inspect_scent" and one.place.x <= 7]
    assert len(nosing) >= 15


@pytest.mark.parametrize(
    ("decoy", "at", "more"),
    [
        ("spray", 20, '; lacks = ["smell"]'),
        ("spray", 20, wary("decoy")),
        ("pluck", 30, ""),  # A normal smell carries 20 m down the wind.
    ],
)
def test_a_decoy_fails_on_a_hunter_that_cannot_smell_it_or_is_wary(start, decoy, at, more):
    match = start(RABBIT, ("fox", f"at = [{at}, 7]; {KEEN}{more}"), top=WEST_WIND)
    assert "inspect_scent" not in behaviours(follow(match, f"{decoy}, wait *3"))


def test_a_strong_mark_carries_twice_as_far_but_not_against_the_wind(start):
    fox = ("fox", f"at = [30, 7]; {KEEN}")
    for wind, drawn in (("w", True), ("e", False)):
        match = start(RABBIT, fox, top=WEST_WIND.replace('"w"', f'"{wind}"'))
        assert ("inspect_scent" in behaviours(follow(match, "spray, wait *3"))) == drawn


def test_a_hunter_that_sees_its_prey_ignores_a_decoy(start):
    match = start(RABBIT, ("fox", f'at = [14, 7]; facing = "w"; {KEEN}'), top="")
    assert behaviours(follow(match, "spray, wait")) <= {"stalk", "chase"}


def test_each_decoy_has_its_price(start):
    match = start(RABBIT)
    follow(match, "spray, pluck, drop")
    me = match.view().me
    assert (me.condition.thirst, me.condition.health, me.carries) == (25, 9, None)
    follow(match, "spray *2, pluck *8")
    assert "thirsty" in match.act_as_leader(parse_action("spray"))
    assert "hurt" in match.act_as_leader(parse_action("pluck"))


def test_water_takes_no_decoy(start):
    match = start(RABBIT, rows=["~" * 12] * 12)
    assert all("water" in match.act_as_leader(parse_action(verb)) for verb in ("spray", "pluck"))
    follow(match, "drop")
    assert not [percept for percept in match.view().percepts if percept.source == "odour"]


def test_the_party_knows_its_own_decoy_and_cannot_roll_in_it(start):
    match = start(RABBIT)
    follow(match, "spray, roll")
    view = match.view()
    assert [one.familiar for one in view.percepts if one.source == "odour"] == [True]
    assert not view.contacts
    assert view.me.mask is None


THUMPER = ("rabbit", 'at = [20, 1]; name = "Burr"; player = true')
LEADER = ("rabbit", 'at = [19, 1]; name = "Pip"; player = true')


@pytest.mark.parametrize(("more", "drawn"), [("", True), (wary("noise"), False)])
def test_a_companion_thumps_once_the_leader_is_clear_and_draws_the_hunter_to_itself(
    start, more, drawn
):
    match = start(LEADER, THUMPER, ("fox", f"at = [38, 13]; {KEEN}{more}"))
    fox = follow(match, "order thump, move w *18, wait *4")
    thumps = [event for event in match.take_events() if event.get("action") == "thump"]
    assert [(event["who"], event["turn"] >= 14) for event in thumps] == [("Burr", True)]
    assert (fox[-1].place.x < 35) == drawn
    assert match.view_as("Burr").me.order == "follow"


def test_a_thump_fails_beyond_earshot(start):
    match = start(LEADER, THUMPER, ("fox", f"at = [58, 13]; {KEEN}"), size=(60, 15))
    assert "inspect_noise" not in behaviours(follow(match, "order thump, move w *18, wait *2"))


@pytest.mark.parametrize(("gait", "flushed"), [("run", True), ("move", False)])
def test_running_at_a_bird_flushes_it_and_draws_the_hunter_to_where_it_flies(start, gait, flushed):
    bird = ("blackbird", 'at = [14, 7]; facing = "w"; behaviours = { roam = 0 }')
    fox = ("fox", f'at = [36, 27]; {KEEN}; lacks = ["sight"]')
    match = start(RABBIT, bird, fox, top="", size=(40, 30))
    assert ("inspect_noise" in behaviours(follow(match, f"{gait} e *5, wait *5"))) == flushed
    assert match.view_as("blackbird").me.place.x == (29 if flushed else 14)


def test_a_bird_that_goes_up_beside_the_hunter_does_not_draw_it(start):
    bird = ("blackbird", 'at = [14, 7]; facing = "w"; behaviours = { roam = 0 }')
    match = start(RABBIT, bird, ("fox", f'at = [24, 12]; {KEEN}; lacks = ["sight"]'), top="")
    assert "inspect_noise" not in behaviours(follow(match, "run e *5, wait *4"))
    assert any(sound.look == "clatter" for sound in match.view_as("fox").sounds)


WATCHER = ("rabbit", "at = [1, 59]; player = true")
TALL = (40, 60)


def gets_past(start, hunter, *others, more="", rows=None):
    """Return whether a hunter follows a trail for 30 m, past whatever is half way along it."""
    kind, fields = hunter
    follower = (kind, f'at = [2, 7]; name = "it"; {KEEN}{fields}')
    match = start(WATCHER, follower, *others, more=TRAIL + more, size=TALL, rows=rows)
    return max(one.place.x for one in follow(match, "wait *65", "it")) >= 32


@pytest.mark.parametrize(
    ("hunter", "passes"),
    [(("fox", ""), False), (("fox", wary("dog")), True), (("stoat", ""), True)],
)
def test_a_penned_dog_sees_off_a_hunter_that_it_hunts_unless_that_is_wary(start, hunter, passes):
    rows = ["." * 40] * 60
    rows[3] = "n" * 40
    dog = ("dog", 'at = [22, 1]; script = ["call", "wait", "wait"]; repeat = true')
    assert gets_past(start, hunter, dog, rows=rows, more='\n[legend]\nn = "netting"') == passes


@pytest.mark.parametrize(
    ("fields", "busy", "passes"), [("", True, False), ("", False, True), (wary("road"), True, True)]
)
def test_a_busy_road_stops_a_hunter_and_a_quiet_one_does_not(start, fields, busy, passes):
    car = ("car", 'at = [14, 30]; script = ["move n", "move s"]; repeat = true')
    rows = ["." * 14 + "==" + "." * 24] * 60
    assert gets_past(start, ("fox", fields), *[car] * busy, rows=rows) == passes


@pytest.mark.parametrize(
    ("fields", "mark", "passes"),
    [
        ("", 'kind = "fox"', False),
        ("", 'kind = "fox"\nminutes_old = 3000', True),
        ("", 'kind = "stoat"', True),
        ("; territory = 30", 'kind = "fox"', True),
        (wary("rival"), 'kind = "fox"', True),
    ],
)
def test_a_rivals_fresh_mark_turns_a_hunter_back_when_off_its_own_ground(
    start, fields, mark, passes
):
    more = f'\n[[mark]]\n{mark}\nby = "Russet"\nat = [22, 7]\nmessage = "mine"'
    assert gets_past(start, ("fox", fields), more=more) == passes


@pytest.mark.parametrize(("kin", "passes"), [("others", False), ("ours", True)])
def test_a_resident_sees_off_a_rival_but_not_its_kin(start, kin, passes):
    resident = (
        "fox",
        f'at = [24, 8]; hunger = 0; view_angle = 360; kin = "{kin}"; behaviours = {{ roam = 0 }}',
    )
    assert gets_past(start, ("fox", '; kin = "ours"'), resident) == passes
