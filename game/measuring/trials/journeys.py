"""Trials of whole journeys: who wins, what kills, and whether it gave warning."""

from collections import Counter, defaultdict
from collections.abc import Iterator
from functools import partial
from typing import NamedTuple

from game.content.mods import load_content
from game.measuring.trials.common import TrialResult, TrialSettings
from game.play.journey import JourneyMatch
from game.play.match import Match
from game.world.progress import PARTED

MAX_TURNS = 40_000
MIN_WARNING_TURNS, MAX_WARNING_TURNS = 3, 40
"""Turns before a strike within which it is fair warning to perceive the hunter."""
STRIKE_GAP_TURNS = 10
"""Turns without a bite or a shot, after which the next is a new strike."""
_ATTACKS = ("pounce", "bite", "aim", "shoot")


class Kill(NamedTuple):
    kind: str
    """The hunter's kind."""
    was_warned: bool
    hunter: str
    """Its name."""


class JourneyResult(NamedTuple):
    outcome: str | None
    turns: int
    causes: list[str]
    warned: list[bool]
    """For each death by a hunter, whether the party had fair warning."""
    clean_regions: int
    """How many regions it crossed before its first loss."""


def journeys_trial(settings: TrialSettings) -> Iterator[TrialResult]:
    """Check the win rates, lengths, causes of death and warnings of whole journeys."""
    max_turns, seeds = settings.turns or MAX_TURNS, settings.seeds
    careful, reckless, follower = all_runs = [
        settings.map_seeds(partial(_play_journey, settings.mods, bot, max_turns))
        for bot in ("careful", "reckless", "follower")
    ]
    wins, reckless_wins, follower_wins = (
        sum(run.outcome == "won" for run in runs) for runs in all_runs
    )
    passed = 35 * seeds <= 100 * wins <= 65 * seeds and wins >= 3 * reckless_wins
    criterion = "careful wins 35 to 65%, and three times as often as reckless"
    yield TrialResult(criterion, f"{wins} and {reckless_wins} of {seeds}", passed)
    clean = sum(run.clean_regions >= 2 for run in follower)
    criterion = "follower wins, and crosses two regions without a loss, in 20% at most"
    passed = 5 * max(follower_wins, clean) <= seeds and any(run.outcome for run in follower)
    yield TrialResult(criterion, f"{follower_wins} and {clean} of {seeds}", passed)
    runs = [*careful, *reckless, *follower]
    longest = f"the longest took {max(run.turns for run in runs):,}"
    yield TrialResult(
        f"every run ends within {max_turns:,} turns", longest, all(run.outcome for run in runs)
    )
    for bot, bot_runs in (("careful", careful), ("reckless", reckless)):
        causes = Counter(cause for run in bot_runs for cause in run.causes)
        figure = ", ".join(f"{cause} {count}" for cause, count in causes.most_common())
        passed = 0 < 2 * max(causes.values(), default=0) <= causes.total()
        yield TrialResult(
            f"no cause makes over half of {bot}'s deaths", figure or "none died", passed
        )
    warned = [was_warned for run in careful for was_warned in run.warned]
    span = f"{MIN_WARNING_TURNS} to {MAX_WARNING_TURNS}"
    criterion = f"90% of careful's killers were perceived {span} turns before they struck"
    passed = 10 * sum(warned) >= 9 * len(warned) > 0
    yield TrialResult(criterion, f"{sum(warned)} of {len(warned)}", passed)


def kills_and_warnings(match: Match, turns: int) -> Iterator[Kill]:
    """Play on, and yield each kill of a member.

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
                    yield Kill(cause, any(fair), who)
            if event["type"] == "action":
                cause = None


def _play_journey(mods: tuple[str, ...], bot: str, max_turns: int, seed: int) -> JourneyResult:
    match, stages = JourneyMatch(load_content(mods), seed, bot=bot), [0]
    match.after_turn.append(lambda: None if match.fates else stages.append(match.stage))
    kills = list(kills_and_warnings(match, max_turns))
    causes = [fate.cause for fate in match.fates if fate.cause != PARTED]
    pursuers = {pursuer.name for pursuer in match.content.pursuer.values()}
    for kill in kills:
        if kill.hunter in pursuers and kill.kind in causes:
            causes[causes.index(kill.kind)] = "the pursuer"
    warned = [kill.was_warned for kill in kills]
    return JourneyResult(match.outcome, match.turn, causes, warned, stages[-1])
