"""Finds and counts what the party has dug and marked."""

from game.basics.grid import BURROW, SURFACE, Place, distance
from game.world.components import PLAYER_PARTY, Sign, Thing
from game.world.queries import query
from game.world.world import World


def places_made(world: World, sort: str) -> list[Place]:
    """Return the tiles of the party's tunnels, mouths, marks or members, oldest first."""
    if sort == "members":
        return [member.place for member in world.party_of()]
    if sort == "marks":
        return [
            thing.place
            for thing, sign in query(Thing, Sign)
            if sign.form == "mark" and PLAYER_PARTY in sign.scent.groups
            if thing.place.layer == SURFACE
        ]
    dug, ground = world.story.dug, world.ground
    if sort == "tunnels":
        return [place for place in dug if place.layer == BURROW and not ground.at(place).mouth]
    mouths = [place for place in dug if place.layer == SURFACE and ground.at(place).mouth]
    return {"first_mouth": mouths[:1], "newest_mouth": mouths[-1:]}.get(sort, mouths)


def count_made(
    world: World, sort: str, area: str | None, within: int | None, apart: int | None
) -> int:
    """Return how many of a sort the party has made near an area, or with no area anywhere.

    With `apart`, one counts only if it is that far from the area's middle and those counted.
    """
    places, index = places_made(world, sort), world.story_index
    if area and area not in index.areas:
        return 0
    if area:
        places = [place for place in places if index.is_within(place, area, within or 0)]
    if not apart:
        return len(places)
    middles = [index.middle_of(area)] if area else []
    counted: list[Place] = []
    for place in places:
        if all(distance(place, other) >= apart for other in (*middles, *counted)):
            counted.append(place)
    return len(counted)
