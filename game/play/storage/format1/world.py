"""Migrates the snapshot of a world."""

from game.play.storage.format1 import records
from game.play.storage.format1.entities import migrate_entity
from game.play.storage.format1.records import Table, pick, positional

_air = positional("weather wind_from wind_speed")
_clock = positional("start_minute turn_seconds")
_fate = positional("name cause turn")


def migrate_world(snapshot: Table, definitions: list[bytes]) -> Table:
    old = snapshot["world"]
    return {
        "time": pick(old, "turn", "in_mid_turn", first_turn="began") | _clock(old["clock"]),
        "air": _air(old["air"]),
        "coming_air": _air(old["coming_air"]),
        "charts": snapshot["charts"],
        "definitions": definitions,
        "population": _population(snapshot),
        "trails": {
            "lowest_risk": old["easiest_trail"],
            "trails": list(map(_trail, snapshot["trails"])),
            "order_on_tiles": snapshot["trodden"],
        },
        "progress": {
            **pick(old, "outcome", "turns_at_exit", exit_taken="way_out"),
            "fates": list(map(_fate, old["fates"])),
            "quest": old["quest"] and _quest(old["quest"]),
        },
        "changes": _changes(old, snapshot["ground_version"]),
        "events": pick(snapshot, pending="events", checksum="check_sum"),
    }


def _population(snapshot: Table) -> Table:
    entities = [migrate_entity(old, snapshot["ground_version"]) for old in snapshot["entities"]]
    leader = None if snapshot["leader"] is None else entities[snapshot["leader"]]["key"]
    dead_leader = entities.pop() if snapshot["fallen"] else None
    return {
        **pick(snapshot["world"], all_animals="roster", name_counts="keys_given"),
        "entities": entities,
        "leader": leader,
        "dead_leader": dead_leader,
    }


def _trail(old: Table) -> Table:
    places, turns, numbers, masked, wet = zip(*old["steps"], strict=True)
    return {
        **pick(old, "key", "company", tramples="fouls"),
        "scent": records.scent(old["scent"]),
        "first_step": numbers[0],
        "places": places,
        "turns": turns,
        "masked": masked,
        "wet": wet,
    }


def _quest(old: Table) -> Table:
    return {
        **pick(old, "journey", "stage", "danger", "dug", "courted"),
        **pick(old, stage_began="since", stage_progress="done", plant_smells="smells"),
        **pick(old, scout_place="lair", warren_site="site"),
    }


def _changes(old: Table, ground_version: int) -> Table:
    conditions = None
    if old["setting"]:
        light, air, *revisions = old["setting"]
        if revisions == [ground_version, old["upheavals"]]:
            conditions = {"light": light, "air": _air(air)}
    return {
        **pick(old, places="disturbances", odours="new_odours"),
        "last_conditions": conditions,
        "last_masked_tiles": list(old["masked"]),
        "sounds": list(map(records.sound, old["sounds"])),
    }
