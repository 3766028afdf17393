"""Works out what a journey asks the generator for, in each region."""

from collections.abc import Iterable, Sequence

from game.animal.ways_on import WayOn
from game.content.catalogue import Content
from game.countryside.request import RegionRequest
from game.play.journey_setup import JourneyOptions
from game.play.route_choice import WAY_OUT
from game.play.route_planning import bare_ways
from game.rules.sight import light_at


def region_request(
    content: Content,
    choices: JourneyOptions,
    seed: int,
    visited: Sequence[str],
    way: WayOn,
    stage_index: int,
    flags: Iterable[str] = (),
) -> RegionRequest:
    """Return the request for the region that a way leads to, which is not yet visited."""
    journey, difficulty = content.journey[choices.journey], content.difficulty[choices.difficulty]
    stage, season = journey.stages[stage_index], content.season[choices.season]
    time = stage.times.get(way.region, stage.time)
    onward = bare_ways(journey, seed, stage_index + 1, [*visited, way.region])
    has_choice = journey.route and len(onward) > 1
    exits = [WAY_OUT] if has_choice else [each.region for each in onward]
    return RegionRequest(
        way.region, tuple(dict.fromkeys(exits)), journey.scout if way.has_signs else None,
        stage.lead_minutes * difficulty.lead // 100,
        difficulty.danger * season.danger // 100, difficulty.plenty * season.plenty // 100,
        time, journey.scout_kind, bool(journey.rests or journey.rest_events or not exits),
        light_at(content.rules, time), frozenset(flags), season=season,
        meals=journey.foraging.meals,
        approach=way.approach, prize=way.prize, prize_crossing=way.crossing,
    )  # fmt: skip
