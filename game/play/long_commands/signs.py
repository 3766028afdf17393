"""Reads a view for the signs that a scout has left: marks, droppings, scraped earth and a trail."""

from collections.abc import Set

from game.animal.percepts import Percept
from game.animal.view import View
from game.basics.directions import LONG_NAMES, alignment
from game.basics.grid import Place, distance
from game.basics.senses import SMELL
from game.content.catalogue import Content

POINTING_METRES, POINTING_ALIGNMENT = 30, 0.85
"""A mark points at what is this near, and within about 30 degrees of its direction."""


def read_marks(view: View) -> list[Percept]:
    """Return the marks from outside the party whose message is known, in the order found."""
    party = {member.name for member in view.party}
    return [
        percept
        for percept in view.remembered
        if percept.source == "mark" and percept.name not in party and percept.fact("message")
    ]


def newly_read_marks(before: View, view: View) -> list[Percept]:
    """Return the marks that have been read since `before`, with any warning first."""
    old = {(mark.at, mark.fact("message")) for mark in read_marks(before)}
    new = [mark for mark in read_marks(view) if (mark.at, mark.fact("message")) not in old]
    return sorted(new, key=lambda mark: mark.fact("message") != "danger")


def describe_mark(mark: Percept, content: Content) -> str:
    """Return a sentence for the player that gives a mark's message and direction."""
    way = LONG_NAMES.get(str(mark.fact("direction")))
    line = "errand_mark_pointing" if way else "errand_mark"
    return content.say(line, message=mark.fact("message"), way=way)


def latest_waymark(view: View) -> Percept | None:
    """Return the freshest `this way` mark that does not point at one that was found after it."""
    marks = [mark for mark in read_marks(view) if mark.fact("message") == "this way"]
    # The scout is the maker of the first mark that has a known maker.
    scout = next((mark.name for mark in marks if mark.name), None)
    marks = [mark for mark in marks if mark.name in (scout, None)]
    ends = [
        mark
        for index, mark in enumerate(marks)
        if not any(later.at and points_at(mark, later.at) for later in marks[index + 1 :])
    ]
    return max(reversed(ends), key=lambda mark: mark.made or 0, default=None)


def points_at(
    mark: Percept, place: Place, metres: int = POINTING_METRES, least: float = POINTING_ALIGNMENT
) -> bool:
    """Return whether a place is within `metres` of a mark, and lined up with its direction."""
    start, way = mark.at or mark.origin, str(mark.fact("direction"))
    if way not in LONG_NAMES or distance(start, place) > metres:
        return False
    return alignment(way, place.x - start.x, place.y - start.y) >= least


def scrape_smells(view: View, content: Content) -> list[Percept]:
    """Return the smells of ground that one of the leader's own family has scraped."""
    return [
        percept
        for percept in view.percepts
        if percept.source == "odour" and percept.kind in content.odour
        if content.odour[percept.kind].made_by == view.me.traits.family
    ]


def unread_sign_places(view: View, content: Content, visited: Set[Place]) -> list[Place]:
    """Return the tiles where a mark may be waiting to be read, nearest first."""
    smelled = {
        thing.at for thing in view.remembered if thing.sense == SMELL and thing.source == "mark"
    }
    seen = [
        thing
        for thing in view.remembered
        if thing.sense != SMELL and (thing.source == "mark" or thing.look == "droppings")
    ]
    places = {
        sign.at
        for sign in (*seen, *scrape_smells(view, content))
        if sign.at and sign.at not in smelled and sign.at not in visited
    }
    return sorted(places, key=lambda place: (distance(view.me.place, place), place))


def scout_trail(view: View, content: Content, scout: str | None) -> Percept | None:
    """Return the scout's trail if the leader smells it.

    With no scout known, any trail of the leader's prey will do, or if it has none, of its family.
    """
    party = {member.name for member in view.party}
    for trail in view.percepts:
        if trail.source == "trail" and trail.by == view.me.name and trail.name not in party:
            maker = content.creature.get(trail.kind or "")
            is_wanted = maker and maker.family in (view.me.traits.hunts or [view.me.traits.family])
            if trail.name == scout if scout else is_wanted:
                return trail
    return None
