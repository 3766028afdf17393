"""Picks the seed and the pursuer of a new journey, so that it differs from the last one."""

import random
from collections.abc import Collection
from itertools import chain, islice
from typing import NamedTuple

from game.content.catalogue import Content
from game.countryside.generator import forecast_region
from game.play.journey_requests import region_request
from game.play.journey_setup import ANY_PURSUER, JourneyOptions
from game.play.pursuit import pursuer_of_seed
from game.play.route_planning import bare_ways
from game.play.seeds import pick_seed

MAX_FORECASTS = 6
"""How many seeds it tries for a new goal. A journey may have only one."""


class Opening(NamedTuple):
    """What most makes one journey feel like another."""

    pursuer: str | None = None
    goal: str | None = None
    """The first crossing on the scout's way that is its region's goal."""


def opening_of(content: Content, choices: JourneyOptions, seed: int) -> Opening:
    journey = content.journey[choices.journey]
    pursuer = pursuer_of_seed(journey, seed) if choices.pursuer == ANY_PURSUER else choices.pursuer
    visited: list[str] = []
    for stage in range(len(journey.stages)):
        way = bare_ways(journey, seed, stage, visited)[0]
        request = region_request(content, choices, seed, visited, way, stage)
        for crossing in forecast_region(content, request, seed)[1]:
            if content.crossing[crossing.name].is_goal:
                return Opening(pursuer, crossing.name)
        visited.append(way.region)
    return Opening(pursuer)


def fresh_journey(
    content: Content, choices: JourneyOptions, last: Opening, locked: Collection[tuple[str, str]]
) -> tuple[JourneyOptions, int]:
    """Return options and a random seed. A pursuer that the player has chosen is kept."""
    journey, wanted = content.journey[choices.journey], None
    if choices.pursuer == ANY_PURSUER and journey.pursuers:
        earned = [
            name
            for name, pursuer in content.pursuer.items()
            if pursuer.unlock and ("pursuer", name) not in locked
        ]
        names = list(dict.fromkeys((*journey.pursuers, *earned)))
        name = random.choice([name for name in names if name != last.pursuer] or names)
        # Where it can, the seed alone gives the pursuer, so that it is all that a friend needs.
        if name in journey.pursuers:
            wanted = name
        else:
            choices = choices._replace(pursuer=name)
    seeds = (
        seed for seed in iter(pick_seed, None) if wanted in (None, pursuer_of_seed(journey, seed))
    )
    tries = islice(seeds, MAX_FORECASTS if last.goal else 0)
    new = (seed for seed in tries if opening_of(content, choices, seed).goal != last.goal)
    return choices, next(chain(new, seeds))
