"""The `recall` action, which tells what the party knows of a companion, a species or an item."""

from game.animal.view import View
from game.animal.wording import describe_facts
from game.content.catalogue import Content
from game.content.field_types import display_name, normalise_name


def known_kinds(view: View, content: Content) -> list[str]:
    """Return the kinds that `recall` knows: species, learnt plants, and common or found items."""
    found = {percept.kind for percept in view.remembered if percept.source in ("item", "secret")}
    items = [kind for kind, item in content.item.items() if item.common or kind in found]
    return list(dict.fromkeys([*_known_species(view, content), *dict(view.plants), *items]))


def recall(view: View, content: Content, word: str) -> str | None:
    """Return a description of the companion, species or item that a word names.

    Return None if the party does not know it, whether or not there is such a thing.
    """
    kind = normalise_name(word)
    for member in view.party:
        if normalise_name(member.name) == kind:
            traits = member.traits
            parts = [traits.sex, f"{traits.age} months old", display_name(traits.profession or "")]
            return f"{member.name}: {', '.join(filter(None, parts))}."
    if kind not in known_kinds(view, content):
        return None
    if kind in _known_species(view, content):
        return f"{display_name(kind).capitalize()}: {content.creature[kind].lore}"
    item, facts = content.item[kind], dict(view.plants).get(kind, ())
    summary = ", ".join(describe_facts(facts))
    heading = display_name(kind).capitalize() + (f" ({summary})" if summary else "")
    # The lore of a food tells how good a meal it is, which only eating may teach.
    if item.category == "food" and not (item.common or item.poison or "taste" in dict(facts)):
        return f"{heading}: {content.say('untasted')}"
    return f"{heading}: {item.lore}"


def _known_species(view: View, content: Content) -> list[str]:
    """Return the species that the leader has met, or that any of the party began knowing."""
    taught = [kind for member in view.party for kind in (member.kind, *member.traits.knows)]
    return [kind for kind in (*view.met, *taught) if kind in content.creature]
