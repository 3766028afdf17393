"""The trial of the Tales: each is played by its solution, and by going straight at the goal."""

from collections.abc import Iterator
from contextlib import suppress
from functools import lru_cache, partial
from importlib import import_module
from types import ModuleType

from game.animal.view import View
from game.content.catalogue import MAPS
from game.content.problems import suggestion
from game.content.source import InputError
from game.measuring.trials.common import TrialResult, TrialSettings
from game.measuring.trials.tale_player import GameOver, TalePlayer
from game.play.factories import match_factory
from game.play.game import Game
from game.play.storage.origins import origin_of

TALE_MAPS = {path.stem.partition("_")[2]: path for path in sorted(MAPS.glob("tales/*.toml"))}
"""Each shipped Tale by its file's name, without the number."""
_cached_factory = lru_cache(maxsize=1)(match_factory)


def tales_trial(settings: TrialSettings) -> Iterator[TrialResult]:
    """Check that each Tale is won by its solution, and not by going straight at the goal."""
    if settings.only and settings.only not in TALE_MAPS:
        advice = suggestion(settings.only, list(TALE_MAPS))
        raise InputError(f"{settings.only}: there is no such Tale; {advice}")
    for name in [settings.only] if settings.only else TALE_MAPS:
        runs, seeds = settings.map_seeds(partial(_play_seed, name, settings.mods)), settings.seeds
        solved, straight, hard, turns = map(sum, zip(*runs, strict=True))
        yield TrialResult(
            f"{name} is solved in 80%, and won by going straight in 20% at most",
            f"{solved} and {straight} of {seeds}, in {turns // seeds} turns; the hard way, {hard}",
            10 * solved >= 8 * seeds and 10 * straight <= 2 * seeds,
        )


def play_tale(name: str, strategy: str, seed: int, mods: tuple[str, ...] = ()) -> View:
    """Play a Tale with the named function of its solution, and return the last view."""
    match = _cached_factory(TALE_MAPS[name], mods)(seed, "careful", False)
    player = TalePlayer(Game(match, origin_of(match)))
    with suppress(GameOver):
        getattr(_solution(name), strategy)(player)
    return player.view


def _solution(name: str) -> ModuleType:
    return import_module(f"game.measuring.trials.solutions.{name}")


def _play_seed(name: str, mods: tuple[str, ...], seed: int) -> tuple[bool, bool, bool, int]:
    """Return whether the solution, going straight and the hard way win, and the first's turns."""
    solved, straight = (play_tale(name, way, seed, mods) for way in ("solve", "straight"))
    has_hard = hasattr(_solution(name), "solve_hard")
    hard = play_tale(name, "solve_hard", seed, mods) if has_hard else solved
    extras = [objective.state == "done" for objective in hard.objectives if objective.optional]
    won_hard = hard.outcome == "won" and bool(extras) and all(extras)
    return solved.outcome == "won", straight.outcome == "won", won_hard, solved.turn
