"""The nursery: cross the stoat's way, lead her to the wood, double back, and leap."""

from game.measuring.trials.tale_player import TalePlayer

TRACK, WOOD_EDGE, NURSERY = (10, 16), (44, 16), (9, 29)
DANDELION, BEHIND_THE_HEDGE = (58, 5), (42, 29)
DOUBLE_BACK_STEPS = 12


def solve(player: TalePlayer) -> None:
    player.go(*TRACK)
    player.go(*WOOD_EDGE)
    player.act(*["move e"] * DOUBLE_BACK_STEPS, *["move w"] * DOUBLE_BACK_STEPS)
    _leap_and_go_home(player)


def solve_hard(player: TalePlayer) -> None:
    """Leave fur to gain time, and make the way to the dandelion the dead end."""
    player.go(*TRACK)
    player.go(32, 16)
    player.act("pluck")
    player.go(*WOOD_EDGE)
    steps = []
    while player.here[:2] != DANDELION:
        steps.append(player.here)
        player.step_towards(*DANDELION)
    player.act("take")
    for step in reversed(steps):
        player.go(step.x, step.y)
    _leap_and_go_home(player)


def straight(player: TalePlayer) -> None:
    """Walk to the track, to the wood and home again."""
    for place in (TRACK, WOOD_EDGE, NURSERY):
        player.go(*place)
    player.wait_until(lambda: False)


def _leap_and_go_home(player: TalePlayer) -> None:
    player.act("leap s")
    player.go(*BEHIND_THE_HEDGE)
    player.go(20, 29)
    player.go(*NURSERY)
    player.wait_until(lambda: False)
