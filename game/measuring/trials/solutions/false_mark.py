"""The false mark: learn the scout's sex and age from her first mark, and trust only those."""

from game.animal.percepts import Percept
from game.basics.grid import Place
from game.measuring.trials.tale_player import TalePlayer

Spot = tuple[int, int]
FIRST_MARK = (7, 12)
GAPS = ((13, 9), (13, 15))
FORDS = ((27, 6), (27, 12), (27, 18))
LOGS = {(48, 8): (49, 7), (48, 16): (49, 17)}
HOLES = ((60, 12), (59, 7), (59, 17))
BEYOND_WALL, BEYOND_MARSH = 18, 43


def solve(player: TalePlayer) -> None:
    scout = _cross_the_marsh(player)
    _go_down(player, _find_mark_by(player, scout, HOLES))


def solve_hard(player: TalePlayer) -> None:
    scout = _cross_the_marsh(player)
    freshest = max(LOGS, key=lambda spot: _read(player, spot).made or 0)
    player.go(*LOGS[freshest])
    _go_down(player, _find_mark_by(player, scout, HOLES))


def straight(player: TalePlayer) -> None:
    """Believe the nearest mark at each choice."""
    player.go(*FIRST_MARK)
    _go_east(player, GAPS[0], BEYOND_WALL)
    _go_east(player, FORDS[1], BEYOND_MARSH)
    _go_down(player, HOLES[0])


def _cross_the_marsh(player: TalePlayer) -> Percept:
    """Take the true gap and the true ford, and return the scout's first mark."""
    scout = _read(player, FIRST_MARK)
    _go_east(player, _find_mark_by(player, scout, GAPS), BEYOND_WALL)
    _go_east(player, _find_mark_by(player, scout, FORDS), BEYOND_MARSH)
    return scout


def _find_mark_by(player: TalePlayer, scout: Percept, spots: tuple[Spot, ...]) -> Spot:
    return next(spot for spot in spots if _maker(_read(player, spot)) == _maker(scout))


def _maker(mark: Percept) -> tuple[object, object]:
    return mark.fact("sex"), mark.fact("age")


def _read(player: TalePlayer, spot: Spot) -> Percept:
    player.go(*spot, near=1)
    marks = (known for known in player.view.remembered if known.source == "mark")
    return next(mark for mark in marks if mark.at == Place(*spot))


def _go_east(player: TalePlayer, mark: Spot, column: int) -> None:
    player.go(*mark)
    while player.here.x < column:
        player.act("move e")


def _go_down(player: TalePlayer, mark: Spot) -> None:
    _go_east(player, mark, mark[0] + 1)
    player.act("enter", "wait")
