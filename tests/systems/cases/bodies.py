from tests.systems.cases import HOPELESS, MINDLESS, SURE, depends_on, waits


@depends_on("chase", dodge=2, running=2, jink=1, jink_stamina=1, recover=1, recover_turns=1)
def dodging(scene):
    scene.player(2, run_speed=2, stamina=20)
    scene.fox(0, agility=HOPELESS, run_speed=2, script=["move e", "bite e", "bite e"])
    return ["wait", "run e", "run w", "jink e", "jink w", "wait", "move e", "move e"]


@depends_on("chase", leap_metres=2, leap_stamina=1, leap_load=1)
def leaping_with_a_load(scene):
    scene.player(stamina=20, carries="clover")
    return ["leap e"]


@depends_on("chase", snag_turns=1, underfoot=0)
def a_fox_in_thorns_and_a_mouse_underfoot(scene):
    scene.lay("&", 6, 7)
    scene.player(size=3)
    scene.animal("Wee", 1, "mouse", size=1)
    scene.fox(8, size=5, script=["move w"] * 2)
    return ["move e", *waits(3)]


@depends_on("chase", grip=1, helper=1, stagger_turns=0, bleed_turns=1)
@depends_on("needs", fright=5, heal_turns=2)
def kicking_free(scene):
    scene.player(1, strength=SURE, health=20)
    scene.animal("Burr", 0, player=True)
    scene.fox(2, agility=SURE, bite=4, script=["bite w", "move e"])
    return ["wait", "kick", *waits(3)]


@depends_on("chase", stung_turns=1)
def a_hunter_is_stung(scene):
    scene.player()
    scene.noise(4, "wasps")
    scene.fox(5, script=["move w"] * 3)
    return waits(3)


@depends_on("chase", aim_metre=1, aim_running=1, aim_cover=1)
def being_shot_at(scene):
    scene.draw('"""')
    scene.player(run_speed=2)
    scene.animal("Keeper", 4, "man", script=["shoot 2 0"])
    return ["run e"] * 2


@depends_on("strike", pounce=5, timing=1, aside=1, cover=2, miss_turns=0, jink_turns=0)
@depends_on("strike", wary=1, wary_turns=0)
def dodging_pounces(scene):
    scene.draw('"""', '"""')
    scene.player((1, 0), stamina=20)
    scene.fox((0, 0), agility=HOPELESS, script=["pounce e", "pounce s", "pounce s", "call"])
    return ["wait", "jink s", *waits(9)]


@depends_on("strike", hole=1)
def bolting_from_a_pounce(scene):
    scene.draw(".O")
    scene.draw("#O", layer="burrow")
    scene.player(1)
    scene.fox(0, script=["pounce e"])
    return ["wait", "enter"]


@depends_on("strike", aim_aside=1)
def dodging_a_shot(scene):
    scene.draw("..", "..")
    scene.player()
    scene.animal("Keeper", 4, "man", script=["aim 0 0"])
    return ["wait", "jink s"]


@depends_on("strike", kick_stamina=0, winded=1, limp=1, limp_wounds=1, limp_health=0, limp_turns=0)
@depends_on("strike", squeal=1, squeal_friend=1, squeal_range=1)
def struggling_in_a_hold(scene):
    scene.player(4, strength=HOPELESS, wit=SURE, stamina=1)
    scene.animal("Burr", 0, player=True)
    scene.fox(5, agility=SURE, bite=7, strength=20, script=["bite w", "wait", "wait", "move e"])
    return ["wait", "kick", "squeal", "limp", *waits(2)]


@depends_on("chase", snare_turns=1)
def snared(scene):
    scene.player(wit=HOPELESS)
    scene.item(1, "snare")
    return ["move e", "wait"]


@depends_on("needs", hunger_turns=1, thirst_turns=1, tiredness_turns=1, cold_turns=1)
@depends_on("needs", water_chill=1, calm_turns=1)
def a_wetting_and_a_fright(scene):
    scene.lay("~", 1)
    scene.player()
    scene.bang(1, 75)
    return ["move e", "move e", *waits(3)]


@depends_on("needs", rest_turns=1, drink=1)
def drinking_and_sleeping(scene):
    scene.number("needs.thirst_turns", 1)
    scene.number("needs.tiredness_turns", 1)
    scene.lay("~", 1)
    scene.player()
    return [*waits(4), "drink", "rest", "rest"]


@depends_on("needs", waste_turns=1, stamina_loss=90)
def starving(scene):
    scene.player(hunger=100, stamina=20)
    return ["run e", *waits(3)]


@depends_on("needs", pressing=10, distracted=1)
def worn_down_by_a_din(scene):
    scene.number("loudness.stress_points", 20)
    scene.player(hearing=100)
    scene.bang(1, 60, lasts=7)
    return waits(7)


@depends_on("society", party_most=1, invite=1, familiar=1, courting=1, invite_minutes=0)
def asking_a_stranger(scene):
    scene.player(wit=HOPELESS, sex="female")
    scene.animal("Stranger", 1, script=None, behaviours=MINDLESS, sex="male", breeding=True)
    return ["chin e", "invite e", "invite e"]


@depends_on("sky", change_minutes=30, warning_minutes=0, weather_chance=100, speed_chance=100)
def changeable_weather(scene):
    scene.long_turns(5)
    scene.settings["changeable"] = True
    scene.wind("w")
    scene.player()
    return waits(30)
