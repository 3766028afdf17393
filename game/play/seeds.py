"""Checks that a seed can be written to a save and read back."""

import random
import re
from contextlib import suppress

from game.content.source import InputError

MAX_DIGITS = 4300
"""Python's default limit for converting between whole numbers and text."""
SEED_RULE = f"a seed must be a whole number of up to {MAX_DIGITS:,} digits"


def checked_seed(seed: object) -> int:
    """Return the seed as an `int`, or raise `InputError`.

    Dice and saves both use the seed's text, so anything that prints as a whole number will do.
    """
    with suppress(ValueError):
        if re.fullmatch(rf"0|-?[1-9][0-9]{{0,{MAX_DIGITS - 1}}}", str(seed)):
            return int(str(seed))
    raise InputError(SEED_RULE)


def pick_seed() -> int:
    """Return a random seed for a new run."""
    return random.randrange(1_000_000)
