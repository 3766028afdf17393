"""Plays a map, and judges its `[[expect]]` blocks."""

from collections.abc import Iterator, Mapping
from dataclasses import dataclass, field
from typing import Any

from game.content.catalogue import Content
from game.content.expectations import Expectation
from game.content.field_types import normalise_name
from game.content.maps import Level
from game.play.match import Match

Event = dict[str, Any]


@dataclass
class Tally:
    """One block's count of one run."""

    block: Expectation
    seed: int
    count: int = 0
    after: Event | None = None
    before: Event | None = None
    excess: Event | None = None
    """The event that was one too many."""

    def take(self, event: Event) -> None:
        block = self.block
        if self.before or not block.from_turn <= event["turn"] <= block.last_turn:
            return
        if block.after and not self.after:
            self.after = event if matches(block.after, event) else None
        elif block.before and matches(block.before, event):
            self.before = event
        elif matches(block.event, event):
            self.count += 1
            if self.count - 1 == block.most:
                self.excess = event

    @property
    def missing(self) -> dict[str, Any] | None:
        """The event that sets the order, if it has not come."""
        return (None if self.after else self.block.after) or (
            None if self.before else self.block.before
        )

    @property
    def holds(self) -> bool:
        return self.count >= self.block.least and not self.excess and not self.missing

    def is_settled(self, turn: int) -> bool:
        ended = self.before or self.excess or turn >= self.block.last_turn
        return bool(ended) or (self.holds and self.block.most is None)


@dataclass
class Verdict:
    block: Expectation
    runs: list[Tally] = field(default_factory=list)

    @property
    def held(self) -> int:
        return sum(tally.holds for tally in self.runs)

    @property
    def too_rare(self) -> bool:
        return 100 * self.held < self.block.percent[0] * len(self.runs)

    @property
    def passed(self) -> bool:
        return not self.too_rare and 100 * self.held <= self.block.percent[1] * len(self.runs)


def run_expectations(level: Level, content: Content, first_seed: int = 0) -> list[Verdict]:
    """Blocks share a game wherever they have the same bot and seed."""
    verdicts = [Verdict(block) for block in level.file.expect]
    games: dict[tuple[str, int], list[Tally]] = {}
    for verdict in verdicts:
        for seed in range(first_seed, first_seed + verdict.block.runs):
            verdict.runs.append(Tally(verdict.block, seed))
            games.setdefault((verdict.block.bot, seed), []).append(verdict.runs[-1])
    for (bot, seed), tallies in games.items():
        last = max(tally.block.last_turn for tally in tallies)
        for turn, events in turns_of(Match(level, content, seed, bot), last):
            for tally in tallies:
                for event in events:
                    tally.take(event)
            if not (tallies := [tally for tally in tallies if not tally.is_settled(turn)]):
                break
    return verdicts


def turns_of(match: Match, last: int) -> Iterator[tuple[int, list[Event]]]:
    """Each turn with its events, from turn 0."""
    while match.turn < last and not match.outcome:
        yield match.turn, match.take_events()
        match.play_turn()
    yield match.turn, [*match.take_events(), match.ending()]


def matches(wanted: Any, found: Any) -> bool:
    """Names match in any letter case."""
    if isinstance(wanted, Mapping) and isinstance(found, Mapping):
        plain = {normalise_name(key): value for key, value in found.items()}
        return all(matches(value, plain.get(normalise_name(key))) for key, value in wanted.items())
    if isinstance(wanted, str) and isinstance(found, str):
        return normalise_name(wanted) == normalise_name(found)
    return bool(wanted == found)
