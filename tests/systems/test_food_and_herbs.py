import pytest

SURE, HOPELESS = 1000, -1000


@pytest.mark.parametrize("kind", ["grass", "clover", "apple", "berries", "mushroom", "lettuce"])
@pytest.mark.parametrize("eater", ["rabbit", "fox"])
def test_every_animal_knows_the_common_foods(scene, kind, eater):
    scene.teasel(kind=eater, smell_level=HOPELESS, script=["identify e"])
    scene.item(1, kind)
    log = scene.run()
    known = log.percepts("smell")[0]
    assert (known["turn"], known["kind"], known["facts"]) == (0, kind, {"edible": True})
    assert not log.of("check")


@pytest.mark.parametrize(("kind", "edible"), [("dandelion", True), ("hemlock", False)])
def test_a_success_tells_only_whether_it_is_edible(scene, kind, edible):
    scene.teasel(smell_level=5, smell_bonus=2, script=["identify e"])
    scene.item(1, kind, rarity=6, name="plant")
    log = scene.run()
    check = log.checks("food", about="plant").only
    assert (check["die"], check["bonus"], check["difficulty"]) == (6, 7, 6)
    assert log.percepts("smell").each("facts") == [None, {"edible": edible}]
    assert log.of("percept", turn=0).each("kind") == [None, None]


def test_once_an_hour_for_each_animal_and_kind(scene):
    script = ["identify e", "identify w", "identify"] + ["identify e"] * 119
    scene.teasel(1, smell_level=HOPELESS, script=script)
    scene.animal("Burr", 3, smell_level=HOPELESS, script=["wait", "identify w"])
    for place, kind in enumerate(["dandelion", "hemlock", "dandelion"]):
        scene.item(place, kind)
    log = scene.run(122)
    assert log.checks("food", about="dandelion").turns == [1, 121]
    assert log.checks("food", about="hemlock").turns == [3]
    assert log.checks("food", "Burr").turns == [2]


def test_the_kind_is_remembered_and_never_needs_a_check_again(scene):
    scene.teasel(1, script=["identify w"] + ["move e"] * 13 + ["identify e"])
    scene.item(0, "dandelion", rarity=HOPELESS)
    scene.item(15, "dandelion", rarity=SURE, name="second")
    log = scene.run(15)
    assert log.of("check").turns == [1]
    assert set(log.of("percept", about="second").each("kind")) == {"dandelion"}


def test_taste_and_energy_are_learnt_only_by_eating(scene):
    scene.player(smell_level=SURE, hunger=50)
    scene.item(1, "dandelion", taste="bitter", energy=8)
    played = scene.start()
    played.act("identify e", "examine e")
    assert dict(played.view.plants) == {"dandelion": (("edible", True),)}
    tasted = played.act("eat e").percepts("taste").only
    assert tasted["facts"] == {"edible": True, "taste": "bitter", "energy": 8}
    assert played.view.me.condition.hunger == 42


def test_eating_an_unknown_thing_is_a_gamble(scene):
    scene.player(health=10)
    scene.item(1, "hemlock", poison=3)
    played = scene.start()
    assert not played.act("eat e").of("refused")
    assert played.view.me.condition.poisoned
    played.act(*["wait"] * 30)
    assert played.view.me.condition.health == 7


def test_two_mouthfuls_of_hemlock_kill(scene):
    scene.teasel(script=["eat e"] * 2)
    scene.item(1, "hemlock")
    assert scene.run(100).of("death").only["cause"] == "poison"


def test_a_herb_gives_its_kind_and_then_its_qualities_but_not_its_use(scene):
    scene.teasel(smell_level=9, script=["identify e"])
    scene.item(1, "yarrow", rarity=7, potency=3, fresh=False)
    log = scene.run()
    checks = [
        (check["rule"], check["die"], check["bonus"], check["difficulty"])
        for check in log.of("check")
    ]
    assert checks == [("herb", 6, 9, 7), ("herb.qualities", 6, 9, 7)]
    known = log.percepts("smell")[-1]
    assert known["kind"] == "yarrow"
    assert known["facts"] == {"potency": 3, "fresh": False, "lookalike": False}


def test_an_unknown_herb_has_no_qualities_and_may_be_tried_once_an_hour(scene):
    scene.teasel(smell_level=HOPELESS, script=["identify e"], repeat=True)
    scene.item(1, "yarrow")
    log = scene.run(122)
    assert log.of("check").turns == log.checks("herb").turns == [1, 121]
    assert not any(log.of("percept").each("kind"))


def test_each_specimen_takes_one_check_of_its_own(scene):
    scene.teasel(1, knows=["yarrow"], script=["identify e", "identify w"] * 2)
    scene.item(2, "yarrow", name="hard", rarity=SURE, lookalike=True)
    scene.item(0, "yarrow", name="easy", rarity=HOPELESS, lookalike=True)
    log = scene.run(4)
    assert log.of("check").each("about") == log.checks("herb.qualities").each("about")
    assert log.of("check").each("about") == ["hard", "easy"]
    assert not any(log.of("percept", about="hard").each("facts"))
    assert log.percepts("smell", about="easy")[-1]["facts"]["lookalike"] is True


@pytest.mark.parametrize("lookalike", [True, False])
def test_a_lookalike_is_poison(scene, lookalike):
    scene.player(knows=["yarrow"])
    scene.item(1, "yarrow", lookalike=lookalike)
    played = scene.start()
    played.act("eat e")
    assert played.view.me.condition.poisoned == lookalike


@pytest.mark.parametrize(
    ("profession", "knows", "facts"),
    [
        ("herbalist", ["yarrow"], {"use": "wound"}),
        ("trader", ["yarrow"], {"worth": 4}),
        ("herbalist", [], None),
        (None, ["yarrow"], None),
    ],
)
def test_what_a_herbalist_and_a_trader_know(scene, profession, knows, facts):
    scene.teasel(profession=profession, knows=knows)
    scene.item(1, "yarrow", worth=4)
    assert scene.run().percepts("smell").only["facts"] == facts


@pytest.mark.parametrize(("profession", "finds"), [("herbalist", True), (None, False)])
def test_a_herbalist_finds_more_when_it_searches(scene, profession, finds):
    scene.teasel(3, profession=profession, script=["search"])
    assert bool(scene.run(20).percepts("sight", source="item")) == finds


@pytest.mark.parametrize(("profession", "health"), [("herbalist", 1 + 2 * 3), (None, 1 + 3)])
def test_a_herbalists_remedy_cures_twice_as_much(scene, profession, health):
    scene.player(profession=profession, knows=["yarrow"], health=10)
    scene.animal("Bully", 1, agility=SURE, kick=9, script=["kick w"])
    scene.item(0, "yarrow", potency=3)
    played = scene.start()
    played.act("take", "prepare", "eat")
    assert played.view.me.condition.health == health


def test_a_trader_barters_for_goods(scene):
    scene.player(profession="trader", carries="lettuce")
    scene.animal("Stranger", 1, carries="apple")
    played = scene.start()
    played.act("barter e")
    assert played.view.me.carries == "apple"


@pytest.mark.parametrize(("profession", "learnt"), [("trader", ["hemlock"]), (None, [])])
def test_a_trader_barters_for_knowledge(scene, profession, learnt):
    scene.player(profession=profession, carries="lettuce")
    scene.animal("Stranger", 1, knows=["hemlock"])
    played = scene.start()
    played.act("barter e")
    assert list(dict(played.view.plants)) == learnt
