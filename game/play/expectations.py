"""Runs a map's `[[expect]]` blocks."""

from typing import Any

from game.content.catalogue import Content
from game.content.maps import Level
from game.content.placements import Expectation
from game.play.match import Match

USUAL_TURNS = 500


def unmet(level: Level, content: Content, seed: int = 0) -> list[tuple[int, str]]:
    """The number of each block that fails, with why. The `careful` bot plays."""
    blocks = level.file.expect
    last = max((USUAL_TURNS if one.by_turn is None else one.by_turn for one in blocks), default=0)
    match = Match(level, content, seed)
    while match.turn < last and not match.outcome:
        match.play_turn()
    events = [*match.take_events(), match.ending()]
    verdicts = (_verdict(block, events) for block in blocks)
    return [(index, why) for index, why in enumerate(verdicts) if why]


def _verdict(block: Expectation, events: list[dict[str, Any]]) -> str | None:
    last = USUAL_TURNS if block.by_turn is None else block.by_turn
    turns = (
        event["turn"]
        for event in events
        if block.from_turn <= event["turn"] <= last and _matches(block.event, event)
    )
    first = next(turns, None)
    if block.never:
        return None if first is None else f"expected no {block.event}, but it came on turn {first}"
    return f"expected {block.event} by turn {last}, but it never came" if first is None else None


def _matches(wanted: Any, found: Any) -> bool:
    if isinstance(wanted, dict):
        return isinstance(found, dict) and all(
            key in found and _matches(value, found[key]) for key, value in wanted.items()
        )
    return bool(wanted == found)
