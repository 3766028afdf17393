"""Reviews each `$word` of a file's texts, since one that has no value is shown as it is written."""

from collections.abc import Collection
from string import Template
from typing import Any

from game.content.mods import load_content
from game.content.problems import Problems, closest_match, unknown_message
from game.content.remarks import words_of
from game.content.review.definitions import table_in
from game.content.review.fonts import texts_in
from game.content.source import Location, SourceFile


def review_words(source: SourceFile, errors: Problems, notes: Problems) -> None:
    """Report a word that its text does not have, and note one in a text that has none."""
    for location, text in texts_in(source.data):
        if "$" not in text or _is_checked_elsewhere(location, text):
            continue
        known = _words_at(source.data, location)
        for word in Template(text).get_identifiers():
            if not known:
                notes.add(source, location, f"${word} is shown as written; {_why_none(location)}")
            elif word not in known:
                errors.add(source, location, _unknown_word(word, known))


def review_narration(source: SourceFile, errors: Problems, notes: Problems) -> None:
    """Report unknown lines and likely typos of words, and note other words that a line lacks."""
    usual = load_content().narration
    for key, text in table_in(source, "narration").items():
        place, model = ("narration", key), usual.get(key, usual.get(key.removeprefix("friend_")))
        if model is None:
            errors.add(source, place, unknown_message("line of narration", key, usual))
        elif isinstance(text, str):
            words = Template(model).get_identifiers() + ["friend"] * key.startswith("friend_")
            for word in Template(text).get_identifiers():
                if word not in words and closest_match(word, words):
                    errors.add(source, place, _unknown_word(word, words))
                elif word not in words:
                    # The code may give a line more words than the game's own text uses.
                    has = ", ".join(f"${each}" for each in words) or "no such words"
                    message = f"${word} may be shown as written; the game's own line has {has}"
                    notes.add(source, place, message)


def _is_checked_elsewhere(location: Location, text: str) -> bool:
    is_whole_word = text[:1] == "$" and text[1:].isidentifier()
    return location[0] in ("narration", "rest_event") or (location[0] == "ending" and is_whole_word)


def _is_objective_text(location: Location) -> bool:
    return location[-3::2] == ("objective", "text") and isinstance(location[-2], int)


def _words_at(data: Any, location: Location) -> Collection[str]:
    """Return the words that are filled into the text at a location."""
    if location[0] == "remarks" and len(location) > 2:
        return words_of(str(location[2]))
    if not _is_objective_text(location):
        return ()
    for step in location[:-1]:
        data = data[step]
    numbers = data.get("numbers")
    return numbers if isinstance(numbers, dict) else ()


def _why_none(location: Location) -> str:
    if _is_objective_text(location):
        return "give it a value in `numbers`"
    return f"no words are filled in {'on this topic' if location[0] == 'remarks' else 'here'}"


def _unknown_word(word: str, known: Collection[str]) -> str:
    return unknown_message("word after $", word, known)
