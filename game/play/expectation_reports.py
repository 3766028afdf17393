"""Explains an `[[expect]]` block that failed: why, the map at that turn, and the nearest events."""

from collections.abc import Iterable
from heapq import nsmallest
from typing import Any, NamedTuple

from game.basics.grid import LAYERS, Place
from game.content.catalogue import Content
from game.content.expectations import Expectation
from game.content.field_types import display_name
from game.content.grids import chart_to_grids
from game.content.maps import Level
from game.content.writing import value_text
from game.play.expectations import Event, Tally, Verdict, matches, turns_of
from game.play.match import AnimalSummary, Match

ACROSS, DOWN = 71, 21
NEAREST = 4
_MARKERS = "123456789"


class Failure(NamedTuple):
    lines: list[str]
    seed: int
    turn: int
    """With the seed, the moment that shows it."""


def explain(verdict: Verdict, level: Level, content: Content) -> Failure:
    block = verdict.block
    tally = next(tally for tally in verdict.runs if tally.holds != verdict.too_rare)
    if block.runs == 1 and verdict.too_rare:
        lines = [f"expected {wanted(block)}, but {_what_happened(tally)}"]
    else:
        rate = f"{block.percent[0]}% to {block.percent[1]}% of {block.runs} runs"
        got = f"{verdict.held} ({verdict.held / block.runs:.0%})"
        lines = [f"expected {wanted(block)} in {rate}, but that held in {got}"]
        lines.append(f"With seed {tally.seed}, {_what_happened(tally)}.")
    decisive = tally.excess or tally.before
    match = Match(level, content, tally.seed, block.bot)
    turns = turns_of(match, decisive["turn"] if decisive else block.last_turn)
    pattern = (not tally.excess and tally.missing) or block.event
    nearest = _nearest(pattern, (event for _, events in turns for event in events))
    ended = f", when the game was {match.outcome}" if match.outcome else ""
    lines += [
        f"On turn {match.turn}{ended}:",
        *_little_map(match.living_animals(), pattern, level, content),
    ]
    lines += ["The nearest events:", *(f"  {_event_text(event)}" for event in nearest)]
    return Failure(lines, tally.seed, match.turn)


def wanted(block: Expectation) -> str:
    least, most, event = block.least, block.most, value_text(block.event)
    if most is None:
        amount = "" if least == 1 else f"at least {least} of "
    elif least == most:
        amount = f"exactly {most} of " if most else "no "
    else:
        amount = f"{least} to {most} of " if least else f"at most {most} of "
    order = (("after", block.after), ("before", block.before))
    limits = [f"{word} {value_text(other)}" for word, other in order if other]
    limits += [f"from turn {block.from_turn}"] if block.from_turn else []
    return " ".join([amount + event, *limits, f"by turn {block.last_turn}"])


def _what_happened(tally: Tally) -> str:
    if tally.excess:
        which = "one too many" if tally.block.most else "it"
        return f"{which} came on turn {tally.excess['turn']}"
    if tally.missing:
        return f"{value_text(tally.missing)} never came"
    came = f"it came {tally.count} time{'s' * (tally.count > 1)}"
    if tally.before:
        return f"{came if tally.count else 'it had not come'} by turn {tally.before['turn']}"
    return came if tally.count else "it never came"


def _nearest(pattern: dict[str, Any], events: Iterable[Event]) -> list[Event]:
    """Those that differ in the fewest fields; of equals, deaths and then the latest."""

    def difference(event: Event) -> tuple[int, bool, int]:
        wrong = [key for key, value in pattern.items() if not matches(value, event.get(key))]
        return len(wrong) + ("type" in wrong), event["type"] != "death", -event["turn"]

    return sorted(nsmallest(NEAREST, events, difference), key=lambda event: event["turn"])


def _event_text(event: Event) -> str:
    fields = {key: value for key, value in event.items() if key not in ("turn", "digest")}
    return f"turn {event['turn']}: {value_text(fields)}"


def _little_map(
    census: list[AnimalSummary], pattern: dict[str, Any], level: Level, content: Content
) -> list[str]:
    """The ground as it began, round the animal that the block speaks of."""
    named = (
        one for key in ("who", "about") for one in census if matches(pattern.get(key), one.name)
    )
    centre = next((one.place for one in (*named, *census)), Place(0, 0))
    left = max(min(centre.x - ACROSS // 2, level.chart.width - ACROSS), 0)
    top = max(min(centre.y - DOWN // 2, level.chart.height - DOWN), 0)
    census = sorted(
        census, key=lambda one: abs(one.place.x - centre.x) + abs(one.place.y - centre.y)
    )
    marked = dict(zip(_MARKERS, census, strict=False))
    grids = chart_to_grids(level.chart, content, level.file.legend)
    lines = []
    for layer, name in enumerate(LAYERS):
        here = {one.place[:2]: sign for sign, one in marked.items() if one.place.layer == layer}
        if name in grids and (here or not layer):
            lines += ["  Below ground:"] * layer
            for y, row in list(enumerate(grids[name].split()))[top : top + DOWN]:
                signs = [here.get((x, y), sign) for x, sign in enumerate(row)]
                lines.append("  " + "".join(signs[left : left + ACROSS]))
    for sign, one in marked.items():
        x, y, layer = one.place
        doing = f", {display_name(one.behaviour)}" if one.behaviour else ""
        lines.append(f"  {sign} {one.name} at [{x}, {y}]{' below' * layer}{doing}")
    return lines
