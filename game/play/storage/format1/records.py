"""Names the fields of the records that both saves and recorded views held by position."""

from collections.abc import Callable, Sequence
from typing import Any

Table = dict[str, Any]


def positional(names: str) -> Callable[[Sequence[Any] | None], Any]:
    """Return a function that gives a list's items these format 2 names, and passes None on."""
    fields = names.split()
    return lambda values: None if values is None else dict(zip(fields, values, strict=True))


def pick(old: Table, *same: str, **renamed: str) -> Table:
    """Return the fields that keep their names, and those given as `new_name="old_name"`."""
    return {name: old[name] for name in same} | {new: old[name] for new, name in renamed.items()}


def map_values(migrate: Callable[[Any], Any], old: dict[Any, Any]) -> dict[Any, Any]:
    return {key: migrate(value) for key, value in old.items()}


patch = positional("corner width mask")
action = positional("verb direction word text target")
scent = positional("maker kind facts risk groups")
sound = positional("maker maker_kind noise_kind noise place risk footstep party")
percept = positional(
    "sense source by turn origin kind name direction distance at facts look doing facing made "
    "familiar"
)
trail_print = positional("at made kind name direction oriented")
attempt = positional("rule by turn about die roll success bonus difficulty terms_hidden")
happening = positional("by serial turn key words")
_condition = positional(
    "health stamina hunger thirst tiredness cold stress poisoned bleeding held deafness"
)
_member = positional(
    "name kind traits place facing doing condition turn order carries mask alive points"
)


def member(old: Sequence[Any]) -> Table:
    new: Table = _member(old)
    return new | {"condition": _condition(new["condition"])}
