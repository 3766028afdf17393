"""Reviews a story for what loading allows: wrong patterns, certain loops and likely mistakes."""

from collections.abc import Collection, Iterable, Mapping
from graphlib import CycleError, TopologicalSorter
from typing import TypeVar

from game.basics.actions import parse_action
from game.content.catalogue import Content
from game.content.expectations import matches
from game.content.field_types import normalise_name
from game.content.maps import Level
from game.content.problems import Reporter, closest_match, unknown_message, with_prefix
from game.content.review.expectations import PatternReviewer
from game.content.stories.blocks import HasStory, story_parts, trigger_name
from game.content.stories.effects import Effect
from game.content.stories.loading import animal_names, numbered_names
from game.content.stories.names import check_names
from game.content.stories.parts import GROUPS, SHARED_PREFIX

Node = TypeVar("Node")
# The effects that make each sort of name worth having.
_GIVEN_BY = {
    "flag": ("set", "set_one_of"),
    "counter": ("add",),
    "choice": ("ask", "ask_one_of"),
    "objective": ("reveal",),
}


def review_map_story(level: Level, content: Content, error: Reporter, note: Reporter) -> None:
    """Check the events that a map's triggers wait for, and then the story as a whole."""
    file = level.file
    reviewer = PatternReviewer(level, content) if file.trigger else None
    for index, trigger in enumerate(file.trigger):
        if reviewer and trigger.on:
            at_error, at_note = (with_prefix(to, "trigger", index, "on") for to in (error, note))
            pattern = {
                key: value
                for key, value in trigger.on.items()
                if key not in ("who", "about") or normalise_name(str(value)) not in GROUPS
            }
            reviewer.review(pattern, at_error, at_note)
            if normalise_name(str(pattern.get("type"))) == "end":
                at_error(("type",), "no trigger fires after the end; use `text` beside `end`")
    _review_scripted_answers(level, note)
    if file.start:
        check_names(file, {"animal": animal_names(file)}, note, numbered_names(file))
    review_story(file, names_given([file]), error, note)


def _review_scripted_answers(level: Level, note: Reporter) -> None:
    """Note each `choose` in a creature's script that names no option of the map."""
    options = {option.name for choice in level.file.choice.values() for option in choice.options}
    for index, placed in enumerate(level.creatures if options else ()):
        for step, words in enumerate(placed.where.script or ()):
            action = parse_action(words)
            if action.verb == "choose" and normalise_name(action.text or "") not in options:
                message = unknown_message("option", action.text or "", options)
                note(("creature", index, "script", step), message)


def names_given(owners: Iterable[HasStory]) -> dict[str, set[str]]:
    """Return the flags that these stories set, the counters that they add to, and so on."""
    given: dict[str, set[str]] = {sort: set() for sort in _GIVEN_BY}
    for owner in owners:
        for _, part in story_parts(owner):
            for field, sort, name in part.names_used():
                if field in _GIVEN_BY.get(sort, ()):
                    given[sort].add(name)
    return given


def review_story(
    owner: HasStory, given: Mapping[str, Collection[str]], error: Reporter, note: Reporter
) -> None:
    """Report certain loops, and note the names that no effect in `given` sets, asks or reveals."""
    for location, part in story_parts(owner):
        for field, sort, name in part.names_used():
            is_unknown = sort in ("flag", "counter") and name not in given[sort]
            meant = is_unknown and closest_match(name, given[sort])
            # Another part of a journey may set a shared one.
            if is_unknown and (meant or not name.startswith(SHARED_PREFIX)):
                use = "cleared" if field == "clear" else "read"
                never = "set" if sort == "flag" else "added to"
                advice = f"; did you mean {meant!r}?" if meant else ""
                note((*location, field), f"the {sort} {name!r} is {use} and never {never}{advice}")
    for name in owner.choice:
        if name not in given["choice"]:
            note(("choice", name), f"the choice {name!r} is never asked")
    for index, objective in enumerate(getattr(owner, "objective", ())):
        if objective.hidden and objective.name not in given["objective"]:
            message = f"the objective {objective.name!r} is hidden and never revealed"
            note(("objective", index, "hidden"), message)
    _review_trigger_loops(owner, error)
    _review_choice_loops(owner, error)


def _review_trigger_loops(owner: HasStory, error: Reporter) -> None:
    """Report repeating triggers that have no `when`, and whose lines set each other off."""
    endless = {
        index: trigger
        for index, trigger in enumerate(owner.trigger)
        if trigger.on and trigger.repeat and not trigger.when and not _ends_game(trigger.do)
        if any(effect.say is not None for effect in trigger.do)
        if trigger.on.keys() <= {"type", "who", "text"}
    }
    speakers: dict[tuple[str | None, str], list[int]] = {}
    for index, trigger in endless.items():
        for effect in trigger.do:
            if effect.say is not None:
                speakers.setdefault((effect.who, effect.say), []).append(index)
    causes = {
        index: [
            speaker
            for (who, text), indexes in speakers.items()
            if matches(trigger.on, {"type": "say", "who": who, "text": text})
            for speaker in indexes
        ]
        for index, trigger in endless.items()
    }
    if loop := _find_cycle(causes):
        names = ", ".join(trigger_name(owner, index) for index in sorted(loop))
        message = f"a loop of triggers would never end: {names}; drop a `repeat` or add a `when`"
        error(("trigger", min(loop)), message)


def _review_choice_loops(owner: HasStory, error: Reporter) -> None:
    """Report choices whose first options ask each other, since those are picked by default."""
    firsts = {name: choice.options[0] for name, choice in owner.choice.items() if choice.options}
    asks = {
        name: [effect.ask for effect in option.do if effect.ask]
        for name, option in firsts.items()
        if not option.when and not _ends_game(option.do)
    }
    if loop := _find_cycle(asks):
        fix = "bots take the first option, so put one that leads out first"
        error(
            ("choice", loop[0], "options", 0),
            f"a loop of choices would never end: {', '.join(loop)}; {fix}",
        )


def _ends_game(effects: Iterable[Effect]) -> bool:
    return any(effect.end for effect in effects)


def _find_cycle(graph: Mapping[Node, list[Node]]) -> list[Node]:
    """Return the nodes of one cycle in a directed graph, or none if it has no cycle."""
    try:
        TopologicalSorter(graph).prepare()
    except CycleError as cycle:
        return list(cycle.args[1][:-1])
    return []
