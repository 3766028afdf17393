"""`use`: knacks that are actions, and keepsakes."""

import pytest

SURE = 1000


def wild(scene, kind, at, **fields):
    """Add a hungry hunter that follows its own mind."""
    return scene.add("creature", kind, at, name="Hunter", hunger=90, **fields)


def place_of(played, name="Hunter"):
    return played.game._match.view_as(name).me.place


def refusal(played, action):
    return played.act(action).of("refused").only["why"]


def test_refusals_take_no_time(scene):
    scene.lay("^", 0)
    scene.player(knacks=["thrown_thump", "pitfall", "poultice", "play_dead", "soft_paws"])
    played = scene.start()
    reasons = {
        "use mole_run e": "no such knack",
        "use soft_paws": "no such knack",
        "use Thrown Thump": "needs a direction",
        "use pitfall": "dig through the rock",
        "use poultice": "carry a herb",
        "use play_dead": "has hold of you",
    }
    assert all(words in refusal(played, action) for action, words in reasons.items())
    assert played.game.turn == 0


def test_a_cooldown_binds_the_party_and_survives_a_save(scene, tmp_path):
    scene.player(knacks=["thrown_thump"])
    scene.animal("Pip", 1, player=True, script=None, knacks=["thrown_thump"])
    played = scene.start()
    played.act("use thrown thump east", "switch")
    played.game.save(tmp_path / "run.save")
    played.game = type(played.game).load(tmp_path / "run.save")
    assert played.view.me.cooldowns == (("thrown_thump", 70),)
    played.act(*["wait"] * 69)
    assert "not ready" in refusal(played, "use thrown_thump e")
    assert not played.act("wait", "use thrown_thump e").of("refused")


def test_a_thrown_thump_draws_a_fox_to_where_it_lands(scene):
    scene.lay("&", 0)
    scene.lay(".", (14, 20))
    scene.player(knacks=["thrown_thump"], odour_risk=SURE)
    wild(scene, "fox", (14, 14), hearing=SURE)
    played = scene.start()
    steps = played.act("use thrown_thump e", *["hide"] * 14).of("action", who="Hunter").each("at")
    assert any(abs(x - 14) <= 2 and y <= 3 for x, y in steps)


@pytest.mark.parametrize(("kind", "flees"), [("fox", True), ("stoat", False)])
def test_a_bark_frightens_what_dogs_hunt(scene, kind, flees):
    scene.lay(".", 40)
    scene.player(knacks=["dog_bark"], health=100)
    wild(scene, kind, 9, hearing=SURE)
    played = scene.start()
    played.act("use dog_bark", "wait", "wait", "wait")
    assert (place_of(played).x > 12) == flees


@pytest.mark.parametrize("kind", ["fox", "stoat"])
@pytest.mark.parametrize("first", ["wait", "use fox_mark"])
def test_a_fox_mark_turns_a_tracker(scene, kind, first):
    scene.lay(".", 70)
    scene.lay("T", 22)
    scene.teasel(30, knacks=["fox_mark"], script=[first, *["run e"] * 40], odour_risk=50)
    scene.trail(23, 30, by="Teasel")
    wild(scene, kind, 24, lacks=["sight", "hearing"], smelling=SURE, smell_level=20, wit=20,
         keen_nose=False, territory=0, home=[23, 0], home_range=2)  # fmt: skip
    farthest = max(x for x, _ in scene.run(30).of("action", who="Hunter").each("at"))
    assert (farthest > 34) == (first == "wait")


def test_a_false_trail_runs_on_and_does_not_join_the_true_one(scene):
    scene.lay(".", (20, 12))
    scene.teasel(
        knacks=["false_trail"], script=["move e"] * 4 + ["use false_trail e"] + ["move s"] * 9
    )
    scene.fox((0, 1), smelling=SURE, smell_level=20, script=["wait"] * 15 + ["track e"] * 25)
    assert scene.run(40).of("action", who="Vixen")[-1]["at"] == [20, 0]


