from tests.systems.cases import SURE, depends_on, waits


@depends_on("contacts", turns=3, run_turns=0, sound_farther=50)
def one_step_in_the_dark(scene):
    scene.number("hear.guess_exact_margin", SURE)
    scene.player(hearing=200, lacks=["sight", "smell"])
    scene.fox(8, script=["move e"])
    return waits(5)


@depends_on("contacts", unknown_turns=1, unknown_speed=6)
def an_unknown_step(scene):
    scene.number("hear.tell_margin", SURE)
    scene.player(hearing=200, lacks=["sight", "smell"])
    scene.fox(8, script=["move e"])
    return waits(3)


@depends_on("contacts", link_turns=0)
def a_rustle_where_a_stoat_went(scene):
    scene.number("hear.tell_margin", SURE)
    scene.lay("&", 7, 8)
    scene.player(hearing=200, lacks=["smell"])
    scene.animal("Sleek", 6, "stoat", script=["move e", "move e"])
    return waits(3)


@depends_on("contacts", search_metres=0)
def a_stoat_slips_into_cover(scene):
    scene.lay("&", 7)
    scene.player(lacks=["hearing", "smell"])
    scene.animal("Sleek", 6, "stoat", script=["move e"])
    return waits(1)
