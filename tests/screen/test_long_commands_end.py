"""Every long command ends, and none leaves the map unless the player sent it there."""

from random import Random

import pytest

from game.animal.command_memory import CommandMemory
from game.basics.grid import Place, beside
from game.content.maps import level_from_tables
from game.content.mods import load_content
from game.play.long_commands.base import LongCommand
from game.play.long_commands.exploring import Explore
from game.play.long_commands.following import Follow
from game.play.long_commands.grazing import Graze
from game.play.long_commands.tracking import TrackTrail
from game.play.long_commands.travelling import Travel
from game.play.long_commands.waiting import LieLow, Rest
from game.play.session import PlayerSession
from game.screen.play_state import PlayState

KEEN = {"smelling": 500, "smell_level": 50}
MAX_ACTIONS = 400
ENDINGS = {
    "exit": lambda x, y: {"exit": [{"at": [x, y], "to": "wood"}]},
    "goal": lambda x, y: {"goal": {"at": [x, y]}},
}


@pytest.fixture(scope="module")
def content():
    return load_content()


def make_play_state(content, rows, at, others=(), rabbit=None, **tables):
    leader = {"kind": "rabbit", "at": at, "player": True, **KEEN, **(rabbit or {})}
    tables |= {"surface": "\n".join(rows), "creature": [leader, *others]}
    return PlayState(PlayerSession(level_from_tables(tables, content, ""), content, seed=0))


def run_to_end(play_state, long_command):
    """Run a long command until it ends, and return the tiles that the leader stood on."""
    path_taken = [play_state.view.me.place]
    play_state.start_long_command(long_command)
    path_taken.append(play_state.view.me.place)
    while play_state.long_command:
        assert len(path_taken) < MAX_ACTIONS, f"{long_command.doing} does not end"
        play_state.step_long_command()
        path_taken.append(play_state.view.me.place)
    return path_taken


def sleeping_fox(x, y):
    return {"kind": "fox", "at": [x, y], "script": ["rest"], "repeat": True}


def random_walk(dice, start, tiles):
    """Return a random walk, which crosses itself and doubles back."""
    path = [start]
    for _ in range(40):
        path.append(dice.choice([at for at in tiles if beside(Place(*at), Place(*path[-1]))]))
    return path


@pytest.mark.parametrize("seed", range(25))
def test_on_a_random_map_each_command_ends_by_itself_on_the_map(content, seed):
    dice = Random(seed)
    rows = [[dice.choice('TT#&"~' + "." * 12) for _ in range(20)] for _ in range(9)]
    grass = [[x, y] for y in range(9) for x in range(20) if rows[y][x] == "."]
    dice.shuffle(grass)
    at = grass.pop()
    others = [
        sleeping_fox(*grass.pop()),
        {"kind": "rabbit", "at": grass.pop(), "player": True, "script": []},
        {"kind": "sheep", "at": grass.pop()},
    ]
    play_state = make_play_state(
        content,
        map("".join, rows),
        at,
        dice.sample(others, dice.randrange(3)),
        {"hunger": 80},
        time=dice.choice(["12:00", "23:00"]),
        weather=dice.choice(["clear", "fog"]),
        item=[{"kind": "clover", "at": grass.pop()} for _ in range(4)],
        trail=[{"kind": "hare", "path": random_walk(dice, at, [at, *grass])}],
        exit=[{"at": grass.pop(), "to": "wood"} for _ in range(3)],
        goal={"at": grass.pop()},
    )
    gait, memory = dice.choice(["walk", "creep", "run"]), CommandMemory()
    long_commands = [
        Follow(content),
        TrackTrail(content),
        TrackTrail(content),
        Graze(content, gait),
        Rest(content),
    ]
    long_commands += [Explore(content, gait, memory) for _ in range(4)]
    long_commands += [Travel(content, gait, Place(*grass.pop())) for _ in range(3)]
    for long_command in [*long_commands, Graze(content, gait), LieLow(content)]:
        run_to_end(play_state, long_command)
        assert not play_state.view.outcome, long_command.doing


def test_grazing_keeps_to_a_meal_whose_way_first_leads_off(content):
    rows = ["...........", ".TTTTTTTTTT", "...........", "TTTTTTTTTT.", "..........."]
    clover = [{"kind": "clover", "at": at} for at in ([6, 0], [4, 4])]
    play_state = make_play_state(content, rows, [7, 0], rabbit={"hunger": 80}, item=clover)
    for place in (Place(8, 4), Place(5, 2)):
        run_to_end(play_state, Travel(content, "walk", place))
    run_to_end(play_state, Graze(content))
    assert play_state.view.me.condition.hunger < 80
    assert "getting nowhere" not in play_state.refusal


