"""Contacts: one for each animal that is believed to be about, fused from what was perceived."""

import pytest

from game import Game
from game.basics.grid import BURROW, Place, distance
from game.content.mods import load_content
from game.minds.bots import BOTS
from game.minds.mind import Mind

SURE = 1000
DEAF, BLIND, NOSELESS = "hearing", "sight", "smell"
PACES = {"script": ["move e", "move w"], "repeat": True}
CONTENT = load_content()
NUMBERS = CONTENT.rules.contacts


def field(scene, width=30, height=9):
    scene.draw(*["." * width] * height)


def only(played):
    (contact,) = played.view.contacts
    return contact


def companion(scene, name, at, **fields):
    return scene.animal(name, at, player=True, **fields)


def test_a_stoat_that_three_rabbits_see_hear_and_smell_is_one_contact(scene):
    keen = {"hearing": SURE, "smelling": SURE, "keen_nose": True, "knows": ["stoat"]}
    field(scene)
    scene.player((1, 4), **keen)
    companion(scene, "Pip", (2, 1), **keen)
    companion(scene, "Sorrel", (2, 7), **keen)
    scene.animal("Sleek", (7, 4), "stoat", **PACES)
    played = scene.start()
    for turn, x in enumerate([8, 7, 8], 1):
        played.act("sniff")
        stoat = only(played)
        assert (stoat.serial, stoat.kind, stoat.at, stoat.doubt) == (1, "stoat", Place(x, 4), 0)
        assert (stoat.direction, stoat.turn, stoat.threat, stoat.seen) == ("e", turn, True, True)
        assert sorted(stoat.senses) == ["hearing", "sight", "smell"]


def test_animals_seen_at_once_never_merge_and_keep_their_serials_in_single_file(scene):
    field(scene)
    scene.player((5, 1), hearing=SURE)
    companion(scene, "Pip", (7, 1))
    for x in (5, 4, 3):
        scene.add("creature", "stoat", (x, 6), script=["move e"] * 4)
    played = scene.start()
    start = {contact.serial: contact.at.x for contact in played.view.contacts}
    assert sorted(start.values()) == [3, 4, 5]
    played.act(*["wait"] * 4)
    assert {contact.serial: contact.at.x - 4 for contact in played.view.contacts} == start


@pytest.mark.parametrize(("second", "count"), [((21, 4), 1), ((2, 4), 2)], ids=["near", "apart"])
def test_two_sounds_merge_only_if_they_cannot_be_told_apart(scene, second, count):
    field(scene)
    scene.player((12, 4), hearing=SURE, lacks=[BLIND, NOSELESS])
    scene.animal("One", (20, 3), "fox", **PACES)
    scene.animal("Two", second, "fox", **PACES)
    played = scene.start()
    played.act("wait")
    assert len(played.view.sounds) == 2
    assert [contact.kind for contact in played.view.contacts] == ["fox"] * count


def test_sounds_of_two_kinds_from_one_place_are_two_contacts_with_the_threat_first(scene):
    field(scene)
    scene.player((12, 4), hearing=SURE, lacks=[BLIND, NOSELESS])
    scene.animal("Ewe", (18, 4), "sheep", **PACES)
    scene.fox((20, 3), **PACES)
    played = scene.start()
    played.act("wait")
    found = [(contact.kind, contact.threat) for contact in played.view.contacts]
    assert found == [("fox", True), ("sheep", False)]


@pytest.mark.parametrize("kind", ["fox", "hedgehog"])
def test_doubt_grows_by_the_speed_of_the_believed_kind_until_it_is_dropped(scene, kind):
    scene.player(hearing=SURE, lacks=[BLIND, NOSELESS])
    # Its true speed is not the one that the listener expects of its kind.
    scene.animal("Stranger", 7, kind, script=["move e"], run_speed=6)
    played = scene.start()
    played.act("wait")
    first, speed = only(played), CONTENT.creature[kind].run_speed
    assert (first.senses, first.stance, first.reach) == (("hearing",), None, ())
    assert distance(first.at, Place(8, 0)) <= first.doubt
    for turns in range(1, NUMBERS.turns):
        played.act("wait")
        running = min(turns, NUMBERS.run_turns)
        contact = only(played)
        assert contact.doubt == first.doubt + running * speed + turns - running
        assert (contact.serial, contact.at, contact.turn) == (first.serial, first.at, 1)
        assert contact.sensed_now == ()
    played.act("wait")
    assert played.view.contacts == ()


