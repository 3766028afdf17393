import pytest

SURE, HOPELESS = 1000, -1000


def sees(scene, turns=0, about="Vixen"):
    return bool(scene.run(turns).percepts("sight", about=about))


def sees_a_step_to(scene, metres, step="move", **fields):
    scene.fox(metres + 1, script=[f"{step} w"], **fields)
    return sees(scene, 1)


@pytest.mark.parametrize(
    ("between", "seen"),
    [("#", False), ("+", False), ("T", False), ("&", False), ('"', True), ("~", True)],
)
def test_what_blocks_the_line(scene, between, seen):
    scene.lay(between, 3)
    scene.teasel()
    scene.fox(6)
    assert sees(scene) == seen


def test_a_seen_animal_is_placed_and_shown_looking_its_way(scene):
    scene.player()
    scene.fox((3, 4), facing="ne")
    played = scene.start()
    (fox,) = played.view.percepts
    assert (fox.kind, fox.at[:2], fox.distance, fox.direction) == ("fox", (3, 4), 5, "se")
    assert fox.facing == "ne"


@pytest.mark.parametrize(("size", "seen"), [(4, True), (5, False), (6, False)])
def test_an_animal_at_least_as_large_blocks_it(scene, size, seen):
    scene.teasel()
    scene.animal("Screen", 3, size=size)
    scene.fox(6, size=5)
    assert sees(scene) == seen


@pytest.mark.parametrize("screen", ["tree", "animal"])
@pytest.mark.parametrize(("metres", "seen"), [(10, True), (11, False)])
def test_within_close_range_it_sees_what_it_would_by_leaning(scene, screen, metres, seen):
    scene.draw(".T" if screen == "tree" else "..", "..")
    if screen == "animal":
        scene.animal("Screen", 1, size=9)
    scene.teasel()
    assert sees_a_step_to(scene, metres) == seen


def test_it_cannot_lean_into_a_wall(scene):
    scene.draw(".T", "##")
    scene.teasel()
    scene.fox(6)
    assert not sees(scene)


@pytest.mark.parametrize(
    ("facing", "angle", "seen"),
    [
        ("e", 10, True),
        ("ne", 90, True),
        ("ne", 88, False),
        ("n", 180, True),
        ("n", 178, False),
        ("w", 358, False),
        ("w", 360, True),
    ],
)
def test_it_sees_within_its_view_angle(scene, facing, angle, seen):
    scene.teasel(facing=facing, view_angle=angle)
    scene.fox(5)
    assert sees(scene) == seen


@pytest.mark.parametrize("action", ["move e", "face e"])
def test_it_faces_the_way_it_steps_or_turns(scene, action):
    scene.teasel(facing="w", view_angle=90, script=[action])
    scene.fox(5)
    assert scene.run().percepts("sight").turns == [1]


@pytest.mark.parametrize(
    ("time", "weather", "fields", "metres"),
    [
        ("12:00", "clear", {}, 30),
        ("12:00", "clear", {"night_eyes": True}, 30),
        ("12:00", "clear", {"kind": "man"}, 100),
        ("12:00", "clear", {"kind": "owl"}, 100),
        ("4:59", "clear", {"kind": "man"}, 10),
        ("5:00", "clear", {"kind": "man"}, 30),
        ("6:59", "clear", {"kind": "man"}, 30),
        ("7:00", "clear", {"kind": "man"}, 100),
        ("17:59", "clear", {"kind": "man"}, 100),
        ("18:00", "clear", {"kind": "man"}, 30),
        ("19:59", "clear", {}, 30),
        ("20:00", "clear", {}, 10),
        ("12:00", "fog", {}, 10),
        ("23:00", "fog", {}, 2),
        ("23:00", "clear", {"night_eyes": True}, 30),
        ("19:00", "clear", {"kind": "owl", "night_eyes": True}, 100),
        ("12:00", "fog", {"night_eyes": True}, 10),
        ("23:00", "fog", {"night_eyes": True}, 2),
    ],
)
@pytest.mark.parametrize("beyond", [0, 1])
def test_how_far_it_sees(scene, time, weather, fields, metres, beyond):
    scene.settings |= {"time": time, "weather": weather}
    scene.teasel(**fields)
    assert sees_a_step_to(scene, metres + beyond) == (not beyond)


