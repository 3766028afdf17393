"""Puts knacks into words, and picks the commands that knacks and keepsakes make useful."""

from game.animal.knack_uses import is_helpful, uses
from game.animal.preconditions import can_reach
from game.animal.view import View
from game.content.catalogue import Content
from game.content.field_types import display_name
from game.content.kinds import Item
from game.content.knack_uses import Use
from game.presenting.notices import known_objects
from game.rules.knacks import food_sort, knacks_of, pairings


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


def cost_words(use: Use | None) -> str:
    """Return a line such as `An action: 3 stamina, once in 90 turns`."""
    if not use:
        return "Works by itself"
    costs = (
        f"{use.stamina} stamina" * bool(use.stamina),
        "thirsty work" * bool(use.thirst),
        "uses up the plant" * bool(use.spends),
        f"once in {use.cooldown} turns" * bool(use.cooldown),
    )
    return ": ".join(filter(None, ("An action", ", ".join(filter(None, costs)))))


def describe_knack(name: str, view: View, content: Content) -> tuple[str, str]:
    """Return the state of one of the leader's knacks, such as `ready in 5`, and what it does."""
    me = view.me
    states = {name: f"{turns} turns left" for name, turns in me.loans}
    states |= {name: f"ready in {turns}" for name, turns in me.cooldowns}
    together = (
        content.say("knack_together", name=content.knack[other].name, text=pairing.text)
        for other, pairing in pairings(content, name, knacks_of(me.traits))
    )
    costs = cost_words(uses(view, content).get(name))
    state = states.get(name, "" if name in me.traits.knacks else "while it is carried")
    return state, " ".join((content.knack[name].text, *together, f"{costs}."))
