"""Places a stinging nest from its sound."""

from functools import lru_cache

from game.animal.contact_clues import Clue, clue_from
from game.animal.view import View
from game.basics.grid import SURFACE, Place, distance
from game.content.catalogue import Content

MAX_TILES = 9
"""A nest that could be on more tiles than this is not yet placed."""


def nest_tiles(view: View, content: Content) -> set[Place]:
    """Return the few tiles on which each nest that has lately been heard may be.

    Nests are set in the gaps of fences, so a gap that fits the sounds rules out the other tiles.
    """
    noises = content.noise
    hums = [each for each in view.sounds if each.look in noises and noises[each.look].stings]
    # From below, a sound gives too little of its place to be worth acting on.
    hums = [hum for hum in hums if hum.origin.layer == SURFACE]
    clues = sorted((clue_from(hum, view, content) for hum in hums), key=lambda clue: clue.doubt)
    found: set[Place] = set()
    while clues:
        tiles, clues = _narrow_down(clues)
        tiles = [tile for tile in tiles if view.chart.holds(tile)]
        gaps = [tile for tile in tiles if content.terrains[view.chart.code(tile)].snare_run]
        found.update(gaps or (tiles if len(tiles) <= MAX_TILES else ()))
    return found


def _narrow_down(clues: list[Clue]) -> tuple[list[Place], list[Clue]]:
    """Return the tiles that fit the first clue and those that agree with it, and the rest."""
    tiles, others = list(_tiles_of(clues[0])), []
    for clue in clues[1:]:
        if fitting := [tile for tile in tiles if tile in _tiles_of(clue)]:
            tiles = fitting
        else:
            others.append(clue)
    return tiles, others


@lru_cache(maxsize=64)
def _tiles_of(clue: Clue) -> frozenset[Place]:
    guess = clue.guess or clue.percept.origin
    near = (tile for tile in guess.around(clue.doubt) if distance(tile, guess) <= clue.doubt)
    return frozenset(tile for tile in near if clue.gap_to(tile) <= 0.01)
