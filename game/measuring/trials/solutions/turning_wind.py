"""The turning wind: stay downwind of each dog, and take the drain when the wind swings round."""

from game.measuring.trials.tale_player import TalePlayer

LANE, HOME = (29, 13), (59, 13)
MIDDLE_Y = 13
"""The row of the track and of both dogs. The map is safe on one side of it or the other."""


def solve(player: TalePlayer) -> None:
    side = _cross_to_the_last_corner(player)
    _go_by(player, side, (48, 6), (50, 3), (50, 1))
    player.go(*HOME)


def solve_hard(player: TalePlayer) -> None:
    side = _cross_to_the_last_corner(player)
    _go_by(player, side, (47, 6), (47, 4))
    player.act("take sw" if side < 0 else "take nw")
    _go_by(player, side, (48, 4), (50, 3), (50, 1))
    player.go(*HOME)


def straight(player: TalePlayer) -> None:
    """Go from gate to gate, and pass six metres south of each dog, whatever the wind."""
    _go_by(player, 1, (14, 6), (29, 0), (35, 0), (43, 6), (51, 0))
    player.go(*HOME)


def _cross_to_the_last_corner(player: TalePlayer) -> int:
    """Go round with the wind and through the drain. Return the side that this ends on."""
    side = 1 if player.view.sky.wind_from == "n" else -1
    _go_by(player, side, (4, 3), (8, 7), (19, 7), (24, 3))
    player.go(*LANE)
    _let_the_wind_turn(player)
    _go_by(player, side, (35, 1), (36, 3), (38, 6))
    _let_the_wind_turn(player)
    _go_by(player, side, (43, 7))
    player.act("enter")
    while player.here.y != MIDDLE_Y - 7 * side:
        player.act("move n" if side > 0 else "move s")
    player.act("enter")
    _let_the_wind_turn(player)
    return -side


def _go_by(player: TalePlayer, side: int, *stops: tuple[int, int]) -> None:
    """Go to each stop: a column, and metres south of the middle, or north if `side` is -1."""
    for x, metres in stops:
        player.go(x, MIDDLE_Y + side * metres)


def _let_the_wind_turn(player: TalePlayer) -> None:
    player.wait_until(lambda: not player.view.sky.coming_wind)
