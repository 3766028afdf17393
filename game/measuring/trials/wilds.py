"""Trials of a country that is left to itself."""

from collections import defaultdict, deque
from collections.abc import Iterator
from dataclasses import replace
from functools import partial

from game.measuring.trials.common import Bench, Result
from game.play.match import Match, open_map

FROZEN_TURNS, SHUTTLE_STEPS = 150, 24
DAY_TURNS = 2880
_STEPS = ("move", "run", "creep", "jink", "track", "enter")
_KEEP_STILL = ("rest", "freeze", "flee", "ambush", "drive", "graze", "feed", "dig", "fight")
"""The behaviours that are a reason to. So is eating."""


def roaming(bench: Bench) -> Iterator[Result]:
    turns = bench.turns or 2000
    faults = [one for some in bench.each_seed(partial(_faults, bench.mods, turns)) for one in some]
    figure = "; ".join(faults[:10]) or f"none in {bench.seeds} runs of {turns} turns"
    # A shorter run could not show an animal freezing.
    met = turns > FROZEN_TURNS and not faults
    yield Result("no animal freezes or shuttles without a reason", figure, met)


def three_days(bench: Bench) -> Iterator[Result]:
    """One run, whatever the number of seeds. The map's spawns are turned off."""
    level, content = open_map("wilds", bench.mods)
    match, kills = Match(replace(level, spawns=[]), content, 0), 0
    while match.turn < (bench.turns or 3 * DAY_TURNS):
        match.play_turn()
        deaths = (event for event in match.take_events() if event["type"] == "death")
        kills += sum(death["cause"] in content.creature for death in deaths)
    alive = [content.creature[one.kind] for one in match.living_animals()]
    killers = [one for one in alive if one.hunts]
    prey = [one for one in alive if not one.hunts and any(other.preys_on(one) for other in killers)]
    figure = f"{len(killers)} hunters and {len(prey)} prey alive, after {kills} kills"
    yield Result("the wilds live through three days", figure, bool(killers and prey and kills))


def stuck_animals(match: Match, turns: int) -> Iterator[str]:
    """Those that stay on one tile for no reason, or go to and fro between two."""
    still_since: dict[str, int] = {}
    steps: dict[str, deque[tuple[int, ...]]] = defaultdict(lambda: deque(maxlen=SHUTTLE_STEPS))
    while match.turn < turns and not match.outcome:
        match.play_turn()
        for event in match.take_events():
            if event["type"] == "action" and event["action"] == "eat":
                still_since[event["who"]] = match.turn
            if event["type"] == "action" and event["action"].split()[0] in _STEPS:
                still_since[event["who"]] = match.turn
                last = steps[event["who"]]
                last.append((*event["at"], event["layer"]))
                if len(last) == SHUTTLE_STEPS and len(set(last)) <= 2:
                    yield f"{event['who']} shuttles at {event['at']} on turn {match.turn}"
                    last.clear()
        for one in match.living_animals():
            if one.behaviour in _KEEP_STILL:
                still_since[one.name] = match.turn
            elif match.turn - still_since.setdefault(one.name, match.turn) > FROZEN_TURNS:
                yield f"{one.name} is frozen at {list(one.place)} on turn {match.turn}"
                still_since[one.name] = match.turn


def _faults(mods: tuple[str, ...], turns: int, seed: int) -> list[str]:
    match = Match(*open_map("wilds", mods), seed)
    return [f"seed {seed}: {fault}" for fault in stuck_animals(match, turns)]
