"""Ground that hides scent, a din on a timetable, and ground that shows tracks."""

import pytest

from game import Game
from game.basics.grid import Place
from game.commands.main import main


def field(row, *creatures, top="", rows=5):
    grid = f"{row}\n" * rows
    legend = 'legend = { v = "lavender_bed", s = "deep_snow", r = "scoured_rock" }'
    return f'{top}\n{legend}\nsurface = """\n{grid}"""\ncreature = [{", ".join(creatures)}]\n'


def rabbit(x):
    return f'{{ kind = "rabbit", name = "Me", at = [{x}, 2], player = true, smelling = 60 }}'


def fox(x, more="script = []"):
    return f'{{ kind = "fox", at = [{x}, 2], {more} }}'


def percepts(events, who, sense, source):
    wanted = {"type": "percept", "who": who, "sense": sense, "source": source}
    return [event for event in events if wanted.items() <= event.items()]


@pytest.mark.parametrize(
    ("row", "is_smelled"), [("........", True), ("v.......", False), ("......v.", False)]
)
def test_a_flower_bed_hides_a_scent_from_either_end(write, row, is_smelled):
    # Downwind at 6 m the risk is 50 + 10 - 50, against a bonus of 70; a bed adds 200.
    top = 'wind = { from = "e", speed = "breeze" }'
    events = Game.new(write(field(row, rabbit(0), fox(6), top=top))).act("wait")
    assert bool(percepts(events, "Me", "smell", "body")) == is_smelled


def test_a_trail_through_a_flower_bed_is_masked(write):
    game = Game.new(write(field("..vv....", rabbit(0))))
    for _ in range(5):
        game.act("move e")
    (trail,) = game._match.world.trails.by_key.values()
    assert [step.place.x for step in trail.steps if step.masked] == [2, 3]


DIN = 'din = { name = "Mill", every = 10, lasts = 3, warning = 2, sign = "It stirs." }'


def test_a_din_deafens_both_sides_on_its_timetable(write):
    caller = fox(3, 'script = ["call"], repeat = true, hearing = 60')
    game = Game.new(write(field("......", rabbit(0), caller, top=DIN)))
    events = [event for _ in range(21) for event in game.act("thump")]
    quiet = [turn for turn in range(1, 22) if turn % 10 >= 3]
    for who in ("Me", "fox"):
        assert [each["turn"] for each in percepts(events, who, "hearing", "sound")] == quiet


def test_the_timetable_is_known_only_once_a_din_is_near_or_has_come(write):
    game, known = Game.new(write(field("...", rabbit(0), top=DIN))), {}
    # As for a party that arrives just after one has ended.
    game._match.world.turn = game._match.world.first_turn = 3
    for _ in range(12):
        din = game.view().sky.din
        known[game.turn + 1] = din.turns_until, din.turns_left, din.sign
        game.act("wait")
    assert known[7] == (None, 0, "")
    assert known[8] == (2, 0, "It stirs.")
    assert known[10][1] == 3 and known[12][1] == 1
    assert known[13] == (7, 0, "")


def test_a_din_with_no_gaps_is_refused_with_its_line(write, capsys):
    path = write(field("...", rabbit(0), top=DIN.replace("lasts = 3", "lasts = 10")))
    assert main(["check", str(path)]) == 1
    assert ":1: " in (out := capsys.readouterr().out) and "less than `every`" in out


def trail(kind, minutes, path="[[8, 0], [8, 4]]"):
    return f'trail = [{{ kind = "{kind}", path = {path}, minutes_old = {minutes} }}]'


@pytest.mark.parametrize(
    ("ground", "minutes", "weather", "is_seen"),
    [
        ("s", 599, "clear", True),
        ("s", 601, "clear", False),
        ("s", 301, "snow", False),
        ("r", 1, "clear", False),
    ],
)
def test_prints_are_seen_from_afar_while_they_last(write, ground, minutes, weather, is_seen):
    top = f'weather = "{weather}"\n{trail("fox", minutes)}'
    view = Game.new(write(field(ground * 12, rabbit(0), top=top))).view()
    seen = [(each.sense, each.kind, each.direction) for each in view.percepts]
    assert seen == [("sight", "fox", "s")] * is_seen
    assert Place(8, 2) in [each.at for each in view.prints] or not is_seen


def test_the_party_sees_its_own_prints_but_only_in_the_snow(write):
    game = Game.new(write(field("ssrrss", rabbit(0))))
    for _ in range(5):
        game.act("move e")
    assert sorted(each.at.x for each in game.view().prints) == [0, 1, 4, 5]
    assert not game.view().percepts


@pytest.mark.parametrize(("ground", "is_followed"), [("s", True), ("r", False)])
def test_a_hunter_with_a_useless_nose_follows_prints_that_it_sees(write, ground, is_followed):
    hunter = fox(
        0,
        'smelling = -200, smell_level = 0, eyes = "close", facing = "e", active = ["day"], '
        "patrol = [{ turns = 9 }], behaviours = { drink = 0, mark_territory = 0 }",
    )
    top = 'wind = { speed = "high" }\n' + trail("rabbit", 20, "[[7, 0], [39, 0]]")
    game = Game.new(write(field(ground * 60, rabbit(59), hunter, top=top)))
    for _ in range(35):
        game.act("wait")
    (place,) = (each.place for each in game._match.living_animals() if each.kind == "fox")
    assert place.x >= 30 if is_followed else place.x == 0
