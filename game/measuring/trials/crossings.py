"""The trial of the crossings: each way through is walked with the wind, and with it reversed.

`ways/NAME.toml` has a table for each map of a crossing, with its ways as lists of steps:

    move X Y, creep X Y, run X Y    goes there above ground, at that gait
    below X Y                       goes there below ground
    clear N                         listens, for up to 60 turns, until no threat is within N metres
    hear KIND [DIR]                 listens, as long, until it hears that animal or noise (there)
    quiet KIND N                    listens, as long, until it has not heard it for N turns
    din                             waits, as long, until the map's din begins
    anything else                   is an action or a long command

After its last step a way walks to the goal. The straight line is the way with no steps.
"""

import tomllib
from collections.abc import Callable, Iterator
from contextlib import suppress
from dataclasses import replace
from functools import cache, partial
from math import dist
from pathlib import Path
from statistics import mean

from game.basics.chart import UNKNOWN
from game.basics.directions import turned
from game.basics.grid import BURROW, Place, distance
from game.content.catalogue import Content
from game.content.maps import Level, Placed
from game.content.mods import load_content
from game.content.problems import suggestion
from game.content.source import InputError
from game.measuring.trials.common import TrialResult, TrialSettings
from game.measuring.trials.tale_player import GameOver, TalePlayer
from game.play.game import Game
from game.play.match import Match, open_map
from game.play.routes import route_near
from game.play.storage.origins import origin_of
from game.rules.movement import can_step

WAYS_FOLDER = Path(__file__).with_name("ways")
LOSS_TURNS, WOUND_TURNS = 300, 10
"""A way's cost is its turns, plus these for a loss and for each point of health."""
COLD_PER_TURN = 4
"""It also costs a turn for this much cold in its coldest rabbit."""
MIN_COST_GAP = 10
"""A way is better than another only if it costs this many turns less."""
MAX_TURNS, MAX_WAIT_TURNS = 250, 60
MAX_GATHER_TURNS, TOGETHER_METRES = 20, 6
ARRIVAL_STEP, LATEST_ARRIVAL = 37, 120
COMPANIONS = ("Second", "Third")
STRAIGHT = "straight line"
_cached_map = cache(open_map)


