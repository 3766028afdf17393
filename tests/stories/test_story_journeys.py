"""Stories in set pieces, regions and rests."""

import pytest

from game.basics.actions import parse_action
from game.basics.grid import Place
from game.content.maps import level_from_tables
from game.content.mods import load_content
from game.countryside.generator import generate_region
from game.countryside.request import RegionRequest
from game.play.journey import JourneyMatch
from game.play.journey_setup import JourneyOptions
from game.play.storage.saves import match_from_save, save_of

SHRINE = """
surface = '''
......
.**%..
......
'''
creature = [
    { kind = "rabbit", name = "Teasel", at = [0, 0], player = true },
    { kind = "rabbit", at = [5, 2], script = [] },
]
area = [{ name = "snow", from = [1, 1], to = [2, 1] }]
objective = [{ name = "visit", when = { who = "Teasel", in_area = "snow" } }]
choice.pray.options = [{ name = "yes", do = [{ end = "won" }, { add = "journey_prayers" }] }]

[[trigger]]
on = { type = "objective", name = "visit" }
do = [
    { say = "Hello.", who = "rabbit" }, { set = "met" }, { ask = "pray" },
    { spawn = { kind = "rabbit", name = "Monk", at = [3, 1], script = ["move w"] } },
]
"""
MOD = """
[habitat.lawn]

[set_piece.shrine]
map = "shrine"

[set_piece.chapel]
map = "shrine"

[region.plain]
name = "The plain"
size = 80
habitats = { lawn = 1 }
pieces = { shrine = 1, chapel = 1 }
objective = [{ name = "wait", when = { turn_at_least = 3 } }]
trigger = [{ when = { who = "leader", in_area = "start" }, do = [{ add = "regions" }] }]

[journey.short]
scout = "Sorrel"
names = ["A", "B", "C", "D", "E", "F", "G", "H"]
hunger = 100
wait_turns = 0
stages = [
    { regions = ["plain"], time = "12:00", lead_minutes = 10 },
    { regions = ["plain"], time = "12:00", lead_minutes = 10 },
    { regions = ["plain"], time = "12:00", lead_minutes = 10 },
]

[journey.short.rests.night]
trigger = [
    { when = { counter = "regions", at_least = 1 }, do = [{ say = "Once." }] },
    { when = { turn_at_least = 0 }, repeat = true, do = [{ ask_one_of = ["owl", "moon"] }] },
]
choice.owl.options = [{ name = "listen" }]
choice.moon.options = [{ name = "look" }]
"""


@pytest.fixture
def content(write, mods):
    write(SHRINE, "mod/maps/shrine.toml")
    return load_content(mods(MOD))


@pytest.mark.parametrize("seed", range(2))
def test_a_story_turns_with_its_piece_and_two_copies_keep_apart(content, seed):
    tables = generate_region(content, RegionRequest("plain", scout=None), seed)
    level = level_from_tables(tables, content, "test")
    areas, code = {area.name: area for area in level.file.area}, content.terrain_code
    for trigger in level.file.trigger[1:]:
        piece = trigger.on["name"].removesuffix("/visit")
        say, flag, _, arrival = trigger.do
        assert (say.who, flag.set) == (f"rabbit of the {piece}", f"{piece}/met")
        assert say.who in [placed.where.name for placed in level.creatures]
        assert level.chart.between(*areas.pop(f"{piece}/snow").corners).tobytes() == bytes(
            [code("snow")] * 2
        )
        mud = Place(*arrival.spawn.at)
        ahead = mud.step(parse_action(arrival.spawn.script[0]).direction)
        assert (level.chart.code(mud), level.chart.code(ahead)) == (code("mud"), code("snow"))
    assert list(areas) == ["start", "way_out"]


def test_regions_pieces_and_rests_share_one_story(content):
    match = JourneyMatch(content, 0, JourneyOptions(journey="short"), "idle")

    def go(place):
        match.world.enter()
        match.world.move_animal(match.world.leader, place)
        match.play_turn()

    go(match.world.story_index.middle_of("shrine/snow"))
    assert match.view().choice.name == "shrine/pray"
    go(next(iter(match.world.progress.exits)))
    assert (match.stage, match.outcome) == (0, None)
    match.play_turn()
    assert (match.stage, match.turn) == (1, 3)
    first = match.view().choice.name
    match = match_from_save(save_of(match))
    for _ in range(3):
        go(next(iter(match.world.progress.exits)))
    assert (match.stage, match.turn) == (2, 6)
    assert {first, match.view().choice.name} == {"owl", "moon"}
    story = match.world.story
    assert story.counters == {"regions": 3, "journey_prayers": 1}
    assert "shrine/met" not in story.flags
    assert [line.text for line in story.speech] == ["Hello.", "Once."]


def test_a_mistake_in_a_rest_or_a_region_has_its_line(mods):
    text = MOD.replace('"owl", "moon"', '"owl", "mon"').replace('"start"', '"strat"')
    with pytest.raises(ValueError, match=r"(?s):16: unknown area 'strat'.*:32: unknown choice"):
        load_content(mods(text))
