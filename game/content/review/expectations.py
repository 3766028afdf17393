"""Checks `[[expect]]` blocks. A pattern that no event can match would let `never` pass."""

import re
from collections.abc import Mapping
from string import Template
from typing import Any

from game.basics.actions import LONG_USAGE, STOP_REASONS, parse_command
from game.basics.directions import LONG_NAMES
from game.basics.grid import Place
from game.basics.senses import HEARING
from game.content.catalogue import Content
from game.content.expectations import EVENT_FIELDS, Expectation
from game.content.field_types import display_name, normalise_name
from game.content.maps import Level
from game.content.problems import Reporter, closest_match, suggestion, unknown_message, with_prefix
from game.content.review.event_values import Allowed, Choices, allowed_values
from game.content.stories.loading import animal_names, numbered_names
from game.content.validation import describe_value

_PATTERN_FIELDS = ("event", "after", "before")
_TYPE_DESCRIPTIONS = {
    int: "a whole number, with no quotes",
    bool: "true or false, with no quotes",
    str: "text in quotes",
}
_STOPPED_NOTE = (
    "this can never match: only a long command gives a `stopped` event, and no script or "
    "built-in bot gives one; test it with `Game.act`"
)
_SHORT_DIRECTIONS = {normalise_name(long): short for short, long in LONG_NAMES.items()}


def review_expectations(level: Level, content: Content, error: Reporter, note: Reporter) -> None:
    """Report patterns that no event can match, and note blocks that cannot fail."""
    if not level.file.expect:
        return
    reviewer = PatternReviewer(level, content)
    for index, block in enumerate(level.file.expect):
        for field in _PATTERN_FIELDS:
            if pattern := getattr(block, field):
                location = ("expect", index, field)
                reviewer.review(
                    pattern, with_prefix(error, *location), with_prefix(note, *location)
                )
        _review_limits(block, with_prefix(note, "expect", index))
        _review_answers(block, level, with_prefix(error, "expect", index, "answers"))


def _review_answers(block: Expectation, level: Level, error: Reporter) -> None:
    choices = level.file.choice
    for name, answer in block.answers.items():
        if name not in choices:
            error((name,), unknown_message("choice", name, choices))
        elif answer not in (options := [option.name for option in choices[name].options]):
            error((name,), unknown_message("option", answer, options))


def _review_limits(block: Expectation, note: Reporter) -> None:
    """Note counts, percentages and ranges of turns that make a block pointless."""
    first, last = block.from_turn, block.last_turn
    if block.least == 0 and block.most is None:
        note(("at_least",), "`at_least = 0` always holds; for none, write `never = true`")
    if block.percent == (0, 100):
        note(("percent",), "a share of 0 to 100 percent always holds; narrow it")
    if first > last:
        note(("from_turn",), f"no turn counts, since the last is {last}; raise `by_turn`")
        return
    for field in _PATTERN_FIELDS:
        turn = (getattr(block, field) or {}).get("turn")
        if isinstance(turn, int) and not first <= turn <= last:
            note((field, "turn"), f"only turns {first} to {last} count; change `by_turn`")


class PatternReviewer:
    """Checks patterns of events against one map."""

    def __init__(self, level: Level, content: Content) -> None:
        self._level, self._content = level, content
        self._allowed = allowed_values(level, content)
        self._animals = animal_names(level.file)
        self._spawned = numbered_names(level.file)

    def review(self, pattern: dict[str, Any], error: Reporter, note: Reporter) -> None:
        """Report each field of the pattern that no event on this map can match."""
        fields = _fields_of_type(pattern, error)
        type_ = normalise_name(str(pattern.get("type", "")))
        is_stop = type_ == "stopped" or (
            not type_ and normalise_name(str(pattern.get("why"))) in STOP_REASONS
        )
        if is_stop:
            note((), _STOPPED_NOTE)
        for field, value in pattern.items():
            at_field = with_prefix(error, field)
            if field not in fields:
                at_field((), _unknown_field_message(field, fields))
            elif field == "at":
                self._review_place(value, at_field)
            elif field == "action" and isinstance(value, str):
                _review_action(value, at_field)
            elif field == "why" and is_stop:
                _review_choice(field, value, Choices("reason", STOP_REASONS), at_field)
            elif field == "why" and isinstance(value, str):
                self._review_refusal(value, at_field)
            elif field != "type" and not self._is_spawned(field, value):
                own = self._allowed.get(f"{normalise_name(str(pattern.get('type')))}.{field}")
                _review_value(field, value, own or self._allowed[field], at_field)
        _review_sense(pattern, error)
        if isinstance(pattern.get("about"), str):
            self._review_subject(
                pattern["about"], with_prefix(error, "about"), with_prefix(note, "about")
            )

    def _is_spawned(self, field: str, value: Any) -> bool:
        """Return whether the field names a spawned animal, such as `fox 2`."""
        numbered = isinstance(value, str) and re.fullmatch(r"(.+)_\d+", normalise_name(value[:200]))
        return field in ("who", "about", "name") and bool(numbered and numbered[1] in self._spawned)

    def _review_subject(self, about: str, error: Reporter, note: Reporter) -> None:
        """Report an `about` that gives a kind, where the thing has its own name or is absent."""
        kind, level = normalise_name(about), self._level
        left: list[Any] = [*level.trails, *level.marks, *level.spoor]
        placed: list[Any] = [*level.creatures, *level.items, *level.noises, *level.odours, *left]
        names = [getattr(thing.where, "by", None) or thing.where.name for thing in placed]
        pairs = [(thing.where.kind, name) for thing, name in zip(placed, names, strict=True)]
        called = {normalise_name(name or its_kind) for its_kind, name in pairs}
        # Items also come from grazing, searching, loads and carcasses.
        if kind in called | self._animals or kind in self._content.tables["item"]:
            return
        if same := [name for its_kind, name in pairs if its_kind == kind]:
            error((), f"`about` takes a name, and this {display_name(kind)} is called {same[0]!r}")
        elif any(kind in self._content.tables[table] for table in ("creature", "noise", "odour")):
            note((), f"there is no {display_name(kind)} on this map, so no event is about one")

    def _review_place(self, value: Any, error: Reporter) -> None:
        chart = self._level.chart
        if not (isinstance(value, list) and len(value) == 2 and all(map(_is_whole, value))):
            error((), "write `at` as [x, y], in whole numbers")
        elif chart.tiles and not chart.holds(Place(*value)):
            error(
                (), f"{value} is off the map, which ends at {[chart.width - 1, chart.height - 1]}"
            )

    def _review_refusal(self, why: str, error: Reporter) -> None:
        """Report a `why` that matches none of the narration's refusals."""
        lines = [text for key, text in self._content.narration.items() if "refused_" in key]
        for line in lines:
            blanks = dict.fromkeys(Template(line).get_identifiers(), "\0")
            parts = normalise_name(Template(line).safe_substitute(blanks)).split("\0")
            if re.fullmatch(".*".join(map(re.escape, parts)), normalise_name(why[:600])):
                return
        closest = closest_match(why, lines, 0)
        error((), f"no refusal says {why[:60]!r}; give its whole text, such as {closest!r}")


