"""Gives out unique keys and names."""

from dataclasses import dataclass, field

from game.basics.dice import Key, stable_hash
from game.content.field_types import display_name, normalise_name


@dataclass(slots=True)
class NameRegistry:
    all_animals: list[Key] = field(default_factory=list)
    """Every animal that there has been, living or dead, in the order of creation."""
    counts: dict[str, int] = field(default_factory=dict)
    """How many keys or names have been made from each text."""

    def new_key(self, name: str, tag: str) -> Key:
        """Return a unique key made only from this name and tag, so no other key shifts its dice."""
        text = f"{name} {tag}"
        self.counts[text] = self.counts.get(text, 0) + 1
        return Key(name, stable_hash(f"{text} {self.counts[text]}"))

    def animal_names(self) -> set[str]:
        """Return the normalised name of every animal that there has been."""
        return {normalise_name(key.name) for key in self.all_animals}

    def new_name(self, kind: str, taken: set[str]) -> str:
        """Return the next of `fox`, `fox 2` and so on that is not among these normalised names."""
        while True:
            count = self.counts[kind] = self.counts.get(kind, 0) + 1
            name = display_name(kind) if count == 1 else f"{display_name(kind)} {count}"
            if normalise_name(name) not in taken:
                return name
