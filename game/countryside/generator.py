"""Generates one region of a journey, as the tables of an ordinary map."""

from functools import partial
from typing import Any

from game.basics.clock import DAY, HOUR
from game.basics.directions import DIRECTIONS
from game.basics.grid import Place
from game.content.catalogue import Content
from game.content.field_types import MAX_SPAN
from game.content.grids import chart_to_grids
from game.content.maps import Level, level_from_tables
from game.content.problems import unknown_message
from game.content.source import InputError
from game.countryside import border, courses, landmarks, scattering, scout_route, warrens
from game.countryside.chain import PlacedCrossing, plan_chain
from game.countryside.crossings import place_crossings
from game.countryside.draft import RegionDraft, Table
from game.countryside.fences import place_fences
from game.countryside.fields import paint_fields
from game.countryside.masks import metres_to, reachable_from
from game.countryside.meals import place_meals
from game.countryside.prizes import place_prize
from game.countryside.repair import repair
from game.countryside.request import RegionRequest
from game.countryside.rng import RegionRandom
from game.countryside.scout_signs import ScoutSignPlacer
from game.countryside.set_pieces import place_set_pieces
from game.countryside.sites import SiteFinder
from game.countryside.stories import region_story
from game.countryside.water import ensure_water
from game.countryside.wildlife import AnimalPlacer, choose_hunters

NEW_WARREN_METRES = 42


def generate_region(content: Content, request: RegionRequest, seed: int) -> dict[str, Any]:
    """Return the tables of a map for the request. The same seed gives the same tables."""
    root_rng, draft, sky, chain = _plan(content, request, seed)
    _paint_terrain(draft)
    place_crossings(draft, request, chain)
    start = border.make_start(draft, chain[0].ends[0] if chain else None)
    exits = border.open_exits(draft, start, len(request.ways))
    goals = [gap[0] for gap in exits] or [border.make_scout_shelter(draft)]
    _populate(draft, request, root_rng, start, goals, chain, sky["weather"])
    _apply_season(draft, request)
    repair(draft, (tile for gap in exits for tile in gap))
    ways = [
        {"at": [tile.x, tile.y], "to": to}
        for to, gap in zip(request.ways, exits, strict=True)
        for tile in gap
    ]
    blocks = {block: tables for block, tables in (draft.placed | {"exit": ways}).items() if tables}
    return (
        {"name": draft.region.name, "story": draft.region.story, **sky, "start": [start.x, start.y]}
        | chart_to_grids(draft.chart(), content)
        | blocks
        | region_story(draft, start, goals[0], request.with_areas)
    )


def forecast_region(
    content: Content, request: RegionRequest, seed: int
) -> tuple[Table, list[PlacedCrossing]]:
    """Return the sky and the crossings that `generate_region` will give, in much less time."""
    return _plan(content, request, seed)[2:]


def _plan(
    content: Content, request: RegionRequest, seed: int
) -> tuple[RegionRandom, RegionDraft, Table, list[PlacedCrossing]]:
    if request.region not in content.region:
        raise InputError(unknown_message("region", request.region, content.region))
    root_rng = RegionRandom(f"{request.region} {seed}")
    root_rng = root_rng.fork(f"approach {request.approach}") if request.approach else root_rng
    draft = RegionDraft(
        content, content.region[request.region], request.kind, root_rng.fork("ground")
    )
    sky = _sky(draft, request, root_rng.fork("sky"))
    return root_rng, draft, sky, plan_chain(draft, request, sky["wind"]["from"])


def load_generated_region(tables: dict[str, Any], content: Content, region: str) -> Level:
    """Load a generated region's tables. An error blames the mods, as there is no file to cite."""
    try:
        return level_from_tables(tables, content, region)
    except InputError as error:
        cause = str(error).partition("\n")[0].removeprefix(f"{region}:1: ")
        fix = "`downwind check` on each mod gives the line"
        raise InputError(f"a mod breaks the region {region}: {cause}\n{fix}") from error