def test_play_dead_is_a_sure_way_out_of_a_hold(scene):
    scene.player(knacks=["play_dead"], health=50)
    scene.fox(1, agility=SURE, script=["bite w"], repeat=True)
    played = scene.start()
    played.act("wait")
    assert played.view.me.condition.held
    events = played.act("use play_dead", *["wait"] * 5)
    assert events.of("action", who="Vixen").turns == [2 + 4 + 1]


def test_dust_kick_reaches_only_the_nearer_hunter(scene):
    scene.player(knacks=["dust_kick"])
    scene.fox(3)
    scene.animal("Far", 4, "fox")
    events = scene.start().act("use dust_kick", *["wait"] * 4)
    assert events.of("action", who="Vixen").turns == [1 + 3 + 1]
    assert len(events.of("action", who="Far")) == 5


def test_bolt_hole_takes_its_user_below_at_once(scene):
    scene.player(knacks=["bolt_hole"])
    played = scene.start()
    played.act("use bolt_hole e")
    assert (played.game.turn, played.view.me.place) == (1, (0, 0, 1))
    played.act(*["move e"] * 6)
    assert played.view.me.place == (5, 0, 1)


@pytest.mark.parametrize(("way", "steps", "end"), [("e", 16, (16, 0)), ("se", 11, (11, 11))])
def test_mole_run_comes_up_beyond_a_wall(scene, way, steps, end):
    scene.lay("#", *((5, y) for y in range(14)))
    scene.lay(".", (16, 0))
    scene.player(knacks=["mole_run"])
    played = scene.start()
    played.act(f"use mole_run {way}", *[f"move {way}"] * steps, "enter")
    assert played.view.me.place == (*end, 0)


@pytest.mark.parametrize(
    ("fields", "action", "turns"),
    [
        ({"knacks": ["pitfall"]}, "use pitfall", 18),
        ({"knacks": ["tainted_bait"], "carries": "yew", "knows": ["yew"]}, "use tainted_bait", 20),
        ({"carries": "blackthorn"}, "drop", 30),
    ],
)  # fmt: skip
def test_a_trap_stops_the_first_hunter_only(scene, fields, action, turns):
    scene.lay(".", 60)
    scene.teasel(6, script=[action, *["move e"] * 50], **fields)
    scene.fox((2, 0), script=["move e"], repeat=True)
    scene.animal("Second", (0, 1), "fox", script=["move e"], repeat=True)
    events = scene.run(turns + 4)
    # The third step takes it beside the trap.
    assert events.of("action", who="Vixen").turns == [1, 2, 3, 4 + turns]
    assert len(events.of("action", who="Second")) == turns + 4


def test_poultice_heals_the_party_with_a_known_herb(scene):
    scene.player(knacks=["poultice"], carries="chamomile", knows=["chamomile"])
    scene.animal("Pip", 1, player=True, script=[])
    scene.fox(2, agility=SURE, hunts=[], bite=7, script=["bite w"])
    played = scene.start()
    played.act("wait", "use poultice")
    me, pip = played.view.party
    assert (me.carries, pip.condition.health, pip.condition.bleeding) == (None, 10 - 7 + 5, False)


@pytest.mark.parametrize(("knacks", "known"), [([], False), (["nibbler"], True)])
def test_nibbler_needs_no_check(scene, knacks, known):
    scene.player(knacks=knacks, smell_level=-20)
    scene.item(0, "comfrey", lookalike=True)
    played = scene.start()
    played.act("identify")
    assert ("herb_false" in played.happenings) == known


