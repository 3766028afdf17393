"""The tiles that a strike can land on. The world and the previews use this on their own charts."""

from game.basics.chart import Chart
from game.basics.grid import Place
from game.content.catalogue import Content
from game.content.creatures import Creature
from game.rules.movement import TICKS_PER_TURN, can_step, is_snagged, step_ticks
from game.rules.reach import in_reach

Routes = dict[Place, tuple[Place, ...]]
"""The steps that lead to each tile, or to where it can be bitten from."""
MAX_CACHED_RUSHES = 32
_rush_cache: dict[tuple[object, ...], tuple[list[Place], Content, Creature]] = {}
"""Each member of a party asks the same. An entry holds its objects, so their ids stay unique."""


def pounce_routes(
    content: Content, chart: Chart, hunter: Creature, start: Place, aim: Place, misses: int
) -> Routes:
    """Return each tile that a pounce at `aim` covers, with the steps that the hunter must take.

    It covers the tiles round `aim`, and a line straight on for as far as the hunter runs in a
    turn. Each recent miss widens it by one step.
    """

    def can_lunge(here: Place, there: Place) -> bool:
        ground = content.terrains[chart.code(there)]
        return can_step(content, chart, hunter, here, there) and not is_snagged(ground, hunter)

    near_aim = {*aim.around(), aim.flipped()}
    routes: Routes = {
        tile: () for tile in bite_tiles(content, chart, hunter, start) if tile in near_aim
    }
    if aim != start and not can_lunge(start, aim):
        return routes
    stands: Routes = {aim: () if aim == start else (aim,)}
    for _ in range(min(misses, hunter.run_speed - 2)):
        for here, route in list(stands.items()):
            for there in here.around():
                if there not in stands and there != start and can_lunge(here, there):
                    stands[there] = (*route, there)
    for here, route in stands.items():
        for tile in bite_tiles(content, chart, hunter, here):
            routes.setdefault(tile, route)
    direction, line = start.towards(aim), [aim]
    while direction and len(line) < hunter.run_speed:
        ahead = line[-1].step(direction)
        if _can_bite(content, chart, hunter, line[-1], ahead):
            routes.setdefault(ahead, tuple(line))
        if not can_lunge(line[-1], ahead):
            break
        line.append(ahead)
    return routes


def rush_tiles(content: Content, chart: Chart, hunter: Creature, start: Place) -> list[Place]:
    """Return the tiles that a hunter could run up to and attack within one turn."""
    # A party's chart changes with each step, but seldom round the hunter.
    rows, columns = chart.window(start, hunter.run_speed)
    ground = chart.array()[:, rows, columns].tobytes()
    key = (ground, chart.width, chart.height, start, id(content), id(hunter))
    if key not in _rush_cache:
        if len(_rush_cache) >= MAX_CACHED_RUSHES:
            _rush_cache.clear()
        _rush_cache[key] = (_find_rush_tiles(content, chart, hunter, start), content, hunter)
    return list(_rush_cache[key][0])


def _find_rush_tiles(content: Content, chart: Chart, hunter: Creature, start: Place) -> list[Place]:
    ticks, reached, quickest = {start: 0}, [start], TICKS_PER_TURN // hunter.run_speed
    ticks_by_code: dict[int, int] = {}
    for here in reached:
        if ticks[here] + quickest >= TICKS_PER_TURN:
            continue
        for there in here.around():
            if there not in ticks and can_step(content, chart, hunter, here, there):
                if (code := chart.code(there)) not in ticks_by_code:
                    ground = content.terrains[code]
                    ticks_by_code[code] = step_ticks(content.rules, hunter, "run", ground, there[2])
                if (spent := ticks[here] + ticks_by_code[code]) < TICKS_PER_TURN:
                    ticks[there] = spent
                    reached.append(there)
    tiles: dict[Place, None] = {}
    for here in ticks:
        for tile in here.around():
            if tile not in tiles and _can_bite(content, chart, hunter, here, tile):
                tiles[tile] = None
        if content.mouths[chart.code(here)] and _can_bite(
            content, chart, hunter, here, here.flipped()
        ):
            tiles[here.flipped()] = None
    return list(tiles)


def shot_tiles(chart: Chart, aim: Place) -> list[Place]:
    """Return the tiles over which a shot at `aim` spreads."""
    return [tile for tile in aim.around() if chart.holds(tile)]


def is_aside(hunter_at: Place, aim: Place, direction: str | None) -> bool:
    """Return whether a move in this direction leaves the line of a strike."""
    return direction not in (None, hunter_at.towards(aim), aim.towards(hunter_at))


def bite_tiles(content: Content, chart: Chart, hunter: Creature, start: Place) -> list[Place]:
    """Return the tiles that a hunter could bite without a step."""
    tiles = (*start.around(), start.flipped())
    return [tile for tile in tiles if _can_bite(content, chart, hunter, start, tile)]


def _can_bite(content: Content, chart: Chart, hunter: Creature, start: Place, end: Place) -> bool:
    """Return whether a hunter at `start` could bite an animal at `end`, if one can be there."""
    if not chart.holds(end):
        return False
    ground = content.terrains[chart.code(end)]
    if ground.solid or (hunter.flies and ground.roof):
        return False
    return in_reach(content, chart, hunter, start, end)
