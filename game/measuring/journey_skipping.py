"""Takes a journey to its later moments without playing the way there."""

from collections.abc import Iterator

from game.basics.actions import Action
from game.play.journey import JourneyMatch


def leave_region(match: JourneyMatch) -> None:
    """End the turn as if the party had taken the first exit. A choice of route is left open."""
    progress = match.world.progress
    progress.exit_taken = next(iter(progress.exits.values()), None)
    match.play_turn()


def choose_first(match: JourneyMatch) -> None:
    if choice := match.view().choice:
        match.act_as_leader(Action("choose", text=choice.options[0].name))


def later_moments(match: JourneyMatch) -> Iterator[str]:
    """Move a new journey on, and yield a name at each of its later screens."""
    leave_region(match)
    for name in ("route", "knack", "rest event"):
        yield name
        choose_first(match)
    match.stage = max(len(match.journey.stages) - 2, match.stage)
    leave_region(match)
    choose_first(match)
    yield "last region"
    match.world.progress.outcome = "won"
    yield "won"
