"""The open down: keep to the heather, and cross bare ground only behind the buzzard."""

from game.basics.directions import in_front
from game.basics.grid import Place, distance
from game.measuring.trials.tale_player import TalePlayer

GORSE, HOME = (12, 14), (60, 14)
HEATHER = ((13, 14), (14, 13), (15, 12), (16, 10), (19, 7), (24, 7), (27, 10), (29, 14), (32, 14))
SAFE_METRES = 4
"""From nearer than this, the buzzard may notice even a rabbit in heather."""


def solve(player: TalePlayer) -> None:
    _cross_bare_ground(player, GORSE)
    for x, y in HEATHER:
        while player.here[:2] != (x, y):
            _step_in_heather(player, Place(x, y))
    _cross_bare_ground(player, HOME)


def straight(player: TalePlayer) -> None:
    """Walk east, through the gorse to the wood."""
    player.wait_until(lambda: False, "move e")


def _step_in_heather(player: TalePlayer, goal: Place) -> None:
    bird = player.contact("buzzard")
    if bird and bird.seen and bird.at and distance(bird.at, player.here) <= SAFE_METRES:
        player.wait_until(lambda: _is_behind_buzzard(player))
    player.act(f"move {player.here.towards(goal)}")


def _cross_bare_ground(player: TalePlayer, goal: tuple[int, int]) -> None:
    while player.here[:2] != goal:
        player.wait_until(lambda: _is_behind_buzzard(player))
        player.act(f"move {player.here.towards(Place(*goal))}")


def _is_behind_buzzard(player: TalePlayer) -> bool:
    """Return whether it is seen flying away, with this tile and the next out of its sight."""
    bird, here = player.contact("buzzard"), player.here
    if not (bird and bird.seen and bird.at and bird.facing and bird.doing == "walking"):
        return False
    angle = player.content.creature["buzzard"].view_angle
    return not any(
        in_front(bird.facing, angle, tile.x - bird.at.x, tile.y - bird.at.y)
        for tile in (here, here.step("e"))
    )
