"""The mill wheel: count the wheel's rhythm, and step only while it turns."""

from game.basics.grid import Place, distance
from game.measuring.trials.tale_player import TalePlayer

HOME, OATS = (5, 11), (42, 14)
TO_THE_BRIDGE, BRIDGE_END = ((12, 10), (23, 10), (30, 10)), (34, 10)
TO_THE_GRANARY = ((35, 8), (37, 7), (40, 7), (42, 10), (42, 13))
DIN_TURNS, CYCLE_TURNS = 6, 10
PLANKS = ((31, 10), (32, 10), (33, 10))
CAT_ROOM = 3


def solve(player: TalePlayer) -> None:
    while not (heard := [sound for sound in player.view.sounds if sound.kind == "mill_wheel"]):
        player.act("wait")
    start = heard[0].turn
    way = [*TO_THE_BRIDGE, BRIDGE_END, *TO_THE_GRANARY]
    for place in way:
        _go_under_the_din(player, place, start)
    player.act("take s")
    for place in (*reversed(way), HOME):
        _go_under_the_din(player, place, start)


def straight(player: TalePlayer) -> None:
    """Walk to the oats and back, whatever the wheel is doing."""
    for place in (BRIDGE_END, TO_THE_GRANARY[-2], OATS):
        player.go(*place)
    player.act("take")
    player.go(*HOME)
    player.wait_until(lambda: False)


def _go_under_the_din(player: TalePlayer, place: tuple[int, int], start: int) -> None:
    """Go straight to a place, creeping on the planks. The wheel was first heard on `start`."""
    goal = Place(*place, 0)
    while player.here != goal:
        direction = player.here.towards(goal)
        step = player.here.step(direction)
        noisy = step[:2] in PLANKS
        din_left = DIN_TURNS - (player.view.turn + 1 - start) % CYCLE_TURNS
        if din_left < 1 + noisy or _is_in_cats_way(player, step, din_left):
            player.act("wait")
        else:
            player.act(f"{'creep' if noisy else 'move'} {direction}")
            if player.here != step:
                player.act("wait")


def _is_in_cats_way(player: TalePlayer, step: Place, din_left: int) -> bool:
    """Return whether it is too soon to cross the line on which the cat walks north and south."""
    cat = player.contact("blind_cat")
    if not player.is_done("oats") or not cat or not cat.at or step.x != cat.at.x + 1:
        return False
    return din_left < 2 * CAT_ROOM - 2 or distance(cat.at, step) < CAT_ROOM
