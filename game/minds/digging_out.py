"""The behaviour of working through a whole burrow, for a hunter that has time to."""

from collections import deque

from game.basics.actions import Action
from game.basics.directions import DIRECTIONS
from game.basics.grid import BURROW, Place, distance
from game.minds.situation import Situation
from game.minds.walking import go_to
from game.rules.movement import can_enter

MOUTH_METRES = 4
"""It starts on a mouth that is this near."""
HOME_METRES = 30
"""It has no time for burrows that are farther than this from its home."""
MAX_TILES = 200
"""How much of a burrow it considers at once."""


def dig_out(situation: Situation) -> Action | None:
    """Go to the nearest tile of a burrow that it has not searched, digging where it must.

    It widens what is too tight and clears what is blocked, but never digs into solid earth.
    """
    here = situation.here
    if not situation.is_hunting or not situation.traits.digging:
        return None
    if here.layer == BURROW:
        situation.avoid(here, situation.tuning.give_up_turns)
        path = _path_to_unsearched(situation, here)
        return _step_or_dig(situation, path[0]) if path else None
    if not _has_time_to_dig(situation):
        return None
    mouths = [place for place in here.around(MOUTH_METRES) if situation.terrain_at(place).mouth]
    for mouth in sorted(mouths, key=situation.metres_to):
        is_near_home = distance(mouth, situation.view.home) <= HOME_METRES
        if is_near_home and not situation.is_avoiding(mouth.flipped()):
            return (
                _step_or_dig(situation, here.flipped())
                if mouth == here
                else go_to(situation, mouth)
            )
    return None


def _has_time_to_dig(situation: Situation) -> bool:
    """Return whether neither prey nor a decoy keeps it above ground."""
    quarry = situation.beliefs.quarry
    return not (
        situation.states.scent.place
        or (quarry and quarry.place.layer != BURROW and not quarry.doubt)
    )


def _step_or_dig(situation: Situation, place: Place) -> Action:
    fits = can_enter(situation.terrain_at(place), place.layer, situation.traits)
    if place.layer != situation.here.layer:
        return Action("enter" if fits else "burrow")
    return Action("move" if fits else "dig", situation.here.towards(place))


def _path_to_unsearched(situation: Situation, start: Place) -> list[Place]:
    """Return the steps along the tunnels on its chart, or none if it has searched them all."""
    paths: dict[Place, list[Place]] = {start: []}
    queue = deque([start])
    while queue and len(paths) < MAX_TILES:
        tile = queue.popleft()
        for ahead in map(tile.step, DIRECTIONS[::2]):
            if ahead not in paths and _can_open(situation, ahead):
                paths[ahead] = [*paths[tile], ahead]
                if not situation.is_avoiding(ahead):
                    return paths[ahead]
                queue.append(ahead)
    return []


def _can_open(situation: Situation, place: Place) -> bool:
    """Return whether a tile is a tunnel that it fits, or would fit once cleared and widened."""
    if not situation.view.chart.holds(place):
        return False
    terrains, ground = situation.content.terrain, situation.terrain_at(place)
    if situation.content.is_block(ground):
        ground = terrains[ground.dug or ""]
    if ground.solid:
        return False
    wider = terrains.get(ground.dug or "", ground) if ground.hardness else ground
    return can_enter(wider, BURROW, situation.traits)