def review_pattern_fields(pattern: dict[str, Any], error: Reporter) -> None:
    """Report an unknown type or field of a pattern. Its values need a map to be checked."""
    fields = _fields_of_type(pattern, error)
    for field in pattern:
        if field not in fields:
            error((field,), _unknown_field_message(field, fields))


def _fields_of_type(pattern: dict[str, Any], error: Reporter) -> list[str]:
    """Return the fields that the pattern may have, by its `type` or else by its other fields."""
    everything = [field for own in EVENT_FIELDS.values() for field in own]
    name = normalise_name(str(pattern.get("type", "")))
    if "type" in pattern and name not in EVENT_FIELDS:
        error(("type",), unknown_message("type of event", str(pattern["type"]), EVENT_FIELDS))
    elif "type" not in pattern:
        given = [field for field in pattern if field in everything]
        if not any(set(given) <= set(own) for own in EVENT_FIELDS.values()):
            error((), f"no type of event has all of {', '.join(given)}; see docs/interface.md")
    return ["type", "turn", *EVENT_FIELDS.get(name, everything)]


def _unknown_field_message(field: str, fields: list[str]) -> str:
    if field in Expectation.model_fields:
        return f"`{field}` is a field of [[expect]], not of an event; put it on a line of its own"
    owners = [name for name, own in EVENT_FIELDS.items() if field in own]
    if owners:
        return f"unknown field {field!r} for this type; {' and '.join(owners)} events have it"
    return unknown_message("field", field, fields)


def _review_sense(pattern: dict[str, Any], error: Reporter) -> None:
    """Report a `source` that the pattern's `sense` never has."""
    sense, source = (normalise_name(str(pattern.get(field, ""))) for field in ("sense", "source"))
    if sense == HEARING and source in ("body", "odour", "trail", "mark", "spoor", "item"):
        error(("source",), "the source of all that is heard is 'sound'")


def _review_action(words: str, error: Reporter) -> None:
    """Report an action that is invalid, or is not spelt as events spell it."""
    wanted = normalise_name(words)
    try:
        action = parse_command(display_name(wanted) if "_" in words or "-" in words else words)
    except ValueError as failure:
        error((), str(failure))
        return
    if action.verb in LONG_USAGE:
        error((), f"no event has the action {words!r}; a long command gives one for each step")
    elif normalise_name(str(action)) != wanted:
        error((), f"events write this action as {str(action)!r}")


def _review_value(field: str, value: Any, allowed: Allowed, error: Reporter) -> None:
    """Report a value that `allowed` does not permit, looking into inner tables."""
    if isinstance(allowed, Mapping):
        if not isinstance(value, dict):
            error((), f"{field} should be a table, not {describe_value(value)}")
            return
        for key, inner in value.items():
            if normalise_name(key) in allowed:
                _review_value(key, inner, allowed[normalise_name(key)], with_prefix(error, key))
            else:
                error((key,), unknown_message(f"key of {field}", key, allowed))
    elif isinstance(allowed, Choices):
        _review_choice(field, value, allowed, error)
    elif isinstance(allowed, range):
        if not _is_whole(value) or value not in allowed:
            joint = "or" if len(allowed) == 2 else "to"
            error((), f"{field} is {allowed[0]} {joint} {allowed[-1]}, not {describe_value(value)}")
    elif not _has_type(value, allowed):
        error((), f"{field} should be {_TYPE_DESCRIPTIONS[allowed]}, not {describe_value(value)}")


def _review_choice(field: str, value: Any, words: Choices, error: Reporter) -> None:
    if field == "animals" and _is_whole(value):
        return
    if not isinstance(value, str):
        error((), f"{field} should be one name in quotes, not {describe_value(value)}")
    elif (name := normalise_name(value)) not in words.choices:
        meant = _SHORT_DIRECTIONS.get(name, name) if field == "direction" else name
        error((), f"unknown {words.what} {value[:60]!r}; {suggestion(meant, words.choices)}")


def _has_type(value: Any, wanted: type) -> bool:
    """Return whether a value can equal one of this type: 1 will do for true, and 2.0 for 2."""
    if wanted is bool:
        return value in (True, False)
    return _is_whole(value) if wanted is int else isinstance(value, wanted)


def _is_whole(value: Any) -> bool:
    return isinstance(value, int) or (isinstance(value, float) and value.is_integer())
