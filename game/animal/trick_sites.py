"""Works out, from the party's view alone, the places at which it has laid a trick for a hunter."""

from collections.abc import Iterator, Sequence
from itertools import pairwise

from game.animal.classifying import creature_in, fears
from game.animal.percepts import Percept, TrickSite
from game.animal.view import View
from game.basics.directions import alignment
from game.basics.grid import SURFACE, Place, distance
from game.content.catalogue import Content
from game.content.creatures import Creature
from game.rules.trails import tramples

PATH_TILES = 40
"""How much of the leader's path is kept."""
FLOCK_METRES, NEIGHBOUR_METRES = 2, 15
"""How near the leader must pass to a flock, and to another hunter, to lead a follower there."""
OTHER_HOLE_METRES = 4
"""A hole counts as another one if it is at least this far from the first."""


def sites_of_step(view: View, content: Content, path: Sequence[Place]) -> Iterator[TrickSite]:
    """Yield the sites that the last step of the leader's path has made. A leap is one step."""
    if len(path) < 2:
        return
    before, here = path[-2:]
    left, reached = (content.terrains[view.chart.code(place)] for place in (before, here))
    if reached.water and not left.water:
        yield TrickSite("water", here, view.turn)
    if reached.road and not left.road:
        yield TrickSite("road", here, view.turn)
    if distance(before, here) > 1 and (end := _dead_end(path[:-1])):
        yield TrickSite("double_back", end, view.turn)
    if here.layer == SURFACE != before.layer:
        holes = [above for above, below in pairwise(path) if above.layer < below.layer]
        if holes and distance(holes[-1], here) >= OTHER_HOLE_METRES:
            yield TrickSite("holes", holes[-1], view.turn)


def sites_in_view(view: View, content: Content) -> Iterator[TrickSite]:
    """Yield the sites made by a noise elsewhere, and by animals that the leader is passing."""
    me = view.me
    fresh_sounds = [sound for sound in view.sounds if sound.turn == view.turn]
    for percept in (*view.percepts, *fresh_sounds):
        other = creature_in(percept, content)
        if not other or not (place := perceived_place(percept)):
            continue
        metres = distance(me.place, place)
        if percept.source == "sound" and _is_partys_noise(view, content, percept):
            yield TrickSite("noise", place, view.turn)
        elif percept.source == "body" and not other.hunts and metres <= FLOCK_METRES:
            if tramples(content.rules, other):
                yield TrickSite("flock", place, view.turn)
        elif fears(me.traits, other) and metres <= NEIGHBOUR_METRES:
            if percept.source in ("body", "sound") and _hunts_hunters(view, content, other):
                yield TrickSite("dog", place, view.turn, percept.kind)
            called = percept.source == "sound" and percept.look == other.voice
            if other.territory and (called or percept.fact("message") == "mine"):
                yield TrickSite("rival", place, view.turn, percept.kind)


def perceived_place(percept: Percept) -> Place | None:
    """Return where a percept was placed or a sound seemed to be. A vague smell has no place."""
    if percept.source == "sound":
        return percept.origin.away(percept.direction, percept.distance or 0)
    return percept.at


def is_heading_for(percept: Percept, place: Place, cosine: float = 0.9) -> bool:
    """Return whether a seen animal faces a place, to within the angle that has this cosine."""
    if not percept.at or not percept.facing:
        return False
    return alignment(percept.facing, place.x - percept.at.x, place.y - percept.at.y) >= cosine


def _hunts_hunters(view: View, content: Content, creature: Creature) -> bool:
    """Return whether a creature preys on any kind that preys on the party."""
    return any(
        creature.preys_on(hunter) and hunter.preys_on(view.me.traits)
        for hunter in content.creature.values()
    )


def _dead_end(path: Sequence[Place]) -> Place | None:
    """Return where the path turned round, if it then went back along itself to its last tile."""
    if path[-1] not in path[:-3]:
        return None
    first_visit = max(index for index, place in enumerate(path[:-3]) if place == path[-1])
    return max(path[first_visit:], key=lambda place: distance(place, path[-1]))


def _is_partys_noise(view: View, content: Content, sound: Percept) -> bool:
    """Return whether a sound draws hunters, and is a companion's or of a bird that was run at."""
    if not content.noise[sound.look or ""].draws_hunters or sound.name == view.me.name:
        return False
    if any(member.name == sound.name for member in view.party):
        return True
    bird = creature_in(sound, content)
    near = (sound.distance or 0) <= content.rules.bands.close
    return bool(bird and bird.flies and near and view.me.doing == "running")
