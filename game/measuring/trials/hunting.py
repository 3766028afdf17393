"""Trials of the hunters, on the meadow and on the small maps in `maps/trials`."""

from collections import Counter
from collections.abc import Iterator
from functools import partial

from game.content.expectations import DEFAULT_TURNS
from game.measuring.trials.common import Bench, Result, played_out
from game.play.factories import match_factory

HUNTERS = ("fox", "stoat", "owl", "buzzard", "cat", "badger", "dog")


def meadow(bench: Bench) -> Iterator[Result]:
    careful, reckless = (_endings(bench, "meadow", bot) for bot in ("careful", "reckless"))
    wins = f"{careful['won']} and {reckless['won']} of {bench.seeds}"
    yield Result(
        "careful wins the meadow more than reckless", wins, careful["won"] > reckless["won"]
    )
    caught = f"{reckless['fox']} of {bench.seeds} (and careful in {careful['fox']})"
    yield Result("the fox catches reckless in a third", caught, 3 * reckless["fox"] >= bench.seeds)


def hunters(bench: Bench) -> Iterator[Result]:
    for hunter in HUNTERS:
        careless, counter = (_caught(bench, f"{hunter}_{way}") for way in ("careless", "counter"))
        met = 10 * careless >= 7 * bench.seeds and 2 * counter <= careless
        what = f"{hunter} catches 70%, and its counter halves that"
        yield Result(what, f"{careless}, then {counter}, of {bench.seeds}", met)


def noses(bench: Bench) -> Iterator[Result]:
    down, up = (_caught(bench, f"fox_{side}") for side in ("downwind", "upwind"))
    what = "a fox downwind finds a still rabbit twice as often as one upwind"
    yield Result(what, f"{down} and {up} of {bench.seeds}", down >= max(2 * up, 1))
    nosed, noseless = (_caught(bench, f"fox_{nose}") for nose in ("trail", "noseless"))
    met = 10 * nosed >= 7 * bench.seeds and 10 * noseless <= 2 * bench.seeds
    what = "a fox follows a trail for 100 m, and not without its nose"
    yield Result(what, f"{nosed} and {noseless} of {bench.seeds}", met)


def _endings(bench: Bench, name: str, bot: str = "careful") -> Counter[str]:
    """How many runs were won, and how many were lost to each cause."""
    return Counter(bench.each_seed(partial(_ending, name, bench.mods, bot)))


def _ending(name: str, mods: tuple[str, ...], bot: str, seed: int) -> str:
    match = played_out(match_factory(name, mods)(seed, bot, False), DEFAULT_TURNS)
    return (match.last_fate_cause if match.outcome == "lost" else match.outcome) or "neither"


def _caught(bench: Bench, name: str) -> int:
    return bench.seeds - _endings(bench, name)["won"]
