import pytest


def difficulty(scene, turns=1):
    return scene.run(turns).checks("hear").only["difficulty"]


@pytest.mark.parametrize(
    ("kind", "risk"), [("automatic_gunfire", -150), ("gunshot", -100), ("talking", 0)]
)
def test_a_sound_has_its_risk_and_one_for_each_metre(scene, kind, risk):
    scene.teasel()
    scene.noise(7, kind)
    assert difficulty(scene) == risk + 7


@pytest.mark.parametrize(("step", "risk"), [("run w", 0), ("move w", 25 + 12)])
@pytest.mark.parametrize(("ground", "modifier"), [(".", 0), (",", -25), (":", -25)])
def test_footsteps(scene, step, risk, ground, modifier):
    scene.teasel()
    scene.fox(6, sneak=12, script=[step])
    scene.lay(ground, 5)
    check = scene.run().checks("hear").only
    assert (check["about"], check["difficulty"]) == ("Vixen", risk + 5 + modifier)


def test_a_turn_of_running_is_one_sound(scene):
    scene.teasel()
    scene.fox(9, run_speed=3, script=["run w"] * 3)
    assert difficulty(scene) == 6


@pytest.mark.parametrize(
    ("between", "risk"),
    [("+", 25), ("#", 75), ("++", 50), ("#.#", 150), ("+#", 100), ("T&H", 0)],
)
def test_each_door_and_wall_tile_adds_its_risk(scene, between, risk):
    scene.draw(".." + between)
    scene.teasel(hearing=200)
    scene.noise(8)
    assert difficulty(scene) == 8 + risk


@pytest.mark.parametrize(("between", "risk"), [("+", 33), ("#", 83)])
def test_the_worked_example(scene, between, risk):
    scene.lay(between, 4)
    scene.teasel(hearing=30, perception=10)
    scene.noise(8)
    log = scene.run(60)
    checks = log.checks("hear")
    assert {(check["bonus"], check["difficulty"]) for check in checks} == {(40, risk)}
    heard = [check["turn"] for check in checks if check["roll"] > risk - 40]
    assert log.percepts("hearing").turns == heard
    assert (len(heard) == 60) == (between == "+")


def test_the_ground_between_layers_is_a_wall(scene):
    scene.tunnel(3)
    scene.teasel(layer="burrow")
    scene.noise(4)
    assert difficulty(scene) == 4 + 75


def test_a_thump_passes_between_layers_freely(scene):
    scene.tunnel(3)
    scene.teasel(layer="burrow")
    scene.animal("Above", 0)
    scene.animal("Sorrel", 6, script=["thump"])
    log = scene.run()
    assert log.checks("hear").only["difficulty"] == log.checks("hear", "Above").only["difficulty"]


def test_a_sound_goes_round_a_wall_if_that_is_easier(scene):
    scene.draw(".#.", ".#.", ".#.", "...")
    scene.teasel()
    scene.noise(2)
    # Two tiles down, two diagonals round the end, and two up: 6.8 m.
    assert difficulty(scene) == 7


@pytest.mark.parametrize(("length", "risk"), [(14, 29), (15, 2 + 75)])
def test_the_way_round_is_at_most_thirty_metres(scene, length, risk):
    scene.draw(*[".#."] * length, "...")
    scene.teasel()
    scene.noise(2)
    assert difficulty(scene) == risk


def test_a_sound_goes_through_a_door_if_that_is_easier(scene):
    scene.draw(".+.", *[".#."] * 13, "...")
    scene.teasel()
    scene.noise(2)
    assert difficulty(scene) == 2 + 25


def test_a_diagonal_wall_is_a_wall(scene):
    scene.draw(".#", "#.")
    scene.teasel()
    scene.noise((1, 1))
    assert difficulty(scene) == 1 + 75


@pytest.mark.parametrize(
    ("band", "keen", "metres"),
    [
        ("nearby", False, 2),
        ("close", False, 10),
        ("far", False, 30),
        ("extreme", False, 100),
        ("nearby", True, 10),
        ("close", True, 30),
        ("far", True, 100),
        ("extreme", True, 100),
    ],
)
def test_a_sound_carries_to_its_band_and_no_farther(scene, band, keen, metres):
    scene.teasel(hearing=1000, keen_ears=keen)
    scene.noise(metres, range=band, name="within")
    scene.noise(metres + 1, range=band, name="beyond")
    assert scene.run().percepts("hearing").each("about") == ["within"]


def test_range_is_a_straight_line_even_when_the_sound_goes_round(scene):
    scene.draw(*[".#."] * 10, "...")
    scene.teasel()
    scene.noise(2, range="nearby")
    assert difficulty(scene) == 21


