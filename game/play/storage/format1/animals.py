"""Migrates an animal, with its memory."""

from game.play.storage.format1 import records
from game.play.storage.format1.records import Table, map_values, pick, positional

_stride = positional("place gait")


def migrate_animal(old: Table, chart: int) -> Table:
    pose = None
    if old["bearing"]:
        distracted, doing, facing, still = old["bearing"]
        pose = {"distracted": distracted, "doing": doing, "facing": facing, "moved": not still}
    return {
        "body": {
            **pick(old, "traits", "health", "stamina", "poison", "bleeding", "distracted"),
            "profession": old["calling"],
            "scent": records.scent(old["scent"]),
        },
        "affiliation": pick(old, "party", "home", "order", "kin"),
        "activity": {
            **pick(old, "facing", "doing", "run_up", "held_by", "holding"),
            **pick(old, ticks_spent="spent", verbs_done="done"),
            "strides": list(map(_stride, old["strides"])),
        },
        "memory": _memory(old["memory"], chart),
        "last_pose": pose,
        "scents_changed": not old["scents_calm"],
    }


def _memory(old: Table, chart: int) -> Table:
    return {
        **pick(old, known_plants="plants", examined="specimens"),
        "chart": chart,
        "known_species": list(old["met"]),
        "known_individuals": list(old["acquainted"]),
        "journal": old["journal"] and _journal(old["journal"]),
        "percepts": map_values(_percepts, old["present"]),
        "sounds": list(map(records.percept, old["sounds"])),
        "glimpses": _percepts(old["glimpses"]),
        "remembered": _percepts(old["remembered"]),
        "companions": map_values(records.member, old["companions"]),
    }


def _journal(old: Table) -> Table:
    return {
        "in_sight": records.patch(old["in_sight"]),
        "prints": map_values(records.trail_print, old["prints"]),
        "notes": old["notes"],
        "attempts": [
            {"about": about, "shown": records.attempt(shown), "full": records.attempt(full)}
            for about, shown, full in old["attempts"]
        ],
        "happenings": list(map(records.happening, old["happenings"])),
        "unshared": _percepts(old["untold"]),
    }


def _percepts(old: Table) -> Table:
    return map_values(records.percept, old)
