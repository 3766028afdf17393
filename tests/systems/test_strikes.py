"""Announced strikes, the ways to dodge them, and the ways out of a hold."""

import random
from collections import Counter
from fractions import Fraction

import pytest

from game import Game
from game.animal.held_choices import held_choices
from game.animal.strike_preview import announced_strikes, dodge_choices
from game.basics.directions import DIRECTIONS
from game.content.mods import load_content

CONTENT = load_content()
SURE = 1000
HERE, WEST = (5, 5), (4, 5)


def field(scene, **player):
    scene.draw(*["." * 12] * 11)
    scene.player(HERE, **{"agility": 3, "wit": 2} | player)


def wound_up(scene, kind="fox", seed=0, **hunter):
    """Return a game in which a typical hunter has just announced a pounce from the west."""
    typical = CONTENT.creature[kind]
    traits = {"agility": typical.agility, "wit": typical.wit} | hunter
    scene.animal("Hunter", WEST, kind, script=["pounce e"], **traits)
    played = scene.start(seed)
    played.act("wait")
    return played


def hunter_in(view):
    return next((contact for contact in view.contacts if contact.threat and contact.seen), None)


def chance_of(check):
    faces = check["die"] + check["bonus"] - check["difficulty"]
    return Fraction(min(max(faces, 0), check["die"]), check["die"])


@pytest.mark.parametrize(
    ("answer", "sixths"),
    [("wait", 0), ("move n", 0), ("run n", 1), ("jink e", 5), ("jink n", 6), ("leap e", 5)],
)
def test_the_odds_shown_for_a_dodge_are_those_that_are_rolled(scene, answer, sixths):
    field(scene)
    played = wound_up(scene)
    contact = hunter_in(played.view)
    assert (contact.stance, contact.target) == ("striking", "Teasel")
    shown = {str(choice.action): choice.chance for choice in dodge_choices(played.view, CONTENT)}
    rolled = chance_of(played.act(answer).checks("strike", "Hunter").only)
    assert shown[answer] == 1 - rolled == Fraction(sixths, 6)


def test_a_leap_aside_clears_the_reach_but_a_jink_costs_the_hunter_more_time(new_scene):
    def turns_recovering(answer):
        field(scene := new_scene())
        played = wound_up(scene)
        played.act(answer)
        assert not played.view.me.condition.held
        while not hunter_in(played.view).reach:
            played.act("wait")
        return played.game.turn - 2

    numbers = CONTENT.rules.strike
    assert turns_recovering("leap n") == numbers.miss_turns < numbers.jink_turns
    assert turns_recovering("jink n") == numbers.jink_turns


@pytest.mark.parametrize("moves", [["jink n", "wait", "wait"], ["wait", "run n", "jink s"]])
def test_a_jink_too_early_or_too_late_does_not_help(scene, moves):
    field(scene)
    way = "ne" if moves[0] == "jink n" else "e"
    scene.fox(WEST, agility=4, script=[f"pounce {way}"])
    played = scene.start()
    played.act(*moves)
    assert played.view.me.condition.held


def test_thorns_and_roofs_cut_the_reach(new_scene):
    field(scene := new_scene())
    scene.lay("&", HERE)
    reach = {place[:2] for place in hunter_in(wound_up(scene).view).reach}
    assert HERE in reach and (6, 5) not in reach
    field(scene := new_scene())
    scene.lay("&", (5, 4))
    reach = {place[:2] for place in hunter_in(wound_up(scene, "buzzard").view).reach}
    assert (5, 6) in reach and (5, 4) not in reach


def test_a_rabbit_that_bolts_down_a_hole_can_be_dragged_back(new_scene):
    for agility, layer in ((SURE, 0), (-SURE, 1)):
        field(scene := new_scene())
        scene.lay("O", HERE)
        scene.lay("O", HERE, layer="burrow")
        played = wound_up(scene, agility=agility)
        played.act("enter")
        assert (played.view.me.place.layer, played.view.me.condition.held) == (layer, not layer)