@pytest.mark.parametrize(
    ("knack", "plant", "loan", "turns"),
    [
        ("sweet_breath", "yarrow", "no_scent", 30),
        ("green_fire", "dandelion", "long_wind", 6),
        ("bitter_blood", "hemlock", "foul_taste", 120),
    ],
)
@pytest.mark.parametrize("known", [True, False])
def test_only_an_identified_plant_lends_a_knack(scene, knack, plant, loan, turns, known):
    scene.player(knacks=[knack], carries=plant, knows=[plant] * known)
    scene.animal("Pip", 1, player=True, script=[])
    played = scene.start()
    played.act("eat")
    assert [member.loans for member in played.view.party] == [((loan, turns),) * known] * 2
    assert played.view.me.condition.poisoned == (plant == "hemlock" and not known)


def test_a_loan_works_until_it_ends(scene):
    scene.lay(".", 40)
    scene.player(knacks=["green_fire"], carries="dandelion", knows=["dandelion"], stamina=14)
    played = scene.start()
    played.act("eat", *["run e"] * 5 * 6)
    assert (played.view.me.condition.stamina, played.view.me.traits.lent_knacks) == (14, ())
    played.act("run e")
    assert played.view.me.condition.stamina == 13


def test_a_foul_taste_cannot_be_held(scene):
    scene.player(knacks=["foul_taste"])
    scene.fox(1, agility=SURE, script=["bite w"], repeat=True)
    played = scene.start()
    assert played.act(*["wait"] * 6).of("action", who="Vixen").turns == [1, 1 + 4 + 1]
    assert not played.view.me.condition.held


def test_earth_coat_follows_a_hole(scene):
    scene.lay("O", 0)
    scene.player(knacks=["earth_coat"])
    played = scene.start()
    played.act("enter")
    assert played.view.me.loans == (("no_scent", 15),)


@pytest.mark.parametrize(
    ("kind", "knack"),
    [
        ("owl_feather", "owl_hush"),
        ("fleece", "sheep_smell"),
        ("snail_shell", "shell_ear"),
        ("flint", "mole_run"),
        ("dog_collar", "dog_bark"),
    ],
)
def test_a_keepsake_lends_a_knack_while_it_is_carried(scene, kind, knack):
    scene.player()
    scene.animal("Pip", 1, player=True, script=[])
    scene.animal("Far", 20, player=True, script=[])
    scene.item(0, kind)
    played = scene.start()
    played.act("take")
    assert [member.traits.lent_knacks for member in played.view.party] == [(knack,), (knack,), ()]
    played.act("drop")
    assert not any(member.traits.lent_knacks for member in played.view.party)


@pytest.mark.parametrize("lookalike", [False, True])
@pytest.mark.parametrize(
    ("kind", "knack"),
    [("moonwort", "moon_shadow"), ("eyebright", "clear_head"), ("heartsease", "long_wind")],
)
def test_a_rare_herb_lends_a_knack_and_its_double_poisons(scene, kind, knack, lookalike):
    scene.player()
    scene.item(0, kind, lookalike=lookalike)
    played = scene.start()
    played.act("eat")
    me = played.view.me
    assert (me.traits.lent_knacks, me.condition.poisoned) == ((knack,) * (not lookalike), lookalike)


def test_a_poppy_head_rattles_five_times(scene):
    scene.teasel(carries="poppy_head", script=["drop"])
    scene.fox(20, hearing=SURE)
    assert scene.run(60).percepts("hearing", "Vixen").turns == [9, 17, 25, 33, 41]


def test_a_puffball_and_a_nest_lining_are_used_up(scene):
    scene.player(carries="puffball")
    scene.animal("Pip", 1, player=True, carries="nest_lining", script=["drop"])
    scene.fox(4)
    played = scene.start()
    assert played.act("drop", *["wait"] * 7).of("action", who="Vixen").turns == [1 + 6 + 1]
    assert played.view.me.traits.lent_knacks == ("no_scent",)
    assert not [thing for thing in played.view.remembered if thing.source == "item"]


def test_a_keepsake_is_seen_from_farther_than_other_things(scene):
    scene.player()
    scene.item(25, "flint")
    scene.item(24, "apple")
    assert [thing.kind for thing in scene.start().view.remembered] == ["flint"]
