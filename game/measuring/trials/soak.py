"""Many turns of every bot in every region, with the world held to its invariants."""

from collections.abc import Iterator
from functools import partial

from game.content.mods import load_content
from game.measuring.trials.common import TrialResult, TrialSettings
from game.play.factories import REGION_PREFIX, match_factory
from game.world.invariants import faults_in

BOTS = ("random", "careful", "reckless", "random", "idle")
TURNS_PER_SEED, CHECK_INTERVAL_TURNS = 1000, 5


def soak_trial(settings: TrialSettings) -> Iterator[TrialResult]:
    """Check that long play raises no exception and breaks no invariant."""
    turns = settings.turns or TURNS_PER_SEED
    faults = [
        fault for fault in settings.map_seeds(partial(_first_fault, settings.mods, turns)) if fault
    ]
    figure = "; ".join(faults[:10]) or f"none in {settings.seeds * turns:,} turns"
    passed = turns >= CHECK_INTERVAL_TURNS and not faults
    yield TrialResult("no exception is raised and no invariant broken", figure, passed)


def _first_fault(mods: tuple[str, ...], turns: int, seed: int) -> str | None:
    """Play games in one region until the turns are used up. Return the first fault, if any."""
    regions = list(load_content(mods).region)
    region, bot = regions[seed % len(regions)], BOTS[seed // len(regions) % len(BOTS)]
    start = match_factory(REGION_PREFIX + region, mods)
    match = start(seed, bot, False)
    for _ in range(turns):
        if match.outcome:
            match = start(match.seed + 1_000_000, bot, False)
        try:
            match.play_turn()
            fault = (
                None if match.turn % CHECK_INTERVAL_TURNS else next(faults_in(match.world), None)
            )
        except Exception as error:
            fault = repr(error)
        if fault:
            return f"{bot} in {region}, seed {match.seed}, turn {match.turn}: {fault}"
    return None