def test_a_second_listener_narrows_the_doubt(new_scene):
    def heard(with_companion):
        scene = new_scene()
        field(scene, height=20)
        ears = {"hearing": SURE, "keen_ears": True, "lacks": [BLIND, NOSELESS]}
        scene.player((2, 10), **ears)
        if with_companion:
            companion(scene, "Pip", (9, 3), **ears)
        scene.fox((13, 12), **PACES)
        played = scene.start()
        played.act("wait")
        return only(played)

    alone, together = heard(False), heard(True)
    assert distance(together.at, Place(14, 12)) <= together.doubt < alone.doubt


def test_a_smell_has_no_place_until_it_is_sniffed(scene):
    scene.player(smelling=SURE, keen_nose=True, lacks=[BLIND], knows=["fox"])
    scene.fox(9)
    played = scene.start()
    smelled = only(played)
    assert (smelled.kind, smelled.at, smelled.direction) == ("fox", None, None)
    played.act("sniff")
    sniffed = only(played)
    assert (sniffed.serial, sniffed.direction, sniffed.senses) == (smelled.serial, "e", ("smell",))
    assert distance(sniffed.at, Place(9, 0)) <= sniffed.doubt


def test_the_party_and_things_that_are_not_animals_are_no_contacts(scene):
    field(scene)
    # The ears are middling, so that some of the sounds are not recognised.
    scene.player((10, 4), hearing=30, keen_ears=True, smelling=SURE, lacks=[BLIND])
    companion(scene, "Pip", (17, 4), script=["thump", "move e", "move w"], repeat=True)
    companion(scene, "Sorrel", (3, 4), hearing=30, keen_ears=True)
    scene.odour((11, 4), "garlic")
    scene.mark((9, 4), "fox", "Vixen")
    played, unknown = scene.start(), 0
    for _ in range(15):
        played.act("wait")
        unknown += any(sound.kind is None for sound in played.view.sounds)
        assert played.view.contacts == ()
    assert unknown


def test_a_noisy_thing_is_no_contact_once_it_has_been_recognised(scene):
    scene.player(lacks=[BLIND])
    scene.noise(9, "weir", risk=30)
    played, kinds = scene.start(), []
    for _ in range(20):
        played.act("wait")
        kinds += [sound.kind for sound in played.view.sounds if sound.turn == played.view.turn]
        if "weir" in kinds:
            assert played.view.contacts == ()
    assert None in kinds[kinds.index("weir") :]


def test_a_contact_that_goes_out_of_sight_moves_to_the_cover_beside_it(scene):
    field(scene)
    scene.lay("&", (8, 4))
    scene.player((1, 4), lacks=[DEAF, NOSELESS])
    scene.animal("Sleek", (7, 4), "stoat", script=["move e"])
    played = scene.start()
    played.act("wait")
    stoat = only(played)
    assert (stoat.at, stoat.seen, stoat.turn, stoat.senses) == (Place(8, 4), False, 0, ("sight",))
    assert stoat.doubt > 0


def test_a_contact_that_vanishes_at_a_hole_is_taken_to_be_below(scene):
    field(scene)
    scene.lay("O", (6, 4))
    scene.lay("O", (6, 4), layer="burrow")
    scene.player((1, 4), lacks=[DEAF, NOSELESS])
    scene.animal("Sleek", (6, 4), "stoat", script=["enter"])
    played = scene.start()
    played.act("wait")
    assert only(played).at == Place(6, 4, BURROW)


def test_a_hunter_has_prey_as_contacts_until_it_has_killed_it(scene):
    field(scene)
    scene.lay("&", (7, 4))
    scene.player((4, 4), kind="fox", agility=SURE, bite=SURE)
    scene.animal("Sorrel", (5, 4))
    played = scene.start()
    assert (only(played).prey, only(played).threat) == (True, False)
    assert played.act("bite e").of("death")
    assert played.view.contacts == ()