def test_grazing_goes_round_a_closed_corner_to_its_meal(content):
    rows = ["....", "..#.", ".#..", "...."]
    clover = [{"kind": "clover", "at": [2, 2]}]
    play_state = make_play_state(content, rows, [3, 3], rabbit={"hunger": 60}, item=clover)
    run_to_end(play_state, Travel(content, "walk", Place(1, 1)))
    run_to_end(play_state, Graze(content))
    assert not [thing for thing in play_state.view.remembered if thing.kind == "clover"]


def test_a_long_command_that_goes_to_and_fro_is_stopped(content):
    class Pacing(LongCommand):
        def _choose(self, view):
            return "move w" if view.me.place.x else "move e"

    play_state = make_play_state(content, ["..."], [0, 0])
    run_to_end(play_state, Pacing(content))
    assert play_state.refusal == "You stop, because you are getting nowhere."


@pytest.mark.parametrize("ending", ENDINGS.values(), ids=ENDINGS)
class TestTilesThatEndTheMap:
    def test_travel_goes_round_one(self, content, ending):
        play_state = make_play_state(content, ["." * 9] * 2, [0, 0], **ending(4, 0))
        assert run_to_end(play_state, Travel(content, "walk", Place(8, 0)))[-1] == Place(8, 0)

    def test_travel_goes_round_one_that_it_finds_on_the_way(self, content, ending):
        play_state = make_play_state(content, ["." * 30] * 2, [0, 0], time="23:00", **ending(20, 0))
        assert run_to_end(play_state, Travel(content, "walk", Place(29, 0)))[-1] == Place(29, 0)

    def test_travel_says_when_one_is_in_the_way(self, content, ending):
        play_state = make_play_state(content, ["." * 9], [0, 0], **ending(4, 0))
        run_to_end(play_state, Travel(content, "walk", Place(8, 0)))
        assert play_state.refusal == "The only way that you know crosses a way out or your goal."

    def test_travel_takes_the_one_that_it_is_sent_to(self, content, ending):
        play_state = make_play_state(content, ["." * 9], [0, 0], **ending(4, 0))
        run_to_end(play_state, Travel(content, "walk", Place(4, 0)))
        assert play_state.view.outcome == "won"

    def test_exploring_stops_short(self, content, ending):
        play_state = make_play_state(content, ["." * 30], [0, 0], time="23:00", **ending(5, 0))
        run_to_end(play_state, Explore(content, "walk", CommandMemory()))
        assert play_state.refusal == "All that is left to explore lies past a way out or your goal."

    def test_grazing_leaves_a_meal_beyond_one(self, content, ending):
        clover = [{"kind": "clover", "at": [7, 0]}]
        play_state = make_play_state(
            content, ["." * 9], [0, 0], (), {"hunger": 60}, item=clover, **ending(4, 0)
        )
        run_to_end(play_state, Graze(content))
        assert not play_state.view.outcome

    def test_tracking_stops_beside_one(self, content, ending):
        trail = [{"kind": "hare", "path": [[0, 0], [8, 0]]}]
        play_state = make_play_state(content, ["." * 9], [0, 0], trail=trail, **ending(4, 0))
        for _ in range(2):
            assert run_to_end(play_state, TrackTrail(content))[-1] == Place(3, 0)
        assert play_state.refusal.startswith("The trail leads on to a way out or your goal.")


def test_travel_goes_round_all_of_a_rectangular_goal(content):
    play_state = make_play_state(
        content, ["." * 9] * 4, [0, 0], goal={"from": [3, 0], "to": [5, 2]}
    )
    assert run_to_end(play_state, Travel(content, "walk", Place(8, 0)))[-1] == Place(8, 0)


def explore_past_a_sleeper(content, rows):
    play_state, memory, path_taken = (
        make_play_state(content, ["." * 60] * rows, [0, 0], [sleeping_fox(20, 0)]),
        CommandMemory(),
        [],
    )
    for _ in range(6):
        path_taken += run_to_end(play_state, Explore(content, "walk", memory))
    return play_state, path_taken


def test_exploring_passes_a_sleeper_out_of_its_reach(content):
    play_state, path_taken = explore_past_a_sleeper(content, 3)
    assert play_state.refusal == "There is nothing more to explore from here."
    assert not any(beside(place, Place(20, 0)) for place in path_taken)


def test_exploring_says_when_a_sleeper_bars_the_only_way(content):
    play_state, _ = explore_past_a_sleeper(content, 2)
    assert play_state.refusal == "All that is left to explore lies past a hunter, within its reach."


def test_travel_passes_a_sleeper_out_of_its_reach(content):
    play_state = make_play_state(content, ["." * 20] * 3, [0, 1], [sleeping_fox(8, 0)])
    play_state.act("wait")
    for _ in range(3):
        run_to_end(play_state, Travel(content, "walk", Place(19, 1)))
    assert play_state.view.me.place == Place(19, 1)
