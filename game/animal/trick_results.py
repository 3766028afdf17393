"""Works out, from the party's view alone, whether a hunter has fallen for a trick."""

from collections.abc import Callable
from typing import NamedTuple

from game.animal.classifying import creature_in, fears
from game.animal.percepts import Percept, TrickSite
from game.animal.trick_sites import is_heading_for, perceived_place
from game.animal.view import View
from game.basics.grid import distance
from game.content.catalogue import Content


class Delay(NamedTuple):
    """What a hunter that is held up at a site looks and sounds like."""

    metres: int
    """It stays this near to the site."""
    seen_turns: int
    """It has been there for this long, and is seen doing one of `poses`."""
    poses: tuple[str, ...]
    heard_turns: int
    """Or it is still heard there after this long, which is more than it takes to pass by."""


_CASTING = Delay(7, 2, ("casting",), 20)
DELAYS = {
    "double_back": _CASTING,
    "water": _CASTING,
    "flock": _CASTING,
    "decoy": Delay(2, 3, ("alert",), 12),
    "holes": Delay(4, 2, ("waiting", "digging"), 14),
    "road": Delay(3, 3, ("still",), 14),
}
MARK_METRES, TURNING_TURNS = 2, 4
"""A hunter has turned at a rival's mark if it came this near, and runs off this soon after."""
NOISE_TURNS = 15
"""How long after a noise a hunter that makes for it is taken to be answering it."""
SEEN_OFF_METRES = 25
"""A hunter that runs from an enemy or a rival within this distance has been seen off."""


def signs_of_hunters(view: View, content: Content) -> list[Percept]:
    """Return the percepts that place a hunter of the party in this turn."""
    return [
        percept
        for percept in (*view.percepts, *(one for one in view.sounds if one.turn == view.turn))
        if percept.source in ("body", "sound") and perceived_place(percept)
        if (hunter := creature_in(percept, content)) and hunter.preys_on(view.me.traits)
    ]


def is_at_site(site: TrickSite, hunter: Percept) -> bool:
    """Return whether a hunter is where this site would hold it up."""
    place, delay = perceived_place(hunter), DELAYS.get(site.trick)
    if site.trick == "rival":
        return bool(hunter.at and distance(hunter.at, site.place) <= MARK_METRES)
    slack = 0 if hunter.at else 2
    return bool(place and delay and distance(place, site.place) <= delay.metres + slack)


def has_worked(site: TrickSite, hunter: Percept, view: View, content: Content) -> bool:
    """Return whether this sign of a hunter shows that the trick has worked on it."""
    return _TESTS.get(site.trick, _is_held_up)(site, hunter, view, content)


def _is_held_up(site: TrickSite, hunter: Percept, view: View, content: Content) -> bool:
    """Return whether the hunter is lingering at the site, which the leader has left."""
    delay, kind = DELAYS[site.trick], creature_in(hunter, content)
    if site.reached is None or not is_at_site(site, hunter) or (kind and kind.flies):
        return False
    me, turns = view.me, view.turn - site.reached
    if me.condition.held or distance(me.place, perceived_place(hunter) or me.place) <= 3:
        return False
    if not hunter.doing:
        return turns >= delay.heard_turns
    return turns >= delay.seen_turns and hunter.doing in delay.poses


def _turns_to_noise(site: TrickSite, hunter: Percept, view: View, content: Content) -> bool:
    """Return whether the hunter is seen making for the noise, and not for the leader."""
    return (
        0 < view.turn - site.turn <= NOISE_TURNS
        and hunter.doing in ("walking", "running")
        and is_heading_for(hunter, site.place)
        and not is_heading_for(hunter, view.me.place)
    )


def _runs_from_site(site: TrickSite, hunter: Percept, view: View) -> bool:
    """Return whether the hunter is seen running away from both the site and the leader."""
    return bool(
        hunter.at
        and hunter.doing == "running"
        and hunter.body_language
        and hunter.body_language.stance == "leaving"
        and distance(hunter.at, site.place) <= SEEN_OFF_METRES
        and not is_heading_for(hunter, site.place, -0.1)
        and not is_heading_for(hunter, view.me.place, 0)
    )


def _flees_enemy(site: TrickSite, hunter: Percept, view: View, content: Content) -> bool:
    follower, enemy = creature_in(hunter, content), content.creature.get(site.kind or "")
    return bool(follower and enemy and fears(follower, enemy)) and _runs_from_site(
        site, hunter, view
    )


def _flees_rival(site: TrickSite, hunter: Percept, view: View, content: Content) -> bool:
    follower, owner = creature_in(hunter, content), content.creature.get(site.kind or "")
    if not follower or not owner or follower.family != owner.family:
        return False
    # A lone hunter also marks and calls, so it must be seen to turn at a mark, or beside another.
    at_mark = site.reached is not None and view.turn - site.reached <= TURNING_TURNS
    with_rival = any(
        other.doing and other.kind == site.kind and other.at != hunter.at for other in view.percepts
    )
    return (at_mark or with_rival) and _runs_from_site(site, hunter, view)


_TESTS: dict[str, Callable[[TrickSite, Percept, View, Content], bool]] = {
    "noise": _turns_to_noise,
    "dog": _flees_enemy,
    "rival": _flees_rival,
}
