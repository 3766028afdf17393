"""Plays a region on after the party has left it, and reports how the pursuer did."""

from itertools import groupby
from typing import NamedTuple

from game.basics.chart import Chart
from game.basics.grid import Place, distance
from game.play.match import Match
from game.play.pursuit import pursuer_in, record_pursuer
from game.world.event_log import EventLog
from game.world.pursuit import PursuerStep

ARRIVED_METRES = 3
"""The pursuer has reached a way out once it is this near."""
MIN_DELAY_TURNS = 4


class Delay(NamedTuple):
    at: Place
    cause: str
    """A trick's name, as in a creature's `wariness`; or `fed`, or `lost`."""
    turns: int


class PursuitReport(NamedTuple):
    """How a region went. It tells the truth, which can no longer help the party."""

    pursuer: str
    map_name: str
    chart: Chart
    party_path: tuple[Place, ...]
    pursuer_path: tuple[Place, ...]
    delays: tuple[Delay, ...]
    head_start: int
    lead: int | None
    """The turns by which the party left before it, at most the limit. None if it has died."""
    is_lost: bool
    """Whether it had still not reached the way out at the limit."""


def play_out_pursuit(match: Match, max_turns: int) -> PursuitReport:
    """Take the party off a match's map, and play on until the pursuer reaches a way out.

    The match is of no further use.
    """
    world = match.world
    pursuit, leader, left = world.progress.pursuit, world.leader, world.turn
    assert pursuit and leader
    for member in world.party_of():
        world.remove(member)
    world.leader, world.event_log = None, EventLog(False)
    world.progress.exit_taken = None
    lead: int | None = max_turns
    ways_out = list(world.progress.exits)
    while world.turn < left + max_turns:
        animal = pursuer_in(world)
        if pursuit.pursuer_path and not animal:
            lead = None
            break
        if animal and any(distance(animal.place, way) <= ARRIVED_METRES for way in ways_out):
            # From the wrong way out, it has still to walk to the right one.
            metres = max(distance(animal.place, leader.place) - ARRIVED_METRES, 0)
            lead = min(world.turn - left + metres * 100 // animal.traits.pace, max_turns)
            break
        # A story may end the game, but the party has already gone.
        world.progress.outcome = None
        match.play_turn()
        record_pursuer(world)
    return PursuitReport(
        pursuit.pursuer,
        world.map_file.name,
        world.ground.chart,
        tuple(pursuit.party_path),
        tuple(step.place for step in pursuit.pursuer_path),
        tuple(delays_in(pursuit.pursuer_path)),
        pursuit.head_start,
        lead,
        lead == max_turns,
    )


def delays_in(path: list[PursuerStep]) -> list[Delay]:
    """Return the long delays on a path. Each lasts its turns, less the metres made good in them."""
    delays = []
    for cause, group in groupby(path, lambda step: step.delay):
        steps = list(group)
        turns = len(steps) - distance(steps[0].place, steps[-1].place)
        if cause and turns >= MIN_DELAY_TURNS:
            delays.append(Delay(steps[0].place, cause, turns))
    return delays
