from tests.systems.cases import HOPELESS, SURE, depends_on, waits


@depends_on("bands", nearby=3, close=11, far=31, extreme=101)
def sounds_just_out_of_range(scene):
    scene.player(hearing=SURE)
    for band, metres in (("nearby", 3), ("close", 11), ("far", 31), ("extreme", 101)):
        scene.noise(metres, range=band)
    return waits(1)


@depends_on("hear", metre=2, ground=10, background=10, moving=5, moving_sneak=0, asleep=5, detour=2)
def talk_round_a_wall_and_below(scene):
    scene.wind("n", "high")
    scene.draw("...#.", "...#.", ".....")
    scene.tunnel(5)
    scene.player(hearing=100)
    scene.noise(5)
    scene.noise(3, layer="burrow")
    return ["rest", "move e"]


@depends_on("hear", tell_margin=500, guess_short=0, guess_exact_margin=500)
@depends_on("knowledge", sound_turns=1, common_tongues=[])
def a_distant_call(scene):
    scene.player(hearing=50)
    scene.noise(30, range="far", words="Come here")
    return waits(5)


@depends_on("hear", practice_gain=0, practice_turns=0, practice_most=0)
def hearing_and_then_looking(scene):
    scene.player(hearing=100, facing="w", view_angle=90)
    scene.fox(6, script=["move w"])
    scene.noise(100, range="extreme")
    return ["wait", "face e", *waits(5)]


@depends_on("creep", difficulty=4, load=5, range="nearby")
@depends_on("time", creep_turns=3)
def a_laden_creeper(scene):
    scene.player(hearing=SURE)
    scene.fox(6, agility=HOPELESS, carries="apple", script=["creep w"] * 2)
    return waits(4)


@depends_on("loudness", wakes=41, wakes_minutes=0)
def a_noise_that_just_wakes(scene):
    scene.player()
    scene.bang(1, 40)
    return ["rest"] * 2


@depends_on("loudness", falloff=30, risk_per_decibel=1, background=90, stress_points=5)
@depends_on("loudness", double_stress=90, ringing=90, ringing_loss=5, ringing_minutes=1)
def a_bang_behind_a_door(scene):
    scene.lay("+", 5)
    scene.player(hearing=100)
    scene.bang(10, 102)
    scene.noise(3)
    return waits(5)


@depends_on("loudness", stress=61)
def a_radio(scene):
    scene.player()
    scene.bang(1, 60)
    return waits(1)


@depends_on("loudness", temporary=101, temporary_loss=5, temporary_minutes=1)
@depends_on("loudness", permanent=101, permanent_loss=1, permanent_minutes=1, permanent_most=1)
def a_jackhammer(scene):
    scene.player()
    scene.bang(1, 100, lasts=3)
    return waits(7)
