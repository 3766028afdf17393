"""Forks: what the view offers, and how `follow` walks the way that is chosen."""

import pytest

from game import Game
from game.basics.grid import BURROW, Place, beside
from game.content.mods import load_content
from game.countryside.generator import generate_region
from game.countryside.request import RegionRequest

FIELD = '''
name = "The gap"
story = "Two ways round."
goal = { at = [29, 12] }
surface = """
ROWS"""
creature = [{ kind = "rabbit", name = "Teasel", at = [0, 12], player = true }, MORE]
'''.replace(
    "ROWS", ("." * 30 + "\n") * 12 + "." * 14 + "#" + "." * 15 + "\n" + ("." * 30 + "\n") * 12
)
FORK = """
[[fork]]
[[fork.way]]
name = "Old Bank"
points = [{ at = [4, 8] }, { at = [8, 8], gait = "creep", pause = "Listen." }, { at = [20, 8] }]
[[fork.way]]
name = "Zigzag"
points = [{ at = [2, 22] }, { at = [4, 14] }, { at = [6, 22], pause = "The end." }]
"""
ZONE = 'area = [{ name = "gate", from = [5, 0], to = [6, 24] }]\n'
ZONED_FORK = FORK.replace("[[fork]]\n", '[[fork]]\narea = "gate"\nwithin = 2\n')


def field(more="", forks=FORK):
    return FIELD.replace("MORE", more) + forks


def calling_fox(x, y):
    return f'{{ kind = "fox", at = [{x}, {y}], script = ["face s", "call"], repeat = true }}'


def steps(events):
    return [
        each["action"] for each in events if each["type"] == "action" and each["who"] == "Teasel"
    ]


def stop(events):
    return next((each["why"], each["text"]) for each in events if each["type"] == "stopped")


def test_a_fork_takes_its_title_and_text_from_the_map(new_game):
    fork = new_game(field()).view().fork
    assert (fork.name, fork.text) == ("The gap", "Two ways round.")
    assert [way.name for way in fork.ways] == ["Old Bank", "Zigzag"]
    assert fork.ways[0].points[1].at == Place(8, 8)


def test_a_fork_is_offered_only_near_its_area_and_stops_a_long_command_there(new_game):
    game = new_game(field(forks=ZONE + ZONED_FORK))
    assert game.view().fork is None
    assert stop(game.act("way 1")) == ("blocked", "There are no ways to choose between here.")
    assert stop(game.act("travel 12 12")) == ("puzzle", "")
    assert (game.view().me.place.x, bool(game.view().fork)) == (3, True)
    game.act("travel 9 12")
    assert (game.view().me.place.x, game.view().fork) == (9, None)


@pytest.mark.parametrize("words", ["1", "old bank", "OLD  Bank"])
def test_a_way_is_walked_at_its_gaits_up_to_its_pause(new_game, words):
    game = new_game(field())
    events = game.act(f"way {words}")
    assert steps(events) == ["move ne"] * 4 + ["creep e"] * 4
    assert stop(events) == ("puzzle", "Listen.")
    game.act("follow")
    assert game.view().me.place == Place(20, 8)


def test_a_winded_leader_walks_the_rest_of_a_run(new_game):
    text = field().replace("player = true", "player = true, stamina = 2").replace("creep", "run")
    events = new_game(text).act("way 1")
    assert steps(events)[4:7] == ["run e", "run e", "move e"]
    assert stop(events) == ("puzzle", "Listen.")


def test_a_point_in_a_wall_is_reached_beside_it(new_game):
    game = new_game(field(forks=FORK.replace("[8, 8]", "[14, 12]")))
    assert stop(game.act("way 1")) == ("puzzle", "Listen.")
    assert beside(game.view().me.place, Place(14, 12))


def test_an_unknown_way_takes_no_time_and_lists_the_ways(new_game):
    game = new_game(field())
    why, text = stop(game.act("way 3"))
    assert (why, game.turn) == ("blocked", 0) and "Old Bank, Zigzag" in text


def test_no_corner_of_a_winding_way_is_cut_after_a_stop(new_game):
    halt = '[[trigger]]\nwhen = { turn_at_least = 5 }\ndo = [{ say = "Halt." }]'
    game = new_game(field() + halt)
    game.act("way 2")
    assert stop(game.act("follow")) == ("puzzle", "The end.")
    assert (game.view().me.place, game.turn) == (Place(6, 22), 10 + 8 + 8)


