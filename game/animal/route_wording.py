"""Puts the rumours of a way on into words, for the choice and for the map of the country."""

from typing import NamedTuple

from game.animal.ways_on import WayOn
from game.content.catalogue import Content
from game.content.field_types import display_name


class WayWords(NamedTuple):
    """Each is a sentence or two, or empty."""

    title: str
    country: str
    sky: str
    danger: str
    prize: str
    signs: str
    detour: str

    def __str__(self) -> str:
        return " ".join(filter(None, (f"{self.title}.", *self[1:])))


def describe_way(way: WayOn, content: Content, scout: str, pursuer: str | None) -> WayWords:
    say, region = content.say, content.region[way.region]
    weather = display_name(way.weather)
    hunter = display_name(way.hunter or "")
    is_named = hunter in way.danger.casefold()
    danger = say("route_danger" if is_named else "route_hunter", place=way.danger, thing=hunter)
    return WayWords(
        say("route_other_approach", name=region.name) if way.approach else region.name,
        region.rumour,
        say(f"route_sky_{way.wind_speed}", weather=weather, light=way.light),
        danger if way.danger else "",
        content.prize[way.prize].rumour if way.prize else "",
        say("route_signs" if way.has_signs else "route_no_signs", name=scout),
        say("route_detour", name=pursuer, turns=way.detour) if way.detour and pursuer else "",
    )
