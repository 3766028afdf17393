"""Trials of whole journeys: who wins, what kills, and whether it gave warning."""

from collections import Counter, defaultdict
from collections.abc import Iterator
from functools import partial
from typing import NamedTuple

from game.measuring.trials.common import TrialResult, TrialSettings
from game.play.factories import match_factory
from game.play.match import Match

MAX_TURNS = 40_000
MIN_WARNING_TURNS, MAX_WARNING_TURNS = 3, 40
"""Turns before a strike within which it is fair warning to perceive the hunter."""
STRIKE_GAP_TURNS = 10
"""Turns without a bite or a shot, after which the next is a new strike."""
_ATTACKS = ("pounce", "bite", "aim", "shoot")


class JourneyResult(NamedTuple):
    outcome: str | None
    turns: int
    causes: list[str]
    warned: list[bool]
    """For each death by a hunter, whether the party had fair warning."""


def journeys_trial(settings: TrialSettings) -> Iterator[TrialResult]:
    """Check the win rates, lengths, causes of death and warnings of whole journeys."""
    max_turns = settings.turns or MAX_TURNS
    careful, reckless = (
        settings.map_seeds(partial(_play_journey, settings.mods, bot, max_turns))
        for bot in ("careful", "reckless")
    )
    wins, reckless_wins = (
        sum(run.outcome == "won" for run in runs) for runs in (careful, reckless)
    )
    passed = 35 * settings.seeds <= 100 * wins <= 85 * settings.seeds and wins >= 3 * reckless_wins
    criterion = "careful wins 35 to 85%, and three times as often as reckless"
    yield TrialResult(criterion, f"{wins} and {reckless_wins} of {settings.seeds}", passed)
    runs = [*careful, *reckless]
    longest = f"the longest took {max(run.turns for run in runs):,}"
    yield TrialResult(
        f"every run ends within {max_turns:,} turns", longest, all(run.outcome for run in runs)
    )
    for bot, bot_runs in (("careful", careful), ("reckless", reckless)):
        causes = Counter(cause for run in bot_runs for cause in run.causes)
        figure = ", ".join(f"{cause} {count}" for cause, count in causes.most_common())
        passed = 0 < 100 * max(causes.values(), default=0) <= 40 * causes.total()
        yield TrialResult(
            f"no cause makes over 40% of {bot}'s deaths", figure or "none died", passed
        )
    warned = [was_warned for run in careful for was_warned in run.warned]
    span = f"{MIN_WARNING_TURNS} to {MAX_WARNING_TURNS}"
    criterion = f"90% of careful's killers were perceived {span} turns before they struck"
    passed = 10 * sum(warned) >= 9 * len(warned) > 0
    yield TrialResult(criterion, f"{sum(warned)} of {len(warned)}", passed)


def kills_and_warnings(match: Match, turns: int) -> Iterator[tuple[str, bool]]:
    """Play on, and for each member killed yield the hunter's kind and whether it gave warning.

    Only perceiving the hunter itself counts, as a body or a sound. Its trail and its spoor do not.
    """
    perceived: dict[str, list[int]] = defaultdict(list)
    strikes: dict[str, tuple[int, int]] = {}
    while not match.outcome and match.turn < turns:
        party, cause = {animal.name for animal in match.living_animals() if animal.player}, None
        match.play_turn()
        for event in match.take_events():
            who, turn = event.get("who", ""), event["turn"]
            if event["type"] == "percept" and who in party:
                if event["source"] in ("body", "sound", "secret"):
                    perceived[event["about"]].append(turn)
            elif event["type"] == "death" and who in party:
                cause = event["cause"]
            elif event["type"] == "action" and event["action"].split()[0] in _ATTACKS:
                first, last = strikes.get(who, (turn, turn))
                strikes[who] = first, _ = (first if turn - last <= STRIKE_GAP_TURNS else turn, turn)
                # A death is reported just before the action that dealt it.
                if cause:
                    fair = (
                        MIN_WARNING_TURNS <= first - when <= MAX_WARNING_TURNS
                        for when in perceived[who]
                    )
                    yield cause, any(fair)
            if event["type"] == "action":
                cause = None


def _play_journey(mods: tuple[str, ...], bot: str, max_turns: int, seed: int) -> JourneyResult:
    match = match_factory(None, mods)(seed, bot, bot == "careful")
    warned = [fair for _, fair in kills_and_warnings(match, max_turns)]
    return JourneyResult(match.outcome, match.turn, [fate.cause for fate in match.fates], warned)
