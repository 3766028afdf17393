"""Stateless dice. A roll is a hash of when, who, about whom and the rule, so any order will do."""

from functools import lru_cache
from hashlib import blake2b

from game.basics.values import Value

_MASK_64_BITS = (1 << 64) - 1


@lru_cache(maxsize=4096)
def stable_hash(text: str) -> int:
    """Return a 64-bit hash of text that, unlike `hash`, is the same in every process."""
    return int.from_bytes(blake2b(ascii(text).encode(), digest_size=8).digest())


class Key(Value, frozen=True, cache_hash=True):
    """The identity of an entity, which does not depend on what else is on the map."""

    name: str
    """What events call it. Entities may share a name."""
    number: int
    """The unique part, which is mixed into its dice rolls."""

    def derived(self, tag: str) -> "Key":
        """Return a key with the same name for something of this entity's, such as its trail."""
        return Key(self.name, stable_hash(f"{self.number} {tag}"))


class Dice(Value, frozen=True):
    seed: int

    def roll(self, sides: int, turn: int, who: int, about: int, rule: str, attempt: int = 0) -> int:
        """Return a number from 1 to `sides`. The same arguments always give the same number.

        `who` and `about` are the numbers of keys. `attempt` tells apart repeated tries in one turn.
        """
        mixed = (
            self.seed
            + turn * 0x9E3779B97F4A7C15
            + who * 0xD1342543DE82EF95
            + about * 0xAF251AF3B0F025B5
            + stable_hash(rule)
            + attempt * 0xC2B2AE3D27D4EB4F
        ) & _MASK_64_BITS
        # The SplitMix64 finaliser.
        mixed = (mixed ^ mixed >> 30) * 0xBF58476D1CE4E5B9 & _MASK_64_BITS
        mixed = (mixed ^ mixed >> 27) * 0x94D049BB133111EB & _MASK_64_BITS
        return (mixed ^ mixed >> 31) % sides + 1


def dice_for(seed: int) -> Dice:
    """Return the dice of a game that has this seed."""
    return Dice(stable_hash(f"seed {seed}"))
