"""Makes one region of a journey, as the tables of an ordinary map."""

from typing import Any

from game.basics.chart import Chart
from game.basics.clock import DAY, HOUR
from game.basics.directions import DIRECTIONS
from game.basics.grid import Place
from game.content.catalogue import Content
from game.content.fields import LONGEST_SPAN
from game.content.grids import grids_of
from game.content.maps import Level, level_from
from game.content.problems import unknown
from game.content.source import InputError
from game.countryside import border, courses, landmarks, scattering, scouting, warrens
from game.countryside.chance import Chance
from game.countryside.fields import lay_fields
from game.countryside.land import Land, Table
from game.countryside.leg import Leg
from game.countryside.pieces import stamp_pieces
from game.countryside.repairing import repair
from game.countryside.shapes import joined
from game.countryside.signs import Scout
from game.countryside.sites import Sites
from game.countryside.wildlife import Settlers, draw_hunters


def generate(content: Content, leg: Leg, seed: int) -> dict[str, Any]:
    if leg.region not in content.region:
        raise InputError(unknown("region", leg.region, content.region))
    luck = Chance(f"{leg.region} {seed}")
    land = Land(content, content.region[leg.region], leg.kind, luck.fork("ground"))
    _lay_the_ground(land)
    start = border.make_arrival(land)
    exits = border.open_exits(land, start, len(leg.ways))
    goals = [gap[0] for gap in exits] or [border.make_lair(land)]
    _fill(land, leg, luck, start, goals)
    repair(land, (tile for gap in exits for tile in gap))
    ways = [
        {"at": [tile.x, tile.y], "to": to}
        for to, gap in zip(leg.ways, exits, strict=True)
        for tile in gap
    ]
    blocks = {block: tables for block, tables in (land.placed | {"exit": ways}).items() if tables}
    return (
        _heading(land, leg, luck.fork("sky"), start)
        | grids_of(Chart(land.tiles.shape[2], land.tiles.shape[1], land.tiles.tobytes()), content)
        | blocks
    )


def region_level(tables: dict[str, Any], content: Content, region: str) -> Level:
    """Loads a generated region. It has no lines of its own for an error to point to."""
    try:
        return level_from(tables, content, region)
    except InputError as error:
        cause = str(error).partition("\n")[0].removeprefix(f"{region}:1: ")
        fix = "`downwind check` on each mod gives the line"
        raise InputError(f"a mod breaks the region {region}: {cause}\n{fix}") from error


def _lay_the_ground(land: Land) -> None:
    lines = courses.plan_courses(land)
    parcels = lay_fields(land, lines)
    courses.lay_courses(land, lines)
    landmarks.raise_buildings(land, parcels)
    landmarks.lay_landmarks(land)
    border.close_in(land, lines)
    courses.start_traffic(land, lines)


def _fill(land: Land, leg: Leg, luck: Chance, start: Place, goals: list[Place]) -> None:
    for goal in goals:
        border.hew_way(land, start, goal)
    reachable = joined(land.passable(), start)
    warrens.dig_somewhere_near(land, start, reachable)
    lodgings = scouting.dig_lodgings(land, start, goals[0], reachable)

    # Pieces are set by the way that she would have gone; then she goes round them.
    sites = Sites(land, scouting.find_way(land, start, lodgings, goals[0]))
    land.chance = luck.fork("hunters")
    hunters = draw_hunters(land, leg.danger)
    land.chance = luck.fork("pieces")
    stamp_pieces(land, sites, hunters)
    for goal in (*goals, *(mouth for warren in lodgings for mouth in warren.mouths)):
        border.hew_way(land, start, goal)
    reachable = joined(land.passable(), start)
    empty = warrens.dig_the_rest(land, reachable)
    way = scouting.find_way(land, start, lodgings, goals[0])

    sites = Sites(land, way)
    land.chance = luck.fork("animals")
    Settlers(land, sites, reachable, empty).settle_all(hunters)
    land.chance = luck.fork("things")
    scattering.scatter_nuisances(land, sites, reachable)
    scattering.scatter_items(land, sites, reachable, leg.plenty)
    if leg.scout:
        land.chance = luck.fork("signs")
        scout = Scout(land, leg.scout, min(leg.lead_minutes, LONGEST_SPAN), way)
        scout.leave_signs(lodgings)
        if not leg.ways:
            scout.wait_at_the_end()


def _heading(land: Land, leg: Leg, chance: Chance, start: Place) -> Table:
    region = land.region
    hour, minute = divmod(leg.time % DAY, HOUR)
    return {
        "name": region.name,
        "story": region.story,
        "time": f"{hour}:{minute:02}",
        "weather": chance.weighted(region.weather),
        "wind": {"from": chance.pick(DIRECTIONS), "speed": chance.weighted(region.wind)},
        "changeable": True,
        "start": [start.x, start.y],
    }
