"""The vixen: take a vole, then rush the rabbit from the reed bed that is downwind of it."""

from game.basics.grid import distance
from game.measuring.trials.tale_hunting import attack, fresh_kill, pick_up_kill
from game.measuring.trials.tale_player import TalePlayer

DEN, SOFT_GROUND, GATE, CLOVER = (26, 33), (26, 31), (26, 24), (26, 9)
WEST_VOLE, EAST_VOLE = (13, 30), (41, 31)
WEST_WAY = ((22, 26), (15, 22), (14, 10), (20, 9))
EAST_WAY = ((30, 26), (38, 22), (38, 10), (32, 9))
STALK_METRES, RUSH_METRES = 8, 4


def solve(player: TalePlayer) -> None:
    _feed_a_vole(player)
    _stalk_rabbit(player)
    _take_rabbit_home(player)


def solve_hard(player: TalePlayer) -> None:
    _feed_a_vole(player)
    _catch_vole(player, EAST_VOLE)
    player.act("cache")
    _stalk_rabbit(player)
    _take_rabbit_home(player)


def straight(player: TalePlayer) -> None:
    """Go in by the gate and run at the rabbit. If it gets away, go back and try again."""
    _feed_a_vole(player)
    while not player.is_done("rabbit"):
        player.go(*SOFT_GROUND)
        player.go(*GATE)
        _rush_rabbit(player)
    _take_rabbit_home(player)


def _feed_a_vole(player: TalePlayer) -> None:
    _catch_vole(player, WEST_VOLE)
    player.go(*DEN)


def _catch_vole(player: TalePlayer, haunt: tuple[int, int]) -> None:
    player.go(*haunt, near=STALK_METRES)
    while not fresh_kill(player):
        vole = player.contact("field_vole")
        if vole and vole.at:
            is_near = distance(player.here, vole.at) <= RUSH_METRES or vole.stance == "leaving"
            attack(player, vole, "run" if is_near else "creep")
        else:
            player.step_towards(*haunt, gait="creep")
    pick_up_kill(player)


def _stalk_rabbit(player: TalePlayer) -> None:
    way = EAST_WAY if player.view.sky.wind_from == "w" else WEST_WAY
    while not player.is_done("rabbit"):
        for point in way:
            player.go(*point)
        _rush_rabbit(player)
        for point in () if player.is_done("rabbit") else (GATE, SOFT_GROUND):
            player.go(*point)


def _rush_rabbit(player: TalePlayer) -> None:
    """Run at the rabbit until it is dead, or has gone from the clover."""
    while not player.is_done("rabbit"):
        rabbit = player.contact("rabbit")
        if rabbit and (rabbit.seen or player.view.holding):
            attack(player, rabbit)
        elif player.here[:2] == CLOVER:
            return
        else:
            player.step_towards(*CLOVER, gait="run" if player.view.me.condition.stamina else "move")


def _take_rabbit_home(player: TalePlayer) -> None:
    pick_up_kill(player)
    player.go(*DEN)
    player.go(*SOFT_GROUND)
    player.wait_until(lambda: False, "cache")
