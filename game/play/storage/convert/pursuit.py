"""Converts the pursuit of a region, and what the party knows of it."""

from game.animal.pursuit_view import KnownPursuit
from game.play.storage.convert.common import load_places
from game.play.storage.schema import pursuit as stored
from game.world.pursuit import PursuerStep, Pursuit


def store_pursuit(pursuit: Pursuit) -> stored.Pursuit:
    return stored.Pursuit(
        pursuer=pursuit.pursuer,
        head_start=pursuit.head_start,
        estimate=pursuit.estimate,
        tricks_met=dict(pursuit.tricks_met),
        party_path=list(pursuit.party_path),
        pursuer_places=[step.place for step in pursuit.pursuer_path],
        pursuer_delays=[step.delay for step in pursuit.pursuer_path],
        known_losses=pursuit.known_losses,
        feeds_until=pursuit.feeds_until,
        next_bonus=pursuit.next_bonus,
    )


def load_pursuit(pursuit: stored.Pursuit) -> Pursuit:
    steps = zip(load_places(pursuit.pursuer_places), pursuit.pursuer_delays, strict=True)
    return Pursuit(
        pursuer=pursuit.pursuer,
        head_start=pursuit.head_start,
        estimate=pursuit.estimate,
        tricks_met=pursuit.tricks_met,
        party_path=load_places(pursuit.party_path),
        pursuer_path=[PursuerStep(*step) for step in steps],
        known_losses=pursuit.known_losses,
        feeds_until=pursuit.feeds_until,
        next_bonus=pursuit.next_bonus,
    )


def store_known_pursuit(known: KnownPursuit) -> stored.KnownPursuit:
    return stored.KnownPursuit(
        pursuer=known.pursuer,
        name=known.name,
        kind=known.kind,
        head_start=known.head_start,
        estimate=known.estimate,
        behind=known.behind,
        fed_hunger=known.fed_hunger,
        hunger_cost=known.hunger_cost,
    )


def load_known_pursuit(known: stored.KnownPursuit) -> KnownPursuit:
    return KnownPursuit(
        known.pursuer,
        known.name,
        known.kind,
        known.head_start,
        known.estimate,
        known.behind,
        known.fed_hunger,
        known.hunger_cost,
    )
