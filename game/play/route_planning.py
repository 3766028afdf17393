"""Decides the ways on from a region, and what is rumoured of each."""

from collections.abc import Callable, Sequence
from itertools import cycle, islice

from game.animal.ways_on import WayOn
from game.content.catalogue import Content
from game.content.journeys import Journey
from game.content.routes import Prize, Route
from game.countryside.generator import forecast_region
from game.countryside.prizes import guard_of
from game.countryside.request import RegionRequest
from game.countryside.rng import RegionRandom
from game.play.journey_setup import regions_of_stage

DETOUR_STEP_TURNS = 5


def bare_ways(journey: Journey, seed: int, stage: int, visited: Sequence[str]) -> list[WayOn]:
    """Return the ways into a stage, with the scout's first and as yet no rumours.

    They lead to regions that the party has not seen, while there are any.
    """
    if not (regions := regions_of_stage(journey, seed, stage)):
        return []
    regions, count = list(dict.fromkeys(regions)), journey.stages[stage].way_count
    regions = [region for region in regions if region not in visited] or regions
    count = min(count, len(regions)) if len(regions) > 1 else count
    is_last = stage == len(journey.stages) - 1
    ways: list[WayOn] = []
    for index, region in enumerate(islice(cycle(regions), count)):
        approach = index // len(regions)
        name = f"{region[:58]}_{approach + 1}" if approach else region
        # The journey ends where the scout's signs do, so every way into the last stage has them.
        ways.append(WayOn(name, region, approach, is_last or not index))
    return ways


def with_rumours(
    ways: list[WayOn],
    content: Content,
    route: Route,
    seed: int,
    request_for: Callable[[WayOn], RegionRequest],
    is_wanted: Callable[[Prize], bool],
) -> list[WayOn]:
    """Return the ways, each with a danger that its region will have, and a prize to put there."""
    told: list[WayOn] = []
    for way in ways:
        request = request_for(way)
        rng = RegionRandom(f"{seed} rumour {way.name} {request.time}")
        sky, chain = forecast_region(content, request, seed)
        way = way._replace(
            light=request.light, weather=sky["weather"], wind_speed=sky["wind"]["speed"]
        )
        guarded = [(crossing, guard_of(crossing, content, request.kind)) for crossing in chain]
        named = {other.crossing for other in told}
        for crossing, guard in sorted(
            rng.shuffled(guarded), key=lambda pair: (not pair[1], pair[0].name in named)
        )[:1]:
            hunter, title = guard.where.kind if guard else None, crossing.map.level.file.name
            way = way._replace(crossing=crossing.name, danger=title, hunter=hunter)
        weights = {
            name: weight
            for name, weight in route.prizes.items()
            if weight and all(name != other.prize for other in told)
            if is_wanted(content.prize[name])
        }
        suited = {key: weights[key] for key in weights if content.prize[key].rich == bool(told)}
        prize = rng.weighted_choice(suited or weights) if weights else None
        told.append(way._replace(prize=prize, detour=_detour(route, rng) if told else 0))
    return told


def _detour(route: Route, rng: RegionRandom) -> int:
    least, most = route.detour
    return rng.choice(range(least, most + 1, DETOUR_STEP_TURNS))
