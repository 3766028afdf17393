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


def view_with_stories(view) -> dict:
    """Return also what was first stored in format 2: contacts, stories, the pursuit and knacks."""
    choice, pursuit = view.choice, view.pursuit
    contact_fields = "kind name doubt direction turn threat prey serial stance target"
    return documented_view(view) | {
        "contacts": [
            _fields(contact, contact_fields) | {"at": contact.at and _place(contact.at)}
            for contact in view.contacts
        ],
        "objectives": [_fields(each, "name text optional state") for each in view.objectives],
        "choice": choice
        and _fields(choice, "name text")
        | {"options": [_fields(option, "name text gain cost") for option in choice.options]},
        "speech": [_fields(line, "turn who text") for line in view.speech],
        "pursuit": pursuit and _fields(pursuit, "name kind head_start estimate"),
        "knacks": list(view.me.traits.knacks),
        "notes": [note.text for note in view.notes],
        "ending": view.ending,
    }


def described_recording(playback) -> dict:
    """Return the number of a recording's frames and lines, and a hash of its views."""
    views = [playback.frame(step).view for step in range(playback.last + 1)]
    return {
        "frames": len(views),
        "lines": len(playback.run.lines),
        "hash_of_views": hash_of_views(views, view_with_stories),
    }


def hash_of_views(views: Iterable, describe=documented_view) -> str:
    """Return a hash of the documented part of each view, in order."""
    return sha256(json.dumps([describe(view) for view in views]).encode()).hexdigest()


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
