"""Numbers the actions, for a `Discrete` space."""

from collections import Counter
from collections.abc import Iterator, Sequence

import numpy as np
from numpy.typing import NDArray

from game.animal.possible_actions import LISTED_VERBS, MARKS, possible_actions
from game.animal.view import View
from game.basics.actions import LONG_USAGE, ORDERS, USAGE, parse_command
from game.basics.directions import DIRECTIONS
from game.content.catalogue import Content
from game.content.stories.parts import MAX_OPTIONS

_NUMBERED_VERBS = ("choose", "switch", "shoot", "aim")
"""What these take changes during a game, so `choose #2` is the second that is possible now."""
_NUMBERED_TARGETS = 4


class ActionTable:
    def __init__(
        self, content: Content, improvements: Sequence[str], chosen: Sequence[str] | None
    ) -> None:
        """Number the `chosen` actions, or all. Raise `ValueError` if one cannot be used."""
        self._content, self._improvements = content, improvements
        known = list(_all_actions(content, improvements))
        self.words = tuple(known) if chosen is None else _checked(chosen, known)
        self._numbers = {words: number for number, words in enumerate(self.words)}
        verbs = {words.split()[0] for words in self.words}
        self._verbs = [verb for verb in LISTED_VERBS if verb in verbs]
        self._long_commands = {
            number: words for number, words in enumerate(self.words) if words not in known
        }

    def possible(self, view: View) -> dict[int, str]:
        """Return the words for `Game.act` of each number that seems possible now."""
        found = {} if view.outcome else dict(self._long_commands)
        if not self._verbs:
            return found
        counts = Counter[str]()
        for words in possible_actions(view, self._content, self._improvements, self._verbs):
            verb, _, rest = words.partition(" ")
            if is_numbered := rest and verb in _NUMBERED_VERBS:
                counts[verb] += 1
            number = self._numbers.get(f"{verb} #{counts[verb]}" if is_numbered else words)
            if number is not None:
                found[number] = words
        return found

    def mask(self, possible: dict[int, str]) -> NDArray[np.int8]:
        mask = np.zeros(len(self.words), np.int8)
        mask[list(possible)] = 1
        return mask


def _all_actions(content: Content, improvements: Sequence[str]) -> Iterator[str]:
    def numbers(count: int) -> list[str]:
        return [f"#{number}" for number in range(1, count + 1)]

    by_usage = {"": [""], "DIR": list(DIRECTIONS), "[DIR]": ["", *DIRECTIONS]}
    by_verb = {
        "mark": MARKS,
        "order": ORDERS,
        "improve": improvements,
        "choose": numbers(MAX_OPTIONS),
        "switch": ["", *numbers(content.rules.society.party_most - 1)],
        "shoot": numbers(_NUMBERED_TARGETS),
        "aim": numbers(_NUMBERED_TARGETS),
        "use": list(_knack_uses(content)),
    }
    for verb in LISTED_VERBS:
        for words in by_verb[verb] if verb in by_verb else by_usage[USAGE[verb]]:
            yield f"{verb} {words}".strip()


def _knack_uses(content: Content) -> Iterator[str]:
    for name, knack in content.knack.items():
        if knack.use:
            if not knack.use.range:
                yield name
            if knack.use.range or any(pairing.range for pairing in knack.together.values()):
                yield from (f"{name} {way}" for way in DIRECTIONS)


def _checked(chosen: Sequence[str], known: list[str]) -> tuple[str, ...]:
    """Return the standard words of each chosen action."""
    if not isinstance(chosen, list | tuple) or not chosen:
        raise ValueError("`actions` must be a list of one or more, such as ['move n', 'wait']")
    checked: list[str] = []
    for text in chosen:
        action = parse_command(text) if text not in known else None
        words = str(action or text)
        if action and words not in known and action.verb not in LONG_USAGE:
            raise ValueError(
                f"{text!r} cannot be in `actions`; use a long command, or one of the "
                "`action_words` of an environment that has them all"
            )
        if words in checked:
            raise ValueError(f"{text!r} is in `actions` twice")
        checked.append(words)
    return tuple(checked)
