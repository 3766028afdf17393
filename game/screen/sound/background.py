"""Chooses the ambience and the music for a view."""

from typing import NamedTuple

from game.animal.contacts import Contact
from game.animal.view import View
from game.basics.grid import BURROW, distance
from game.content.catalogue import Content
from game.content.sounds import Ambience
from game.presenting.shown_contacts import attackers
from game.screen.sound.cues import can_hear

UNEASY_METRES, RUSH_METRES, UNEASY_LEAD_TURNS = 30, 12, 20


class Background(NamedTuple):
    """The loops that are to be playing."""

    ambience: tuple[str, ...] = ()
    """Names of `[ambience]` tables."""
    music: str | None = None
    """The name of a `[sound]`."""


def background_of(view: View, content: Content) -> Background:
    """Return the ambience of the leader's place, hour and weather, and the music of its danger."""
    named = {name for each in content.ambience.values() for name in each.regions}
    here = (name for name, region in content.region.items() if region.name == view.map_name)
    region = next((name for name in here if name in named), None)
    ambience = (name for name, each in content.ambience.items() if _is_heard(each, view, region))
    return Background(tuple(ambience) if can_hear(view) else (), f"music_{_mood(view)}")


def _is_heard(ambience: Ambience, view: View, region: str | None) -> bool:
    sky, layer = view.sky, "burrow" if view.me.place.layer == BURROW else "surface"
    conditions = (
        (ambience.light, sky.light),
        (ambience.weather, sky.weather),
        (ambience.wind, sky.wind_speed),
        ((*ambience.regions, *[None] * ambience.elsewhere), region),
    )
    return (
        ambience.layer == layer
        and ambience.din == bool(sky.din and sky.din.turns_left)
        and all(not allowed or value in allowed for allowed, value in conditions)
    )


def _mood(view: View) -> str:
    """Return `calm`, `uneasy`, `hunted` or `peril`, from the danger that the party knows of."""

    def metres(contact: Contact) -> int:
        return distance(view.me.place, contact.at) if contact.at else contact.doubt

    attacking = attackers(view)
    near = [each for each in view.contacts if each.threat and metres(each) <= UNEASY_METRES]
    held = any(member.alive and member.condition.held for member in (view.me, *view.party))
    if held or any(hunter.stance == "striking" for hunter in attacking):
        return "peril"
    rushing = (each for each in near if each.doing == "running" and each.stance is None)
    if attacking or any(metres(each) <= RUSH_METRES for each in rushing):
        return "hunted"
    is_close_behind = view.pursuit and view.pursuit.estimate <= UNEASY_LEAD_TURNS
    return "uneasy" if near or is_close_behind else "calm"
