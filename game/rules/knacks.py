"""When knacks apply, and whom they suit. The systems and the previews share these."""

from collections.abc import Iterable, Iterator

from game.basics.senses import SMELL
from game.content.catalogue import Content
from game.content.creatures import Creature
from game.content.kinds import Item, Terrain
from game.content.knack_uses import Use
from game.content.knacks import Knack, Moving, Pairing
from game.content.trait_changes import with_traits


def applies(cases: Iterable[Moving], gait: str | None, ground: Terrain) -> bool:
    """Return whether any of the cases covers this gait on this ground. None is keeping still."""
    return any(
        (gait or "still") in case.gaits and _is_ground(case.ground, ground) for case in cases
    )


def apparent_gait(
    content: Content, creature: Creature, gait: str | None, ground: Terrain
) -> str | None:
    """Return the gait as it counts for being noticed by eye, where None is keeping still."""
    return None if applies(content.abilities_of(creature).seems_still, gait, ground) else gait


def _is_ground(sort: str, ground: Terrain) -> bool:
    match sort:
        case "cover" | "open":
            return (ground.concealment is not None) == (sort == "cover")
        case "noisy":
            return ground.noisy > 0
    return ground.water or sort == "any"


def knacks_of(creature: Creature) -> list[str]:
    """Return the knacks that it has learnt, and then those that are lent to it."""
    return list(dict.fromkeys(creature.knacks + creature.lent_knacks))


def suits(content: Content, creature: Creature, knack: Knack) -> bool:
    """Return whether a creature has the body and the senses for a knack."""
    can = {
        "digs": creature.burrows and creature.digging > 0,
        "thumps": creature.thumps,
        "eats_plants": "plants" in creature.diet,
    }
    senses = {detection.sense for detection in knack.detects}
    needs_nose = knack.reads_trails or knack.knows_plants
    return (
        all(can[need] for need in knack.body)
        and senses.isdisjoint(creature.lacks)
        and not (needs_nose and SMELL in creature.lacks)
    )


def can_learn(content: Content, creature: Creature, name: str) -> bool:
    return name not in creature.knacks and suits(content, creature, content.knack[name])


def with_knacks(content: Content, creature: Creature, names: Iterable[str]) -> Creature:
    """Return the creature with these knacks, and with the traits that they set."""
    for name in names:
        knacks = tuple(dict.fromkeys((*creature.knacks, name)))
        creature = with_traits(creature, content.knack[name].traits)
        creature = creature.model_copy(update={"knacks": knacks})
    return creature


def pairings(content: Content, name: str, held: Iterable[str]) -> Iterator[tuple[str, Pairing]]:
    """Yield each held knack that goes with this one, and what the two gain."""
    for other in held:
        together = content.knack[name].together.get(other)
        if pairing := together or content.knack[other].together.get(name):
            yield other, pairing


def use_of(content: Content, creature: Creature, name: str) -> Use | None:
    """Return what `use` does with one of a creature's knacks, given its others."""
    held = knacks_of(creature)
    if name not in held or not (use := content.knack[name].use):
        return None
    for partner, pairing in content.knack[name].together.items():
        if partner in held:
            changes = {"range": pairing.range, "cooldown": pairing.cooldown}
            use = use.model_copy(
                update={key: new for key, new in changes.items() if new is not None}
            )
    return use


def food_sort(item: Item) -> str | None:
    """Return `herb`, `poisonous` or `wholesome` for a plant that has to be identified."""
    if item.common or item.meat or item.category == "object":
        return None
    return "herb" if item.category == "herb" else "poisonous" if item.poison else "wholesome"


def concealment_on(content: Content, creature: Creature, ground: Terrain) -> int | None:
    """Return how well a creature could hide on this ground, or None if it could not."""
    if ground.concealment is not None or ground.water:
        return ground.concealment
    return content.abilities_of(creature).hides_in_open or None


def pace_of(steps: int, turns: int) -> str:
    """Return the gait that covers this many steps in this many turns."""
    return "run" if 3 * turns < 2 * steps else "creep" if 2 * turns > 3 * steps else "walk"