@pytest.mark.parametrize(("y", "ends_at"), [(2, Place(20, 8)), (0, Place(8, 0))])
def test_a_way_is_rejoined_from_near_by_and_given_up_from_farther(new_game, y, ends_at):
    game = new_game(field())
    game.act("way 1")
    game.act(f"travel 8 {y}")
    game.act("follow")
    assert game.view().me.place == ends_at


def test_the_chosen_way_is_kept_in_a_save(new_game, tmp_path):
    game = new_game(field())
    game.act("way 1")
    game.save(tmp_path / "run.save")
    loaded = Game.load(tmp_path / "run.save")
    loaded.act("follow")
    assert loaded.view().me.place == Place(20, 8)


@pytest.mark.parametrize(("fox_y", "stops"), [(19, False), (13, True)])
def test_only_a_hunter_near_the_way_stops_the_walk(new_game, fox_y, stops):
    game = new_game(field(calling_fox(18, fox_y)))
    events = game.act("way 1") + game.act("follow")
    assert any(each.get("about") == "fox" and each["who"] == "Teasel" for each in events)
    assert any(each.get("why") == "danger" for each in events) == stops


def test_a_hunter_that_was_passed_is_no_reason_to_stop_at_the_end_of_the_way(new_game):
    mark = 'mark = [{ kind = "rabbit", at = [0, 12], message = "this way", direction = "e" }]\n'
    game = new_game(field(calling_fox(18, 19), mark + FORK.replace(', pause = "Listen."', "")))
    game.act("way 1")
    assert game.view().me.place.x > 21


def test_a_mark_or_a_plant_is_no_reason_to_stop_on_a_way(new_game):
    signs = """
        mark = [{ kind = "rabbit", at = [2, 10], message = "danger", direction = "e" }]
        item = [{ kind = "hemlock", at = [5, 9] }]
    """
    text = field(forks=signs + FORK).replace("player = true", "player = true, hunger = 80")
    assert stop(new_game(text).act("way 1")) == ("puzzle", "Listen.")


def test_follow_stops_once_for_traffic_and_then_waits_for_a_gap(new_game):
    rows = "\n".join(["." * 40] * 5 + ["=" * 40] + ["." * 40] * 3)
    game = new_game(f"""
        surface = '''{rows}'''
        creature = [
            {{ kind = "rabbit", name = "Teasel", at = [35, 0], player = true }},
            {{ kind = "car", at = [39, 5], script = {["move w"] * 39} }},
        ]
        [[fork]]
        way = [
            {{ name = "Over", points = [{{ at = [35, 8], pause = "Across." }}] }},
            {{ name = "Along", points = [{{ at = [0, 0] }}] }},
        ]
    """)
    assert "in the way of traffic" in stop(game.act("way 1"))[1]
    assert game.view().me.place.y == 4
    events = game.act("follow")
    assert steps(events)[0] == "wait" and stop(events) == ("puzzle", "Across.")


def test_a_way_is_kept_after_a_stop_on_a_detour_that_follow_chose(new_game):
    halt = '[[trigger]]\nwhen = { turn_at_least = 11 }\ndo = [{ say = "Halt." }]\n'
    wall = "\n".join(["..#.."] * 14 + ["....."])
    game = new_game(f"""
        surface = '''{wall}'''
        creature = [{{ kind = "rabbit", at = [0, 0], player = true }}]
        fork = [{{ way = [{{ name = "Round", points = [{{ at = [4, 0], pause = "There." }}] }}] }}]
        {halt}
    """)
    game.act("way 1")
    assert game.view().me.place.y > 7
    assert stop(game.act("follow")) == ("puzzle", "There.")


def test_a_sidestep_skips_no_pause_where_a_way_doubles_back(new_game):
    halt = '[[trigger]]\nwhen = { turn_at_least = 3 }\ndo = [{ say = "Halt." }]\n'
    back = '[{ at = [9, 12], pause = "Clue." }, { at = [9, 13] }, { at = [1, 13] }]'
    game = new_game(field(forks=f'[[fork]]\nway = [{{ name = "Back", points = {back} }}]\n{halt}'))
    game.act("way 1")
    game.act("move s")
    assert stop(game.act("follow")) == ("puzzle", "Clue.")


