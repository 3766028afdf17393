"""Converts a mind's string-keyed timers and destinations to the fields of each behaviour."""

from collections import defaultdict
from collections.abc import Iterator, Mapping
from typing import Any

import msgspec

from game.basics.grid import Place
from game.play.storage.convert.common import load_place
from game.play.storage.format1 import mind_keys
from game.play.storage.schema.behaviours import Behaviours

Fields = dict[str, tuple[str, str]]
"""For each key, its behaviour and field in the schema."""
TURN_KEYS: Fields = {
    **mind_keys.TURN_KEYS,
    "heard of quarry": ("hunting", "last_heard_of_quarry"),
    "desperate from hunger": ("self_care", "last_desperate_from_hunger"),
    "desperate from thirst": ("self_care", "last_desperate_from_thirst"),
    "desperate from cold": ("self_care", "last_desperate_from_cold"),
    "found nothing for hunger": ("self_care", "last_found_no_food"),
    "found nothing for thirst": ("self_care", "last_found_no_water"),
    "found nothing for cold": ("self_care", "last_found_no_shelter"),
    "found nothing for way up": ("self_care", "last_found_no_way_up"),
    "looked above": ("self_care", "last_looked_above"),
}
"""Those of `Mind.last`. Add new keys here, and leave format 1's as they are."""
PLACE_KEYS: Fields = {
    **mind_keys.PLACE_KEYS,
    "post": ("following", "post"),
    "left road near": ("following", "left_road_near"),
    "hunger": ("self_care", "food"),
    "thirst": ("self_care", "water"),
    "cold": ("self_care", "shelter"),
    "way up": ("self_care", "way_up"),
}
"""Those of `Mind.spots`."""


def store_behaviours(timers: Mapping[str, int], destinations: Mapping[str, Place]) -> Behaviours:
    groups: defaultdict[str, dict[str, object]] = defaultdict(dict)
    for values, fields, other in (
        (timers, TURN_KEYS, "other_turns"),
        (destinations, PLACE_KEYS, "other_places"),
    ):
        for key in sorted(values):
            group, name = fields.get(key, (other, key))
            groups[group][name] = values[key]
    return msgspec.convert(groups, Behaviours)


def load_timers(behaviours: Behaviours) -> dict[str, int]:
    return dict(_values(behaviours, TURN_KEYS)) | behaviours.other_turns


def load_destinations(behaviours: Behaviours) -> dict[str, Place]:
    points = dict(_values(behaviours, PLACE_KEYS)) | behaviours.other_places
    return {key: load_place(point) for key, point in points.items()}


def _values(behaviours: Behaviours, fields: Fields) -> Iterator[tuple[str, Any]]:
    for key, (behaviour, name) in fields.items():
        if (value := getattr(getattr(behaviours, behaviour), name)) is not None:
            yield key, value
