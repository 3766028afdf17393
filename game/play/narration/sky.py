"""Tells of changes in the light, the weather, the wind and a map's din."""

from collections.abc import Iterator

from game.animal.view import KnownDin, Sky
from game.basics.directions import LONG_NAMES
from game.content.catalogue import Content
from game.content.field_types import display_name


def sky_texts(before: Sky, now: Sky, content: Content) -> Iterator[str]:
    """Yield a text for each change. Below ground, only the din is known."""
    if before.din and now.din:
        yield from _din_texts(before.din, now.din, content)
    if before.weather and now.weather:
        yield from filter(None, _weather_texts(before, now, content))


def _weather_texts(before: Sky, now: Sky, content: Content) -> Iterator[str]:
    if now.light != before.light:
        yield content.say(f"light_{now.light}")
    if now.weather != before.weather:
        yield content.say("weather_turned", weather=display_name(now.weather or ""))
    if (now.wind_from, now.wind_speed) != (before.wind_from, before.wind_speed):
        yield content.say(f"wind_{now.wind_speed}", way=LONG_NAMES.get(now.wind_from or ""))
    if now.coming_weather and not before.coming_weather:
        yield content.weather[now.coming_weather].sign
    if now.coming_wind and not before.coming_wind:
        yield content.say("wind_coming", way=LONG_NAMES[now.coming_wind])


def _din_texts(before: KnownDin, now: KnownDin, content: Content) -> Iterator[str]:
    if now.sign and not before.sign:
        yield now.sign
    if bool(now.turns_left) != bool(before.turns_left):
        yield content.say("din_begins" if now.turns_left else "din_ends", name=now.name)