def test_a_pause_that_cannot_be_reached_is_not_told(new_game):
    game = new_game("""
        surface = "...#.."
        creature = [{ kind = "rabbit", at = [0, 0], player = true }]
        fork = [{ way = [{ name = "Shut", points = [{ at = [5, 0], pause = "There." }] }] }]
    """)
    assert stop(game.act("way 1")) == ("blocked", "You know no way there.")


def test_an_answered_fork_stays_answered_after_another(new_game):
    inner = '[[fork]]\nname = "In"\narea = "gate"\n'
    inner += 'way = [{ name = "On", points = [{ at = [12, 8], pause = "Out." }] }]\n'
    game = new_game(field(forks=ZONE + FORK + inner))
    game.act("way 1")
    assert game.view().fork.name == "In"
    assert stop(game.act("way 1")) == ("puzzle", "Out.")


def test_follow_goes_down_the_hole_on_which_a_way_has_ended(new_game):
    game = new_game("""
        surface = "..O"
        creature = [{ kind = "rabbit", at = [0, 0], player = true }]
        fork = [{ way = [{ name = "Down", points = [{ at = [2, 0], pause = "A hole." }] }] }]
    """)
    assert stop(game.act("way 1")) == ("puzzle", "A hole.")
    game.act("follow")
    assert game.view().me.place == Place(2, 0, BURROW)


def test_no_fork_is_offered_below_ground(new_game):
    game = new_game("""
        surface = "O.."
        creature = [{ kind = "rabbit", at = [0, 0], player = true }]
        fork = [{ way = [{ name = "On", points = [{ at = [2, 0] }] }] }]
    """)
    assert game.view().fork
    game.act("enter")
    assert game.view().fork is None


def test_a_pause_is_still_told_when_something_else_stops_the_walk_on_its_tile(new_game):
    halt = '[[trigger]]\nwhen = { turn_at_least = 12 }\ndo = [{ say = "Halt." }]'
    game = new_game(field() + halt)
    assert stop(game.act("way 1")) == ("puzzle", "")
    assert game.view().me.place == Place(8, 8)
    assert stop(game.act("follow")) == ("puzzle", "Listen.")


@pytest.mark.parametrize(
    ("old", "new", "message"),
    [
        ("[20, 8]", "[30, 8]", r"map.toml:\d+.*off the map"),
        ("Zigzag", "old bank", "two ways are called"),
        ("[[fork]]\n", '[[fork]]\narea = "gate"\n', "area"),
        ('"creep"', '"hop"', "creep"),
        ("Zigzag", "0", "should have a word"),
        ('"Zigzag"', f'"Zigzag"\ntext = "{"a " * 81}"', "limit of 160"),
        ("{ at = [2, 22] }", "[2, 22]", "each entry of fork.way.points should be a table"),
    ],
)
def test_a_wrong_fork_is_refused_with_its_cause(new_game, old, new, message):
    with pytest.raises(ValueError, match=message):
        new_game(field(forks=FORK.replace(old, new)))


@pytest.mark.parametrize("seed", range(4))
def test_a_crossings_fork_is_turned_with_it_and_tells_its_story(write, seed):
    marker = '{ kind = "hedgehog", at = [20, 8], script = [] }'
    write(field(marker), "mod/maps/gap.toml")
    lane = """
        crossing = { gap = { maps = ["gap"] }, other = { maps = ["gap"] } }
        [region.lane]
        name = "The lane"
        size = 140
        habitats = { pasture = 1 }
        crossings = { gap = 1, other = 1 }
        crossing_count = 2
    """
    mod = write(lane, "mod/lane.toml").parent
    tables = generate_region(load_content([mod]), RegionRequest("lane", ("on",)), seed)
    hedgehogs = [each["at"] for each in tables["creature"] if each["kind"] == "hedgehog"]
    banks = [way for fork in tables["fork"] for way in fork["way"] if way["name"] == "Old Bank"]
    assert [way["points"][-1]["at"] for way in banks] == hedgehogs
    assert [fork["name"] for fork in tables["fork"]] == ["The gap", "The gap 2"]
    game = Game.new("region:lane", seed, [mod])
    for _ in range(5):
        if not game.view().fork:
            game.act("follow")
    assert game.view().fork.text == "Two ways round."
    assert "Two ways round." not in [line.text for line in game.view().speech]
