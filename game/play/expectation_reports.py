"""Explains a failed `[[expect]]` block: why, the map at that turn, and the most similar events."""

from collections.abc import Iterable
from heapq import nsmallest
from typing import Any, NamedTuple

from game.basics.grid import LAYERS, Place
from game.content.catalogue import Content
from game.content.expectations import Expectation, matches
from game.content.field_types import display_name
from game.content.grids import chart_to_grids
from game.content.maps import Level
from game.content.writing import value_text
from game.play.expectations import Event, Tally, Verdict, play_turns
from game.play.match import AnimalSummary, Match

MAP_COLUMNS, MAP_ROWS = 71, 21
SIMILAR_EVENT_COUNT = 4
_MARKERS = "123456789"


class FailureReport(NamedTuple):
    lines: list[str]
    seed: int
    turn: int
    """The turn on which the failure shows, with that seed."""


def explain_failure(verdict: Verdict, level: Level, content: Content) -> FailureReport:
    """Play a failing run again, and return a report of what went wrong."""
    block = verdict.block
    tally = next(tally for tally in verdict.runs if tally.holds != verdict.too_rare)
    if block.runs == 1 and verdict.too_rare:
        lines = [f"expected {_describe_block(block)}, but {_describe_result(tally)}"]
    else:
        rate = f"{block.percent[0]}% to {block.percent[1]}% of {block.runs} runs"
        got = f"{verdict.held} ({verdict.held / block.runs:.0%})"
        lines = [f"expected {_describe_block(block)} in {rate}, but that held in {got}"]
        lines.append(f"With seed {tally.seed}, {_describe_result(tally)}.")
    decisive = tally.excess or tally.before
    match = Match(level, content, tally.seed, block.bot)
    turns = play_turns(match, decisive["turn"] if decisive else block.last_turn, block.answers)
    pattern = (not tally.excess and tally.missing) or block.event
    nearest = _most_similar_events(pattern, (event for _, events in turns for event in events))
    ended = f", when the game was {match.outcome}" if match.outcome else ""
    lines += [
        f"On turn {match.turn}{ended}:",
        *_map_lines(match.living_animals(), pattern, level, content),
    ]
    lines += ["The nearest events:", *(f"  {_event_text(event)}" for event in nearest)]
    return FailureReport(lines, tally.seed, match.turn)


def _describe_block(block: Expectation) -> str:
    """Return in words what the block expects."""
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


def _describe_result(tally: Tally) -> str:
    """Return in words what happened in one run."""
    if tally.excess:
        which = "one too many" if tally.block.most else "it"
        return f"{which} came on turn {tally.excess['turn']}"
    if tally.missing:
        return f"{value_text(tally.missing)} never came"
    came = f"it came {tally.count} time{'s' * (tally.count > 1)}"
    if tally.before:
        return f"{came if tally.count else 'it had not come'} by turn {tally.before['turn']}"
    return came if tally.count else "it never came"


def _most_similar_events(pattern: dict[str, Any], events: Iterable[Event]) -> list[Event]:
    """Return the events that differ least from the pattern. Ties go to deaths, then the latest."""

    def difference(event: Event) -> tuple[int, bool, int]:
        wrong = [key for key, value in pattern.items() if not matches(value, event.get(key))]
        return len(wrong) + ("type" in wrong), event["type"] != "death", -event["turn"]

    return sorted(
        nsmallest(SIMILAR_EVENT_COUNT, events, difference), key=lambda event: event["turn"]
    )


def _event_text(event: Event) -> str:
    fields = {key: value for key, value in event.items() if key not in ("turn", "digest")}
    return f"turn {event['turn']}: {value_text(fields)}"


def _map_lines(
    animals: list[AnimalSummary], pattern: dict[str, Any], level: Level, content: Content
) -> list[str]:
    """Return a text map of the starting terrain and the animals, centred on the one named."""
    named = (
        animal
        for key in ("who", "about")
        for animal in animals
        if matches(pattern.get(key), animal.name)
    )
    centre = next((animal.place for animal in (*named, *animals)), Place(0, 0))
    left = max(min(centre.x - MAP_COLUMNS // 2, level.chart.width - MAP_COLUMNS), 0)
    top = max(min(centre.y - MAP_ROWS // 2, level.chart.height - MAP_ROWS), 0)
    animals = sorted(
        animals, key=lambda animal: abs(animal.place.x - centre.x) + abs(animal.place.y - centre.y)
    )
    marked = dict(zip(_MARKERS, animals, strict=False))
    grids = chart_to_grids(level.chart, content, level.file.legend)
    lines = []
    for layer, name in enumerate(LAYERS):
        markers = {
            animal.place[:2]: sign for sign, animal in marked.items() if animal.place.layer == layer
        }
        if name in grids and (markers or not layer):
            lines += ["  Below ground:"] * layer
            for y, row in list(enumerate(grids[name].split()))[top : top + MAP_ROWS]:
                signs = [markers.get((x, y), sign) for x, sign in enumerate(row)]
                lines.append("  " + "".join(signs[left : left + MAP_COLUMNS]))
    for sign, animal in marked.items():
        x, y, layer = animal.place
        doing = f", {display_name(animal.behaviour)}" if animal.behaviour else ""
        lines.append(f"  {sign} {animal.name} at [{x}, {y}]{' below' * layer}{doing}")
    return lines
