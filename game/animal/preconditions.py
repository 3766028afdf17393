"""Refusals that the view alone decides, for actions that are aimed at something perceived.

They are checked before the world is asked, so an unperceived target never changes them.
"""

from collections.abc import Callable

from game.animal.classifying import creature_in
from game.animal.percepts import Percept
from game.animal.view import View
from game.basics.actions import Action
from game.basics.grid import BURROW, Place
from game.basics.senses import SIGHT
from game.content.catalogue import Content
from game.rules.leaping import leap_obstacle, leap_path
from game.rules.reach import in_reach, target_tiles

Precondition = Callable[[View, Content, Action], str | None]
"""Returns the key of the refusal, or None if the action is worth an attempt."""


def can_reach(view: View, content: Content, place: Place) -> bool:
    """Return whether the viewer can touch what is at `place`, as far as it knows."""
    return in_reach(content, view.chart, view.me.traits, view.me.place, place)


def _strike_refusal(view: View, content: Content, action: Action) -> str | None:
    """Refuse a bite or kick unless an animal is known to be there, or a guess is reasonable.

    A guess is allowed if it cannot see, aims through a burrow mouth, has just heard something
    nearby, or holds prey. An animal that is held may always strike.
    """
    me, places = view.me, _targets(view, content, action)
    if me.condition.held or _has_animal(view, places):
        return None
    blind = SIGHT in me.traits.lacks or (me.place.layer == BURROW and not me.traits.burrows)
    through_mouth = me.place.flipped() in places
    heard = any(
        sound.turn >= view.turn - 1
        and not sound.familiar
        and (sound.distance or 0) <= content.rules.bands.nearby
        for sound in view.sounds
    )
    return None if places and (blind or through_mouth or heard or view.holding) else "no_one_there"


def _chin_refusal(view: View, content: Content, action: Action) -> str | None:
    """Refuse to chin unless an animal is known to be there."""
    return None if _has_animal(view, _targets(view, content, action)) else "no_one_there"


def _greet_refusal(view: View, content: Content, action: Action) -> str | None:
    """Refuse unless an animal is there that may be a stranger of the viewer's own family."""
    party = {member.name for member in view.party}
    for percept in _animals_at(view, _targets(view, content, action)):
        kind = creature_in(percept, content)
        if percept.name not in party and (not kind or kind.family == view.me.traits.family):
            return None
    return "no_stranger"


def _roll_refusal(view: View, content: Content, action: Action) -> str | None:
    """Refuse unless an odour, or a thing that may have one, is known to be in reach."""
    for percept in (*view.percepts, *view.remembered):
        if percept.at and can_reach(view, content, percept.at):
            item = content.item.get(percept.kind or "")
            may_smell = percept.source in ("item", "secret") and (not item or item.odour)
            if may_smell or percept.source == "odour":
                return None
    return "nothing_to_roll_in"


def leap_refusal(view: View, content: Content, action: Action) -> str | None:
    """Refuse a leap that known terrain, or an animal that is known to be there, would stop."""
    me, underfoot = view.me, content.rules.chase.underfoot
    if me.place.layer == BURROW:
        return "no_room_to_leap"
    path = leap_path(content.rules, me.place, action.direction)
    if not view.chart.holds(path[-1]):
        return "edge"
    if leap_obstacle(content, view.chart, me.traits, me.place, path):
        return "no_room_to_leap"
    others = [(percept.at, creature_in(percept, content)) for percept in _animals_at(view, path)]
    others += [
        (member.place, member.traits)
        for member in view.party
        if member.alive and member.turn == view.turn and member.place in path
    ]
    blocked = any(
        kind and not kind.flies and kind.size > (underfoot if at == path[-1] else me.traits.size)
        for at, kind in others
    )
    return "occupied" if blocked and not me.traits.flies else None


PRECONDITIONS: dict[str, Precondition] = {
    "bite": _strike_refusal,
    "pounce": _strike_refusal,
    "kick": _strike_refusal,
    "chin": _chin_refusal,
    "invite": _greet_refusal,
    "barter": _greet_refusal,
    "leap": leap_refusal,
    "roll": _roll_refusal,
}


def _targets(view: View, content: Content, action: Action) -> list[Place]:
    """Return the tiles in reach that the action is aimed at."""
    return target_tiles(content, view.chart, view.me.traits, view.me.place, action.direction)


def _animals_at(view: View, places: list[Place]) -> list[Percept]:
    """Return the percepts there that are of an animal, or of a smell that may be one."""
    return [
        percept
        for percept in view.percepts
        if percept.at in places
        and (percept.source == "body" or (percept.source == "odour" and not percept.kind))
    ]


def _has_animal(view: View, places: list[Place]) -> bool:
    """Return whether a perceived animal or a living companion is on one of these tiles."""
    companions = (member for member in view.party if member.alive and member.name != view.me.name)
    return bool(_animals_at(view, places)) or any(member.place in places for member in companions)
