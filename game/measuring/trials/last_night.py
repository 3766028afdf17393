"""The trial of the last night: each pursuer against a party that prepares, and an idle one."""

from collections.abc import Iterator
from dataclasses import replace
from functools import lru_cache, partial

from game.animal.view import View
from game.basics.actions import WAIT, Action
from game.content.catalogue import Content
from game.content.mods import load_content
from game.content.problems import suggestion
from game.content.source import InputError
from game.measuring.trials.common import TrialResult, TrialSettings, play_until
from game.minds.bots import careful
from game.minds.mind import Mind
from game.play.journey import JourneyMatch
from game.play.journey_setup import JourneyOptions

ORIGINS = ("wild_rabbit", "hare")
REGION_METRES, MAX_TURNS = 80, 700


def last_night_trial(settings: TrialSettings) -> Iterator[TrialResult]:
    """Check that the time before the pursuer comes is worth spending, for rabbits and a hare."""
    pursuers, seeds = list(load_content(settings.mods).pursuer), settings.seeds
    if settings.only and settings.only not in pursuers:
        advice = suggestion(settings.only, pursuers)
        raise InputError(f"{settings.only}: there is no such pursuer; {advice}")
    for pursuer in [settings.only] if settings.only else pursuers:
        prepared, idle = (
            sum(
                sum(settings.map_seeds(partial(_is_won, settings.mods, pursuer, origin, prepares)))
                for origin in ORIGINS
            )
            for prepares in (True, False)
        )
        runs = seeds * len(ORIGINS)
        yield TrialResult(
            f"against {pursuer}, a party mostly wins if prepared, and mostly loses if not",
            f"{prepared} and {idle} of {runs}",
            2 * idle < runs < 2 * prepared,
        )


def last_region(
    pursuer: str, origin: str, seed: int, prepares: bool = True, mods: tuple[str, ...] = ()
) -> JourneyMatch:
    """Start a small last region, whose only danger is the pursuer at its usual head start."""
    content = _content_for(mods, pursuer)
    region = content.journey["main"].stages[-1].regions[0]
    match = JourneyMatch(content, seed, JourneyOptions(origin), "careful", False, region)
    if not prepares:
        match.bot = _idle_until_night
    return match


def _idle_until_night(view: View, mind: Mind, content: Content) -> Action:
    """Play as `careful` does, but waste the time for preparing."""
    is_idle = view.me.name == view.leader and view.goal and view.goal.stage == "prepare"
    return WAIT if is_idle else careful(view, mind, content)


def _is_won(mods: tuple[str, ...], pursuer: str, origin: str, prepares: bool, seed: int) -> bool:
    match = last_region(pursuer, origin, seed, prepares, mods)
    return play_until(match, MAX_TURNS).outcome == "won"


@lru_cache(maxsize=1)
def _content_for(mods: tuple[str, ...], pursuer: str) -> Content:
    content = load_content(mods)
    journey = content.journey["main"].model_copy(update={"pursuers": (pursuer,)})
    name, plain = (
        journey.stages[-1].regions[0],
        {"crossing_count": 0, "piece_count": 0, "animals": {}, "items": {}},
    )
    region = content.region[name].model_copy(update={"size": REGION_METRES, **plain})
    return replace(
        content,
        journey={"main": journey},
        region=content.region | {name: region},
    )
