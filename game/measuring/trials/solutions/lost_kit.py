"""The lost kit: go towards each cry, and come home by the crossing that has no badger."""

from game.animal.percepts import Percept
from game.measuring.trials.tale_player import TalePlayer

HOME, MOOR_EDGE = (5, 16), (32, 16)
PLANK, STONES = (20, 8), (20, 24)
STEPS_BETWEEN_LISTENS = 6


def solve(player: TalePlayer) -> None:
    _find_by_ear(player, "vetch")
    player.go(28, 8 if player.here.y < HOME[1] else 24)
    _find_by_ear(player, "burr")
    player.go(*MOOR_EDGE)
    while not (badger := _latest_sound(player, "badger", "snuffle")):
        player.act("listen")
    x, y = STONES if "n" in (badger.direction or "") else PLANK
    player.go(28, y)
    player.go(x, y, near=1)
    player.go(*HOME)
    player.wait_until(lambda: False)


def straight(player: TalePlayer) -> None:
    """Search the ground by eye, go to any kit that is seen, and take the shortest way home."""
    while not player.is_done("burr"):
        kit = player.contact("Burr" if player.is_done("vetch") else "Vetch")
        if kit and kit.seen and kit.at:
            player.step_towards(kit.at.x, kit.at.y)
        else:
            player.act("explore", "wait")
    player.go(*HOME)
    player.wait_until(lambda: False)


def _find_by_ear(player: TalePlayer, objective: str) -> None:
    while not player.is_done(objective):
        player.act("listen")
        if cry := _latest_sound(player, "rabbit", "whimper"):
            guess = cry.origin.away(cry.direction, cry.distance or 1)
            for _ in range(min(cry.distance or 1, STEPS_BETWEEN_LISTENS)):
                if not player.is_done(objective):
                    player.step_towards(guess.x, guess.y)


def _latest_sound(player: TalePlayer, kind: str, noise: str) -> Percept | None:
    """Return such a sound if it was recognised in this turn or the last."""
    view = player.view
    recent = (sound for sound in reversed(view.sounds) if sound.turn >= view.turn - 1)
    return next((sound for sound in recent if (sound.kind, sound.look) == (kind, noise)), None)
