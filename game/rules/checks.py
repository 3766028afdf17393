"""The one kind of check: `die + bonus > difficulty`, with its terms kept by name."""

from fractions import Fraction

Terms = dict[str, int]
D6, D100 = 6, 100


class Check:
    __slots__ = ("bonus", "bonus_terms", "die", "difficulty", "difficulty_terms", "rule")

    def __init__(self, rule: str, die: int, bonus: Terms, difficulty: Terms) -> None:
        self.rule = rule
        self.die = die
        self.bonus_terms = bonus
        self.difficulty_terms = difficulty
        self.bonus = sum(bonus.values())
        self.difficulty = sum(difficulty.values())

    def margin(self, roll: int) -> int:
        """A success is a margin above 0: a tie fails."""
        return roll + self.bonus - self.difficulty

    def chance(self, margin: int = 1) -> Fraction:
        """The share of the faces that reach this margin."""
        faces = self.margin(self.die) - margin + 1
        return Fraction(min(max(faces, 0), self.die), self.die)

    @property
    def possible(self) -> bool:
        return self.margin(self.die) > 0


def nonzero_terms(terms: Terms) -> Terms:
    """Without the terms that add nothing."""
    return {name: value for name, value in terms.items() if value}
