"""The kinds that are newer than the first release, whose names a mod may have taken first."""

from collections.abc import Mapping
from typing import Any, NamedTuple


class NewerKinds(NamedTuple):
    """The newer kinds of one table."""

    names: str
    """With spaces between them."""
    defining: tuple[str, ...]
    """The fields by which a mod shows that it means a kind of its own."""
    least_fields: int = 2
    """Fewer fields than this are a change to the game's kind."""


NEWER_KINDS = {
    "creature": NewerKinds(
        "viper blind_cat deaf_rabbit field_vole fox_cub goods_train harvest_mouse owlet terrier "
        "yearling_rabbit",
        ("family",),
        least_fields=1,
    ),
    "item": NewerKinds(
        "blackthorn dog_collar eyebright fleece flint heartsease mill_wheel moonwort nest_lining "
        "new_wire old_snare owl_feather pitfall poppy_head puffball set_thorns snail_shell "
        "tainted_bait",
        ("category",),
        least_fields=1,
    ),
    "origin": NewerKinds("deaf_rabbit stray yearling", ("kind",), least_fields=1),
    "noise": NewerKinds(
        "aim breathing clatter collar_bell cry leap mill_wheel mock_bark munching muttering "
        "panting pounce scream seed_rattle thrown_thump train_wheels wasps whimper",
        ("risk", "range", "decibels", "words", "label"),
    ),
    "odour": NewerKinds("thick_garlic", ("risk", "range", "strength")),
    "profession": NewerKinds(
        "ghost trickster", ("reads_with_wit", "knows_herbs", "trades", "digging", "fighting")
    ),
    "region": NewerKinds("cutting gardens high_snow", ("name",)),
    "habitat": NewerKinds(
        "back_lawn railway_bank rose_garden sidings snowfield snowy_wood", ("ground",)
    ),
    "terrain": NewerKinds(
        "ballast barn_wall brick_wall cinders deep_snow fence_gap goods_wagon house_wall "
        "lavender_bed lawn panel_fence paving privet rail_tunnel rails rose_bed rusty_rails "
        "scoured_rock shaded_road signal_post snowy_crag snowy_juniper snowy_pine snowy_tussock "
        "tarn_ice white_water willowherb",
        ("sign", "sign_below", "colour"),
    ),
}


def is_newer(table: str, name: str) -> bool:
    return table in NEWER_KINDS and name in NEWER_KINDS[table].names.split()


def replaces_newer_kind(table: str, name: str, fields: Mapping[str, Any]) -> bool:
    """Return whether a mod's fields define a kind of its own under the name of a newer one."""
    if not is_newer(table, name):
        return False
    _, defining, least_fields = NEWER_KINDS[table]
    is_whole = len(fields) >= least_fields and any(field in fields for field in defining)
    return is_whole or "extends" in fields
