"""Makes one region of a journey, as the tables of an ordinary map."""

from typing import Any

from game.basics.chart import Chart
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
from game.countryside.draft import RegionDraft, Table
from game.countryside.fields import lay_fields
from game.countryside.masks import joined
from game.countryside.repair import repair
from game.countryside.request import RegionRequest
from game.countryside.rng import RegionRandom
from game.countryside.scout_signs import ScoutSignPlacer
from game.countryside.set_pieces import stamp_pieces
from game.countryside.sites import SiteFinder
from game.countryside.wildlife import AnimalPlacer, draw_hunters


def generate_region(content: Content, request: RegionRequest, seed: int) -> dict[str, Any]:
    if request.region not in content.region:
        raise InputError(unknown_message("region", request.region, content.region))
    luck = RegionRandom(f"{request.region} {seed}")
    land = RegionDraft(content, content.region[request.region], request.kind, luck.fork("ground"))
    _lay_the_ground(land)
    start = border.make_arrival(land)
    exits = border.open_exits(land, start, len(request.ways))
    goals = [gap[0] for gap in exits] or [border.make_lair(land)]
    _fill(land, request, luck, start, goals)
    repair(land, (tile for gap in exits for tile in gap))
    ways = [
        {"at": [tile.x, tile.y], "to": to}
        for to, gap in zip(request.ways, exits, strict=True)
        for tile in gap
    ]
    blocks = {block: tables for block, tables in (land.placed | {"exit": ways}).items() if tables}
    return (
        _heading(land, request, luck.fork("sky"), start)
        | chart_to_grids(
            Chart(land.tiles.shape[2], land.tiles.shape[1], land.tiles.tobytes()), content
        )
        | blocks
    )


def load_generated_region(tables: dict[str, Any], content: Content, region: str) -> Level:
    """Loads a generated region. It has no lines of its own for an error to point to."""
    try:
        return level_from_tables(tables, content, region)
    except InputError as error:
        cause = str(error).partition("\n")[0].removeprefix(f"{region}:1: ")
        fix = "`downwind check` on each mod gives the line"
        raise InputError(f"a mod breaks the region {region}: {cause}\n{fix}") from error


def _lay_the_ground(land: RegionDraft) -> None:
    lines = courses.plan_courses(land)
    parcels = lay_fields(land, lines)
    courses.lay_courses(land, lines)
    landmarks.raise_buildings(land, parcels)
    landmarks.lay_landmarks(land)
    border.close_in(land, lines)
    courses.start_traffic(land, lines)


def _fill(
    land: RegionDraft, request: RegionRequest, luck: RegionRandom, start: Place, goals: list[Place]
) -> None:
    for goal in goals:
        border.hew_way(land, start, goal)
    reachable = joined(land.passable(), start)
    warrens.dig_somewhere_near(land, start, reachable)
    lodgings = scout_route.dig_lodgings(land, start, goals[0], reachable)

    # Pieces are set by the way that she would have gone; then she goes round them.
    sites = SiteFinder(land, scout_route.find_way(land, start, lodgings, goals[0]))
    land.chance = luck.fork("hunters")
    hunters = draw_hunters(land, request.danger)
    land.chance = luck.fork("pieces")
    stamp_pieces(land, sites, hunters)
    for goal in (*goals, *(mouth for warren in lodgings for mouth in warren.mouths)):
        border.hew_way(land, start, goal)
    reachable = joined(land.passable(), start)
    empty = warrens.dig_the_rest(land, reachable)
    way = scout_route.find_way(land, start, lodgings, goals[0])

    sites = SiteFinder(land, way)
    land.chance = luck.fork("animals")
    AnimalPlacer(land, sites, reachable, empty).settle_all(hunters)
    land.chance = luck.fork("things")
    scattering.scatter_nuisances(land, sites, reachable)
    scattering.scatter_items(land, sites, reachable, request.plenty)
    if request.scout:
        land.chance = luck.fork("signs")
        scout = ScoutSignPlacer(land, request.scout, min(request.lead_minutes, MAX_SPAN), way)
        scout.leave_signs(lodgings)
        if not request.ways:
            scout.wait_at_the_end()


def _heading(
    land: RegionDraft, request: RegionRequest, chance: RegionRandom, start: Place
) -> Table:
    region = land.region
    hour, minute = divmod(request.time % DAY, HOUR)
    return {
        "name": region.name,
        "story": region.story,
        "time": f"{hour}:{minute:02}",
        "weather": chance.weighted(region.weather),
        "wind": {"from": chance.pick(DIRECTIONS), "speed": chance.weighted(region.wind)},
        "changeable": True,
        "start": [start.x, start.y],
    }
