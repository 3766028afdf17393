"""Keeps the meaning of mods that were written before crossings and the pursuer.

No mod says which release it is for, so each rule goes by the fields that the mod sets.
"""

from collections.abc import Iterable, Mapping
from typing import Any

from game.content.field_types import normalise_name
from game.content.merging import merge_tables
from game.content.newer_kinds import NEWER_KINDS, replaces_newer_kind

Tables = dict[str, dict[str, Any]]

RELEASED_ENDING = "warren"
RELEASED_STAGES = ("find", "site", "dig", "door", "mark", "mate", "night", "return", "won")
"""The first release's stages, which that ending has as objectives."""
RELEASED_HUNGERS = {"hunger": 15, "travel_hunger": 45}
"""The first release's values, whose sum was the party's hunger at the start."""
_CHAIN_FIELDS = {"crossings", "crossing_count"}
_OPEN_FIELDS = {"size", "safe_metres", "pieces", "piece_count"}


def keep_older_meanings(written: Tables, mod_files: Iterable[Mapping[str, Any]]) -> None:
    """Adjust the merged tables where a mod's fields would otherwise have lost their effect."""
    own = _tables_of_mods(mod_files)
    _keep_own_kinds(written, own)
    for name, fields in own["journey"].items():
        if name in written["journey"]:
            written["journey"][name] = written["journey"][name] | _first_hunger(fields)
            if fields.keys() & RELEASED_HUNGERS.keys() and "foraging" not in fields:
                written["journey"][name]["foraging"] = {}
            if "names" in fields and "characters" not in fields:
                written["journey"][name]["characters"] = False
    for name in _journeys_with_first_ending(own) & written["journey"].keys():
        written["journey"][name] = written["journey"][name] | {"ending": RELEASED_ENDING}
    for name in own["region"].keys() & written["region"].keys():
        _open_up(written["region"], own["region"], name)


def _keep_own_kinds(written: Tables, own: Tables) -> None:
    """Give a mod's own kinds their names back, and leave such a region out of the usual stages."""
    taken = set()
    for table in NEWER_KINDS:
        for name, fields in own[table].items():
            if replaces_newer_kind(table, name, fields):
                written[table][name] = fields
                taken |= {name} if table == "region" else set()
    main = written["journey"].get("main", {})
    if taken and "stages" in main and "stages" not in own["journey"].get("main", {}):
        stages = [
            stage | {"regions": [name for name in stage["regions"] if name not in taken]}
            for stage in main["stages"]
        ]
        written["journey"]["main"] = main | {"stages": stages}


def _tables_of_mods(mod_files: Iterable[Mapping[str, Any]]) -> Tables:
    """Return the mods' own entries, merged. Malformed ones are reported by the loader."""
    own: Tables = {table: {} for table in ("journey", "narration", *NEWER_KINDS)}
    for data in mod_files:
        for table in own:
            entries = data[table].items() if isinstance(data.get(table), dict) else ()
            for key, fields in entries:
                if isinstance(fields, dict) or table == "narration":
                    own[table] = merge_tables(own[table], {normalise_name(key): fields})
    return own


def _first_hunger(fields: Mapping[str, Any]) -> dict[str, int]:
    """Return the starting hunger that a journey's `hunger` and `travel_hunger` used to give."""
    parts = [fields.get(field, usual) for field, usual in RELEASED_HUNGERS.items()]
    is_implied = fields.keys() & RELEASED_HUNGERS.keys() and "first_hunger" not in fields
    if is_implied and all(type(part) is int and part >= 0 for part in parts):
        return {"first_hunger": min(sum(parts), 100)}
    return {}


def _journeys_with_first_ending(own: Tables) -> set[str]:
    """Return the journeys whose first ending the mods adjust, without naming an ending."""
    lines = {f"{kind}_{stage}" for kind in ("aim", "reached") for stage in RELEASED_STAGES}
    adjusted = {name for name, fields in own["journey"].items() if "founding" in fields}
    adjusted |= {"main"} if lines & own["narration"].keys() else set()
    return {name for name in adjusted if "ending" not in own["journey"].get(name, {})}


def _open_up(regions: dict[str, Any], own: Mapping[str, Any], name: str) -> None:
    """Make a region open country, if the mods set what a chain of crossings has no room for."""
    lineage = [name]
    while (parent := normalise_name(str(regions[lineage[-1]].get("extends")))) in regions:
        if parent in lineage:
            return
        lineage.append(parent)
    changes: dict[str, Any] = {}
    for ancestor in reversed(lineage):
        changes = merge_tables(changes, own.get(ancestor, {}))
    changes.pop("extends", None)
    spread = regions[lineage[-1]].get("open_country")
    if isinstance(spread, dict) and _needs_open_country(changes, spread):
        opened = merge_tables(regions[name], spread | {"crossing_count": 0})
        regions[name] = merge_tables(opened, changes)


def _needs_open_country(changes: Mapping[str, Any], spread: Mapping[str, Any]) -> bool:
    if changes.get("crossing_count") == 0:
        return True
    if changes.keys() & _CHAIN_FIELDS:
        return False
    groups = changes.get("animals")
    names = set(map(normalise_name, groups)) if isinstance(groups, dict) else set()
    return bool(changes.keys() & _OPEN_FIELDS or names.intersection(spread.get("animals", ())))
