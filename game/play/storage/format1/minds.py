"""Migrates a mind."""

from collections import defaultdict

from game.play.storage.format1 import records
from game.play.storage.format1.mind_keys import PLACE_KEYS, TURN_KEYS
from game.play.storage.format1.records import Table, pick, positional

_NEVER = -(10**9)
_belief = positional("place turn doubt kind doing facing")
_alert = positional("kind detail at turn")


def migrate_mind(old: Table) -> Table:
    return {
        "seed": old["whim"],
        "plan": {
            **pick(old, "behaviour", alert_ranges="alert_to"),
            "actions": list(map(records.action, old["plan"])),
            "refused": list(map(records.action, old["refused"])),
            "last_alerts": list(map(_alert, old["stirrings"])),
        },
        "beliefs": {
            "quarry": _belief(old["quarry"]),
            "threat": _belief(old["threat"]),
            "unidentified": _belief(old["puzzle"]),
            "friend": _belief(old["friend"]),
            "last_health": old["health"],
        },
        "navigation": pick(
            old, "route", goal="route_goal", recent_places="places", avoided_until="shunned"
        ),
        "hunt": {
            **pick(old, "setbacks", "holding", cast_corners="circling"),
            "ignores_trails_up_to": None if old["cold_trails"] == _NEVER else old["cold_trails"],
        },
        "bot": {
            **pick(old, "scout", ignored_senses="ignores"),
            "latest_mark": _belief(old["bearing"]),
            "visited_places": list(old["visited"]),
            "visited_squares": list(old["squares"]),
        },
        "behaviours": _behaviours(old),
    }


def _behaviours(old: Table) -> Table:
    groups: defaultdict[str, Table] = defaultdict(dict)
    for values, fields in ((old["last"], TURN_KEYS), (old["spots"], PLACE_KEYS)):
        for key, value in values.items():
            behaviour, name = fields[key]
            groups[behaviour][name] = value
    return groups
