"""Actions and the parsing of their text, which is the same for the player, scripts and minds."""

from difflib import get_close_matches
from unicodedata import category

from game.basics.directions import parse_direction
from game.basics.values import Value

MESSAGES = ("mine", "danger", "food", "this way", "seeking a mate")
"""What a scent mark can say."""
ORDERS = ("follow", "stay", "hide", "graze", "watch", "flee", "track", "thump", "decoy", "dig")
"""What the leader can tell a companion to do."""
PLACED_ORDERS = ("decoy", "watch", "dig")
"""The orders that may end with `at X Y`."""
VERBS_WHILE_HELD = (
    "wait", "kick", "limp", "squeal", "call", "order", "switch", "note", "recall", "choose", "use",
)  # fmt: skip

MAX_ACTION_LENGTH = 200
"""In characters."""

_VERBS_BY_USAGE = {
    "": (
        "wait listen sniff search hide roll enter thump rest drop cache prepare burrow call"
        " limp squeal spray pluck"
    ),
    "DIR": "move creep run jink leap hobble face dig block",
    "[DIR]": "identify eat drink track examine take kick bite pounce chin barter invite",
    "[MESSAGE [DIR]]": "mark",
    "ORDER [NAME] [at X Y]": "order",
    "KNACK [DIR]": "use",
    "[TEXT]": "switch note",
    "TEXT": "recall trail improve choose",
    "X Y": "shoot aim",
}
USAGE = {verb: usage for usage, verbs in _VERBS_BY_USAGE.items() for verb in verbs.split()}
"""The pattern of arguments that each verb takes."""
LONG_USAGE = {
    "travel": "X Y",
    "explore": "",
    "graze": "",
    "follow": "",
    "way": "TEXT",
    "lie low": "",
}
"""The same for the long commands, each of which stands for many single actions."""
STOP_REASONS = ("done", "danger", "puzzle", "choice", "blocked", "limit")
"""Why a long command can stop."""


class Action(Value, frozen=True):
    """A verb with its arguments. `str` gives the text that `parse_action` reads."""

    verb: str
    direction: str | None = None
    word: str | None = None
    """A mark's message, an order, or a knack."""
    text: str | None = None
    """A name, or a note."""
    target: tuple[int, int] | None = None
    """The `(x, y)` of the tile that a shot is aimed at, that `travel` goes to, or of an order."""

    def __str__(self) -> str:
        at = "at" if self.target and self.verb == "order" else None
        parts = (self.verb, self.word, self.direction, self.text, at, *(self.target or ()))
        return " ".join(str(part) for part in parts if part is not None)


WAIT = Action("wait")


def parse_action(text: str) -> Action:
    """Parse text such as `move e`. Raise `ValueError`, with advice, if it is no single action."""
    action = parse_command(text)
    if action.verb in LONG_USAGE:
        raise ValueError(
            f"{text!r} is a long command, which only the player or a bot can give; "
            "write its steps, such as 'move e'"
        )
    return action


def parse_command(text: str) -> Action:
    """Parse a single action or a long command. Raise `ValueError`, with advice, if it is not."""
    if not isinstance(text, str) or not text.strip() or len(text) > MAX_ACTION_LENGTH:
        raise ValueError(
            f"an action is text of 1 to {MAX_ACTION_LENGTH} characters, such as 'move e'"
        )
    if any(category(letter) == "Cs" for letter in text):
        raise ValueError(f"{text!r} is not text: it has half of a character in it")
    verb, *rest = text.split()
    verb, usages = verb.casefold(), USAGE | LONG_USAGE
    if verb in ("lie_low", "lie-low"):
        verb = "lie low"
    elif verb == "lie" and rest and rest[0].casefold() == "low":
        verb, rest = "lie low", rest[1:]
    if verb not in usages:
        nearest = ["lie low"] if verb == "lie" else get_close_matches(verb, usages, 1)
        advice = f"did you mean {nearest[0]!r}?" if nearest else f"use one of {', '.join(usages)}"
        raise ValueError(f"{text!r} is not an action; {advice}")
    match usages[verb], rest:
        case "" | "[DIR]" | "[MESSAGE [DIR]]" | "[TEXT]", []:
            return Action(verb)
        case "DIR" | "[DIR]", [direction]:
            return Action(verb, parse_direction(direction))
        case "[MESSAGE [DIR]]", _:
            return _parse_mark(rest)
        case "ORDER [NAME] [at X Y]", [order, *name] if order.casefold() in ORDERS:
            return _parse_order(order.casefold(), name)
        case "KNACK [DIR]", [_, *_]:
            knack, way = _split_direction(rest)
            return Action(verb, way, "_".join(knack).casefold())
        case "[TEXT]" | "TEXT", [_, *_]:
            return Action(verb, text=" ".join(rest))
        case "X Y", [x, y] if _is_tile(x, y):
            return Action(verb, target=(int(x), int(y)))
    usage = f"{verb} {usages[verb]}".strip().replace("ORDER", "|".join(ORDERS))
    raise ValueError(f"{text!r} is not an action; write it as {usage!r}")


def parse_message(text: str) -> str:
    """Return the standard spelling of a mark's message, or raise `ValueError`."""
    message = " ".join(text.casefold().replace("_", " ").replace("-", " ").split())
    if message not in MESSAGES:
        raise ValueError(f"{text!r} is not a message; use one of {', '.join(MESSAGES)}")
    return message


def _split_direction(words: list[str]) -> tuple[list[str], str | None]:
    """Return the words without the direction that may follow the first, and that direction."""
    try:
        return (words[:-1], parse_direction(words[-1])) if len(words) > 1 else (words, None)
    except ValueError:
        return words, None


def _is_tile(x: str, y: str) -> bool:
    return x.isdecimal() and y.isdecimal() and len(x + y) <= 12


def _parse_order(order: str, words: list[str]) -> Action:
    """Parse the words after an order: perhaps a name, and then for some orders `at X Y`."""
    match words:
        case [*name, at, x, y] if order in PLACED_ORDERS and at.casefold() == "at":
            if not _is_tile(x, y):
                raise ValueError(f"write the place of an order as in 'order {order} at 12 5'")
            return Action("order", None, order, " ".join(name) or None, (int(x), int(y)))
    return Action("order", word=order, text=" ".join(words) or None)


def _parse_mark(words: list[str]) -> Action:
    """Parse the words after `mark`: a message, and then perhaps a direction."""
    words, direction = _split_direction(words)
    message = parse_message(" ".join(words))
    if message == "this way" and direction is None:
        raise ValueError("'mark this way' needs a direction, as in 'mark this way e'")
    return Action("mark", direction, message)
