"""Fixes the hour, weather and wind in which a region is played, for a picture."""

from dataclasses import replace
from typing import NamedTuple

from game.basics.clock import HOUR
from game.content.catalogue import Content
from game.play.journey_setup import JourneyOptions


class Conditions(NamedTuple):
    hour: int
    weather: str
    wind: str


def in_conditions(content: Content, name: str, conditions: Conditions) -> Content:
    """Return the content with one region's hour, weather and wind fixed."""
    sky = {"weather": {conditions.weather: 1}, "wind": {conditions.wind: 1}}
    title, times = JourneyOptions().journey, {"times": {name: conditions.hour * HOUR}}
    stages = tuple(stage.model_copy(update=times) for stage in content.journey[title].stages)
    return replace(
        content,
        region=content.region | {name: content.region[name].model_copy(update=sky)},
        journey={title: content.journey[title].model_copy(update={"stages": stages})},
    )
