"""What an animal can learn from the scent of a mark, a body, a trail or spoor."""

from game.basics.clock import DAY, HOUR
from game.content.creatures import Creature
from game.content.kinds import Profession
from game.content.rules import Rules
from game.rules.checks import D6, Check

Facts = tuple[tuple[str, str | int | bool], ...]
"""Pairs of a name and a value, such as `("sex", "female")`."""


def scent_facts(kind: str, creature: Creature, best_trait: str | None = None) -> Facts:
    """Return the six facts in a creature's scent, from the easiest to read to the hardest."""
    traits = {
        "wit": creature.wit,
        "agility": creature.agility,
        "strength": creature.strength,
        "smell": creature.smell_rating,
    }
    return (
        ("species", kind),
        ("sex", creature.sex),
        ("age", creature.age),
        ("profession", creature.profession or "none"),
        ("best_trait", best_trait or max(traits, key=lambda trait: traits[trait])),
        ("breeding", creature.breeding),
    )


def readable_facts(facts: Facts, reader: Creature, profession: Profession) -> Facts:
    """Return the first facts of a scent: one for each point of the reader's smell rating.

    Some professions add their wit to the rating.
    """
    rating = reader.smell_rating + (reader.wit if profession.reads_with_wit else 0)
    return facts[: max(rating, 0)]


def can_read_mark(reader: Creature, minutes_old: int) -> bool:
    """Return whether a mark is fresh enough to read: a day for each point of smell rating.

    Its age is rounded down to whole hours.
    """
    return minutes_old // HOUR * HOUR <= reader.smell_rating * DAY


def spoor_check(rules: Rules, reader: Creature, minutes_old: int) -> Check:
    """Return the check to read spoor of this age."""
    marks = rules.marks
    fresh = minutes_old < marks.spoor_fresh_minutes
    difficulty = {
        "spoor": marks.spoor_fresh if fresh else marks.spoor_stale,
        "days": minutes_old // DAY * marks.spoor_day,
    }
    return Check("spoor", D6, {"SML rating": reader.smell_rating}, difficulty)


def perceived_count(rules: Rules, counter: Creature, number: int) -> int | str:
    """Return the number, or `many` if it is more than the creature can count."""
    return number if counter.literate or number <= rules.knowledge.count else "many"