@pytest.mark.parametrize(
    ("speed", "layer", "risk"),
    [("breeze", "surface", 0), ("high", "surface", 50), ("high", "burrow", 0)],
)
def test_high_wind_is_background_noise_on_the_surface(scene, speed, layer, risk):
    scene.wind("n", speed)
    scene.tunnel(6)
    scene.teasel(layer=layer)
    scene.noise(5, layer=layer)
    assert difficulty(scene) == 5 + risk


def test_wind_and_loud_noise_together_count_once(scene):
    scene.wind("n", "high")
    scene.teasel()
    scene.noise(1, "radio")
    scene.noise(5)
    assert scene.run().checks("hear", about="talking").only["difficulty"] == 5 + 50


@pytest.mark.parametrize(
    ("action", "sneak", "bonus"),
    [("move e", 29, 10), ("run e", 0, 10), ("creep e", 0, 10), ("move e", 30, 30), ("wait", 0, 30)],
)
def test_a_listener_that_moves_clumsily_hears_less(scene, action, sneak, bonus):
    scene.teasel(hearing=30, sneak=sneak, script=[action])
    scene.noise(5)
    assert scene.run().checks("hear").only["bonus"] == bonus


@pytest.mark.parametrize(("margin", "kinds"), [(0, []), (1, [None]), (24, [None]), (25, ["fox"])])
def test_a_tie_fails_and_a_margin_of_25_tells_the_maker(scene, set_margin, margin, kinds):
    teasel = scene.teasel()
    scene.fox(9, script=["move w"])
    set_margin(scene, teasel, "hearing", "hear", margin)
    assert scene.run().percepts("hearing").each("kind") == kinds


def test_a_sound_gives_a_direction_and_a_guess_but_no_place(scene, set_margin):
    teasel = scene.teasel((0, 6))
    scene.noise((8, 0))
    set_margin(scene, teasel, "hearing", "hear", 1)
    heard = scene.run().percepts("hearing").only
    assert (heard["source"], heard["direction"], heard["at"]) == ("sound", "ne", None)
    assert 5 <= heard["distance"] < 10


@pytest.mark.parametrize(
    ("margin", "language", "words"),
    [(25, "common", "Hush"), (24, "common", None), (25, "birds", "Hush"), (25, "men", None)],
)
def test_words_need_the_margin_and_the_language(scene, set_margin, margin, language, words):
    teasel = scene.teasel(languages=["birds"])
    scene.noise(5, words="Hush", language=language)
    set_margin(scene, teasel, "hearing", "hear", margin)
    assert (scene.run().percepts("hearing").only["facts"] or {}).get("words") == words


def test_hearing_a_thing_and_then_seeing_it_improves_the_guess(new_scene):
    def guess(view_angle):
        scene = new_scene()
        teasel = scene.teasel(keen_ears=True, facing="w", view_angle=view_angle)
        teasel["script"] = ["wait", "face e", "face w"] * 20
        scene.fox(3, script=["call", "wait", "wait"], voice="mew", repeat=True)
        scene.noise(100, first=62, range="extreme", name="far off")
        teasel["hearing"] = 500
        check = scene.run(62).checks("hear", about="far off").only
        teasel["hearing"] += 1 - (check["roll"] + check["bonus"] - check["difficulty"])
        return scene.run(62).percepts("hearing", about="far off").only["distance"]

    # One that sees all round never loses sight of the fox, and so has nothing to learn from.
    assert 50 <= guess(360) < guess(90) <= 100


def test_listen_rolls_again_for_what_was_missed_the_turn_before(scene, set_margin):
    teasel = scene.teasel(script=["wait", "listen", "listen"])
    scene.noise(5, every=100)
    set_margin(scene, teasel, "hearing", "hear", 0)
    first, second = scene.run(3).checks("hear")
    assert (first["turn"], second["turn"]) == (1, 2)
    assert first["difficulty"] == second["difficulty"]
    assert first["roll"] != second["roll"]


@pytest.mark.parametrize(("margin", "script"), [(1, ["listen"]), (0, ["wait", "listen"])])
def test_listen_leaves_alone_what_was_heard_or_is_long_past(scene, set_margin, margin, script):
    teasel = scene.teasel(script=["wait", *script])
    scene.noise(5, every=100)
    set_margin(scene, teasel, "hearing", "hear", margin)
    assert scene.run(3).checks("hear").turns == [1]


@pytest.mark.parametrize(("start", "checks"), [(9, 0), (10, 1)])
def test_no_check_about_itself_or_a_companion_within_close_range(scene, start, checks):
    scene.teasel(party="ours", keen_ears=True, script=["thump"])
    scene.animal("Sorrel", start, party="ours", script=["move e"])
    assert scene.run().checks("hear").each("about") == ["Sorrel"] * checks


def test_a_noise_keeps_its_schedule_and_every_heard_sound_is_new(scene):
    scene.teasel(hearing=1000)
    scene.noise(5, every=5)
    assert scene.run(12).percepts("hearing").turns == [1, 6, 11]
