"""`food`, `herb` and `herb.qualities`, and what eating a thing does."""

from game.content.creatures import Creature
from game.content.kinds import Item
from game.content.rules import Rules
from game.rules.checks import D6, Check


def identify_check(smeller: Creature, plant: Item) -> Check:
    """The rule is named after the plant's category: `food` or `herb`."""
    return Check(plant.category, D6, {"SML rating": smeller.smell_rating}, {"rarity": plant.rarity})


def qualities_check(smeller: Creature, herb: Item) -> Check:
    telling_apart = identify_check(smeller, herb)
    return Check("herb.qualities", D6, telling_apart.bonus_terms, telling_apart.difficulty_terms)


def poison_dose(rules: Rules, item: Item) -> int:
    return max(item.poison, rules.food.lookalike_poison) if item.lookalike else item.poison


def cure_strength(herb: Item) -> int:
    if herb.lookalike:
        return 0
    return herb.potency if herb.fresh else herb.potency // 2


def hunger_after(hunger: int, food: Item) -> int:
    return min(hunger, max(hunger - food.energy, food.leaves_hunger))


def eats(eater: Creature, item: Item) -> bool:
    return item.category != "object" and ("meat" if item.meat else "plants") in eater.diet
