"""Finds the known hunters that are a reason to stop a long command or a held key."""

from collections.abc import Iterable

from game.animal.classifying import creature_in, is_animal_present, is_threat
from game.animal.percepts import Percept
from game.animal.view import View
from game.basics.grid import BURROW, Place, distance
from game.content.catalogue import Content
from game.rules.reach import in_reach

NEARBY_HUNTER_METRES = 20
"""A hunter farther off than this stops a command once, when first noticed, and not at each turn."""


def metres_to(view: View, hunter: Percept) -> int:
    """Return the distance from the leader, which for a sound is a guess."""
    return distance(view.me.place, hunter.at) if hunter.at else hunter.distance or 0


def hunters_within(
    view: View, content: Content, metres: int = NEARBY_HUNTER_METRES
) -> list[Percept]:
    """Return the waking hunters whose tile is known or that were just heard, nearest first."""
    # A smell with no place may hang about for an hour, and the narration has told of it.
    asleep = {percept.at for percept in view.percepts if percept.doing == "sleeping"}
    placed = (percept for percept in view.percepts if percept.at and percept.at not in asleep)
    heard = (sound for sound in view.sounds if sound.turn == view.turn)
    found = [
        percept
        for percept in (*placed, *heard)
        if is_animal_present(percept) and is_threat(percept, view.me.traits, content)
        if metres_to(view, percept) <= metres
    ]
    return sorted(found, key=lambda hunter: metres_to(view, hunter))


def strike_tiles(view: View, content: Content, percepts: Iterable[Percept]) -> dict[Place, Percept]:
    """Return the tiles that the hunters among these percepts could bite without a step."""
    return {
        tile: percept
        for percept in percepts
        if percept.at and is_animal_present(percept) and is_threat(percept, view.me.traits, content)
        if (kind := creature_in(percept, content)) and kind.bite
        for tile in (*percept.at.around(), percept.at.flipped())
        if in_reach(content, view.chart, kind, percept.at, tile)
    }


def can_get_at(view: View, content: Content, hunter: Percept) -> bool:
    """Return whether a hunter could reach the leader: not so if it is only above the burrow."""
    if view.me.place.layer != BURROW or hunter.look == "digging":
        return True
    return bool(hunter.at and hunter.at.layer) or content.creature[hunter.kind or ""].burrows


def approaching_hunter(before: View, view: View, content: Content) -> Percept | None:
    """Return a hunter that is newly noticed, is nearer, or stays within a turn's run."""
    earlier = _distinct_hunters(before, content)
    for hunter in _distinct_hunters(view, content):
        metres = metres_to(view, hunter)
        # Percepts have no identity, so a hunter is matched with the nearest of its kind.
        gaps = [metres_to(before, other) for other in earlier if other.kind == hunter.kind]
        if not gaps or metres < min(gaps, key=lambda gap: abs(gap - metres)):
            return hunter
        rush = content.creature[hunter.kind or ""].run_speed + 1
        if metres < gaps[0] or (metres <= rush and metres in gaps):
            return hunter
    return None


def _distinct_hunters(view: View, content: Content) -> list[Percept]:
    """Return the nearby hunters that could reach the leader.

    One that is only heard is left out if the tile of another of its kind is known.
    """
    found = [
        hunter for hunter in hunters_within(view, content) if can_get_at(view, content, hunter)
    ]
    placed = {hunter.kind for hunter in found if hunter.at}
    return [hunter for hunter in found if hunter.at or hunter.kind not in placed]
