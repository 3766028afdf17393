"""`recall`: what the party knows of a kind of thing."""

from game.animal.view import View
from game.animal.wording import describe_facts
from game.content.catalogue import Content
from game.content.field_types import display_name, normalise_name


def known_kinds(view: View, content: Content) -> list[str]:
    """The species met, the plants learnt, and what every animal knows or has come across."""
    found = {one.kind for one in view.remembered if one.source in ("item", "secret")}
    items = [kind for kind, item in content.item.items() if item.common or kind in found]
    return list(dict.fromkeys([*_species(view, content), *dict(view.plants), *items]))


def recall(view: View, content: Content, word: str) -> str | None:
    """None for what it does not know, whether or not there is such a thing."""
    kind = normalise_name(word)
    for member in view.party:
        if normalise_name(member.name) == kind:
            traits = member.traits
            parts = [traits.sex, f"{traits.age} months old", display_name(traits.profession or "")]
            return f"{member.name}: {', '.join(filter(None, parts))}."
    if kind not in known_kinds(view, content):
        return None
    if kind in _species(view, content):
        return f"{display_name(kind).capitalize()}: {content.creature[kind].lore}"
    item, facts = content.item[kind], dict(view.plants).get(kind, ())
    said = ", ".join(describe_facts(facts))
    heading = display_name(kind).capitalize() + (f" ({said})" if said else "")
    # The lore of a food tells how good a meal it is, which only eating may teach.
    if item.category == "food" and not (item.common or item.poison or "taste" in dict(facts)):
        return f"{heading}: {content.say('untasted')}"
    return f"{heading}: {item.lore}"


def _species(view: View, content: Content) -> list[str]:
    """What the leader has met, and what any of the party grew up knowing."""
    taught = [kind for member in view.party for kind in (member.kind, *member.traits.knows)]
    return [kind for kind in (*view.met, *taught) if kind in content.creature]