def test_a_creeping_rabbit_still_gets_a_move_before_the_strike(scene):
    field(scene)
    scene.fox(WEST, agility=SURE, script=["pounce ne"])
    played = scene.start()
    played.act("creep n")
    assert announced_strikes(played.view, CONTENT) and not played.view.me.condition.held
    assert played.act("wait").checks("strike", "Vixen").only["success"]


@pytest.mark.parametrize("hunter_first", [True, False])
def test_the_order_of_animals_does_not_save_prey_that_walks_on(scene, hunter_first):
    if hunter_first:
        scene.fox(1, agility=SURE, script=["pounce e"])
    scene.teasel(2, script=["move e"], repeat=True)
    if not hunter_first:
        scene.fox(1, agility=SURE, script=["run e", "pounce e"])
    assert scene.run(3).checks("strike", "Vixen", success=True).turns == [2]


def test_a_wind_up_is_felt_in_a_tunnel_and_heard_by_the_blind(new_scene):
    scene = new_scene()
    scene.tunnel(6)
    scene.player(2, layer="burrow")
    scene.animal("Stoat", 1, "stoat", layer="burrow", script=["pounce e"])
    played = scene.start()
    played.act("wait")
    assert "strike_felt" in played.happenings and announced_strikes(played.view, CONTENT)
    assert not any(contact.stance for contact in played.view.contacts)
    field(scene := new_scene(), lacks=["sight"], hearing=SURE)
    [heard] = announced_strikes(wound_up(scene).view, CONTENT)
    assert (heard.sense, heard.at[:2]) == ("hearing", WEST)


def test_a_gun_is_aimed_a_turn_before_it_fires(scene):
    field(scene)
    scene.animal("Keeper", (11, 5), "man", script=None, perception=SURE, facing="w", hunger=90)
    played = scene.start()
    assert not played.act("wait").checks("shoot", "Keeper")
    assert hunter_in(played.view).stance == "striking" and len(hunter_in(played.view).reach) == 9
    assert played.act("move n").checks("shoot", "Keeper").only["success"]


def test_a_scripted_bite_is_shown_a_turn_ahead_and_still_lands_at_once(scene):
    field(scene)
    scene.fox((0, 5), agility=SURE, run_speed=6, script=["wait", *["run e"] * 4, "bite e"])
    played = scene.start()
    assert hunter_in(played.view).stance != "striking"
    played.act("wait")
    contact = hunter_in(played.view)
    assert (contact.stance, contact.target, contact.reach) == ("striking", "Teasel", ((*HERE, 0),))
    played.act("wait")
    assert played.view.me.condition.held


@pytest.mark.parametrize(
    ("fox", "stance", "target"),
    [
        (
            {"script": ["wait"], "facing": "e", "view_angle": 90, "lacks": ["smell"]},
            "unaware",
            None,
        ),
        ({"script": ["wait"]}, "suspicious", None),
        ({"script": ["move w"]}, "hunting", "Teasel"),
        ({"script": ["move e"]}, "leaving", None),
        ({"script": None}, "hunting", "Teasel"),
        ({"script": None, "hunger": 0}, "unaware", None),
    ],
)
def test_a_stance_follows_what_the_hunter_knows_and_does(scene, fox, stance, target):
    field(scene)
    scene.fox((11, 5), **fox)
    played = scene.start()
    played.act("wait")
    contact = hunter_in(played.view)
    assert (contact.stance, contact.target) == (stance, target)


def test_a_target_outside_the_party_is_not_named(scene):
    field(scene)
    scene.animal("Stranger", (10, 1))
    scene.fox((11, 1), script=["pounce w"])
    played = scene.start()
    played.act("wait")
    assert (hunter_in(played.view).stance, hunter_in(played.view).target) == ("striking", None)
    assert "Stranger" not in repr([percept.body_language for percept in played.view.percepts])


@pytest.mark.parametrize("verb", ["jink", "leap"])
def test_dodging_cannot_go_on_for_ever(scene, verb):
    scene.draw(*["." * 30] * 30)
    scene.player((15, 15), agility=3, stamina=SURE)
    scene.fox((12, 15), agility=3, script=None, stamina=SURE)
    played = scene.start()
    while played.game.turn < 60 and not played.view.me.condition.held:
        ways = [way for way in dodge_choices(played.view, CONTENT) if way.action.verb == verb]
        played.act(str(ways[0].action) if ways else "wait")
    assert played.view.me.condition.held and "sidestepped" in played.happenings


