"""The sick doe: judge each herb with both noses, and pick the one that is not a double."""

from game.basics.grid import Place
from game.measuring.trials.tale_player import TalePlayer

Spots = tuple[tuple[int, int], ...]
BEDSIDE, GATE = (5, 13), (26, 13)
PLANTAIN = ((13, 11), (16, 14))
AGRIMONY = ((29, 11), (31, 6), (37, 10), (42, 13), (39, 18), (32, 18))
CHAMOMILE = ((22, 20), (19, 19), (15, 21))


def solve(player: TalePlayer) -> None:
    _fetch_the_cure(player)
    player.go(*BEDSIDE)


def solve_hard(player: TalePlayer) -> None:
    _fetch_the_cure(player)
    player.act("switch")
    _pick_the_true_one(player, CHAMOMILE)
    player.go(*BEDSIDE)
    player.wait_until(lambda: False)


def straight(player: TalePlayer) -> None:
    """Bring the nearest plant of each kind, without smelling it."""
    for spot in PLANTAIN:
        if not player.is_done("plantain"):
            _do_at(player, "take", spot)
            player.go(*BEDSIDE)
    player.go(*GATE)
    _do_at(player, "take", AGRIMONY[0])
    player.go(*BEDSIDE)


def _fetch_the_cure(player: TalePlayer) -> None:
    untried: Spots = PLANTAIN
    while not player.is_done("plantain"):
        picked = _pick_the_true_one(player, untried)
        untried = tuple(spot for spot in untried if spot != picked)
        player.go(*BEDSIDE)
    player.go(*GATE)
    _pick_the_true_one(player, AGRIMONY)
    player.go(*GATE)


def _pick_the_true_one(player: TalePlayer, spots: Spots) -> tuple[int, int]:
    """Take the herb that is judged true, or else one that neither nose could judge."""
    possible = []
    for spot in spots:
        is_double = _is_double(player, spot)
        if is_double is None:
            player.act("switch")
            is_double = _is_double(player, spot)
            player.act("switch")
        if is_double is False:
            possible = [spot]
            break
        if is_double is None:
            possible.append(spot)
    _do_at(player, "take", possible[-1])
    return possible[-1]


def _is_double(player: TalePlayer, spot: tuple[int, int]) -> object:
    """Identify the herb. Return whether it is a double, or None if the leader cannot tell."""
    _do_at(player, "identify", spot)
    there = (known for known in player.view.remembered if known.at == Place(*spot))
    return next(known for known in there if known.source == "item").fact("lookalike")


def _do_at(player: TalePlayer, verb: str, spot: tuple[int, int]) -> None:
    player.go(*spot, near=1)
    player.act(f"{verb} {player.here.towards(Place(*spot)) or ''}")
