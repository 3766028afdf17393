"""The choice of route at a way out, its rumours, and its prizes."""

import pytest

from game import Game
from game.basics.grid import Place, distance
from game.commands.main import main
from game.content.mods import load_content
from game.countryside.prizes import GUARD_METRES
from game.play.factories import match_factory
from game.play.journey_setup import JourneyOptions
from game.play.route_planning import bare_ways
from game.world.travellers import free_tiles

CROSSING = '''
name = "The NAME"
goal = { at = [14, 5] }
surface = """
GRID"""
creature = [
    { kind = "rabbit", at = [0, 5], player = true },
    { kind = "KIND", at = [7, 2], script = [] },
]
'''.replace("GRID", f"{'.' * 15}\n" * 11)
JOURNEY = """
[crossing]
den = { maps = ["den"] }
sett = { maps = ["sett"] }
[region.first]
name = "First"
size = 80
habitats = { pasture = 1 }
crossings = { den = 1 }
crossing_count = 1
weather = { clear = 1, fog = 1, rain = 1 }
wind = { calm = 1, breeze = 1, high = 1 }
[region]
left = { extends = "first", name = "Left", crossings = { sett = 1 } }
right = { extends = "left", name = "Right" }
[prize.snack]
rumour = "An apple."
items = ["apple"]
[prize.feast]
rumour = "Lettuces."
rich = true
items = ["lettuce"]
do = [{ say = "Crisp!" }]
[prize.never]
rumour = "Nothing."
rich = true
when = { flag = "unset" }
[journey.main]
rests = {}
pursuers = ["vixen"]
head_start = { usual = 30, least = 30, most = 30, floor = 1 }
foraging = { fed_hunger = 100 }
stages = [
    { regions = ["first"], time = "9:00", lead_minutes = 10 },
    { regions = ["left", "right"], time = "9:00", times = { left = "23:00" }, lead_minutes = 10 },
    { regions = ["first"], ways = 2, time = "9:00", lead_minutes = 10 },
]
[journey.main.route]
detour = [10, 10]
prizes = { snack = 1, feast = 1, never = 1000, OTHERS }
"""
SHIPPED = load_content().journey["main"]


@pytest.fixture
def mod(write):
    write(CROSSING.replace("NAME", "den").replace("KIND", "fox"), "mod/maps/den.toml")
    write(CROSSING.replace("NAME", "sett").replace("KIND", "badger"), "mod/maps/sett.toml")
    others = ", ".join(f"{name} = 0" for name in SHIPPED.route.prizes)
    return write(JOURNEY.replace("OTHERS", others), "mod/data.toml").parent


def put_party_near(game, place):
    world = game._match.world
    tiles = [place, *(tile for tile in free_tiles(world, place, world.leader.traits))]
    party = sorted(world.party_of(), key=lambda member: member is not world.leader)
    for member, tile in zip(party, dict.fromkeys(tiles), strict=False):
        world.move_animal(member, tile)


def reach_way_out(game):
    put_party_near(game, next(iter(game._match.world.progress.exits)))
    return game.act("wait")


@pytest.fixture
def game(mod):
    game = Game.new(None, 3, [mod])
    reach_way_out(game)
    return game


def arrivals(events):
    return [(each["name"], each["head_start"]) for each in events if each["type"] == "region"]


def test_the_way_out_asks_and_the_answer_moves_the_party_at_once(game):
    choice, turn = game.view().choice, game.turn
    assert choice.name == "route" and game.view().map_name == "First"
    assert {option.name for option in choice.options} == {"left", "right"}
    other = choice.options[1].name
    assert arrivals(game.act(f"choose {other}")) == [(other, 30 - 10)]
    assert (game.turn, game.view().map_name) == (turn, other.title())
    assert game.view().goal.stage == "leave"


def test_an_action_that_takes_time_goes_the_scouts_way(game):
    first = game.view().choice.options[0].name
    assert arrivals(game.act("wait")) == [(first, 30)]
    assert game.view().goal.stage == "follow"


def test_a_long_command_stops_for_the_choice(mod):
    game = Game.new(None, 3, [mod])
    way_out = next(iter(game._match.world.progress.exits))
    put_party_near(game, way_out.away(way_out.towards(game.view().me.place), 5))
    game.act("wait")
    assert game.act("follow")[-1]["why"] == "choice" and game.view().choice.name == "route"


def test_the_open_choice_is_saved(game, tmp_path):
    game.save(tmp_path / "save")
    loaded, words = Game.load(tmp_path / "save"), f"choose {game.view().choice.options[1].name}"
    assert loaded.view().choice == game.view().choice
    loaded.act(words), game.act(words)
    assert loaded.digest() == game.digest()


