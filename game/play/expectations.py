"""Plays a map, and checks its `[[expect]]` blocks against the events."""

from collections.abc import Iterator, Mapping
from dataclasses import dataclass, field
from typing import Any

from game.content.catalogue import Content
from game.content.expectations import Expectation, matches
from game.content.maps import Level
from game.play.match import Match

Event = dict[str, Any]


@dataclass
class Tally:
    """Counts the events that match one block in one run."""

    block: Expectation
    seed: int
    count: int = 0
    after: Event | None = None
    """The event that matched the block's `after`, once it has come."""
    before: Event | None = None
    """The event that matched the block's `before`, which ends the count."""
    excess: Event | None = None
    """The event that was one too many."""

    def count_event(self, event: Event) -> None:
        """Count the event if it matches, within the block's turns and its `after` and `before`."""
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
        """Return the block's `after` or `before` pattern if no event has matched it yet."""
        return (None if self.after else self.block.after) or (
            None if self.before else self.block.before
        )

    @property
    def holds(self) -> bool:
        """Return whether the events so far satisfy the block."""
        return self.count >= self.block.least and not self.excess and not self.missing

    def is_settled(self, turn: int) -> bool:
        """Return whether no later turn can change the result."""
        ended = self.before or self.excess or turn >= self.block.last_turn
        return bool(ended) or (self.holds and self.block.most is None)


@dataclass
class Verdict:
    """The result of one block over all of its runs."""

    block: Expectation
    runs: list[Tally] = field(default_factory=list)

    @property
    def held(self) -> int:
        """Return the number of runs in which the block held."""
        return sum(tally.holds for tally in self.runs)

    @property
    def too_rare(self) -> bool:
        """Return whether the block held in a smaller share of runs than it requires."""
        return 100 * self.held < self.block.percent[0] * len(self.runs)

    @property
    def passed(self) -> bool:
        return not self.too_rare and 100 * self.held <= self.block.percent[1] * len(self.runs)


def run_expectations(level: Level, content: Content, first_seed: int = 0) -> list[Verdict]:
    """Play the map, and return a verdict for each block. Blocks played alike share a game."""
    verdicts = [Verdict(block) for block in level.file.expect]
    games: dict[tuple[str, int, frozenset[tuple[str, str]]], list[Tally]] = {}
    for verdict in verdicts:
        for seed in range(first_seed, first_seed + verdict.block.runs):
            verdict.runs.append(Tally(verdict.block, seed))
            answers = frozenset(verdict.block.answers.items())
            games.setdefault((verdict.block.bot, seed, answers), []).append(verdict.runs[-1])
    for (bot, seed, answers), tallies in games.items():
        last = max(tally.block.last_turn for tally in tallies)
        for turn, events in play_turns(Match(level, content, seed, bot), last, dict(answers)):
            for tally in tallies:
                for event in events:
                    tally.count_event(event)
            if not (tallies := [tally for tally in tallies if not tally.is_settled(turn)]):
                break
    return verdicts


def play_turns(
    match: Match, last: int, answers: Mapping[str, str] | None = None
) -> Iterator[tuple[int, list[Event]]]:
    """Play up to turn `last`, and yield each turn with its events, starting with turn 0."""
    while match.turn < last and not match.outcome:
        match.raise_story_error()
        yield match.turn, match.take_events()
        match.play_turn(answers)
    match.raise_story_error()
    yield match.turn, [*match.take_events(), match.end_event()]
