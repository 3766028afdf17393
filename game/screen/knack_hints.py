"""The keys of the leader's knacks, and the hints that its knacks and keepsakes give rise to."""

from game.animal.knack_uses import helpful_uses, is_helpful, uses
from game.animal.preconditions import can_reach
from game.animal.view import View
from game.content.catalogue import Content
from game.content.field_types import display_name
from game.content.kinds import Item
from game.rules.knacks import food_sort, knacks_of
from game.screen.keys import KeyHint, KeyPress
from game.screen.notices import known_objects

USE_KEYS = "56789"
"""The lower digits answer an attack."""


def knack_keys(view: View, content: Content) -> dict[str, str]:
    """Return the key of each knack that is an action, in the order of learning."""
    return dict(zip(uses(view, content), USE_KEYS, strict=False))


def knack_for_key(key: KeyPress, view: View, content: Content) -> str | None:
    """Return the knack that a key stands for, unless the player has bound it to a command."""
    keys = {} if key.command_id else knack_keys(view, content)
    return next((name for name, digit in keys.items() if digit == key.name), None)


def knack_hints(view: View, content: Content) -> list[KeyHint]:
    """Return a hint for each knack that would help now."""
    keys = knack_keys(view, content)
    return [
        KeyHint(
            keys.get(name, ""),
            content.knack[name].name.lower(),
            KeyPress(command_id="use", argument=name),
        )
        for name in helpful_uses(view, content)
    ]


def item_commands(view: View, content: Content, hunted: bool) -> dict[str, str]:
    """Return the label of each command that a keepsake, or a knack for plants, makes useful."""
    me, found = view.me, {}
    near = {place for place in me.place.around() if can_reach(view, content, place)}
    spent = {use.spends for use in uses(view, content).values()} - {None}
    for percept in known_objects(view, near):
        item = content.item.get(percept.kind or "") if percept.source == "item" else None
        if not item or percept.fact("lookalike"):
            continue
        if item.keepsake or food_sort(item) in spent:
            verb, label = ("drop", "put down your load") if me.carries else ("take", "take")
            found[verb] = label if me.carries else f"{label} the {display_name(percept.kind or '')}"
        if not item.keepsake and (loan := _loan_from(view, content, item)):
            found["eat"] = f"eat, for {loan}"
    if load := content.item.get(me.carries or ""):
        name = display_name(me.carries or "")
        if load.dropped and is_helpful(view, content, load.dropped):
            found["drop"] = f"drop the {name}"
        if hunted and (loan := _loan_from(view, content, load)):
            found["eat"] = f"eat the {name}, for {loan}"
    return found


def _loan_from(view: View, content: Content, item: Item) -> str | None:
    """Return the name of a knack that eating an item would lend, and that the leader lacks."""
    sort, traits = food_sort(item), view.me.traits
    rewards = content.abilities_of(traits).rewards
    names = (item.eaten, *(reward.lends for reward in rewards if sort and reward.food == sort))
    new = (name for name in names if name and name not in knacks_of(traits))
    return next((content.knack[name].name.lower() for name in new), None)
