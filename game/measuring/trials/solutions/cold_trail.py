"""The cold trail: at each break, go along the places where the trail could begin again."""

from collections.abc import Iterable

from game.animal.percepts import Percept
from game.basics.grid import Place
from game.measuring.trials.tale_player import TalePlayer

FRIEND, COMFREY = "Bryony", (18, 6)
FAR_BANK = ((25, 17), (25, 25), (25, 11))
GAPS = ((48, 27), (48, 9))
LEAP_X, LEAP_ASIDE = 60, 2


def solve(player: TalePlayer) -> None:
    _follow(player)
    _from_the_stream(player, FAR_BANK)


def solve_hard(player: TalePlayer) -> None:
    _follow(player)
    player.go(*COMFREY, near=1)
    player.act(f"take {player.here.towards(Place(*COMFREY))}")
    _from_the_stream(player, reversed(FAR_BANK[1:]))


def straight(player: TalePlayer) -> None:
    """Follow the trail to its first break, and then search the country by eye."""
    _follow(player)
    while True:
        if (friend := player.contact(FRIEND)) and friend.at:
            player.step_towards(friend.at.x, friend.at.y)
        else:
            player.act("explore", "wait")


def _from_the_stream(player: TalePlayer, bank: Iterable[tuple[int, int]]) -> None:
    _cast(player, bank, beyond_x=23)
    _cast(player, GAPS, beyond_x=48)
    trail_y = 8 if player.here.y < 18 else 28
    for y in (trail_y - LEAP_ASIDE, trail_y + LEAP_ASIDE):
        player.go(LEAP_X, y)
        if any(abs(spot.at.y - trail_y) > LEAP_ASIDE for spot in _trails(player) if spot.at):
            player.go(LEAP_X, y + (y - trail_y))
            _follow(player)
            player.act("examine", "enter", "wait")
            return


def _cast(player: TalePlayer, places: Iterable[tuple[int, int]], beyond_x: int) -> None:
    """Go by each place until the friend's trail is found east of a line, and follow that."""
    for x, y in places:
        while player.here[:2] != (x, y):
            player.step_towards(x, y)
            if any(spot.at and spot.at.x > beyond_x for spot in _trails(player)):
                _follow(player)
                return


def _trails(player: TalePlayer) -> list[Percept]:
    percepts = player.view.percepts
    return [each for each in percepts if each.source == "trail" and each.name == FRIEND]


def _follow(player: TalePlayer) -> None:
    """Take up the friend's trail, and keep to it until it ends or is lost."""
    player.act(f"trail {FRIEND}")
    while player.view.track and player.view.track.ahead:
        before = player.here
        player.act("track")
        if player.here == before:
            return
