"""Keeps the meaning of mods that were written before crossings and the pursuer.

No mod says which release it is for, so each rule goes by the fields that the mod sets.
"""

from collections.abc import Iterable, Mapping
from typing import Any

from game.content.field_types import normalise_name
from game.content.merging import merge_tables

Tables = dict[str, dict[str, Any]]

RELEASED_ENDING = "warren"
RELEASED_STAGES = ("find", "site", "dig", "door", "mark", "mate", "night", "return", "won")
"""The first release's stages, which that ending has as objectives."""
RELEASED_HUNGERS = {"hunger": 15, "travel_hunger": 45}
"""The first release's values, whose sum was the party's hunger at the start."""
NEWER_CREATURES = (
    "adder",
    "blind_cat",
    "field_vole",
    "fox_cub",
    "goods_train",
    "harvest_mouse",
    "owlet",
    "terrier",
    "deaf_rabbit",
    "yearling_rabbit",
)
"""Names that a mod may have taken first."""
NEWER_ITEMS = ("mill_wheel", "new_wire", "old_snare", "pitfall", "set_thorns", "tainted_bait")
"""The same for items, besides the keepsakes."""
NEWER_COUNTRY = {
    "region": (("cutting", "gardens", "high_snow"), {"name"}),
    "habitat": (
        ("back_lawn", "railway_bank", "rose_garden", "sidings", "snowfield", "snowy_wood"),
        {"ground"},
    ),
    "terrain": (
        (
            *("ballast", "brick_wall", "cinders", "deep_snow", "goods_wagon", "lavender_bed"),
            *("lawn", "panel_fence", "paving", "privet", "rail_tunnel", "rails", "rose_bed"),
            *("rusty_rails", "scoured_rock", "shaded_road", "signal_post", "snowy_crag"),
            *("snowy_juniper", "snowy_pine", "snowy_tussock", "tarn_ice", "willowherb"),
            *("barn_wall", "fence_gap", "house_wall", "white_water"),
        ),
        {"sign", "sign_below", "colour"},
    ),
}
"""More such names by table, with the fields by which a mod shows that it means a new kind."""
_CHAIN_FIELDS = {"crossings", "crossing_count"}
_OPEN_FIELDS = {"size", "safe_metres", "pieces", "piece_count"}


def keep_older_meanings(written: Tables, mod_files: Iterable[Mapping[str, Any]]) -> None:
    """Adjust the merged tables where a mod's fields would otherwise have lost their effect."""
    own = _tables_of_mods(mod_files)
    for name, fields in own["creature"].items():
        if name in NEWER_CREATURES and fields.keys() & {"extends", "family"}:
            written["creature"][name] = fields
    _keep_own_country(written, own)
    for name, fields in own["item"].items():
        is_newer = name in NEWER_ITEMS or written["item"].get(name, {}).get("keepsake")
        if is_newer and fields.keys() & {"extends", "category"}:
            written["item"][name] = fields
    for name, fields in own["origin"].items():
        if "unlock" in written["origin"].get(name, ()) and "kind" in fields:
            written["origin"][name] = fields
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


def _keep_own_country(written: Tables, own: Tables) -> None:
    """Give a mod's own kinds their names back, and leave such a region out of the usual stages."""
    taken = set()
    for table, (names, defining) in NEWER_COUNTRY.items():
        for name, fields in own[table].items():
            # One field alone is a change to the game's own kind.
            is_whole = "extends" in fields or (fields.keys() & defining and len(fields) > 1)
            if name in names and is_whole:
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
    tables = ("creature", "item", "journey", "narration", "origin", "region")
    own: Tables = {table: {} for table in (*tables, *NEWER_COUNTRY)}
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
