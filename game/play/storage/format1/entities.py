"""Migrates an entity and its components."""

from collections.abc import Callable
from typing import Any

from game.play.storage.format1 import records
from game.play.storage.format1.animals import migrate_animal
from game.play.storage.format1.minds import migrate_mind
from game.play.storage.format1.records import Table, map_values, pick


def migrate_entity(old: Table, ground_version: int) -> Table:
    new = pick(old.get("animal") or old["thing"], "key", "kind", "place")
    for name, component in old.items():
        if name == "animal":
            new[name] = migrate_animal(component, old.get("chart", 0))
        elif name == "eyes":
            new[name] = _eyes(component, ground_version)
        elif name not in ("thing", "chart"):
            new_name, migrate = _COMPONENTS[name]
            new[new_name] = migrate(component)
    return new


def _eyes(old: Table, ground_version: int) -> Table:
    survey = None
    if old["outlook"]:
        place, facing, metres, version = old["outlook"]
        if version == ground_version:
            survey = {"place": place, "facing": facing, "range": metres}
    return {"last_survey": survey, "unnoticed_removals": old["gone"]}


def _ears(old: Table) -> Table:
    return {
        **pick(old, "practice", "ringing_until", "safe_until"),
        **pick(old, last_heard="heard", in_loud_noise="in_din"),
        **pick(old, temporary_loss_until="temporary_until", permanent_loss="permanent"),
        "missed": list(map(records.sound, old["missed"])),
    }


def _nose(old: Table) -> Table:
    return {
        **pick(old, "plants_tried", "sniffed_until", next_trail_check="trails_age"),
        **pick(old, last_odours="reaching", last_trails="underfoot", last_rival_risks="rivals"),
        "odour_rolls": map_values(_roll, old["odours"]),
        "trail_rolls": map_values(_roll, old["trails"]),
    }


def _renamed(**names: str) -> Callable[[Table], Table]:
    """Return a function that renames the fields given as `old="new"`, and keeps the rest."""
    return lambda old: {names.get(name, name): value for name, value in old.items()}


_roll = _renamed(discerned="identified")
_COMPONENTS: dict[str, tuple[str, Callable[[Table], Any]]] = {
    "chinned": ("borrowed_scent", _renamed(circles="groups")),
    "cooldowns": ("cooldowns", lambda old: old["until"]),
    "ears": ("ears", _ears),
    "earshot": ("companions_in_earshot", lambda old: old["tellers"]),
    "growth": ("growth", _renamed(passed="checks_passed", ready="counts_again_from")),
    "load": ("carried", _renamed(specimen="stack")),
    "mask": ("mask", _renamed(smelly="odour")),
    "mind": ("mind", migrate_mind),
    "needs": ("needs", dict),
    "noisy": ("noise", dict),
    "nose": ("nose", _nose),
    "perishable": ("expires_after", lambda old: old["until"]),
    "script": ("script", lambda old: old | {"actions": list(map(records.action, old["actions"]))}),
    "secret": ("secret", _renamed(tried="tried_by", found="found_by")),
    "sign": (
        "sign",
        lambda old: _renamed(tried="tried_by")(old) | {"scent": records.scent(old["scent"])},
    ),
    "smelly": ("odour", dict),
    "spawner": ("spawner", _renamed(brood="spawned")),
    "specimen": ("stack", dict),
    "task": ("task", lambda old: old | {"action": records.action(old["action"])}),
    "tracking": ("tracking", _renamed(followed="steps_followed")),
    "visible": ("visible", lambda old: True),
}
"""For each format 1 component, its name in format 2 and its migration."""
