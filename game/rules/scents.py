"""What can be read in a mark, a body or a trail, and `spoor`."""

from game.basics.clock import DAY, HOUR
from game.content.creatures import Creature
from game.content.kinds import Profession
from game.content.rules import Rules
from game.rules.checks import D6, Check

Facts = tuple[tuple[str, str | int | bool], ...]


def scent_facts(kind: str, creature: Creature, best_trait: str | None = None) -> Facts:
    """All six, in the order in which better noses come to read them."""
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
    rating = reader.smell_rating + (reader.wit if profession.reads_with_wit else 0)
    return facts[: max(rating, 0)]


def can_read_mark(reader: Creature, minutes_old: int) -> bool:
    """A mark's age is counted in whole hours."""
    return minutes_old // HOUR * HOUR <= reader.smell_rating * DAY


def spoor_check(rules: Rules, reader: Creature, minutes_old: int) -> Check:
    marks = rules.marks
    fresh = minutes_old < marks.spoor_fresh_minutes
    difficulty = {
        "spoor": marks.spoor_fresh if fresh else marks.spoor_stale,
        "days": minutes_old // DAY * marks.spoor_day,
    }
    return Check("spoor", D6, {"SML rating": reader.smell_rating}, difficulty)


def perceived_count(rules: Rules, counter: Creature, number: int) -> int | str:
    return number if counter.literate or number <= rules.knowledge.count else "many"
