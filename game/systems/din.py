"""A map's din: how much it deafens, and what an animal knows of its timetable."""

from game.animal.view import KnownDin
from game.world.world import World


def din_deafness(world: World) -> int:
    """Return what the din takes from every roll to hear in this turn."""
    din = world.map_file.din
    return din.deafness if din and world.turn % din.every < din.lasts else 0


def known_din(world: World) -> KnownDin | None:
    """Return the din as of the next action. Its time is known once one has come, or is near."""
    if not (din := world.map_file.din):
        return None
    turn = world.turn + (not world.in_mid_turn)
    phase = turn % din.every
    turns_left, turns_until = max(din.lasts - phase, 0), din.every - phase
    has_come = turn - phase + din.lasts > world.first_turn + 1
    is_near = turns_until <= din.warning
    return KnownDin(
        din.name, din.sprite, din.sign if is_near else "", din.deafness, din.every, din.lasts,
        turns_left, turns_until if has_come or is_near else None,
    )  # fmt: skip