def test_the_clock_runs_and_night_falls(scene):
    scene.settings["time"] = "19:55"
    scene.teasel()
    scene.fox(20, script=["move w", "move e"], repeat=True)
    assert scene.run(20).percepts("sight").turns == list(range(1, 10))


@pytest.mark.parametrize(("metres", "seen"), [(10, True), (11, False)])
def test_one_that_keeps_still_is_first_noticed_only_at_close_range(scene, metres, seen):
    scene.teasel()
    scene.fox(metres)
    assert sees(scene, 3) == seen


def test_once_noticed_it_stays_in_sight_when_it_stops(scene):
    scene.player()
    scene.fox(20, script=["move w"])
    played = scene.start()
    played.act("wait", "wait", "wait")
    assert [percept.distance for percept in played.view.percepts] == [19]


@pytest.mark.parametrize(
    ("size", "step", "metres", "seen"),
    [(3, "move", 2, True), (3, "move", 3, False), (3, "run", 20, True), (5, "move", 20, True)],
)
def test_a_small_one_in_long_grass_only_nearby_unless_it_runs(scene, size, step, metres, seen):
    scene.lay('"', metres, metres + 1)
    scene.teasel()
    assert sees_a_step_to(scene, metres, step, size=size) == seen


@pytest.mark.parametrize(("metres", "seen"), [(2, True), (3, False)])
def test_inside_bramble_it_is_seen_only_from_nearby(scene, metres, seen):
    scene.lay("&", metres)
    scene.teasel()
    scene.fox(metres)
    assert sees(scene) == seen


def test_a_sleeper_sees_nothing(scene):
    scene.player()
    scene.fox(12, agility=SURE, script=["creep w"])
    assert not scene.start().act("rest").percepts("sight")


@pytest.mark.parametrize("action", ["run e", "take", "kick w"])
@pytest.mark.parametrize(
    ("fields", "rolls"),
    [
        ({"lacks": ["sight"]}, 1),
        ({"layer": "burrow", "burrows": False}, 1),
        ({"layer": "burrow", "burrows": True}, 0),
        ({}, 0),
    ],
)
def test_acting_blind_first_needs_a_check(scene, action, fields, rolls):
    layer = fields.get("layer", "surface")
    scene.settings |= {"time": "23:00", "weather": "fog"}
    scene.tunnel(4)
    scene.teasel(1, wit=2, script=[action], **fields)
    scene.animal("Burr", 0, layer=layer)
    scene.item(1, "apple", layer=layer)
    checks = scene.run().checks("blind")
    assert [(check["die"], check["bonus"], check["difficulty"]) for check in checks] == [
        (6, 2, 4)
    ] * rolls


@pytest.mark.parametrize(("wit", "rules"), [(SURE, ["blind", "strike"]), (HOPELESS, ["blind"])])
def test_the_blind_check_is_on_top_of_any_other(scene, wit, rules):
    scene.teasel(lacks=["sight", "smell"], wit=wit, script=["kick e"])
    scene.animal("Burr", 1)
    assert scene.run().of("check", who="Teasel").each("rule") == rules


def test_a_failed_blind_run_goes_nowhere_but_a_walk_needs_no_check(scene):
    scene.teasel(lacks=["sight"], wit=HOPELESS, script=["run e", "move e", "examine e"])
    log = scene.run(3)
    assert log.of("action").each("at") == [[0, 0], [1, 0]]
    assert log.of("refused").only["action"] == "examine e"
