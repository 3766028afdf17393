"""Trials of the hunters, on the meadow and on the small maps in `maps/trials`."""

from collections import Counter
from collections.abc import Iterator
from functools import partial

from game.content.expectations import DEFAULT_TURNS
from game.measuring.trials.common import TrialResult, TrialSettings, play_until
from game.play.factories import match_factory

HUNTERS = ("fox", "stoat", "owl", "buzzard", "cat", "badger", "dog")


def meadow_trial(settings: TrialSettings) -> Iterator[TrialResult]:
    """Check that care pays on the meadow, and that its fox is a real danger."""
    careful, reckless = (_count_endings(settings, "meadow", bot) for bot in ("careful", "reckless"))
    wins = f"{careful['won']} and {reckless['won']} of {settings.seeds}"
    yield TrialResult(
        "careful wins the meadow more than reckless", wins, careful["won"] > reckless["won"]
    )
    caught = f"{reckless['fox']} of {settings.seeds} (and careful in {careful['fox']})"
    yield TrialResult(
        "the fox catches reckless in a third", caught, 3 * reckless["fox"] >= settings.seeds
    )


def hunters_trial(settings: TrialSettings) -> Iterator[TrialResult]:
    """Check that each hunter catches a careless rabbit, and that the right defence helps."""
    for hunter in HUNTERS:
        careless, counter = (
            _count_not_won(settings, f"{hunter}_{way}") for way in ("careless", "counter")
        )
        passed = 10 * careless >= 7 * settings.seeds and 2 * counter <= careless
        criterion = f"{hunter} catches 70%, and its counter halves that"
        yield TrialResult(criterion, f"{careless}, then {counter}, of {settings.seeds}", passed)


def noses_trial(settings: TrialSettings) -> Iterator[TrialResult]:
    """Check that a fox's success depends on the wind and on its nose."""
    down, up = (_count_not_won(settings, f"fox_{side}") for side in ("downwind", "upwind"))
    criterion = "a fox downwind finds a still rabbit twice as often as one upwind"
    yield TrialResult(criterion, f"{down} and {up} of {settings.seeds}", down >= max(2 * up, 1))
    nosed, noseless = (_count_not_won(settings, f"fox_{nose}") for nose in ("trail", "noseless"))
    passed = 10 * nosed >= 7 * settings.seeds and 10 * noseless <= 2 * settings.seeds
    criterion = "a fox follows a trail for 100 m, and not without its nose"
    yield TrialResult(criterion, f"{nosed} and {noseless} of {settings.seeds}", passed)


def _count_endings(settings: TrialSettings, name: str, bot: str = "careful") -> Counter[str]:
    """Count the runs on a map that were won, and those lost to each cause."""
    return Counter(settings.map_seeds(partial(_play_seed, name, settings.mods, bot)))


def _play_seed(name: str, mods: tuple[str, ...], bot: str, seed: int) -> str:
    """Play one seed, and return `won`, the cause of the loss, or `neither`."""
    match = play_until(match_factory(name, mods)(seed, bot, False), DEFAULT_TURNS)
    return (match.last_fate_cause if match.outcome == "lost" else match.outcome) or "neither"


def _count_not_won(settings: TrialSettings, name: str) -> int:
    return settings.seeds - _count_endings(settings, name)["won"]