def _paint_terrain(draft: RegionDraft) -> None:
    """Paint the fields, courses, buildings, landmarks and border, and place the traffic."""
    paths = courses.plan_courses(draft)
    parcels = paint_fields(draft, paths)
    courses.paint_courses(draft, paths)
    landmarks.paint_buildings(draft, parcels)
    landmarks.paint_landmarks(draft)
    border.draw_border(draft, paths)
    courses.place_traffic(draft, paths)


def _populate(
    draft: RegionDraft,
    request: RegionRequest,
    root_rng: RegionRandom,
    start: Place,
    goals: list[Place],
    chain: list[PlacedCrossing],
    weather: str,
) -> None:
    """Add the warrens, set pieces, animals, items and the scout's signs.

    It also clears a path from the start to each goal. The scout heads for the first.
    """
    crossing_ends = [end for crossing in chain for end in crossing.ends]
    for goal in (*crossing_ends, *goals):
        border.clear_path(draft, start, goal)
    reachable = reachable_from(draft.passable(), start)
    warrens.dig_warren_near(draft, start, reachable)
    # The party must dig its own warren, so there is no old one near the end of the journey.
    allowed = (metres_to(draft.side, goals[0]) > NEW_WARREN_METRES) | bool(request.ways)
    scout_warrens = scout_route.dig_scout_warrens(draft, start, goals[0], reachable & allowed)

    # Set pieces are placed by a first route. The final route then goes round them.
    find_route = partial(scout_route.find_route, draft, start, scout_warrens, goals[0])
    sites = SiteFinder(draft, find_route(crossing_ends))
    draft.rng = root_rng.fork("hunters")
    hunters = choose_hunters(draft, request.danger)
    draft.rng = root_rng.fork("pieces")
    place_set_pieces(draft, sites, hunters)
    draft.rng = root_rng.fork("fences")
    gaps = place_fences(draft, weather, is_last_region=not request.ways)
    mouths = (mouth for warren in scout_warrens for mouth in warren.mouths)
    for goal in (*crossing_ends, *goals, *mouths):
        border.clear_path(draft, start, goal)
    reachable = reachable_from(draft.passable(), start)
    ensure_water(draft, reachable)
    empty_warrens = warrens.dig_remaining_warrens(draft, reachable & allowed)
    way = find_route(crossing_ends)

    sites = SiteFinder(draft, way)
    draft.rng = root_rng.fork("animals")
    AnimalPlacer(draft, sites, reachable, empty_warrens).place_all(hunters)
    draft.rng = root_rng.fork("things")
    scattering.scatter_noises_and_odours(draft, sites, reachable)
    place_meals(draft, sites, reachable, request.meals)
    scattering.scatter_items(draft, sites, reachable, request.plenty)
    draft.rng = root_rng.fork("prize")
    place_prize(draft, request, chain, sites, reachable)
    if request.scout:
        draft.rng = root_rng.fork("signs")
        lead_minutes = min(request.lead_minutes, MAX_SPAN)
        signs = ScoutSignPlacer(draft, request.scout, lead_minutes, way, crossing_ends)
        signs.place_signs(scout_warrens, gaps)
        if not request.ways:
            signs.place_scout()


def _apply_season(draft: RegionDraft, request: RegionRequest) -> None:
    # All the masks are made first, so that one change does not feed the next.
    changes = [(draft.mask_of_terrains([old]), new) for old, new in request.season.ground.items()]
    for mask, terrain in changes:
        draft.paint(mask, terrain)


def _sky(draft: RegionDraft, request: RegionRequest, rng: RegionRandom) -> Table:
    """Return the map's fields for the time and the din, and a random weather and wind."""
    region = draft.region
    hour, minute = divmod(request.time % DAY, HOUR)
    weather = rng.weighted_choice(region.weather)
    return {
        "time": f"{hour}:{minute:02}",
        "weather": request.season.weather.get(weather, weather),
        "wind": {"from": rng.choice(DIRECTIONS), "speed": rng.weighted_choice(region.wind)},
        "changeable": True,
    } | ({"din": region.din.model_dump(exclude_unset=True)} if region.din else {})
