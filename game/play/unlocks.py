"""Decides from the stored summaries which origins, pursuers and seasons the window offers."""

from collections.abc import Sequence

from game.content.catalogue import Content
from game.content.unlocks import Unlock
from game.play.run_summaries import RunSummary

UNLOCKABLE_TABLES = ("origin", "pursuer", "season")


def is_met(unlock: Unlock, runs: Sequence[RunSummary]) -> bool:
    counted = sum(
        len(run.regions) >= unlock.regions
        and (run.outcome == "won" or not unlock.won)
        and unlock.season in (None, run.season)
        and (run.score or 0) >= unlock.score
        for run in runs
    )
    return counted >= unlock.runs


def locked_options(content: Content, runs: Sequence[RunSummary]) -> dict[tuple[str, str], Unlock]:
    """Return what is still locked, by its table and name."""
    return {
        (table, name): entry.unlock
        for table in UNLOCKABLE_TABLES
        for name, entry in getattr(content, table).items()
        if entry.unlock and not is_met(entry.unlock, runs)
    }


def unlocked_by(
    content: Content, run: RunSummary, others: Sequence[RunSummary]
) -> list[tuple[str, str]]:
    """Return the table and name of what this run unlocks and the others do not."""
    still_locked = locked_options(content, [*others, run])
    return [option for option in locked_options(content, others) if option not in still_locked]
