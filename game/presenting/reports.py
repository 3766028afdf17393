"""Puts into words how a region or a run has gone."""

from game.animal.view import View
from game.animal.wording import upper_first
from game.content.catalogue import Content
from game.content.field_types import display_name
from game.play.pursuit_reports import Delay, PursuitReport
from game.play.run_summaries import RunSummary, past_runs
from game.play.tales import TaleResult, result_of
from game.play.unlocks import unlocked_by

MAX_DELAYS = 5


def pursuit_title(report: PursuitReport, content: Content) -> str:
    return f"{report.map_name}: how {content.pursuer[report.pursuer].name} followed you"


def lead_lines(report: PursuitReport, view: View, content: Content) -> list[str]:
    """Return the lines that say what lead the party had, and what it has in the next region."""
    name, now = content.pursuer[report.pursuer].name, view.pursuit
    lead = "lead_dead" if report.lead is None else "lead_far" if report.is_lost else "lead_left"
    lines = [content.say(lead, name=name, start=report.head_start, turns=report.lead)]
    return lines + ([content.say("lead_next", name=now.name, turns=now.head_start)] if now else [])


def longest_delays(report: PursuitReport) -> list[Delay]:
    """Return the pursuer's longest delays, in the order in which they happened."""
    longest = sorted(report.delays, key=lambda delay: -delay.turns)[:MAX_DELAYS]
    return [delay for delay in report.delays if delay in longest]


def describe_delay(delay: Delay, content: Content) -> str:
    return content.say(f"delay_{delay.cause}", turns=delay.turns)


def compare_with_best(view: View, best: TaleResult | None) -> str:
    """Return how a Tale that has ended compares with the earlier best, if there is any."""
    result = result_of(view)
    if view.outcome == "won" and (not best or result.beats(best)):
        return f"{'A new best' if best else 'Your first win'}: {result.describe()}."
    return f"Your best: {best.describe()}." if best else ""


def newly_unlocked(run: RunSummary, content: Content) -> list[tuple[str, str]]:
    """Return the table and name of each option that this run has unlocked."""
    # This run may have been written already.
    others = [each for each in past_runs()[0] if not each.is_same_run(run)]
    return unlocked_by(content, run, others)


def describe_unlock(table: str, name: str, content: Content) -> str:
    shown = content.pursuer[name].name if table == "pursuer" else display_name(name)
    return f"{upper_first(table)}: {shown}"
