"""The part of a view that docs/interface.md documents, as plain JSON data."""

import json
from collections.abc import Iterable
from hashlib import sha256


def documented_view(view) -> dict:
    return {
        **_fields(view, "turn outcome"),
        "me": _member(view.me),
        "party": [_member(member) for member in view.party],
        "sky": _fields(view.sky, "light weather wind_from wind_speed"),
        "percepts": [_percept(percept) for percept in view.percepts],
        "sounds": [_percept(percept) for percept in view.sounds],
        "remembered": [_percept(percept) for percept in view.remembered],
    }


def hash_of_views(views: Iterable) -> str:
    """Return a hash of the documented part of each view, in order."""
    return sha256(json.dumps([documented_view(view) for view in views]).encode()).hexdigest()


def _member(member) -> dict:
    return {
        **_fields(member, "name kind carries"),
        "place": _place(member.place),
        "condition": _fields(member.condition, "health stamina hunger thirst held"),
    }


def _percept(percept) -> dict:
    return {
        **_fields(percept, "sense source kind name direction distance"),
        "at": percept.at and _place(percept.at),
    }


def _place(place) -> list[int]:
    return [place.x, place.y, place.layer]


def _fields(value, names: str) -> dict:
    """Return the attributes that `names` lists, separated by spaces, as a dict."""
    return {name: getattr(value, name) for name in names.split()}
