"""The knack that a party sets out with, and the knacks that each rest offers."""

from collections.abc import Sequence

from game.basics.dice import stable_hash
from game.content.catalogue import Content
from game.content.creatures import Creature
from game.content.field_types import MAX_TEXT_LENGTH
from game.content.knacks import KNACK_CHOICE
from game.content.stories.rewriting import Table, local_name
from game.rules.knacks import can_learn, pairings, with_knacks
from game.world.travellers import Traveller

PROFESSION_WEIGHT, PARTNER_WEIGHT = 1, 3
"""What is added to a knack's weight of 1 for suiting the profession, and for going with another."""


def first_knack(content: Content, leader: Creature) -> str | None:
    """Return its profession's knack, or if its body does not suit that, the first that it does."""
    if not (signature := content.profession_of(leader).knack):
        return None
    names = [signature, *_of_profession(content, leader, _learnable(content, leader))]
    return next((name for name in names if can_learn(content, leader, name)), None)


def give_first_knack(content: Content, party: Sequence[Traveller]) -> None:
    """Teach the party the knack of its leader's profession."""
    name = first_knack(content, party[0].traits)
    for member in party:
        if name and can_learn(content, member.traits, name):
            member.traits = with_knacks(content, member.traits, [name])


def offered_knacks(content: Content, leader: Creature, count: int, purpose: str) -> list[str]:
    """Draw knacks that the leader can learn, by a seed's text. The first is its profession's."""

    def lowest_draw(name: str) -> int:
        weight = 1 + PROFESSION_WEIGHT * (name in own)
        weight += PARTNER_WEIGHT * any(pairings(content, name, leader.knacks))
        return min(stable_hash(f"{purpose} knack {name} {draw}") for draw in range(weight))

    names = _learnable(content, leader)
    own = _of_profession(content, leader, names)
    first = sorted(own, key=lowest_draw)[:1]
    return list(dict.fromkeys((*first, *sorted(names, key=lowest_draw))))[:count]


def add_knack_choice(tables: Table, content: Content, leader: Creature, names: list[str]) -> None:
    """Add the choice among these knacks to a region's tables, to be asked before any other."""
    if not names:
        return
    taken = KNACK_CHOICE in tables.get("choice", {})
    choice = local_name("rest", KNACK_CHOICE) if taken else KNACK_CHOICE
    options = [
        {"name": name, "text": _option_text(content, leader, name), "do": [{"learn": name}]}
        for name in names
    ]
    trigger = {"name": choice, "when": {"turn_at_most": 0}, "do": [{"ask": choice}]}
    tables["trigger"] = [trigger, *tables.get("trigger", ())]
    question = {"text": content.say("knack_question"), "options": options}
    tables["choice"] = tables.get("choice", {}) | {choice: question}


def _learnable(content: Content, leader: Creature) -> list[str]:
    knacks = content.knack.items()
    return [name for name, knack in knacks if knack.offered and can_learn(content, leader, name)]


def _of_profession(content: Content, leader: Creature, names: list[str]) -> list[str]:
    return [name for name in names if leader.profession in content.knack[name].professions]


def _option_text(content: Content, leader: Creature, name: str) -> str:
    together = (
        content.say("knack_together", name=content.knack[other].name, text=pairing.text)
        for other, pairing in pairings(content, name, leader.knacks)
    )
    knack = content.knack[name]
    return " ".join((f"{knack.name}: {knack.text}", *together))[:MAX_TEXT_LENGTH]
