"""Keyed dice: a roll is a hash of when, who, about whom and which rule, so order never matters."""

from functools import lru_cache
from hashlib import blake2b

from game.basics.values import Value

_WORD = (1 << 64) - 1


@lru_cache(maxsize=4096)
def stable_hash(text: str) -> int:
    """The same in every process, unlike `hash`."""
    return int.from_bytes(blake2b(ascii(text).encode(), digest_size=8).digest())


class Key(Value, frozen=True, cache_hash=True):
    """Tells one thing from another, whatever else is on the map."""

    name: str
    """What events call it. Things may share a name."""
    number: int

    def derived(self, tag: str) -> "Key":
        """The key of something that this thing made or wears."""
        return Key(self.name, stable_hash(f"{self.number} {tag}"))


class Dice(Value, frozen=True):
    seed: int

    def roll(self, sides: int, turn: int, who: int, about: int, rule: str, attempt: int = 0) -> int:
        mixed = (
            self.seed
            + turn * 0x9E3779B97F4A7C15
            + who * 0xD1342543DE82EF95
            + about * 0xAF251AF3B0F025B5
            + stable_hash(rule)
            + attempt * 0xC2B2AE3D27D4EB4F
        ) & _WORD
        # The SplitMix64 finaliser.
        mixed = (mixed ^ mixed >> 30) * 0xBF58476D1CE4E5B9 & _WORD
        mixed = (mixed ^ mixed >> 27) * 0x94D049BB133111EB & _WORD
        return (mixed ^ mixed >> 31) % sides + 1


def dice_for(seed: int) -> Dice:
    return Dice(stable_hash(f"seed {seed}"))
