"""Tests that the preview of a step's risks agrees with what the systems then do."""

from collections import Counter
from fractions import Fraction
from random import Random

import pytest

from game.animal.detection_preview import DetectionPreview
from game.animal.sight_preview import Seen
from game.basics.chart import UNKNOWN
from game.basics.directions import DIRECTIONS
from game.basics.grid import Place
from game.commands.odds import Encounter
from game.content.maps import level_from_tables
from game.content.mods import load_content
from game.play.game import Game
from game.play.match import Match
from game.play.storage.origins import origin_of
from game.presenting.step_risks import RiskEstimator, hunters_in_view
from game.rules.movement import can_step
from game.screen.land.animals import AnimalFigure
from game.screen.land.sight_cones import visible_tiles_around

VERBS = {"walk": "move", "creep": "creep", "run": "run"}
WIDTH, HEIGHT = 16, 11


@pytest.fixture(scope="module")
def content():
    return load_content()


def start(content, rows, rabbit, hunter, seed=0, others=(), **settings):
    creatures = [
        {"kind": "rabbit", "name": "Teasel", "player": True, **rabbit},
        {"kind": "fox", "name": "Hunter", "facing": "w", "script": [], **hunter},
        *others,
    ]
    tables = {"surface": "\n".join(rows), "creature": creatures, **settings}
    return game_on(level_from_tables(tables, content, ""), content, seed)


def game_on(level, content, seed):
    match = Match(level, content, seed)
    return Game(match, origin_of(match))


def random_step(content, seed):
    """Return a game with a still hunter that the rabbit has placed, and a step that it can take."""
    dice = Random(seed)
    while True:
        signs = dice.choice(["T", "#", '"', 'T#&",~', '#+,:"'])
        rows = [
            [dice.choice(signs) if dice.random() < 0.25 else "." for _ in range(WIDTH)]
            for _ in range(HEIGHT)
        ]
        grass = [[x, y] for y in range(HEIGHT) for x in range(WIDTH) if rows[y][x] in '."']
        rabbit, hunter, sheep = dice.sample(grass, 3)
        kind = dice.choice(["fox", "fox", "cat", "badger", "owl", "buzzard"])
        script = dice.choice([[], [], [], ["rest"] * 9])
        game = start(
            content,
            map("".join, rows),
            {"at": rabbit},
            {"kind": kind, "at": hunter, "facing": dice.choice(DIRECTIONS), "script": script},
            seed,
            [{"kind": "sheep", "at": sheep, "script": []}][: dice.randrange(2)],
            time=dice.choice(["12:00", "04:59", "19:59", "23:00"]),
            weather=dice.choice(["clear", "clear", "fog"]),
            wind={
                "from": dice.choice(DIRECTIONS),
                "speed": dice.choice(["calm", "breeze", "high"]),
            },
        )
        game.act("wait")
        view, direction = game.view(), dice.choice(DIRECTIONS)
        here, to = view.me.place, view.me.place.step(direction)
        free = list(to[:2]) not in (hunter, sheep)
        placed = any(percept.sense == "sight" for percept, _ in hunters_in_view(view, content))
        if placed and free and can_step(content, view.chart, view.me.traits, here, to):
            return game, to, direction, dice.choice(list(VERBS))


def take_step(game, gait, direction):
    """Return the events of a step, and of the rest of its turn."""
    events = list(game.act(f"{VERBS[gait]} {direction}"))
    return events + list(game.act("wait")) if game.view().mid_turn else events


def hunter_checks(events, rule):
    wanted = {"type": "check", "rule": rule, "who": "Hunter", "about": "Teasel"}.items()
    return [event for event in events if wanted <= event.items()]


def chance_of(check):
    return Fraction(min(max(100 + check["bonus"] - check["difficulty"], 0), 100), 100)


def is_seen(events, place):
    wanted = {"who": "Hunter", "sense": "sight", "source": "body", "at": list(place[:2])}.items()
    return any(wanted <= event.items() for event in events)


def sees_all(game, view):
    """Return whether the party sees every other animal in the world."""
    in_sight = {
        percept.at
        for percept in view.percepts
        if (percept.sense, percept.source) == ("sight", "body")
    }
    return len(in_sight) == len(game._match.world.animals) - 1


def test_no_step_previewed_as_unseen_is_seen(content):
    outcomes = Counter()
    for seed in range(250):
        game, to, direction, gait = random_step(content, seed)
        view = game.view()
        (previewed,) = RiskEstimator(view, content).seen_along([to], gait)
        seen = is_seen(take_step(game, gait, direction), to)
        assert not (previewed == Seen.NO and seen), seed
        # An animal that the party has not seen may be in the way.
        assert not (previewed == Seen.YES and sees_all(game, view) and not seen), seed
        outcomes[previewed] += 1
    assert min(outcomes[Seen.NO], outcomes[Seen.YES]) > 2 * outcomes[Seen.MAYBE] > 0


