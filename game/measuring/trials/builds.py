"""Checks that each of the four builds can win, and that they play differently."""

from collections import Counter
from collections.abc import Iterator
from functools import partial
from typing import NamedTuple

from game.content.mods import load_content
from game.content.problems import unknown_message
from game.content.source import InputError
from game.measuring.trials.common import TrialResult, TrialSettings
from game.minds.bots import BUILDS
from game.play.journey import JourneyMatch
from game.play.journey_setup import JourneyOptions

MAX_TURNS = 40_000
NOTICED = "noticed"
NOTICE_GAP_TURNS = 20
"""A hunter that perceives the party after this long without doing so has noticed it afresh."""
COUNTED = {
    "creep": ("creep",),
    "hide": ("hide",),
    "mislead": ("noise", "mark_as", "false_trail"),
    "tunnel or trap": ("tunnel", "places"),
    "use a plant": ("spends",),
    "identify": ("identify",),
    "take": ("take",),
    "eat": ("eat",),
    "run": ("run",),
    NOTICED: (NOTICED,),
}
"""The columns of the table, with the verbs and the effects of knacks that each counts."""
HALLMARKS = {
    "ghost": "hide",
    "trickster": "mislead",
    "digger": "tunnel or trap",
    "herbalist": "use a plant",
}
"""What each build must do at least twice as often as any other."""


class BuildRun(NamedTuple):
    won: bool
    regions: int
    counts: Counter[str]


def builds_trial(settings: TrialSettings) -> Iterator[TrialResult]:
    """Play journeys with each build's bot and profession, and compare what the leaders do."""
    if settings.only and settings.only not in BUILDS:
        raise InputError(unknown_message("build", settings.only, BUILDS))
    rates: dict[str, dict[str, float]] = {}
    for bot in [settings.only] if settings.only else BUILDS:
        runs = settings.map_seeds(
            partial(_play_build, settings.mods, bot, settings.turns or MAX_TURNS)
        )
        wins, regions = sum(run.won for run in runs), sum(run.regions for run in runs)
        rates[bot] = {
            column: sum(run.counts[key] for run in runs for key in keys) / regions
            for column, keys in COUNTED.items()
        }
        passed = 25 * len(runs) <= 100 * wins <= 70 * len(runs)
        yield TrialResult(f"{bot} wins 25 to 70%", f"{wins} of {len(runs)}", passed)
    if not settings.only:
        yield from _differences(rates)


def _differences(rates: dict[str, dict[str, float]]) -> Iterator[TrialResult]:
    lines = [" " * 14 + "".join(f"{bot:>11}" for bot in rates)]
    lines += [
        f"{column:<14}" + "".join(f"{own[column]:>11.1f}" for own in rates.values())
        for column in COUNTED
    ]
    stands_out = all(
        rates[bot][column] > 2 * own[column]
        for bot, column in HALLMARKS.items()
        for other, own in rates.items()
        if other != bot
    )
    criterion = "each does its own thing over twice as often as the others, per region"
    yield TrialResult(criterion, "".join(f"\n     {line}" for line in lines), stands_out)
    ghost, *others = (rates[bot][NOTICED] for bot in sorted(rates, key=lambda bot: bot != "ghost"))
    figure = f"{ghost:.1f} times in a region, against {min(others):.1f} for the next"
    yield TrialResult("the ghost is noticed least", figure, ghost < min(others))


def _play_build(mods: tuple[str, ...], bot: str, max_turns: int, seed: int) -> BuildRun:
    """Play a journey, and count the leader's actions and the hunters' notices."""
    content = load_content(mods)
    match = JourneyMatch(content, seed, JourneyOptions(profession=bot), bot)
    counts, last_noticed = Counter[str](), dict[str, int]()
    while not match.outcome and match.turn < max_turns:
        leader = match.world.leader
        assert leader
        party = {member.name for member in match.world.party_of()}
        animals = match.world.animals.values()
        hunters = {animal.name for animal in animals if animal.traits.preys_on(leader.traits)}
        match.play_turn()
        noises_before = counts["noise"]
        for event in match.take_events():
            who = event.get("who")
            if event["type"] == "action" and who == leader.name:
                counts[event["verb"]] += 1
                knack = (
                    content.knack[event["action"].split()[1]] if event["verb"] == "use" else None
                )
                effects = [field for field, value in (knack and knack.use) or () if value]
                counts.update(["spends"] if "spends" in effects else effects)
            elif event["type"] == "percept" and who in hunters and event["about"] in party:
                # A thrown noise is heard too, but not where the party is.
                is_lure = event["source"] == "sound" and counts["noise"] > noises_before
                if event["source"] in ("body", "sound") and not is_lure:
                    counts[NOTICED] += match.turn > last_noticed.get(who, -1)
                    last_noticed[who] = match.turn + NOTICE_GAP_TURNS
    return BuildRun(match.outcome == "won", len(match.visited), counts)
