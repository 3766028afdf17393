"""The barn owl: fly towards each rustle, listen from a few metres off, and swoop."""

from itertools import cycle

from game.basics.grid import distance
from game.measuring.trials.tale_hunting import attack, fresh_kill, pick_up_kill
from game.measuring.trials.tale_player import TalePlayer

NEST, BARN_DOOR = (8, 16), (10, 16)
LISTENING_PLACES = ((15, 16), (35, 11), (40, 22))
FIELDS = (
    ((16, 8), (26, 8), (26, 26), (16, 26)),
    ((34, 5), (48, 5), (48, 10), (34, 10)),
    ((35, 23), (49, 23), (49, 28), (35, 28)),
)
SWOOP_METRES, SURE_METRES = 5, 2
SPARE_STAMINA = 12


def solve(player: TalePlayer) -> None:
    for place in LISTENING_PLACES:
        _fly_to(player, *place)
        while not fresh_kill(player):
            _hunt_by_ear(player)
        _take_home(player)


def straight(player: TalePlayer) -> None:
    """Fly up and down each field, and strike at any mouse that is seen."""
    for field in FIELDS:
        corners = cycle(field)
        corner = next(corners)
        while not fresh_kill(player):
            if (mouse := player.contact("harvest_mouse")) and mouse.seen:
                attack(player, mouse, "move")
            elif player.here[:2] == corner:
                corner = next(corners)
            else:
                player.step_towards(*corner)
        _take_home(player, hurries=False)


def _hunt_by_ear(player: TalePlayer) -> None:
    mouse = player.contact("harvest_mouse")
    if not mouse or not mouse.at:
        player.act("listen")
    elif mouse.seen:
        attack(player, mouse, "run" if player.view.me.condition.stamina else "move")
    elif distance(player.here, mouse.at) > SWOOP_METRES:
        attack(player, mouse, "move")
    elif player.view.mid_turn or (mouse.doubt <= SURE_METRES and mouse.sensed_now):
        attack(player, mouse, "run" if player.view.me.condition.stamina else "move")
    else:
        player.act("listen")


def _take_home(player: TalePlayer, hurries: bool = True) -> None:
    pick_up_kill(player)
    if hurries:
        _fly_to(player, *BARN_DOOR)
    player.go(*NEST)
    player.wait_until(lambda: not player.view.me.carries)


def _fly_to(player: TalePlayer, x: int, y: int) -> None:
    while player.here[:2] != (x, y):
        is_fresh = player.view.me.condition.stamina > SPARE_STAMINA
        player.step_towards(x, y, gait="run" if is_fresh else "move")
