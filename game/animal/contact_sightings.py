"""Works out which sightings by different watchers are of the same animal."""

from collections.abc import Collection

from game.animal.contact_clues import Clue
from game.animal.contact_records import ContactModel
from game.animal.contacts import ContactRecord
from game.animal.percepts import Percept
from game.basics.directions import alignment
from game.basics.grid import distance
from game.content.field_types import display_name

_AFTER_A_RUN = ("running", "fighting")
"""What an animal that has just run is likely to be seen doing."""


def has_own_name(percept: Percept) -> bool:
    """Return whether a percept names an individual. One with no name goes by its kind."""
    return percept.name not in (None, display_name(percept.kind or ""))


def group_sightings(
    sightings: list[Clue], old: Collection[ContactRecord], model: ContactModel
) -> list[list[Clue]]:
    """Return the sightings in groups, one for each animal. No group has a watcher twice."""
    if len({clue.percept.by for clue in sightings}) <= 1:
        return [[clue] for clue in sightings]
    by_tile: dict[tuple[object, ...], list[list[Clue]]] = {}
    for clue in sightings:
        groups = by_tile.setdefault((clue.guess, clue.percept.kind), [])
        if group := next((group for group in groups if not _share_a_watcher(group, [clue])), None):
            group.append(clue)
        else:
            groups.append([clue])
    kept: list[list[Clue]] = []
    for group in (group for groups in by_tile.values() for group in groups):
        for index, other in enumerate(kept):
            if _has_sprung(group, other, model) or _has_sprung(other, group, model):
                # The first clue gives the place, so the newer sighting goes first.
                kept[index] = sorted(group + other, key=lambda clue: -clue.percept.turn)
                break
            if _is_same_runner(group, other, old, model):
                # The first clue gives the place, so the latest point of the run goes first.
                ahead = _lead(group[0].percept, other[0].percept) > 0
                kept[index] = group + other if ahead else other + group
                break
        else:
            kept.append(group)
    return kept


def _has_sprung(before: list[Clue], after: list[Clue], model: ContactModel) -> bool:
    """Return whether companions saw a hunter wind up, and its target has since seen it land.

    In the middle of a turn, only the one that has acted has looked again.
    """
    then, now = before[0].percept, after[0].percept
    assert then.at and now.at
    shown = then.body_language
    return (
        bool(shown and shown.strike and shown.target == now.by)
        and then.turn < now.turn
        and then.kind == now.kind
        and distance(then.at, now.at) <= model.metres_per_turn(now.kind)
        and not _share_a_watcher(before, after)
    )


def _is_same_runner(
    first: list[Clue], second: list[Clue], old: Collection[ContactRecord], model: ContactModel
) -> bool:
    """Return whether different watchers have seen one animal at two points of its run."""
    one, other = first[0].percept, second[0].percept
    assert one.at and other.at
    if (one.kind, one.doing, one.facing) != (other.kind, other.doing, other.facing):
        return False
    if _share_a_watcher(first, second) or (one.name and other.name and one.name != other.name):
        return False
    if has_own_name(one) and other.name:
        return True
    stride = model.metres_per_turn(one.kind)
    if distance(one.at, other.at) >= stride or abs(_lead(one, other)) < 0.7:
        return False
    if one.doing in _AFTER_A_RUN:
        return True
    # It may have run and then stopped, if it was the only one here and has left its tile.
    starts = [
        record.place
        for record in old
        if record.kind == one.kind and distance(record.place, one.at) <= stride
    ]
    return one.doing == "still" and len(starts) == 1 and starts[0] not in (one.at, other.at)


def _lead(one: Percept, other: Percept) -> float:
    """Return how directly one sighting is ahead of the other, as it faces: from 1 to -1."""
    assert one.at and other.at
    return alignment(one.facing or "n", one.at.x - other.at.x, one.at.y - other.at.y)


def _share_a_watcher(first: list[Clue], second: list[Clue]) -> bool:
    return any(one.percept.by == other.percept.by for one in first for other in second)
