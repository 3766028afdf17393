import pytest

SURE, HOPELESS = 1000, -1000


def test_it_always_knows_its_own_species_and_its_party(scene):
    scene.wind("e")
    scene.lay("T", 1)
    scene.teasel(party="ours", knows=[], smelling=SURE, keen_nose=True)
    scene.animal("Stranger", 8)
    scene.animal("Burr", 15, party="ours")
    smelled = scene.run().percepts("smell")
    assert (smelled.each("kind"), smelled.each("name")) == (["rabbit"] * 2, [None, "Burr"])


@pytest.mark.parametrize(("metres", "met"), [(10, ("rabbit", "fox")), (11, ("rabbit",))])
def test_a_species_is_met_by_seeing_one_at_close_range(scene, metres, met):
    scene.player(knows=[])
    scene.fox(metres + 1, script=["move w"])
    played = scene.start()
    assert played.act("wait").percepts("sight")
    assert played.view.met == met


def test_a_species_once_met_is_known_by_its_spoor(scene):
    scene.teasel(knows=[], smell_level=SURE, script=["identify"])
    scene.spoor(0, by="Another")
    scene.fox(10)
    assert scene.run().percepts("smell")[-1]["kind"] == "fox"


@pytest.mark.parametrize("lacks", [[], ["sight"], ["smell"]])
@pytest.mark.parametrize(("metres", "name"), [(2, "Sorrel"), (3, None)])
def test_an_individual_is_met_once_it_has_been_nearby(scene, lacks, metres, name):
    scene.teasel(lacks=lacks, smelling=SURE, keen_nose=True)
    scene.animal("Sorrel", metres, script=["move e"] * 5)
    assert scene.run(5).of("percept", who="Teasel", source="body")[-1]["name"] == name


def test_what_it_knows_at_the_start_comes_from_its_kind_unless_the_map_says(new_scene):
    usual, orphan = new_scene(), new_scene()
    usual.player()
    orphan.player(knows=["owl", "hemlock"])
    assert {"rabbit", "fox", "stoat"} <= set(usual.start().view.met)
    view = orphan.start().view
    assert (view.met, view.plants) == (("rabbit", "owl"), (("hemlock", (("edible", False),)),))


@pytest.mark.parametrize(
    ("word", "known"),
    [("owl", True), ("clover", True), ("fox", False), ("hemlock", False), ("dragon", False)],
)
def test_recall_tells_what_it_knows_and_takes_no_time(scene, word, known):
    scene.player(knows=["owl"])
    played = scene.start()
    assert bool(played.act(f"recall {word}").of("refused")) != known
    assert (played.happenings, played.game.turn) == (["recalled"] * known, 0)


def test_the_player_can_add_notes_and_rub_them_out(scene):
    scene.player()
    played = scene.start()
    played.act("note Fox earth", "move e", "note Clover")
    assert [(note.at.x, note.text) for note in played.view.notes] == [
        (0, "Fox earth"),
        (1, "Clover"),
    ]
    played.act("note")
    assert [note.text for note in played.view.notes] == ["Fox earth"]


def test_the_map_keeps_what_was_perceived(scene):
    scene.player(smell_level=3, smelling=SURE)
    scene.item(0, "clover")
    scene.mark(0, message="food")
    scene.trail(0, 1)
    scene.lay("&", 5)
    played = scene.start()
    played.act(*["move e"] * 9)
    assert not [percept for percept in played.view.percepts if percept.source != "spoor"]
    assert {"item", "mark"} <= {percept.source for percept in played.view.remembered}
    assert {footprint.at.x for footprint in played.view.prints} == {0, 1}


@pytest.mark.parametrize(("literate", "facts"), [(True, {"words": "Poison laid"}), (False, None)])
def test_only_the_literate_read_signs(scene, literate, facts):
    scene.teasel(literate=literate, script=["examine e"])
    scene.item(1, "sign", words="Poison laid")
    assert scene.run().percepts("sight")[-1]["facts"] == facts


@pytest.mark.parametrize("player", [True, False])
def test_a_sign_seen_from_afar_is_read_on_coming_nearby(scene, player):
    scene.teasel(literate=True, player=player, script=["move e"] * 6)
    scene.item(7, "sign", words="Poison laid")
    assert scene.run(6).percepts("sight", facts={"words": "Poison laid"}).turns == [5]


@pytest.mark.parametrize(
    ("literate", "animals", "count"), [(False, 4, 4), (False, 5, "many"), (True, 5, 5)]
)
def test_only_the_literate_count_past_four(scene, literate, animals, count):
    scene.teasel(literate=literate, smelling=SURE, smell_level=SURE, script=["track"])
    for number in range(animals):
        scene.trail(1, 9, by=f"Rabbit {number}")
    assert scene.run().percepts("smell", turn=1).only["facts"]["animals"] == count


