"""Trials of the wilds map, where animals live with no player."""

from collections import defaultdict, deque
from collections.abc import Iterator
from dataclasses import replace
from functools import partial

from game.measuring.trials.common import TrialResult, TrialSettings
from game.play.match import Match, open_map

FROZEN_TURNS, SHUTTLE_STEPS = 150, 24
DAY_TURNS = 2880
_MOVEMENT_VERBS = ("move", "run", "creep", "jink", "track", "enter")
_STATIONARY_BEHAVIOURS = (
    "rest",
    "freeze",
    "flee",
    "ambush",
    "drive",
    "graze",
    "feed",
    "dig",
    "fight",
)
"""The behaviours that are a reason to stay on one tile. So is eating."""


def roaming_trial(settings: TrialSettings) -> Iterator[TrialResult]:
    """Check that no animal gets stuck on one tile, or between two."""
    turns = settings.turns or 2000
    faults = [
        fault
        for found in settings.map_seeds(partial(_stuck_in_one_run, settings.mods, turns))
        for fault in found
    ]
    figure = "; ".join(faults[:10]) or f"none in {settings.seeds} runs of {turns} turns"
    # A shorter run could not show an animal freezing.
    passed = turns > FROZEN_TURNS and not faults
    yield TrialResult("no animal freezes or shuttles without a reason", figure, passed)


def three_days_trial(settings: TrialSettings) -> Iterator[TrialResult]:
    """Check that hunters and prey both last three days with no spawns. It plays one seed."""
    level, content = open_map("wilds", settings.mods)
    match, kills = Match(replace(level, spawns=[]), content, 0), 0
    while match.turn < (settings.turns or 3 * DAY_TURNS):
        match.play_turn()
        deaths = (event for event in match.take_events() if event["type"] == "death")
        kills += sum(death["cause"] in content.creature for death in deaths)
    alive = [content.creature[animal.kind] for animal in match.living_animals()]
    hunters = [creature for creature in alive if creature.hunts]
    prey = [
        creature
        for creature in alive
        if not creature.hunts and any(hunter.preys_on(creature) for hunter in hunters)
    ]
    figure = f"{len(hunters)} hunters and {len(prey)} prey alive, after {kills} kills"
    yield TrialResult("the wilds live through three days", figure, bool(hunters and prey and kills))


def stuck_animals(match: Match, turns: int) -> Iterator[str]:
    """Play on, and yield a message for each animal that idles or shuttles between two tiles."""
    still_since: dict[str, int] = {}
    steps: dict[str, deque[tuple[int, ...]]] = defaultdict(lambda: deque(maxlen=SHUTTLE_STEPS))
    while match.turn < turns and not match.outcome:
        match.play_turn()
        for event in match.take_events():
            if event["type"] == "action" and event["action"] == "eat":
                still_since[event["who"]] = match.turn
            if event["type"] == "action" and event["action"].split()[0] in _MOVEMENT_VERBS:
                still_since[event["who"]] = match.turn
                last = steps[event["who"]]
                last.append((*event["at"], event["layer"]))
                if len(last) == SHUTTLE_STEPS and len(set(last)) <= 2:
                    yield f"{event['who']} shuttles at {event['at']} on turn {match.turn}"
                    last.clear()
        for animal in match.living_animals():
            if animal.behaviour in _STATIONARY_BEHAVIOURS:
                still_since[animal.name] = match.turn
            elif match.turn - still_since.setdefault(animal.name, match.turn) > FROZEN_TURNS:
                yield f"{animal.name} is frozen at {list(animal.place)} on turn {match.turn}"
                still_since[animal.name] = match.turn


def _stuck_in_one_run(mods: tuple[str, ...], turns: int, seed: int) -> list[str]:
    match = Match(*open_map("wilds", mods), seed)
    return [f"seed {seed}: {fault}" for fault in stuck_animals(match, turns)]
