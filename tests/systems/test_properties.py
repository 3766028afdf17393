"""What must hold on any map."""

import pytest
from hypothesis import HealthCheck, given, settings
from hypothesis import strategies as some

SURE = 1000
WIDTH, HEIGHT = 12, 5

# `new_scene` gives each example a fresh map, so sharing the fixture does no harm.
quick = settings(
    derandomize=True,
    database=None,
    deadline=None,
    max_examples=40,
    suppress_health_check=list(HealthCheck),
)
places = some.tuples(some.integers(0, WIDTH - 1), some.integers(0, HEIGHT - 1))
walls = some.dictionaries(places, some.sampled_from("##+"), max_size=25)
winds = some.sampled_from([None, "n", "e", "sw"])


def build(scene, tiles, wind, *open_places):
    scene.lay(".", (WIDTH - 1, HEIGHT - 1))
    if wind:
        scene.wind(wind)
    for place, sign in tiles.items():
        if place not in open_places:
            scene.lay(sign, place)
    return scene


def difficulties(scene, nose, source):
    """Return the difficulties to hear and to smell, each beyond any roll if there is no check."""
    scene.teasel(nose, hearing=SURE, smelling=SURE, keen_nose=True, keen_ears=True)
    scene.noise(source)
    scene.odour(source, strength="strong")
    log = scene.run()
    return [min(log.checks(rule).each("difficulty"), default=10**6) for rule in ("hear", "smell")]


@quick
@given(walls, some.lists(places, min_size=1, max_size=8), winds, places, places)
def test_another_barrier_never_makes_it_easier(new_scene, tiles, more, wind, nose, source):
    fewer, most = (
        difficulties(build(new_scene(), drawn, wind, nose, source), nose, source)
        for drawn in (tiles, tiles | dict.fromkeys(more, "#"))
    )
    assert most[0] >= fewer[0]
    assert most[1] >= fewer[1]


@quick
@given(some.integers(1, 20), some.integers(1, 20), some.sampled_from([0, 1]), winds)
def test_more_distance_never_makes_it_easier(new_scene, tiles, more, slope, wind):
    near, far = (
        difficulties(build(new_scene(), {}, wind), (0, 0), (steps, steps * slope))
        for steps in (tiles, tiles + more)
    )
    assert far[0] >= near[0]
    assert far[1] >= near[1]


@quick
@given(walls, places, places, some.integers(1, 60))
def test_a_guess_is_never_long_even_round_walls(new_scene, set_margin, tiles, ear, source, margin):
    scene = build(new_scene(), tiles, None, ear, source)
    teasel = scene.teasel(ear, keen_ears=True)
    scene.noise(source)
    metres = round(((ear[0] - source[0]) ** 2 + (ear[1] - source[1]) ** 2) ** 0.5)
    set_margin(scene, teasel, "hearing", "hear", margin)
    assert metres / 2 <= scene.run().percepts("hearing").only["distance"] <= metres


@quick
@given(places, places, winds, some.sampled_from(["surface", "burrow"]))
def test_nothing_is_smelled_through_earth(new_scene, nose, source, wind, layer):
    """From the surface or from a sealed hole, with every kind of scent in another hole."""
    scene = build(new_scene(), {}, wind)
    below, apart = {"layer": "burrow"}, abs(nose[0] - source[0]) + abs(nose[1] - source[1]) > 1
    layer = layer if apart else "surface"
    scene.lay(".", source, **below)
    scene.lay(".", nose, layer=layer)
    scene.teasel(nose, layer=layer, smelling=SURE, smell_level=SURE, keen_nose=True)
    scene.odour(source, "swamp", **below)
    scene.animal("Sorrel", source, **below)
    for leave in (scene.trail, scene.mark, scene.spoor):
        leave(source, **below)
    scene.item(source, "clover", **below)
    log = scene.run()
    assert log.percepts("smell", "Sorrel")
    assert not log.percepts("smell")


SENSES = {"sight", "hearing", "smell", "taste", "touch"}
TRIES = ["listen", "sniff", "identify e", "eat", "examine e", "move e", "move s", "track", "roll"]


def senses_used(scene, lacks, layer, script):
    scene.draw("....", '"...')
    scene.draw("....", "....", layer="burrow")
    skills = dict.fromkeys(("hearing", "smelling", "smell_level", "wit"), SURE)
    scene.player(layer=layer, lacks=sorted(lacks), keen_nose=True, **skills)
    scene.animal("Sorrel", (0, 1), layer=layer, hidden=True, script=["thump"], repeat=True)
    for kind, at in (("clover", 0), ("yarrow", 1), ("cache", 1), ("muck_heap", (1, 1))):
        scene.item(at, kind, layer=layer)
    scene.mark(1, layer=layer)
    scene.spoor(1, layer=layer)
    scene.trail(0, 3, layer=layer)
    played = scene.start()
    used = set(played.act(*script, "wait").of("percept", who="Teasel").each("sense"))
    view = played.view
    return used | {percept.sense for percept in (*view.percepts, *view.sounds, *view.remembered)}


def test_that_place_has_something_for_every_sense(scene):
    assert senses_used(scene, [], "surface", ["eat", "move s"]) == SENSES


@quick
@pytest.mark.parametrize("layer", ["surface", "burrow"])
@given(
    some.sets(some.sampled_from(sorted(SENSES)), min_size=1),
    some.permutations([*TRIES, "search"]),
)
def test_no_percept_comes_by_a_sense_that_it_lacks(new_scene, layer, lacks, script):
    assert not senses_used(new_scene(), lacks, layer, script) & lacks
