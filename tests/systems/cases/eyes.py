from tests.systems.cases import MINDLESS, SURE, depends_on, waits


def watch_a_fox_go(scene, start, turns):
    scene.player()
    scene.fox(start, script=["move e"] * turns)
    return waits(turns)


@depends_on("time", turn_seconds=600, dawn=4, day=8, dusk=17, night=21)
@depends_on("sight", twilight="close", night="far")
def a_whole_day(scene):
    scene.long_turns(15)
    scene.settings["time"] = "3:30"
    scene.player()
    scene.fox(20, script=["move e", "move w"], repeat=True)
    return waits(4 * 17)


@depends_on("sight", fog="nearby")
@depends_on("knowledge", glimpse_turns=1)
def fog(scene):
    scene.settings["weather"] = "fog"
    return watch_a_fox_go(scene, 9, 5)


@depends_on("sight", night_fog="close")
def fog_at_night(scene):
    scene.settings |= {"weather": "fog", "time": "23:00"}
    return watch_a_fox_go(scene, 5, 1)


@depends_on("sight", still="far", in_cover="close", small=2)
def keeping_still_and_keeping_low(scene):
    scene.lay('"', 5)
    scene.player()
    scene.animal("Sorrel", 5, size=3)
    scene.fox(15, size=5)
    return waits(1)


@depends_on("sight", lean="nearby", secret="nearby")
def peering_round_a_tree(scene):
    scene.draw(".T", "..")
    scene.item(4, "snare")
    return watch_a_fox_go(scene, 8, 1)


@depends_on("sight", blind=1)
def running_blind(scene):
    scene.player(lacks=["sight"])
    return ["run e"]


@depends_on("sight", slip=1, slip_tiles=1)
def a_gap_of_two(scene):
    scene.draw("&..&")
    scene.player(agility=SURE)
    scene.fox((1, 9))
    return ["run e"] * 3 + waits(1)


@depends_on("knowledge", companions="nearby", meet_kind="nearby", meet_individual="close")
@depends_on("knowledge", read_signs="close")
def company_at_a_distance(scene):
    scene.player(knows=[], literate=True)
    scene.animal("Burr", (0, 5), player=True, script=["move e"])
    scene.fox(6)
    scene.item(4, "sign")
    return waits(1)


@depends_on("knowledge", wild_hours=0)
def a_rabbit_that_grows_hungry_after_dark(scene):
    scene.settings |= {"weather": "fog", "time": "19:30"}
    scene.long_turns(15)
    scene.number("needs.hunger_turns", 1)
    scene.number("minds.hungry", 10)
    scene.player(30)
    scene.item(8, "apple")
    grazer = {"behaviours": MINDLESS | {"graze": 1}, "active": ["dusk", "night"], "hunger": 0}
    scene.animal("Sorrel", 0, script=None, **grazer)
    return waits(20)