@pytest.mark.parametrize(("seed", "index"), [(0, 0), (1, 1), (2, 1)])
def test_what_is_rumoured_is_there(mod, seed, index):
    game = Game.new(None, seed, [mod])
    reach_way_out(game)
    option = game.view().choice.options[index]
    game.act(f"choose {option.name}")
    view, level = game.view(), game._match.level
    assert view.sky.weather in option.text and view.sky.light in option.text.casefold()
    assert view.sky.light == {"left": "night", "right": "day"}[option.name]
    assert {"calm": "no wind", "breeze": "breeze", "high": "high wind"}[
        view.sky.wind_speed
    ] in option.text
    (hunter,) = level.creatures
    assert hunter.where.kind in option.text
    item, rumour = [("apple", "An apple."), ("lettuce", "Lettuces.")][index]
    (prize,) = (each for each in view.objectives if each.text == rumour)
    assert rumour in option.text and prize.optional
    assert [(each.where.kind, each.where.place) for each in level.items] == [(item, prize.at)]
    assert GUARD_METRES[0] <= distance(prize.at, Place(*hunter.where.at)) <= GUARD_METRES[1]
    put_party_near(game, prize.at)
    said = [each["text"] for each in game.act("wait") if each["type"] == "say"]
    assert ("Crisp!" in said) == bool(index)
    assert [each.state for each in game.view().objectives if each.name == prize.name] == ["done"]


def test_two_ways_to_the_last_region_differ_and_both_have_the_scout(game, tmp_path):
    game.act("wait")
    game.act("wait")
    reach_way_out(game)
    assert [option.name for option in game.view().choice.options] == ["first", "first_2"]
    game.save(tmp_path / "save")
    other = Game.load(tmp_path / "save")
    game.act("choose first"), other.act("choose first_2")
    assert game._match.level.chart != other._match.level.chart
    assert all(each._match.level.marks for each in (game, other))


def test_one_region_alone_ends_at_its_way_out(mod):
    game = Game.new("region:first", 3, [mod])
    reach_way_out(game)
    assert (game.outcome, game.view().choice) == ("won", None)


def test_a_journey_with_no_route_has_an_exit_to_each_region(mod, write):
    names = list("abcdefgh")
    stages = JOURNEY[JOURNEY.index("stages = [") : JOURNEY.index("[journey.main.route]")]
    write(f'[journey.old]\nscout = "Rue"\nnames = {names}\n{stages}', "mod/old.toml")

    match = match_factory(None, [mod], JourneyOptions(journey="old"))(0, "idle", False)
    assert set(match.world.progress.exits.values()) == {"left", "right"}


def test_every_rest_of_the_shipped_journey_has_a_choice_and_no_region_comes_twice():
    for seed in range(30):
        visited = []
        for stage in range(len(SHIPPED.stages)):
            ways = bare_ways(SHIPPED, seed, stage, visited)
            assert stage == 0 or 2 <= len(ways) <= 3
            visited.append(ways[seed % len(ways)].region)
        assert len(set(visited)) == 5


@pytest.mark.parametrize(
    ("line", "error"),
    [
        ('items = ["aple"]', "'apple'"),
        ('do = [{ give = "aple" }]', "'apple'"),
        ('do = [{ show = "prise" }]', "'prize'"),
        ('when = { who = "leader", carries = "aple" }', "'apple'"),
        ("do = 3", "do"),
    ],
)
def test_a_mistake_in_a_prize_is_reported_with_its_line(write, capsys, line, error):
    path = write(f'[prize.x]\nrumour = "X."\n{line}', "bad/data.toml")
    assert main(["check", str(path.parent)]) == 1
    (report,) = [each for each in capsys.readouterr().out.splitlines() if "note:" not in each]
    assert "data.toml:3:" in report and error in report


def test_a_keepsake_is_won_only_when_it_is_picked_up(mod, write):
    data = (mod / "data.toml").read_text(encoding="utf-8")
    write(data.replace('items = ["apple"]', 'items = ["fleece"]'), "mod/data.toml")
    game = Game.new(None, 0, [mod])
    reach_way_out(game)
    game.act(f"choose {game.view().choice.options[0].name}")
    (prize,) = (each for each in game.view().objectives if each.text == "An apple.")
    put_party_near(game, prize.at)
    for action, state in (("wait", "open"), ("take", "done")):
        game.act(action)
        assert [each.state for each in game.view().objectives if each.name == prize.name] == [state]
