"""Draws a journey's companions and strangers from the characters."""

from collections.abc import Collection, Iterable

from game.basics.dice import stable_hash
from game.content.catalogue import Content
from game.content.field_types import normalise_name
from game.content.journeys import Journey


class Cast:
    """The characters that are still free, in an order that the seed and a purpose decide."""

    def __init__(
        self, content: Content, journey: Journey, seed: int, purpose: str, taken: Iterable[str] = ()
    ) -> None:
        self._characters = content.character
        used = {*map(normalise_name, (*taken, journey.scout)), *pursuer_names(content, journey)}
        self._free: list[str] = []
        keys = content.character if journey.characters else ()
        for key in sorted(keys, key=lambda key: stable_hash(f"{seed} {purpose} {key}")):
            character = content.character[key]
            if character.travels and normalise_name(character.name) not in used:
                used.add(normalise_name(character.name))
                self._free.append(key)

    def draw(self, family: str, sexes: Collection[str] = ("female", "male")) -> str | None:
        """Take the next character of this family and one of these sexes, and return its key."""
        for key in self._free:
            if self._characters[key].family == family and self._characters[key].sex in sexes:
                self._free.remove(key)
                return key
        return None


def pursuer_names(content: Content, journey: Journey) -> set[str]:
    """Return the normalised names of the journey's pursuers and their followers."""
    pursuers = [content.pursuer[name] for name in journey.pursuers]
    return {normalise_name(each.name) for first in pursuers for each in (first, *first.followers)}