def test_the_odds_of_being_heard_are_never_too_low_and_exact_on_known_ground(content):
    compared = 0
    for seed in range(150):
        game, to, direction, gait = random_step(content, seed)
        if gait == "creep":
            continue
        view = game.view()
        (hunter,) = hunters_in_view(view, content)

        def odds(view, hunter=hunter, to=to, gait=gait):
            exposure = DetectionPreview(view, content)
            return exposure.chance_heard(exposure.listener(*hunter, to, gait), to, gait)

        truth = odds(view._replace(chart=game._match.world.ground.chart))
        rolled = sum(map(chance_of, hunter_checks(take_step(game, gait, direction), "hear")))
        assert odds(view) >= truth == rolled, seed
        compared += 0 < rolled < 1
    assert compared > 20


def test_the_odds_of_being_smelled_are_those_of_the_hunters_check(content):
    compared = 0
    for seed in range(150):
        game, *_ = random_step(content, seed)
        view, world = game.view(), game._match.world
        ((percept, hunter),) = hunters_in_view(view, content)
        at, here = percept.at, view.me.place
        known = DetectionPreview(view._replace(chart=world.ground.chart), content)
        found = known.smell_check(hunter, at, here, view.sky.wind_from)
        # The check is made once, on the first turn.
        rolled = hunter_checks(game_on(game._match.level, content, seed).act("wait"), "smell")
        if sees_all(game, view):
            assert list(map(chance_of, rolled)) == ([found[0].chance()] if found else []), seed
        shown = DetectionPreview(view, content).chance_smelled(hunter, at, here)
        assert shown >= known.chance_smelled(hunter, at, here), seed
        compared += bool(rolled)
    assert compared > 20


def test_a_creep_is_heard_as_often_as_previewed(content):
    def game(seed):
        return start(content, [",,,,,,,,"] * 2, {"at": [0, 0]}, {"at": [6, 0]}, seed)

    view, to = game(0).view(), Place(1, 0)
    exposure, (hunter,) = DetectionPreview(view, content), hunters_in_view(view, content)
    odds = exposure.chance_heard(exposure.listener(*hunter, to, "creep"), to, "creep")
    heard = sum(
        check["success"]
        for seed in range(300)
        for check in hunter_checks(game(seed).act("creep e"), "hear")
    )
    assert heard / 300 == pytest.approx(float(odds), abs=0.07)
    assert odds > 0.1


def preview_texts(game, content, x, y, gait="walk"):
    return [risk.text for risk in RiskEstimator(game.view(), content).risks(Place(x, y), gait)]


def test_long_grass_is_no_cover_from_a_hunter_that_is_already_watching(content):
    game = start(content, ['"........'], {"at": [1, 0]}, {"at": [8, 0]})
    assert "a fox would see you" in preview_texts(game, content, 0, 0)
    assert is_seen(game.act("move w"), Place(0, 0))


def test_in_long_grass_the_party_cannot_know_whether_it_is_watched(content):
    game = start(content, ['""".....'], {"at": [1, 0]}, {"at": [7, 0]})
    assert "a fox may see you" in preview_texts(game, content, 0, 0)


def test_a_hunter_whose_facing_is_unknown_may_see_any_step(content):
    rabbit = {"at": [1, 0], "lacks": ["sight"], "smelling": 500}
    game = start(content, ["....."], rabbit, {"at": [3, 0], "facing": "e"})
    assert "Hunter the fox may see you" in preview_texts(game, content, 0, 0)


def test_unknown_ground_promises_nothing(content):
    game = start(content, ["." * 30], {"at": [12, 0]}, {"at": [20, 0]}, time="23:00")
    assert game.view().chart.code(Place(0, 0)) == UNKNOWN
    # A walk is 25, sneak adds 30, and the noisiest ground takes off 25.
    assert preview_texts(game, content, 0, 0)[0] == "Loud at a walk, at worst"
    assert "a fox may see you" in preview_texts(game, content, 0, 0)


def test_a_hunter_that_would_see_is_named_before_nearer_ones_that_would_not(content):
    others = [
        {"kind": "stoat", "at": [6, 1], "facing": "e", "script": []},
        {"kind": "cat", "at": [0, 9], "facing": "n", "script": []},
    ]
    game = start(content, ["." * 9] * 10, {"at": [1, 0]}, {"at": [5, 0], "facing": "e"}, 0, others)
    assert "a cat would see you" in preview_texts(game, content, 0, 0)


def test_a_step_within_two_metres_of_a_nose_is_certain_to_be_smelled(content):
    game = start(content, ["....."], {"at": [0, 0]}, {"at": [3, 0]})
    assert "a fox smells you: certain" in preview_texts(game, content, 1, 0)


def test_a_creeping_badger_does_not_snuffle(content):
    encounter = Encounter(
        content, *map(content.creature.get, ("rabbit", "badger")), content.terrains[1]
    )
    assert encounter.chance_to_hear("creep", 15) == 0 < encounter.chance_to_hear("walk", 15)


@pytest.mark.parametrize(
    ("settings", "hidden", "side"),
    [({}, [0, 1, 2], 11), ({"time": "23:00", "weather": "fog"}, [], 5)],
)
def test_a_gaze_cone_stops_at_a_wall_and_at_the_limit_of_sight(content, settings, hidden, side):
    game = start(content, ["...#......"], {"at": [7, 0]}, {"at": [5, 0]}, **settings)
    figure = AnimalFigure(Place(5, 0), "fox", "still", "w", threat=True)
    visible = visible_tiles_around(game.view(), content, figure)
    assert visible.shape == (side, side)
    assert [x for x in range(side) if not visible[x, side // 2]] == hidden
