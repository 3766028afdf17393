"""What the solutions of the hunters' Tales have in common."""

from game.animal.contacts import Contact
from game.animal.meals import safe_meals
from game.basics.grid import Place, beside, distance
from game.measuring.trials.tale_player import TalePlayer

KILL_METRES = 4
"""Meat that lies within this distance is taken to be the kill just made."""


def attack(player: TalePlayer, prey: Contact, gait: str = "run") -> None:
    """Take one action against prey, as a step towards it does in the window."""
    here, place = player.here, player.view.holding or prey.at
    if not place:
        player.act("wait")
    elif player.view.holding or (prey.seen and beside(here, place)):
        is_quick = player.view.holding or prey.doing == "running"
        player.act(f"{'bite' if is_quick else 'pounce'} {here.towards(place) or ''}")
    else:
        player.step_towards(place.x, place.y, gait=gait)


def fresh_kill(player: TalePlayer) -> Place | None:
    """Return where meat lies close by, if any does."""
    meals = safe_meals(player.view, player.content, KILL_METRES)
    return min(meals, key=lambda place: distance(player.here, place), default=None)


def pick_up_kill(player: TalePlayer) -> None:
    while not player.view.me.carries and (kill := fresh_kill(player)):
        player.go(kill.x, kill.y, near=1)
        player.act(f"take {player.here.towards(kill) or ''}")
