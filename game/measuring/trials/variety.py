"""Checks that the first rests of different journeys offer different things."""

from collections import Counter
from collections.abc import Iterator
from functools import partial

from game.basics.actions import Action
from game.content.mods import load_content
from game.measuring.trials.common import TrialResult, TrialSettings
from game.play.journey import JourneyMatch

RESTS, OPTIONS_PER_RUN = 2, 4


def variety_trial(settings: TrialSettings) -> Iterator[TrialResult]:
    """Count the different ways, knacks and answers to events that the first rests offer."""
    options = set().union(*settings.map_seeds(partial(_offered_options, settings.mods)))
    kinds = Counter(choice.partition("_")[0] for choice, _ in options)
    parts = ", ".join(f"{kind} {count}" for kind, count in sorted(kinds.items()))
    least = OPTIONS_PER_RUN * settings.seeds
    criterion = f"{settings.seeds} runs offer {least} different options in their first two rests"
    yield TrialResult(criterion, f"{len(options)} ({parts})", len(options) >= least)


def _offered_options(mods: tuple[str, ...], seed: int) -> set[tuple[str, str]]:
    """Move a party straight from rest to rest, and return the names of each choice and option."""
    match, offered = JourneyMatch(load_content(mods), seed, bot="idle"), set()
    for _ in range(RESTS):
        progress = match.world.progress
        progress.exit_taken = next(iter(progress.exits.values()), None)
        match.play_turn()
        while choice := match.view().choice:
            offered |= {(choice.name, option.name) for option in choice.options}
            match.act_as_leader(Action("choose", text=choice.options[0].name))
    return offered