@pytest.mark.parametrize("in_party", [True, False])
def test_companions_and_wild_prey_dodge(scene, in_party):
    scene.draw(*["." * 12] * 11)
    scene.player((11, 10))
    scene.fox(WEST, agility=3, script=["pounce e"])
    scene.animal(
        "Burr", HERE, script=None, player=in_party, agility=3, behaviours={"flee": 1}, stamina=3,
        flight_range=0,
    )  # fmt: skip
    events = scene.start().act("wait", "wait")
    assert events.of("action", who="Burr", turn=2)[0]["action"].startswith("jink")
    assert not events.checks("strike", "Vixen", success=True)


def test_a_first_strike_is_announced_and_lands_inside_the_reach_shown(new_scene):
    seen = Counter()
    for seed in range(24):
        dice, scene = random.Random(seed), new_scene()
        scene.draw(*["".join(dice.choices('.........""&T~', k=14)) for _ in range(12)])
        kind = ("fox", "stoat", "cat", "buzzard", "dog", "man")[seed % 6]
        scene.settings["time"] = "12:00"
        scene.lay(".", HERE, (4, 4), (9, 7))
        scene.animal("Hunter", (9, 7), kind, script=None, agility=4, hunger=90, perception=30)
        scene.player(HERE, agility=3, health=30)
        if seed % 12 < 6:
            scene.animal("Burr", (4, 4), script=None, player=True, agility=3, health=30)
        played = scene.start(seed)
        for _ in range(25):
            contact, before = hunter_in(played.view), played.view
            verb = dice.choice(["move", "move", "run", "jink", "leap", "creep"])
            events = played.act(f"{verb} {dice.choice(DIRECTIONS)}")
            checks = events.of("check", who="Hunter", success=True)
            hits = [check for check in checks if check["rule"] in ("strike", "shoot")]
            if hits and contact and (hits[0]["about"] == "Teasel" or verb != "creep"):
                hit = next(one for one in played.view.party if one.name == hits[0]["about"])
                if hit.turn == played.view.turn:
                    assert (contact.stance, contact.target) == ("striking", hit.name), seed
                    assert hit.place in contact.reach, (seed, before.turn)
                    seen[kind] += 1
            if hits:
                break
    assert len(seen) >= 5 and seen.total() >= 16, seen


def test_a_game_saved_during_a_wind_up_goes_on_alike(scene, tmp_path):
    field(scene)
    game = wound_up(scene).game
    game.save(tmp_path / "wound.save")
    loaded = Game.load(tmp_path / "wound.save")
    assert loaded.view().contacts == game.view().contacts
    assert loaded.act("run n") == game.act("run n") and loaded.digest() == game.digest()


def test_the_successor_of_a_leader_that_is_killed_sees_that_the_strike_is_over(scene):
    field(scene)
    scene.animal("Burr", (8, 5), script=None, player=True)
    played = wound_up(scene, agility=SURE, bite=SURE)
    played.act("run n")
    contact = hunter_in(played.view)
    assert played.view.me.name == "Burr" and contact.stance != "striking" and not contact.target


def test_a_player_can_pounce_as_a_fox(scene):
    scene.animal("Vixen", 0, "fox", script=None, player=True, agility=SURE)
    scene.teasel(1)
    played = scene.start()
    assert played.act("pounce e").checks("strike", "Vixen").turns == [2]
    assert played.view.holding == (1, 0, 0)


def held_by(scene, kind, friends=(), **player):
    field(scene, strength=2, **player)
    for number, at in enumerate(friends):
        scene.animal(f"Friend{'abc'[number]}", at, player=True)
    wit = CONTENT.creature[kind].wit
    bites = 7 if "health" in player else 1
    scene.animal("Hunter", WEST, kind, agility=SURE, wit=wit, bite=bites, script=["bite e"])
    played = scene.start()
    played.act("wait")
    return played


