"""Compares games in which work is skipped with the same games played the plain way."""

from collections.abc import Iterator, Sequence
from functools import partial
from pathlib import Path
from unittest.mock import patch

from game.content.mods import load_content
from game.measuring.trials.common import TrialResult, TrialSettings, play_until
from game.play.factories import REGION_PREFIX, match_factory
from game.systems.change_tracking import ChangeTrackingSystem
from game.world.world import World

TURNS_PER_SEED = 150


def skipping_trial(settings: TrialSettings) -> Iterator[TrialResult]:
    """Play `wilds` and each region in turn, and check that skipping changes nothing."""
    turns = settings.turns or TURNS_PER_SEED
    faults = list(filter(None, settings.map_seeds(partial(_fault_of_seed, settings.mods, turns))))
    figure = "; ".join(faults[:10]) or f"no difference in {settings.seeds} games"
    yield TrialResult("skipping work changes no result", figure, not faults)


def first_difference(name: str, mods: Sequence[str | Path], seed: int, turns: int) -> str | None:
    """Describe what skipping changes in one game, or return None if it changes nothing."""
    start = partial(match_factory(name, mods), seed, "careful")
    skipping = play_until(start(True), turns)
    if skipping.digest() != play_until(start(False), turns).digest():
        return "the game differs when no events are kept"
    with patch.object(ChangeTrackingSystem, "process", _sense_everything_afresh):
        match = start(True)
        # As it is not one of the game's own bots, this is given whole views.
        match.bot = partial(match.bot)
        plain = play_until(match, turns).take_events()
    events = skipping.take_events()
    if events == plain:
        return None
    pairs = zip(events, plain, strict=False)
    return next((f"{one} for {other}" for one, other in pairs if one != other), "the last events")


def _fault_of_seed(mods: tuple[str, ...], turns: int, seed: int) -> str | None:
    names = ["wilds", *(REGION_PREFIX + region for region in load_content(mods).region)]
    name = names[seed % len(names)]
    difference = first_difference(name, mods, seed, turns)
    return difference and f"{name}, seed {seed}: {difference}"


def _sense_everything_afresh(_: ChangeTrackingSystem, world: World) -> None:
    animals, changes = world.animals.values(), world.changes
    changes.places, changes.knack_owners = [], set(animals)
    changes.movers = [animal for animal in animals if animal.activity.strides]
    for animal in animals:
        animal.invalidate_senses()
