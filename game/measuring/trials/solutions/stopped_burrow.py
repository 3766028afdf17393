"""The stopped burrow: dig towards the scratching, and break out under the sheep."""

from collections.abc import Iterable
from itertools import cycle

from game.basics.grid import BURROW, Place
from game.measuring.trials.tale_player import TalePlayer

# Each tunnel is the list of its corners, from the middle chamber.
MIDDLE = (22, 14)
TO_THE_FALLS = {
    "w": (MIDDLE, (22, 13), (17, 13), (17, 14), (15, 14)),
    "e": (MIDDLE, (22, 13), (27, 13), (27, 14), (29, 14)),
    "s": (MIDDLE, (22, 20)),
}
TO_THE_CORNERS = (
    (MIDDLE, (22, 13), (17, 13), (17, 10), (12, 10), (12, 8), (8, 8)),
    (MIDDLE, (22, 13), (27, 13), (27, 10), (32, 10), (32, 8), (36, 8)),
    (MIDDLE, (22, 15), (25, 15), (25, 19), (30, 19), (30, 22), (35, 22)),
    (MIDDLE, (22, 15), (19, 15), (19, 19), (14, 19), (14, 22), (9, 22)),
)
FRONT_DOOR, KNOLL_TOP, WOOD = (22, 6), (22, 18), (22, 31)
WEST_SIDE, EAST_SIDE = (13, 14), (31, 14)
FALL_METRES, MAX_LISTENS, OVERHEAD_METRES = 2, 6, 3


def solve(player: TalePlayer) -> None:
    while not (ways := [sound.direction for sound in player.view.sounds if sound.familiar]):
        player.act("listen")
    _dig_through(player, (ways[-1] or "s")[-1])
    for tunnel in cycle(TO_THE_CORNERS):
        _follow(player, tunnel)
        if _kind_overhead(player) == "sheep":
            break
        _follow(player, reversed(tunnel))
    _break_out(player)


def straight(player: TalePlayer) -> None:
    """Dig at each fall in turn, and break out at the nearest soft roof."""
    for direction in TO_THE_FALLS:
        if not player.is_done("sorrel"):
            _dig_through(player, direction)
    _follow(player, [FRONT_DOOR])
    _break_out(player)


def _follow(player: TalePlayer, corners: Iterable[tuple[int, int]]) -> None:
    for corner in corners:
        while player.here[:2] != corner:
            player.act(f"move {player.here.towards(Place(*corner, BURROW))}")


def _dig_through(player: TalePlayer, direction: str) -> None:
    """Clear one fall, and come back to the middle chamber."""
    _follow(player, TO_THE_FALLS[direction])
    beyond = player.here.away(direction, FALL_METRES)
    while player.here != beyond:
        player.act(f"dig {direction}", f"move {direction}")
    player.act("wait")
    _follow(player, reversed(TO_THE_FALLS[direction]))


def _kind_overhead(player: TalePlayer) -> str | None:
    """Listen for a while, and return the first kind that is recognised close by."""
    for _ in range(MAX_LISTENS):
        player.act("listen")
        for sound in player.view.sounds:
            near = sound.origin == player.here and (sound.distance or 0) <= OVERHEAD_METRES
            if near and sound.kind and not sound.familiar:
                return sound.kind
    return None


def _break_out(player: TalePlayer) -> None:
    while player.here.layer == BURROW:
        player.act("burrow", "enter")
    if player.here.y < KNOLL_TOP[1]:
        # Half way down the side of the knoll, every watcher is out of sight.
        player.go(*(WEST_SIDE if player.here.x < MIDDLE[0] else EAST_SIDE), near=1)
        player.go(*KNOLL_TOP)
    player.go(*WOOD)
    player.wait_until(lambda: False)