@pytest.mark.parametrize(
    ("kind", "friends", "player", "best"),
    [
        ("stoat", [], {}, "kick"),
        ("fox", [(5, 4)], {}, "kick"),
        ("badger", [], {}, "limp"),
        ("fox", [], {"health": 10}, "limp"),
        ("fox", [], {"stamina": 1}, "limp"),
        ("fox", [(9, 5), (9, 6)], {}, "squeal"),
    ],
)
def test_each_way_out_of_a_hold_is_best_somewhere_and_its_odds_are_true(
    new_scene, kind, friends, player, best
):
    choices = held_choices(held_by(new_scene(), kind, friends, **player).view, CONTENT)
    first, second, _ = sorted(choices, key=lambda choice: -choice.chance)
    assert first.verb == best and first.chance > second.chance
    for choice in choices:
        played = held_by(new_scene(), kind, friends, **player)
        check = played.act(choice.verb).checks(choice.verb).only
        assert chance_of(check) == choice.chance
        assert played.view.me.condition.held != check["success"]


def test_the_odds_allow_for_a_hunter_that_a_map_has_made_quicker_and_stronger(scene):
    field(scene, strength=2)
    played = wound_up(scene, agility=9, strength=5)
    shown = {str(choice.action): choice.chance for choice in dodge_choices(played.view, CONTENT)}
    assert shown["jink e"] == 1 - chance_of(played.act("jink e").checks("strike", "Hunter").only)
    kick = held_choices(played.view, CONTENT)[0].chance
    assert kick == chance_of(played.act("kick").checks("kick").only) == Fraction(1, 6)


def test_a_holder_threatens_only_its_neighbours_and_a_kick_costs_stamina(scene):
    played = held_by(scene, "badger")
    assert len(hunter_in(played.view).reach) == 9
    before = played.view.me.condition.stamina
    played.act("kick")
    assert played.view.me.condition.stamina == before - CONTENT.rules.strike.kick_stamina


def test_a_scream_brings_a_companion_from_farther_off(new_scene):
    def metres_after(verb):
        scene = new_scene()
        scene.player(1, strength=-SURE, wit=-SURE, health=50)
        scene.animal("Burr", 8, script=None, player=True, hearing=SURE)
        scene.fox(0, agility=SURE, script=["bite e"])
        played = scene.start()
        played.act("order stay", "wait", verb, verb)
        return played.log.of("action", who="Burr")[-1]["at"][0] - 1

    assert metres_after("squeal") < metres_after("limp")


@pytest.mark.parametrize("then", ["face n", "switch Burr"])
def test_a_hunter_that_misses_a_runner_is_not_also_left_where_a_companion_saw_it(scene, then):
    field(scene, agility=SURE)
    scene.animal("Burr", (9, 5), player=True, facing="w")
    played = wound_up(scene)
    played.act("jink n")
    assert played.view.mid_turn
    assert [contact.at[:2] for contact in played.view.contacts] == [HERE]
    played.act(then)
    assert [contact.at[:2] for contact in played.view.contacts] == [HERE]


def test_a_rescue_is_credited_to_the_friend_that_kicked(scene):
    field(scene, health=50)
    scene.animal("Burr", (5, 4), player=True, strength=SURE, script=["wait", "kick s"])
    scene.fox(WEST, agility=SURE, script=["bite e"])
    played = scene.start()
    played.act("wait", "wait")
    told = {(happening.by, happening.key) for happening in played.view.happenings}
    assert ("Burr", "kicked_loose") in told
    assert ("Teasel", "kicked_free") not in told


def test_a_companion_that_has_been_killed_is_no_longer_a_target(scene):
    field(scene)
    scene.animal("Burr", (9, 5), player=True)
    scene.fox((10, 5), agility=SURE, bite=SURE, script=["pounce w"])
    played = scene.start()
    played.act("wait")
    assert hunter_in(played.view).target == "Burr"
    played.act("wait")
    assert [member.alive for member in played.view.party] == [True, False]
    assert hunter_in(played.view).target != "Burr"