def crossings_trial(settings: TrialSettings) -> Iterator[TrialResult]:
    """Check that each crossing has a good way, and that in half the wind changes which it is."""
    crossings = load_content(settings.mods).crossing
    names = [name for name in crossings if (WAYS_FOLDER / f"{name}.toml").is_file()]
    if settings.only and settings.only not in names:
        advice = suggestion(settings.only, names)
        raise InputError(f"{settings.only}: there is no such crossing; {advice}")
    changed = []
    for name in [settings.only] if settings.only else names:
        for variant, ways in ways_through(name).items():
            runs = settings.map_seeds(partial(_play_seed, variant, ways, settings.mods))
            costs = [
                {way: round(mean(run[wind][way] for run in runs)) for way in ways}
                for wind in (0, 1)
            ]
            changes = _better_way_changes(*costs)
            if variant == crossings[name].maps[0]:
                changed.append(changes)
            losses = [
                f"{mean(run[wind][STRAIGHT] >= LOSS_TURNS for run in runs):.0%}" for wind in (0, 1)
            ]
            figures = [
                ", ".join(f"{way} {costs[0][way]} and {costs[1][way]}" for way in ways),
                f"the straight line loses a rabbit in {losses[0]} and {losses[1]}",
                *["the wind changes the better way"] * changes,
            ]
            passed = all(min(cost.values()) < LOSS_TURNS // 2 for cost in costs)
            criterion = f"{variant} has a way that costs under {LOSS_TURNS // 2} in each wind"
            yield TrialResult(criterion, "; ".join(figures), passed)
    yield TrialResult(
        "in half of the crossings, reversing the wind changes the better way",
        f"{sum(changed)} of {len(changed)}",
        2 * sum(changed) >= len(changed) > 0,
    )


def ways_through(crossing: str) -> dict[str, dict[str, str]]:
    """Return the steps of each way, for each of a crossing's maps."""
    return tomllib.loads((WAYS_FOLDER / f"{crossing}.toml").read_text(encoding="utf-8"))


def way_cost(
    variant: str, steps: str, reverse_wind: bool, seed: int, mods: tuple[str, ...] = ()
) -> int:
    """Walk a party of three along one way through a crossing's map, and return the cost."""
    level, content = _cached_map(variant, mods)
    wind = level.file.wind.model_copy(
        update={"origin": turned(level.file.wind.origin, 4 * reverse_wind)}
    )
    level = replace(level, file=level.file.model_copy(update={"wind": wind}))
    match = Match(_with_companions(level, content), content, seed, "careful", False)
    # Routines go by the clock, so each seed arrives at a different point in them.
    match.world.turn = arrival = seed * ARRIVAL_STEP % LATEST_ARRIVAL
    player = TalePlayer(Game(match, origin_of(match)), arrival + MAX_TURNS)
    with suppress(GameOver):
        for step in filter(str.strip, steps.split(",")):
            _take_step(player, step.split())
        if level.file.goal and (goal := level.file.goal.place):
            # The map ends when one rabbit arrives, which would hide what becomes of stragglers.
            _walk(player, goal, near=2)
            _listen_until(player, lambda: _is_together(player), MAX_GATHER_TURNS)
            _walk(player, goal)
    turns = match.turn - arrival
    if match.fates:
        return LOSS_TURNS + min(turns, LOSS_TURNS // 3)
    if match.outcome != "won":
        return MAX_TURNS
    wounds = sum(member.traits.health - member.condition.health for member in player.view.party)
    cold = max(member.condition.cold for member in player.view.party)
    return min(turns + WOUND_TURNS * wounds + cold // COLD_PER_TURN, LOSS_TURNS - 1)


def _with_companions(level: Level, content: Content) -> Level:
    """Return the map with copies of its player on the nearest dry, open tiles."""
    leader = next(placed for placed in level.creatures if placed.where.player)
    start = leader.places[0]
    around = [
        Place(start.x + dx, start.y + dy) for dx in (0, 1, 2) for dy in (-1, 1, 0) if dx or dy
    ]
    grounds = {place: content.terrains[level.chart.code(place)] for place in around}
    free = [place for place, ground in grounds.items() if not (ground.solid or ground.water)]
    companions = [
        Placed(leader.where.model_copy(update={"name": name, "at": at[:2]}), leader.kind, (at,))
        for name, at in zip(COMPANIONS, free, strict=False)
    ]
    blocks = tuple(each.where.model_dump(exclude_defaults=True) for each in companions)
    file = level.file.model_copy(update={"creature": level.file.creature + blocks})
    return replace(level, file=file, creatures=level.creatures + companions)


def _better_way_changes(costs: dict[str, int], reversed_costs: dict[str, int]) -> bool:
    """Return whether each wind's best way is clearly worse than the best in the other wind."""
    best, reversed_best = (min(cost, key=cost.__getitem__) for cost in (costs, reversed_costs))
    gaps = costs[reversed_best] - costs[best], reversed_costs[best] - reversed_costs[reversed_best]
    return min(gaps) >= MIN_COST_GAP


def _play_seed(
    variant: str, ways: dict[str, str], mods: tuple[str, ...], seed: int
) -> list[dict[str, int]]:
    ways = ways | {STRAIGHT: ""}
    return [
        {way: way_cost(variant, steps, reverse, seed, mods) for way, steps in ways.items()}
        for reverse in (False, True)
    ]


def _take_step(player: TalePlayer, words: list[str]) -> None:
    match words:
        case ["move" | "creep" | "run" as gait, x, y]:
            _walk(player, Place(int(x), int(y)), gait)
        case ["below", x, y]:
            _go_below(player, Place(int(x), int(y), BURROW))
        case ["clear", metres]:
            last_turn = player.view.turn + MAX_WAIT_TURNS
            while player.view.turn < last_turn and any(
                contact.threat and contact.at and distance(contact.at, player.here) <= int(metres)
                for contact in player.view.contacts
            ):
                player.act("listen")
        case ["hear", kind, *directions]:
            _listen_until(player, lambda: _has_heard(player, kind, 1, *directions))
        case ["quiet", kind, turns]:
            _listen_until(player, lambda: not _has_heard(player, kind, int(turns)))
        case ["din"]:
            _listen_until(player, lambda: _is_din_beginning(player))
        case _:
            player.act(" ".join(words))


def _go_below(player: TalePlayer, goal: Place) -> None:
    """Go to a place in a burrow, feeling along the tunnel towards it where that is unexplored."""
    while player.here != goal:
        here, view = player.here, player.view
        if here.layer != BURROW or view.chart.code(goal) != UNKNOWN:
            player.step_towards(*goal)
            continue
        steps = [
            place
            for place in here.around()
            if place != here and can_step(player.content, view.chart, view.me.traits, here, place)
        ]
        nearest = min(steps, key=lambda place: dist(place, goal), default=goal)
        player.act(f"move {here.towards(nearest)}")


def _walk(player: TalePlayer, goal: Place, gait: str = "move", near: int = 0) -> None:
    """Go to a place, and keep to a route until it is blocked.

    Planning at every step would dither beside a hunter that is noticed only now and then.
    """
    route: list[Place] = []
    while player.here.layer != goal.layer or distance(player.here, goal) > near:
        here, view, content = player.here, player.view, player.content
        if not route or any(content.terrains[view.chart.code(each)].solid for each in route):
            route = route_near(view, content, goal)
        if route:
            step = route.pop(0)
            player.act(f"{gait} {here.towards(step)}" if step.layer == here.layer else "enter")
            route = route if player.here == step else []
        if player.here == here and player.view.turn == view.turn:
            player.act("wait")


def _is_together(player: TalePlayer) -> bool:
    return all(
        not member.condition.held and distance(member.place, player.here) <= TOGETHER_METRES
        for member in player.view.party
    )


def _listen_until(
    player: TalePlayer, is_done: Callable[[], bool], turns: int = MAX_WAIT_TURNS
) -> None:
    last_turn = player.view.turn + turns
    player.wait_until(lambda: player.view.turn >= last_turn or is_done(), "listen")


def _is_din_beginning(player: TalePlayer) -> bool:
    din = player.view.sky.din
    return din is not None and din.turns_left == din.lasts


def _has_heard(player: TalePlayer, kind: str, turns: int, *directions: str) -> bool:
    view = player.view
    sounds = [each for each in view.sounds if not directions or each.direction in directions]
    return any(sound.kind == kind and sound.turn > view.turn - turns for sound in sounds)