@pytest.mark.parametrize(("languages", "means"), [(["birds"], "danger"), ([], None)])
def test_the_alarm_calls_of_birds_are_a_skill(scene, languages, means):
    scene.teasel(hearing=SURE, languages=languages)
    scene.animal("Merle", 15, "blackbird", script=["call"])
    assert (scene.run().percepts("hearing").only["facts"] or {}).get("means") == means


def test_all_share_the_common_tongue(scene):
    scene.teasel(15, script=["thump"])
    scene.fox(0, hearing=SURE)
    assert scene.run().percepts("hearing", "Vixen").only["facts"]["means"] == "danger"


@pytest.mark.parametrize(("metres", "told"), [(10, True), (11, False)])
def test_a_companion_in_earshot_tells_what_it_perceives(scene, metres, told):
    scene.player()
    scene.animal("Burr", metres, player=True)
    scene.fox(metres + 8)
    assert any(percept.kind == "fox" for percept in scene.start().view.percepts) == told


def test_a_companion_within_close_range_is_placed_unseen(scene):
    scene.lay("T", 2)
    scene.player()
    scene.animal("Burr", 9, player=True, script=["move e"] * 4)
    played = scene.start()
    played.act(*["wait"] * 4)
    assert played.view.party[1].place.x == 10


def test_what_is_not_perceived_leaves_the_view_as_it_would_be_without_it(new_scene):
    def views(lurkers):
        scene = new_scene()
        scene.draw("....T" + "." * 20)
        scene.player(hearing=HOPELESS, smelling=HOPELESS, wit=HOPELESS, keen_nose=True)
        if lurkers:
            scene.fox(8, smelling=SURE, keen_nose=True, script=["move w", "move e"], repeat=True)
            scene.item(3, "snare")
            scene.trail(0, 3)
            scene.noise(6)
            scene.odour(2)
        played = scene.start()
        actions = ["wait", "listen", "sniff", "creep e", "track", "run w", "wait"]
        return [(played.act(action), played.view)[1] for action in actions]

    assert views(lurkers=True) == views(lurkers=False)


def test_a_check_hides_its_distance_until_the_source_is_placed(scene):
    scene.player(hearing=SURE, facing="w", view_angle=90)
    scene.fox(7, script=["move w"])
    played = scene.start()
    played.act("wait")
    (heard,) = played.view.attempts
    assert (heard.rule, heard.veiled, dict(heard.difficulty)) == ("hear", True, {"step": 25})
    played.act("face e")
    (heard,) = played.view.attempts
    assert (heard.veiled, dict(heard.difficulty)) == (False, {"step": 25, "distance": 6})


def test_a_faint_smell_does_not_give_away_its_kind_wind_or_distance(scene, set_margin):
    scene.wind("e")
    teasel = scene.player(keen_nose=True)
    scene.fox(15)
    set_margin(scene, teasel, "smelling", "smell", 1)
    view = scene.start().view
    ((smelled,), (check,)) = view.percepts, view.attempts
    assert (smelled.source, smelled.kind) == ("odour", None)
    assert (check.about, check.difficulty, check.veiled) == (None, (), True)


@pytest.mark.parametrize(("between", "shown"), [(".", ["creep"]), ("T", [])])
def test_a_creep_roll_is_shown_only_if_a_listener_is_known(scene, between, shown):
    scene.lay(between, 4)
    scene.player()
    scene.fox(8)
    played = scene.start()
    assert played.act("creep e").checks("creep")
    assert [attempt.rule for attempt in played.view.attempts] == shown


def test_a_failure_to_read_spoor_does_not_give_away_its_age(scene):
    scene.player(smell_level=HOPELESS)
    scene.spoor(0, minutes_old=5000)
    played = scene.start()
    played.act("identify")
    (check,) = played.view.attempts
    assert (check.success, check.difficulty) == (False, ())


@pytest.mark.parametrize(("kin", "familiar"), [("warren", True), ("strangers", False)])
def test_kin_are_familiar_to_every_sense_alike(scene, kin, familiar):
    scene.player(0, kin="warren", hearing=1000, smelling=1000)
    scene.animal("Other", 1, kin=kin, script=["call"], repeat=True)
    played = scene.start()
    played.act("wait")
    percepts = (*played.view.percepts, *played.view.sounds)
    assert {(percept.sense, percept.familiar) for percept in percepts} == {
        (sense, familiar) for sense in ("sight", "hearing", "smell")
    }
