"""Puts knowledge into words, for the narration and the screen alike."""

from game.animal.percepts import Attempt, Percept
from game.animal.view import View
from game.basics.clock import DAY, HOUR
from game.basics.directions import LONG_NAMES
from game.basics.grid import Place, distance
from game.basics.senses import SIGHT
from game.content.catalogue import Content
from game.content.field_types import display_name
from game.rules.checks import Check
from game.rules.scents import Facts

_GAITS = ("walk", "creep", "run")
_FLYING_WORDS = {"walking": "flying", "creeping": "gliding", "running": "swooping"}


def with_article(noun: str) -> str:
    """Return a name as it is shown, after `a` or `an`."""
    return f"{'an' if noun[:1] in 'aeiou' else 'a'} {display_name(noun)}"


def describe_animal(percept: Percept) -> str | None:
    """Return words such as `Sorrel`, `Rufus the fox` or `a fox`, or None if it is unknown.

    An animal with no name of its own is called by its kind.
    """
    if not percept.kind:
        return percept.name
    if percept.name and percept.name.rstrip("0123456789 ") != display_name(percept.kind):
        in_person = percept.source in ("body", "secret") and not percept.familiar
        return f"{percept.name} the {display_name(percept.kind)}" if in_person else percept.name
    return with_article(percept.kind)


def describe_percept(percept: Percept, content: Content) -> str:
    """Return a short noun phrase for what was perceived, as exact as the knowledge is."""
    maker = describe_animal(percept)
    match percept.source:
        case "sound" if percept.look:
            label = content.noise[percept.look].label or display_name(percept.look)
            label = "wingbeats" if percept.look in _GAITS and _flies(percept, content) else label
            return label if percept.kind == percept.look else f"{maker}: {label}"
        case "sound":
            return "something moving or calling"
        case "trail" if percept.sense == SIGHT:
            return f"the tracks of {maker}" if maker else "strange tracks"
        case "trail":
            return f"the trail of {maker}" if maker else "a strange trail"
        case "mark":
            return f"the mark of {maker}" if maker else "a faded mark"
        case "spoor":
            return f"{percept.look} of {maker}" if maker else str(percept.look)
        case "odour" if percept.kind in content.creature and percept.kind not in content.odour:
            return "your decoy" if percept.familiar else f"a trace of {maker}"
        case "odour":
            return display_name(percept.kind) if percept.kind else "something you cannot place"
        case "item" | "secret" if percept.doing is None:
            return display_name(percept.kind) if percept.kind else str(percept.look)
    return maker or "something alive"


def describe_activity(percept: Percept, content: Content) -> str:
    """Return what a seen animal is doing, such as `walking`. Otherwise return empty text."""
    return activity_word(percept.kind, percept.doing, content)


def activity_word(kind: str | None, doing: str | None, content: Content) -> str:
    """Return the word for an activity of this kind of creature: a bird flies, and does not walk."""
    word, creature = doing or "", content.creature.get(kind or "")
    return _FLYING_WORDS.get(word, word) if creature and creature.flies else word


def _flies(percept: Percept, content: Content) -> bool:
    """Return whether the percept is of a kind of creature that flies."""
    return percept.kind in content.creature and content.creature[percept.kind].flies


def describe_position(percept: Percept, view: View) -> str:
    """Return where a percept is from the viewer, such as `6 m north-east`; empty if unknown."""
    here = view.me.place
    if percept.at:
        return position_from(here, percept.at)
    if percept.source != "sound":
        return f"to the {LONG_NAMES[percept.direction]}" if percept.direction else ""
    guess = percept.origin.away(percept.direction, percept.distance or 0)
    way = here.towards(guess)
    return f"{distance(here, guess)} m or more {LONG_NAMES[way]}" if way else "very near"


def position_from(here: Place, place: Place) -> str:
    """Return where a place lies, such as `6 m north-east`, `here` or `just above`."""
    if way := here.towards(place):
        return f"{distance(here, place)} m {LONG_NAMES[way]}"
    if place.layer == here.layer:
        return "here"
    return "just above" if place.layer < here.layer else "just below"


def describe_duration(minutes: int) -> str:
    """Return a time in its largest whole unit, such as `2 hours`."""
    for unit, size in (("day", DAY), ("hour", HOUR), ("minute", 1)):
        if count := minutes // size:
            return f"{count} {unit}{'s' * (count != 1)}"
    return "moments"


def describe_facts(facts: Facts) -> list[str]:
    """Return a short phrase for each fact that is worth telling the player."""
    phrases = []
    for name, value in facts:
        match name, value:
            case ("species" | "means", _) | ("profession", "none") | ("lookalike", False):
                pass
            case "minutes_old", int():
                phrases.append(f"{describe_duration(value)} old")
            case "age", 1:
                phrases.append("1 month old")
            case "direction", str():
                phrases.append(f"pointing {LONG_NAMES[value]}")
            case _, bool():
                phrases.append(_FALSE_AND_TRUE_WORDS[name][value])
            case "words" | "message", _:
                phrases.append(f"“{value}”")
            case _:
                phrases.append(_FACT_TEMPLATES.get(name, "{}").format(display_name(str(value))))
    return phrases


_FALSE_AND_TRUE_WORDS = {
    "edible": ("poisonous", "good to eat"),
    "breeding": ("not breeding", "ready to mate"),
    "buried": ("lying in the open", "buried"),
    "fresh": ("stale", "fresh"),
    "lookalike": ("true", "a poisonous look-alike"),
}
_FACT_TEMPLATES = {
    "age": "{} months old",
    "best_trait": "best at {}",
    "animals": "{} went this way",
    "taste": "tastes {}",
    "energy": "energy {}",
    "pace": "at a {}",
    "use": "cures {}",
    "worth": "worth {}",
    "potency": "potency {}",
}


def describe_attempt(attempt: Attempt, content: Content) -> str:
    """Return a check as a sum, such as `Heard it: 41 + 40 against 25 step + 8 distance`."""
    verdict = content.say(
        f"check_{attempt.rule.replace('.', '_')}_{'won' if attempt.success else 'lost'}"
    )
    terms = [f"{value} {name}" for name, value in attempt.difficulty]
    terms += ["what you cannot tell"] if attempt.veiled else []
    bonus = sum(value for _, value in attempt.bonus)
    against = " + ".join(terms) or "0"
    return f"{verdict}: {attempt.roll} + {bonus} against {against}".replace(
        "+ -", "\N{MINUS SIGN} "
    )


def describe_chance(check: Check) -> str:
    """Return a check's chance of success: `certain`, `no chance`, or such as `3 in 6`."""
    chance = check.chance()
    if chance in (0, 1):
        return "certain" if chance else "no chance"
    return f"{chance * check.die} in {check.die}"


def upper_first(text: str) -> str:
    return text[:1].upper() + text[1:]
