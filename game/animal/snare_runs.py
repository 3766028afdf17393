"""What the party knows of the gaps in a fence, in which keepers set snares."""

from game.animal.nests import nest_tiles
from game.animal.percepts import Percept
from game.animal.view import View
from game.basics.directions import DIRECTIONS
from game.basics.grid import Place, distance
from game.content.catalogue import Content

WARNING_METRES = 3
"""How far before a gap a mark that warns of it may lie."""


def is_run(view: View, content: Content, place: Place) -> bool:
    return view.chart.holds(place) and content.terrains[view.chart.code(place)].snare_run


def runs_near(view: View, content: Content, tiles: int) -> list[Place]:
    """Return the known runs in a square round the viewer, on either layer."""
    x, y, _ = view.me.place
    runs = (place for code in content.snare_runs for place in view.chart.places_of(code))
    return [run for run in runs if abs(run.x - x) <= tiles and abs(run.y - y) <= tiles]


def run_warned_of(view: View, content: Content, mark: Percept) -> Place | None:
    """Return the run that a `danger` mark lies before and points into, if it does."""
    way = mark.fact("direction") if mark.fact("message") == "danger" else None
    if not (mark.at and isinstance(way, str)):
        return None
    return place if is_run(view, content, place := mark.at.step(way)) else None


def trapped_tiles(view: View, content: Content) -> set[Place]:
    """Return the runs that a mark warns of, unless their snare has been found, and any tile on
    which a creature or a nest that stings is believed to lie.
    """
    marks = [each for each in view.remembered if each.source == "mark"]
    warned = {run for mark in marks if (run := run_warned_of(view, content, mark))}
    stingers = {each.at for each in view.contacts if each.at and each.stings and not each.doubt}
    stingers.update(each.at for each in lurkers(view) if each.at)
    return (warned and warned - _found_snares(view, content)) | stingers | nest_tiles(view, content)


def lurkers(view: View) -> list[Percept]:
    """Return the stinging creatures, and the unknown smells, that are remembered in gaps."""
    return [each for each in view.remembered if each.source == "secret" and each.doing]


def warned_gaps(view: View, content: Content) -> set[Place]:
    """Return the gaps in any wall or hedge that a `danger` mark lies before, less found snares."""
    gaps: set[Place] = set()
    for mark in view.remembered:
        if mark.at and mark.fact("message") == "danger":
            way = mark.fact("direction")
            ways = [way] if isinstance(way, str) else DIRECTIONS[::2]
            tiles = (mark.at.step(w, n) for w in ways for n in range(1, WARNING_METRES + 1))
            gaps.update(tile for tile in tiles if _is_gap(view, content, tile))
    return gaps and gaps - _found_snares(view, content)


def _is_gap(view: View, content: Content, place: Place) -> bool:
    def is_solid(tile: Place) -> bool:
        return view.chart.holds(tile) and content.terrains[view.chart.code(tile)].solid

    sides = [is_solid(place.step(way)) for way in DIRECTIONS[::2]]
    return not (place.layer or is_solid(place)) and (all(sides[::2]) or all(sides[1::2]))


def unchecked_runs_beside(view: View, content: Content) -> list[Place]:
    """Return the runs next to the viewer that have neither a mark nor a snare that it knows of."""
    runs = [place for place in list(view.me.place.around())[1:] if is_run(view, content, place)]
    marks = [each.at for each in view.remembered if each.at and each.fact("message")]
    return [
        run
        for run in runs
        if run not in _found_snares(view, content)
        if all(distance(run, mark) > 1 for mark in marks)
    ]


def runs_to_shun(
    view: View, content: Content, runs: list[Place], taken: Place | None
) -> set[Place]:
    """Return those of the runs that a companion keeps out of.

    It trusts one that is marked as the way, one whose snare has been found, and the one that the
    leader has `taken`.
    """
    marks = [each.at for each in view.remembered if each.at and each.fact("message") == "this way"]
    trusted = [run for run in runs if any(distance(run, mark) <= 1 for mark in marks)]
    untrusted = set(runs) - {taken, *trusted, *_found_snares(view, content)}
    return untrusted | trapped_tiles(view, content)


def _found_snares(view: View, content: Content) -> set[Place]:
    items = content.item
    return {
        thing.at
        for thing in view.remembered
        if thing.at and thing.kind in items and items[thing.kind].snare
    }
