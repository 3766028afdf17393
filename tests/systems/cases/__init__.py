"""For each number of the rules, a scene whose play depends on it.

A case sets up its scene, and returns the player's actions.
"""

from game.content.creatures import BEHAVIOURS

SURE, HOPELESS = 1000, -1000
MINDLESS = dict.fromkeys(BEHAVIOURS, 0)
CASES = {}


def depends_on(table, **other_values):
    def register(case):
        CASES.update({f"{table}.{name}": (case, value) for name, value in other_values.items()})
        return case

    return register


def waits(turns):
    return ["wait"] * turns
