"""Trials of whole journeys: who wins, what kills, and whether it gave warning."""

from collections import Counter, defaultdict
from collections.abc import Iterator
from functools import partial
from typing import NamedTuple

from game.measuring.trials.common import Bench, Result
from game.play.factories import match_factory
from game.play.match import Match

MOST_TURNS = 40_000
SOONEST, LATEST = 3, 40
"""Turns before a strike within which it is fair warning to perceive the hunter."""
LULL = 10
"""Turns without a bite or a shot, after which the next is a new strike."""


class Telling(NamedTuple):
    outcome: str | None
    turns: int
    causes: list[str]
    warned: list[bool]
    """For each death by a hunter."""


def journeys(bench: Bench) -> Iterator[Result]:
    most = bench.turns or MOST_TURNS
    careful, reckless = (
        bench.each_seed(partial(_journey, bench.mods, bot, most)) for bot in ("careful", "reckless")
    )
    wins, lucky = (sum(run.outcome == "won" for run in runs) for runs in (careful, reckless))
    met = 35 * bench.seeds <= 100 * wins <= 85 * bench.seeds and wins >= 3 * lucky
    what = "careful wins 35 to 85%, and three times as often as reckless"
    yield Result(what, f"{wins} and {lucky} of {bench.seeds}", met)
    runs = [*careful, *reckless]
    longest = f"the longest took {max(run.turns for run in runs):,}"
    yield Result(f"every run ends within {most:,} turns", longest, all(run.outcome for run in runs))
    for bot, some in (("careful", careful), ("reckless", reckless)):
        causes = Counter(cause for run in some for cause in run.causes)
        figure = ", ".join(f"{cause} {count}" for cause, count in causes.most_common())
        met = 0 < 100 * max(causes.values(), default=0) <= 40 * causes.total()
        yield Result(f"no cause makes over 40% of {bot}'s deaths", figure or "none died", met)
    warned = [one for run in careful for one in run.warned]
    what = f"90% of careful's killers were perceived {SOONEST} to {LATEST} turns before they struck"
    met = 10 * sum(warned) >= 9 * len(warned) > 0
    yield Result(what, f"{sum(warned)} of {len(warned)}", met)


def warnings(match: Match, turns: int) -> Iterator[tuple[str, bool]]:
    """Plays on. For each of the party that a hunter kills: its kind, and whether it gave warning.

    Only the hunter itself counts, as a body or a sound; its trail and its spoor do not.
    """
    perceived: dict[str, list[int]] = defaultdict(list)
    strikes: dict[str, tuple[int, int]] = {}
    while not match.outcome and match.turn < turns:
        party, cause = {one.name for one in match.living_animals() if one.player}, None
        match.play_turn()
        for event in match.take_events():
            who, turn = event["who"], event["turn"]
            if event["type"] == "percept" and who in party:
                if event["source"] in ("body", "sound", "secret"):
                    perceived[event["about"]].append(turn)
            elif event["type"] == "death" and who in party:
                cause = event["cause"]
            elif event["type"] == "action" and event["action"].split()[0] in ("bite", "shoot"):
                first, last = strikes.get(who, (turn, turn))
                strikes[who] = first, _ = (first if turn - last <= LULL else turn, turn)
                # A death is reported just before the action that dealt it.
                if cause:
                    fair = (SOONEST <= first - when <= LATEST for when in perceived[who])
                    yield cause, any(fair)
            if event["type"] == "action":
                cause = None


def _journey(mods: tuple[str, ...], bot: str, most: int, seed: int) -> Telling:
    match = match_factory(None, mods)(seed, bot, bot == "careful")
    warned = [fair for _, fair in warnings(match, most)]
    return Telling(match.outcome, match.turn, [fate.cause for fate in match.fates], warned)
