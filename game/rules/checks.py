"""The check that every rule rolls: `die + bonus > difficulty`."""

from fractions import Fraction

Terms = dict[str, int]
"""The named parts of a bonus or a difficulty, which are added up."""
D6, D100 = 6, 100


class Check:
    """A check that has not been rolled yet. It keeps its terms so that they can be shown."""

    __slots__ = ("bonus", "bonus_terms", "die", "difficulty", "difficulty_terms", "rule")

    def __init__(self, rule: str, die: int, bonus: Terms, difficulty: Terms) -> None:
        self.rule = rule
        self.die = die
        self.bonus_terms = bonus
        self.difficulty_terms = difficulty
        self.bonus = sum(bonus.values())
        self.difficulty = sum(difficulty.values())

    def margin(self, roll: int) -> int:
        """Return by how much a roll beats the difficulty. Above 0 succeeds, so a tie fails."""
        return roll + self.bonus - self.difficulty

    def chance(self, margin: int = 1) -> Fraction:
        """Return the probability of a roll with at least this margin: by default, of success."""
        faces = self.margin(self.die) - margin + 1
        return Fraction(min(max(faces, 0), self.die), self.die)

    @property
    def possible(self) -> bool:
        """Whether the highest roll would succeed."""
        return self.margin(self.die) > 0


def nonzero_terms(terms: Terms) -> Terms:
    return {name: value for name, value in terms.items() if value}
