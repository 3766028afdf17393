"""Long runs over many seeds, which show that the animals behave as they should."""

from collections import Counter, defaultdict, deque
from collections.abc import Iterator, Sequence
from dataclasses import replace
from typing import NamedTuple

from game.play.expectations import USUAL_TURNS
from game.play.match import Match, open_map

HUNTERS = ("fox", "stoat", "owl", "buzzard", "cat", "badger", "dog")
FROZEN_TURNS, SHUTTLE_STEPS = 150, 24
_STEPS = ("move", "run", "creep", "jink", "track", "enter")
_REASONS_TO_KEEP_STILL = (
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


class Result(NamedTuple):
    what: str
    figure: str
    met: bool


def endings(name: str, seeds: int, mods: Sequence[str], bot: str = "careful") -> Counter[str]:
    """How many runs were won, and how many were lost to each cause."""
    level, content = open_map(name, mods)
    ended: Counter[str] = Counter()
    for seed in range(seeds):
        match = Match(level, content, seed, bot, recorded=False)
        while not match.outcome and match.turn < USUAL_TURNS:
            match.play_turn()
        ended[(match.last_cause if match.outcome == "lost" else match.outcome) or "neither"] += 1
    return ended


def meadow(seeds: int, mods: Sequence[str]) -> Iterator[Result]:
    careful, reckless = (endings("meadow", seeds, mods, bot) for bot in ("careful", "reckless"))
    wins = f"{careful['won']} and {reckless['won']} of {seeds}"
    yield Result(
        "careful wins the meadow more than reckless", wins, careful["won"] > reckless["won"]
    )
    caught = f"{reckless['fox']} of {seeds} (and careful in {careful['fox']})"
    yield Result("the fox catches reckless in a third", caught, 3 * reckless["fox"] >= seeds)


def hunters(seeds: int, mods: Sequence[str]) -> Iterator[Result]:
    for hunter in HUNTERS:
        careless, counter = (
            _caught(f"{hunter}_{way}", seeds, mods) for way in ("careless", "counter")
        )
        met = 10 * careless >= 7 * seeds and 2 * counter <= careless
        what = f"{hunter} catches 70%, and its counter halves that"
        yield Result(what, f"{careless}, then {counter}, of {seeds}", met)


def noses(seeds: int, mods: Sequence[str]) -> Iterator[Result]:
    down, up = (_caught(f"fox_{side}", seeds, mods) for side in ("downwind", "upwind"))
    what = "a fox downwind finds a still rabbit twice as often as one upwind"
    yield Result(what, f"{down} and {up} of {seeds}", down >= max(2 * up, 1))
    nosed, noseless = (_caught(f"fox_{nose}", seeds, mods) for nose in ("trail", "noseless"))
    met = 10 * nosed >= 7 * seeds and 10 * noseless <= 2 * seeds
    what = "a fox follows a trail for 100 m, and not without its nose"
    yield Result(what, f"{nosed} and {noseless} of {seeds}", met)


def roaming(seeds: int, mods: Sequence[str], turns: int = 2000) -> Iterator[Result]:
    level, content = open_map("wilds", mods)
    faults = [
        f"seed {seed}: {fault}"
        for seed in range(seeds)
        for fault in stuck_animals(Match(level, content, seed), turns)
    ]
    figure = "; ".join(faults[:10]) or f"none in {seeds} runs of {turns} turns"
    yield Result("no animal freezes or shuttles without a reason", figure, not faults)


def three_days(seeds: int, mods: Sequence[str], turns: int = 3 * 2880) -> Iterator[Result]:
    """One run, whatever the number of seeds. The map's spawns are turned off."""
    level, content = open_map("wilds", mods)
    match, kills = Match(replace(level, spawns=[]), content, 0), 0
    while match.turn < turns:
        match.play_turn()
        deaths = (event for event in match.take_events() if event["type"] == "death")
        kills += sum(death["cause"] in content.creature for death in deaths)
    alive = [content.creature[one.kind] for one in match.census()]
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
            if event["type"] == "action" and event["action"].split()[0] in _STEPS:
                still_since[event["who"]] = match.turn
                last = steps[event["who"]]
                last.append((*event["at"], event["layer"]))
                if len(last) == SHUTTLE_STEPS and len(set(last)) <= 2:
                    yield f"{event['who']} shuttles at {event['at']} on turn {match.turn}"
                    last.clear()
        for one in match.census():
            if one.behaviour in _REASONS_TO_KEEP_STILL:
                still_since[one.name] = match.turn
            elif match.turn - still_since.setdefault(one.name, match.turn) > FROZEN_TURNS:
                yield f"{one.name} is frozen at {list(one.place)} on turn {match.turn}"
                still_since[one.name] = match.turn


TRIALS = {trial.__name__: trial for trial in (meadow, hunters, noses, roaming, three_days)}


def _caught(name: str, seeds: int, mods: Sequence[str]) -> int:
    return seeds - endings(name, seeds, mods)["won"]
