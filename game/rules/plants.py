"""The checks to identify food and herbs, and the effects of eating them."""

from game.content.creatures import Creature
from game.content.kinds import Item
from game.content.rules import Rules
from game.rules.checks import D6, Check


def identify_check(smeller: Creature, plant: Item) -> Check:
    """Return the check to identify a plant by smell. Its rule is the category: `food` or `herb`."""
    return Check(plant.category, D6, {"SML rating": smeller.smell_rating}, {"rarity": plant.rarity})


def qualities_check(smeller: Creature, herb: Item) -> Check:
    """Return the check to learn one herb's qualities. Its terms are those of identifying it."""
    check = identify_check(smeller, herb)
    return Check("herb.qualities", D6, check.bonus_terms, check.difficulty_terms)


def poison_dose(rules: Rules, item: Item) -> int:
    """Return the poison from eating an item. A look-alike always has some."""
    return max(item.poison, rules.food.lookalike_poison) if item.lookalike else item.poison


def cure_strength(herb: Item) -> int:
    """Return how much a herb cures: its potency, halved if stale, and 0 for a look-alike."""
    if herb.lookalike:
        return 0
    return herb.potency if herb.fresh else herb.potency // 2


def hunger_after(hunger: int, food: Item) -> int:
    """Return the hunger after eating one portion. Food cannot take it below `leaves_hunger`."""
    return min(hunger, max(hunger - food.energy, food.leaves_hunger))


def eats(eater: Creature, item: Item) -> bool:
    """Return whether an item is in a creature's diet."""
    return item.category != "object" and ("meat" if item.meat else "plants") in eater.diet