def test_a_contact_behind_the_viewer_stays_until_its_place_is_seen_to_be_empty(scene):
    field(scene, 40, 25)
    scene.player((15, 12), view_angle=180, facing="e", lacks=[DEAF, NOSELESS])
    scene.animal("Hog", (18, 12), "hedgehog", script=["wait", *["run n"] * 12])
    played = scene.start()
    played.act("face w", "wait")
    assert only(played).at == Place(18, 12)
    played.act(*["wait"] * 5, "face e")
    assert all(contact.at != Place(18, 12) for contact in played.view.contacts)


def test_worlds_that_differ_only_in_what_was_not_perceived_give_equal_contacts(new_scene):
    def history(swapped):
        scene = new_scene()
        field(scene, 70)
        senses = {"hearing": SURE, "smelling": SURE, "keen_nose": True, "knows": ["stoat"]}
        scene.player((10, 4), **senses)
        companion(scene, "Pip", (12, 1), **senses)
        scene.lay("&", (3, 4), (17, 4))
        places = [(3, 4), (17, 4), (10, 8), (14, 8)]
        for at in reversed(places) if swapped else places:
            script = ["call"] if at[1] == 4 else PACES["script"]
            fields = {"voice": "yap", "run_speed": 2 if swapped else 6, "repeat": True}
            scene.add("creature", "stoat", at, script=script, **fields)
        if swapped:
            scene.fox((69, 4))
        played = scene.start()
        return [played.act(action) and played.view.contacts for action in ("wait", "sniff", "wait")]

    first = history(False)
    assert [len(contacts) for contacts in first] == [4, 4, 4]
    assert history(True) == first


def test_a_new_leader_keeps_the_contacts_and_their_serials(scene):
    field(scene)
    scene.lay("&", (8, 4))
    scene.player((1, 4), lacks=[DEAF, NOSELESS])
    companion(scene, "Pip", (1, 5), lacks=[DEAF, NOSELESS, BLIND], script=None)
    scene.animal("Sleek", (7, 4), "stoat", script=["move e"])
    played = scene.start()
    played.act("wait")
    before = only(played)
    played.act("switch Pip")
    after = only(played)
    assert played.view.me.name == "Pip"
    assert (after.serial, after.at, after.doubt) == (before.serial, before.at, before.doubt)


def test_contacts_survive_a_save(scene, tmp_path):
    field(scene)
    scene.lay("&", (8, 4))
    scene.player((1, 4), hearing=SURE)
    scene.animal("Sleek", (7, 4), "stoat", script=["move e", "wait", "wait", "wait", "move e"])
    played = scene.start()
    played.act("wait", "wait")
    played.game.save(tmp_path / "run.save")
    loaded = Game.load(tmp_path / "run.save")
    assert not only(played).sensed_now
    for _ in range(4):
        assert loaded.view().contacts == played.view.contacts != ()
        loaded.act("wait")
        played.act("wait")
    assert only(played).serial == 1


@pytest.mark.parametrize(("bot", "knows"), [("careful", True), ("reckless", False)])
def test_a_bot_that_ignores_its_ears_learns_nothing_from_a_heard_contact(scene, bot, knows):
    scene.player(hearing=SURE, lacks=[BLIND, NOSELESS])
    scene.fox(8, **PACES)
    played, mind = scene.start(), Mind(0)
    played.act("wait")
    assert only(played).senses == ("hearing",)
    BOTS[bot](played.view, mind, CONTENT)
    assert (mind.beliefs.threat is not None) == knows


def test_two_still_animals_that_two_watchers_see_one_each_do_not_merge(scene):
    field(scene)
    scene.lay("#", *[(5, y) for y in range(1, 9)])
    eyes = {"view_angle": 60, "lacks": [NOSELESS]}
    scene.player((4, 0), facing="s", **eyes)
    companion(scene, "Pip", (6, 0), facing="s", **eyes)
    for x in (4, 6):
        scene.add("creature", "stoat", (x, 6), facing="e", script=["wait"])
    played = scene.start()
    played.act("wait")
    assert sorted(contact.at.x for contact in played.view.contacts if contact.seen) == [4, 6]
