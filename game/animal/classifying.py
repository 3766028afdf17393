"""Classifies percepts as threats, prey or present animals, and filters a view by faculty."""

from collections.abc import Container

from game.animal.percepts import Percept
from game.animal.view import View
from game.basics.senses import SMELL
from game.content.catalogue import Content
from game.content.creatures import Creature

MOVING_ACTIVITIES = ("walking", "running", "creeping", "limping", "tracking", "casting", "fighting")
"""The values of `Percept.doing` for an animal that is on the move."""
_FACULTY_OF_SOURCE = dict.fromkeys(("body", "odour"), "air") | dict.fromkeys(
    ("trail", "mark", "spoor"), "trails"
)


def creature_in(percept: Percept, content: Content) -> Creature | None:
    """Return the kind of creature that was perceived or left the sign, or None if unknown."""
    if percept.kind is None or percept.source in ("item", "odour"):
        return None
    return content.creature.get(percept.kind)


def fears(me: Creature, other: Creature) -> bool:
    """Return whether the other kind of creature preys on this one, or could crush it."""
    return other.preys_on(me) or (other.crushes > 0 and not me.flies and not me.crushes)


def overlooks(hunter: Creature, doing: str | None) -> bool:
    """Return whether a hunter's eyes fail to pick out prey that is doing this."""
    return hunter.needs_movement and doing not in (*MOVING_ACTIVITIES, "grazing")


def is_threat(percept: Percept, me: Creature, content: Content) -> bool:
    """Return whether a percept is known to come from a kind of creature that `me` fears."""
    other = creature_in(percept, content)
    return other is not None and fears(me, other)


def is_prey(percept: Percept, me: Creature, content: Content) -> bool:
    """Return whether a percept is known to come from a kind of creature that `me` hunts."""
    other = creature_in(percept, content)
    return other is not None and other.family in me.hunts


def is_alarm(percept: Percept, me: Creature) -> bool:
    """Return whether a percept is a warning to `me`. To a hunter, an alarm is about itself."""
    return percept.fact("means") == "danger" and not me.hunts


def is_animal_present(percept: Percept) -> bool:
    """Return whether a percept is of something that is there now, not of a trace left behind."""
    return percept.source in ("body", "sound", "secret")


def is_threat_moving_nearby(view: View, content: Content) -> bool:
    """Return whether a threat is seen moving or is heard nearby. That interrupts a long task."""
    near = view.me.traits.flight_range
    seen = (
        percept
        for percept in view.percepts
        if percept.doing in MOVING_ACTIVITIES and (percept.distance or 0) <= 2 * near
    )
    heard = (
        percept
        for percept in view.sounds
        if percept.turn >= view.turn - 1 and (percept.distance or 0) <= near
    )
    return any(is_threat(percept, view.me.traits, content) for percept in (*seen, *heard))


def without_faculties(view: View, ignored: Container[str]) -> View:
    """Return the view without what the `ignored` faculties perceived.

    The faculties are `hearing`, three uses of smell (`air`, `trails` and `food`), and reading
    `body_language`. The contacts go too, since any faculty may have helped to place them.
    """

    def is_kept(percept: Percept) -> bool:
        is_ignorable = percept.sense == SMELL or percept.source == "trail"
        return not is_ignorable or _FACULTY_OF_SOURCE.get(percept.source, "food") not in ignored

    view = view._replace(percepts=tuple(filter(is_kept, view.percepts)), contacts=())
    if "body_language" in ignored:
        unread = tuple(percept._replace(body_language=None) for percept in view.percepts)
        view = view._replace(percepts=unread)
    if "air" in ignored:
        # An animal is remembered only as a lurker in a gap.
        kept = (each for each in view.remembered if not (each.doing and each.sense == SMELL))
        view = view._replace(remembered=tuple(kept))
    if "trails" in ignored:
        things = tuple(
            percept for percept in view.remembered if percept.source in ("item", "secret")
        )
        view = view._replace(remembered=things, prints=(), track=None, lost_trail=False)
    return view._replace(sounds=()) if "hearing" in ignored else view
