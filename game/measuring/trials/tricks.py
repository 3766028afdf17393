"""The trial of the tricks: each map in `maps/tricks` is played with its trick and without."""

from collections.abc import Iterator
from functools import lru_cache, partial

from game.basics.actions import WAIT, Action
from game.content.problems import suggestion
from game.content.source import InputError
from game.measuring.trials.common import TrialResult, TrialSettings
from game.measuring.trials.trick_flights import FLIGHTS, parse_flight
from game.minds.mind import Mind
from game.play.factories import match_factory
from game.play.match import Match
from game.world.components import Animal
from game.world.queries import attach, query

MAX_TURNS = 400
_cached_factory = lru_cache(maxsize=1)(match_factory)


def tricks_trial(settings: TrialSettings) -> Iterator[TrialResult]:
    """Check that each trick saves a rabbit, and does so less often against the same hunter."""
    if settings.only and settings.only not in FLIGHTS:
        advice = suggestion(settings.only, list(FLIGHTS))
        raise InputError(f"{settings.only}: there is no such trick; {advice}")
    for name in [settings.only] if settings.only else FLIGHTS:
        runs, seeds = settings.map_seeds(partial(_play_seed, name, settings.mods)), settings.seeds
        without, first, second = map(sum, zip(*runs, strict=True))
        yield TrialResult(
            f"{name} saves 70%, and 30% at most escape without it",
            f"{first} and {without} of {seeds}",
            10 * first >= 7 * seeds and 10 * without <= 3 * seeds,
        )
        yield TrialResult(
            f"{name} saves fewer the second time", f"{second} of {seeds}", second < first
        )


def play_flight(match: Match, flight: str) -> Match:
    """Have the leader follow a flight to the end of the game, and return the same match.

    A leader that is held kicks, and then goes on.
    """
    actions = parse_flight(flight)[::-1]
    while not match.outcome and match.turn < MAX_TURNS and (leader := match.world.leader):
        planned = Action("kick") if leader.body.held_by else actions.pop() if actions else WAIT
        if match.act_as_leader(planned) and planned.verb == "kick":
            match.act_as_leader(WAIT)
    return match


def copy_tricks_met(earlier: Match, later: Match) -> None:
    """Give the animals of a new match the memory of tricks that they had in an earlier one."""
    earlier.world.enter()
    memories = {animal.name: mind.states.tricks_met for animal, mind in query(Animal, Mind)}
    later.world.enter()
    for animal in later.world.animals.values():
        if memory := memories.get(animal.name):
            attach(animal, mind := Mind(later.world.dice.seed ^ animal.key.number))
            mind.states.tricks_met = dict(memory)


def _play_seed(name: str, mods: tuple[str, ...], seed: int) -> tuple[bool, bool, bool]:
    """Return whether the party escapes without the trick, with it, and with it a second time."""
    start, flights = partial(_cached_factory(f"tricks/{name}", mods), seed), FLIGHTS[name]
    without = play_flight(start("careful", False), flights.control)
    first = play_flight(start("careful", False), flights.trick)
    copy_tricks_met(first, second := start("careful", False))
    play_flight(second, flights.trick)
    return _escaped(without), _escaped(first), _escaped(second)


def _escaped(match: Match) -> bool:
    return match.outcome == "won" and not match.fates
