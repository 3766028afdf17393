"""Running, biting, holding and bleeding."""

import pytest

from game.content.mods import load_content

RABBIT, FOX = (load_content().creature[kind] for kind in ("rabbit", "fox"))
PLAYER = ("rabbit", 'name = "Teasel"; at = [1, 7]; player = true')
BITER = ("fox", 'name = "Vixen"; at = [2, 7]; agility = 1000; script = ["bite w"]')


def test_a_rabbit_outruns_a_fox_for_a_short_way_and_is_then_spent(new_game, map_text):
    assert RABBIT.run_speed > FOX.run_speed and RABBIT.stamina < FOX.stamina
    game = new_game(map_text(PLAYER))
    for _ in range(RABBIT.stamina):
        game.act("run e")
    assert game.view().me.place.x == 1 + RABBIT.stamina
    assert game.turn == -(-RABBIT.stamina // RABBIT.run_speed)
    assert [event["type"] for event in game.act("run e")] == ["refused"]


def test_a_first_bite_wounds_and_holds(new_game, map_text):
    game = new_game(map_text(PLAYER, BITER))
    game.act("wait")
    state = game.view().me.condition
    assert (state.health, state.held, state.bleeding) == (RABBIT.health - FOX.bite, True, True)
    assert [event["type"] for event in game.act("run n")] == ["refused"]


def test_prey_that_kicks_free_leaves_a_blood_trail(new_game, map_text):
    game = new_game(map_text((PLAYER[0], PLAYER[1] + "; strength = 1000"), BITER))
    for action in ("wait", "kick", "move n", "move n"):
        game.act(action)
    blood = {percept.at[:2] for percept in game.view().remembered if percept.look == "blood"}
    assert blood >= {(1, 7), (1, 6)}


def test_a_jink_is_harder_to_strike_than_a_run(play, map_text):
    def difficulty(verb):
        rabbit = ("rabbit", f'at = [1, 7]; script = ["{verb} n"]; run_speed = 2')
        fox = ("fox", 'at = [2, 6]; script = ["bite w"]')
        text = map_text((rabbit[0], rabbit[1].replace('n"]', f's", "{verb} n"]')), fox)
        return play(text.replace("[2, 6]", "[2, 7]")).of("check", rule="strike")[0]["difficulty"]

    assert difficulty("jink") > difficulty("run")


def test_a_hunter_put_on_a_map_is_hungry_and_awake_and_a_fed_one_leaves_prey_alone(play, map_text):
    def deaths(more):
        prey = ("rabbit", 'at = [9, 7]; script = ["move n", "move s"]; repeat = true')
        return play(map_text(prey, ("fox", f'at = [14, 7]; facing = "w"{more}')), 40).of("death")

    assert deaths("") and not deaths("; hunger = 0")


def test_a_flyer_leaves_no_trail_and_cannot_go_below(play, map_text):
    owl = ("owl", 'name = "Owl"; at = [0, 0]; script = ["move e", "move e", "enter"]')
    nose = ("fox", 'at = [1, 1]; smelling = 1000; script = ["wait"]')
    events = play(map_text(owl, nose, rows=["..O.", "...."]), 4)
    assert events.of("refused", who="Owl", action="enter")
    assert not events.of("percept", source="trail")


def test_a_new_hunter_needs_no_code(play, map_text):
    mod = '[creature.marten]\nhunts = ["rabbit"]\nbite = 5\nagility = 9\nhunger = 60\n'
    mod += 'knows = ["rabbit"]\nbehaviours = { chase = 9, stalk = 5 }'
    prey = ("rabbit", 'at = [9, 7]; script = ["wait"]')
    events = play(map_text(prey, ("marten", 'at = [16, 7]; facing = "w"')), 30, mod=mod)
    assert events.of("death", cause="marten")


def test_a_badger_digs_out_a_crooked_burrow(play, map_text):
    burrow = ["O#####", "#..###", "#.#..#", "#....#"]
    burrow[0] = "O.####"
    top = "burrow = '''\n" + "\n".join(burrow) + "\n'''"
    prey = ("rabbit", 'at = [4, 2]; layer = "burrow"; script = ["wait"]')
    events = play(
        map_text(prey, ("badger", "at = [2, 2]"), rows=["O....."] + ["." * 6] * 3, top=top), 200
    )
    assert events.of("death", cause="badger")
    assert len(events.of("refused", who="badger")) < 5


def test_a_tracker_leaves_a_trail_that_goes_where_it_cannot(play, map_text):
    rows = ["." * 12] * 3 + ["......H....."] + ["." * 12] * 3
    fox = ("fox", 'at = [0, 3]; smelling = 1000; smell_level = 1000; facing = "e"')
    trail = '\n[[trail]]\nkind = "rabbit"\npath = [[0, 3], [11, 3]]'
    events = play(map_text(fox, rows=rows) + trail, 40)
    assert 0 < len(events.of("action", action="track")) < 12


def test_an_owl_that_is_kicked_off_gives_up(play, map_text):
    prey = ("rabbit", 'at = [9, 7]; strength = 1000; health = 99; script = ["kick", "move e"]')
    owl = ("owl", 'at = [14, 7]; facing = "w"; agility = 1000; hearing = 1000')
    events = play(map_text((prey[0], prey[1] + "; repeat = true"), owl, top='time = "23:00"'), 60)
    assert len(events.of("check", rule="strike", who="owl")) == 1


@pytest.mark.parametrize("hunter", ["fox", "buzzard"])
def test_a_hunter_at_a_walkers_shoulder_gets_to_strike(new_game, hunter):
    rabbit = '{ kind = "rabbit", at = [3, 2], player = true }'
    behind = f'{{ kind = "{hunter}", at = [2, 1], facing = "e" }}'
    ground = ("." * 20 + "\n") * 5
    game = new_game(f'time = "12:00"\nsurface = """\n{ground}"""\ncreature = [{rabbit}, {behind}]')
    for _ in range(5):
        game.act("move e")
    assert game.view().me.condition.health < 10
