"""What an animal makes of a percept: danger, prey or food."""

from collections.abc import Container

from game.animal.percepts import Percept
from game.animal.view import View
from game.basics.senses import SMELL
from game.content.catalogue import Content
from game.content.creatures import Creature

MOVING_ACTIVITIES = ("walking", "running", "creeping", "tracking", "fighting")
_FACULTIES = dict.fromkeys(("body", "odour"), "air") | dict.fromkeys(
    ("trail", "mark", "spoor"), "trails"
)


def creature_in(percept: Percept, content: Content) -> Creature | None:
    """The kind of animal that it is, or was left by, if that is known."""
    if percept.kind is None or percept.source in ("item", "odour"):
        return None
    return content.creature.get(percept.kind)


def fears(me: Creature, other: Creature) -> bool:
    return other.preys_on(me) or (other.crushes > 0 and not me.flies and not me.crushes)


def is_threat(percept: Percept, me: Creature, content: Content) -> bool:
    other = creature_in(percept, content)
    return other is not None and fears(me, other)


def is_prey(percept: Percept, me: Creature, content: Content) -> bool:
    other = creature_in(percept, content)
    return other is not None and other.family in me.hunts


def is_animal_present(percept: Percept) -> bool:
    """Whether it tells of an animal that is there now, not one that once was."""
    return percept.source in ("body", "sound", "secret")


def is_threat_moving_nearby(view: View, content: Content) -> bool:
    """Whether a hunter is seen or heard on the move near by, which breaks off any long task."""
    near = view.me.traits.flight_range
    seen = (
        one
        for one in view.percepts
        if one.doing in MOVING_ACTIVITIES and (one.distance or 0) <= 2 * near
    )
    heard = (
        one for one in view.sounds if one.turn >= view.turn - 1 and (one.distance or 0) <= near
    )
    return any(is_threat(one, view.me.traits, content) for one in (*seen, *heard))


def without_faculties(view: View, ignored: Container[str]) -> View:
    """The view of one that pays no heed to some of `hearing`, `air`, `trails` and `food`."""

    def heeds(percept: Percept) -> bool:
        return percept.sense != SMELL or _FACULTIES.get(percept.source, "food") not in ignored

    view = view._replace(percepts=tuple(filter(heeds, view.percepts)))
    if "trails" in ignored:
        things = tuple(one for one in view.remembered if one.source in ("item", "secret"))
        view = view._replace(remembered=things, prints=(), track=None, lost_trail=False)
    return view._replace(sounds=()) if "hearing" in ignored else view
