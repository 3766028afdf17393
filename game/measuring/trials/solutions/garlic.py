"""Wild garlic: roll, pass the foxes dry, wash, and sniff below each gap."""

from game.measuring.trials.tale_player import TalePlayer

GARLIC, APPLE, SECOND_BANK, BURROW = (11, 12), (19, 22), (47, 13), (62, 3)
GAP_COLUMNS, WALL_ROW, SNIFFING_ROW = (54, 62, 70), 9, 13
SNIFFS = 2


def solve(player: TalePlayer) -> None:
    _roll_and_cross(player)
    _wash_and_find_the_gap(player)


def solve_hard(player: TalePlayer) -> None:
    """Fetch the apple on the way, with few steps to spare."""
    _roll_and_cross(player)
    player.go(*APPLE)
    player.act("take s")
    player.go(24, 15)
    _wash_and_find_the_gap(player)


def straight(player: TalePlayer) -> None:
    """Walk along the path, and through the nearest gap."""
    player.go(*SECOND_BANK)
    _go_through(player, GAP_COLUMNS[0])


def _roll_and_cross(player: TalePlayer) -> None:
    player.go(*GARLIC)
    player.act("roll", "move ne", *["move e"] * 5)


def _wash_and_find_the_gap(player: TalePlayer) -> None:
    player.go(*SECOND_BANK)
    player.act(*["move e"] * 3)
    for column in GAP_COLUMNS:
        player.go(column + 1, SNIFFING_ROW)
        player.act(*["sniff"] * SNIFFS)
        smells = [each for each in player.view.percepts if each.sense == "smell"]
        if not any(each.direction == "n" and not each.familiar for each in smells):
            break
    _go_through(player, column)


def _go_through(player: TalePlayer, column: int) -> None:
    player.go(column, WALL_ROW + 1)
    player.go(column, WALL_ROW - 2)
    player.go(*BURROW)
    player.wait_until(lambda: False)
