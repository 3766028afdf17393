from tests.systems.cases import HOPELESS, SURE, depends_on, waits

DAY = 24 * 60


@depends_on("smell", reach=11, wind_factor=3, strong_factor=3, overpowering_factor=4)
def odours_just_out_of_range(scene):
    scene.wind("e")
    scene.player(smelling=SURE, keen_nose=True)
    for strength, metres in (("normal", 21), ("strong", 41), ("overpowering", 61)):
        scene.odour(metres, strength=strength)
    return waits(1)


@depends_on("smell", step_metres=2, step=5, upwind=5, upwind_degrees=10, water=5)
@depends_on("smell", tell_margin=500, direction_turns=1, pinpoint=9)
def a_wet_fox_upwind(scene):
    scene.wind("e")
    scene.lay("~", (4, 4))
    scene.player(smelling=100, keen_nose=True, knows=["fox"])
    scene.fox((4, 4))
    return ["sniff", *waits(3)]


@depends_on("smell", obvious_risk=20, overpowering_risk=25, obvious_rival=5)
def a_fox_by_a_kitchen(scene):
    scene.player(smelling=100, keen_nose=True)
    scene.fox(5)
    scene.odour(7, "cooking")
    return waits(1)


@depends_on("smell", forget_minutes=0)
def a_fox_that_comes_and_goes(scene):
    scene.player(keen_nose=True)
    scene.fox(10, script=["move e", "wait", "move w"])
    return waits(3)


@depends_on("smell", overpowering_rival=5, mask_minutes=1, mask_metres=5)
@depends_on("trail", masked=5)
def rolling_in_muck(scene):
    scene.item(0, "muck_heap")
    scene.player(smelling=100, keen_nose=True)
    scene.fox(4)
    scene.trail(1, 2)
    return ["roll", *waits(4)]


@depends_on("trail", find_metres=1, find_risk=40, find_hour=5, skilled=500, skilled_bonus=5)
@depends_on("trail", usual_odour=40, company=1, company_turns=0, lasts_days=0)
@depends_on("knowledge", count=1)
def two_old_trails(scene):
    scene.player(smelling=100)
    scene.trail(2, 9, minutes_old=70)
    scene.trail(2, 9, by="Burr", minutes_old=71)
    return waits(1)


@depends_on("trail", follow_minutes=5, crossing_tiles=1, high_wind=1, direction_tiles=2)
@depends_on("trail", fouled=1, fouling_size=9)
def tracking_over_a_stream_and_a_sheep_walk(scene):
    scene.wind("n", "high")
    scene.lay("~", 4, 5)
    scene.player(1, smelling=SURE, smell_level=SURE)
    scene.trail(0, 12, minutes_old=30)
    scene.trail((8, 0), (8, 3), kind="sheep", by="Ewe", size=7)
    return ["track e", *["track"] * 8]


@depends_on("marks", spoor_fresh=1, spoor_fresh_minutes=1, spoor_stale=1, spoor_day=2)
def fresh_spoor_and_old(scene):
    scene.player(smell_level=3)
    scene.spoor(0, minutes_old=30)
    scene.spoor(1, minutes_old=2 * DAY)
    return ["identify", "identify e"]


@depends_on("marks", burrow_days=1)
def an_old_mark_below(scene):
    scene.tunnel(3)
    scene.player(layer="burrow")
    scene.mark(1, layer="burrow", minutes_old=2 * DAY)
    return waits(1)


@depends_on("marks", chin_days=0, mark_days=0, spoor_days=0, fur_chance=100, droppings_minutes=1)
def leaving_signs(scene):
    scene.lay("&", 1, 2)
    scene.player(smell_level=3)
    scene.animal("Stranger", 3)
    scene.animal("Bully", (2, 1), agility=SURE, script=[*waits(4), "kick n"])
    return ["move e", "move e", "chin e", "mark", *waits(3)]


@depends_on("food", retry_minutes=0, lookalike_poison=0)
@depends_on("needs", poison_turns=1)
def a_gamble_with_a_herb(scene):
    scene.player(smell_level=HOPELESS)
    scene.item(0, "yarrow", lookalike=True)
    return ["identify", "identify", "eat", "wait"]


@depends_on("food", remedy_factor=1, cure_points=1, herbs_found=0)
@depends_on("time", search_minutes=5)
def a_frightened_herbalist(scene):
    scene.player(profession="herbalist", knows=["chamomile"])
    scene.item(0, "chamomile", potency=1)
    scene.bang(1, 75, lasts=12)
    return ["take", "prepare", *waits(10), "eat", "search"]


@depends_on("decoy", risk=10, mark_minutes=1, mark_thirst=1, fur_minutes=1, fur_health=2)
@depends_on("decoy", item_minutes=1)
def leaving_decoys(scene):
    scene.player(carries="apple")
    scene.fox(4, smelling=SURE, keen_nose=True)
    return ["spray", "pluck", "drop", *waits(4)]
